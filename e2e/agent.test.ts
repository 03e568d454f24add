import { expect, onTestFinished, test } from 'vitest';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { createWorld } from '../apps/server/test/world';
import { bindery, CLI } from './command';
import { launchOnWire, realWorld } from './real';

const inClaude = (tool, input) => ({ tool: `mcp__bindery__${tool}`, input });
const inCodex = (tool, input) => ({
  tool: 'exec',
  input: `text(await tools.mcp__bindery__${tool}(${JSON.stringify(input)}))`,
});

async function agentWorld() {
  const world = await realWorld();
  for (const id of ['coder', 'reviewer']) await world.patch(`profiles/${id}`, { mcp: true });
  return world;
}

test('a preference noted during Claude Code launches is, after reflect, in the next Codex launch', async () => {
  const world = await agentWorld();
  const launches = [];
  for (const text of ['The user prefers small commits.', 'Prefers small commits'])
    launches.push((await launchOnWire(world, { profile: 'coder' }, [inClaude('note', { text })])).record);
  expect(launches.flatMap(({ denials }) => denials)).toEqual([]);
  expect((await world.get('/v1/memory')).items.flatMap(({ sources }) => sources).sort()).toEqual(
    launches.map(({ id }) => `launch:${id}`).sort(),
  );
  expect((await launchOnWire(world, { profile: 'reviewer' })).first).not.toContain('small commits');
  expect((await bindery(world, ['memory', 'reflect'])).stdout).toContain('1 line added');
  expect((await launchOnWire(world, { profile: 'reviewer' })).first).toMatch(
    /not authoritative.*\n- preference: The user prefers small commits/,
  );
});

test('a note that is in the core and a directive reaches the model only as corrected, and not once forgotten', async () => {
  const world = await realWorld();
  const { id } = await world.ok('POST', '/v1/memory', { text: 'The radar listens on port PORT_OLD' });
  for (const promotion of [{ to: 'core' }, { to: 'directive', name: 'radar', keywords: ['radar'], confirm: true }])
    await world.ok('POST', `/v1/memory/${id}/promote`, promotion);
  const portsSent = async () =>
    (await launchOnWire(world, { profile: 'coder', prompt: 'Restart the radar' })).first.match(/PORT_(OLD|NEW)/gi);
  // Once from the core, and once from the directive.
  expect(await portsSent()).toEqual(['PORT_OLD', 'PORT_OLD']);
  const correction = await world.ok('POST', '/v1/memory', {
    text: 'The radar listens on port PORT_NEW',
    supersedes: id,
  });
  expect(await portsSent()).toEqual(['PORT_NEW', 'PORT_NEW']);
  await world.ok('POST', `/v1/memory/${correction.id}/forget`);
  expect(await portsSent()).toBeNull();
});

test('a handoff crosses from Claude Code to Codex, and back', async () => {
  const world = await agentWorld();
  await bindery(world, ['task', 'add', 'Add refunds', '-c', 'Tests pass']);
  await launchOnWire(world, { profile: 'coder', task: 'add-refunds' }, [
    inClaude('checkpoint', { handoff: 'FROM_CLAUDE' }),
  ]);
  const progress = { handoff: 'FROM_CODEX', evidence: [{ criterion: 1, text: '41 passed' }] };
  expect(
    (await launchOnWire(world, { profile: 'reviewer', task: 'add-refunds' }, [inCodex('checkpoint', progress)])).first,
  ).toMatch(/from claude in launch \w+\nFROM_CLAUDE/);
  await bindery(world, ['run', 'coder', '--task', 'add-refunds', '-p', 'Go on']);
  expect(world.requests.at(-1)).toContain('FROM_CODEX');
  expect((await bindery(world, ['task', 'complete', 'add-refunds'])).stdout).toContain('done');
});

test.each(['claude', 'codex'])(
  'the real %s gets the persona in order, and a directive that its prompt triggers',
  async (harness) => {
    const world = await realWorld();
    for (const name of ['USER', 'IDENTITY', 'SOUL'])
      world.write(`.config/bindery/vault/persona/${name}.md`, `MY_${name}`);
    await world.apply({
      instructions: [{ id: 'sql', text: 'MY_DIRECTIVE', load: 'on-demand', keywords: ['migration'], global: true }],
    });
    const { first } = await launchOnWire(world, { profile: 'coder', harness, prompt: 'Write a migration' });
    expect(first.match(/MY_[A-Z]+/g)).toEqual(['MY_SOUL', 'MY_IDENTITY', 'MY_USER', 'MY_DIRECTIVE']);
  },
);

test('bindery mcp discovers resources, but nothing that the Profile excludes, and has no tool to launch, approve or edit', async () => {
  const world = await createWorld();
  await world.apply({ resources: [{ id: 'prod', purpose: 'PRODUCTION', tags: ['deploy'] }] });
  const { id } = await world.launch({ profile: 'coder' });
  async function connect(launch) {
    const client = new Client({ name: 'test', version: '1' });
    const env = { ...world.machine.env, BINDERY_LAUNCH: launch };
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [CLI, 'mcp', '--profile', 'reviewer'],
        cwd: world.shop,
        env,
      }),
    );
    onTestFinished(() => client.close());
    return {
      client,
      call: async (name, input = {}) => (await client.callTool({ name, arguments: input })).content[0].text,
    };
  }
  const { client, call } = await connect(id);
  expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual([
    'checkpoint',
    'explain',
    'list_resources',
    'note',
    'read',
    'read_resource',
    'recall',
    'route',
    'search',
  ]);
  expect((await client.listResources()).resources.map(({ name }) => name)).toEqual(['server-a', 'server-b']);
  expect((await client.readResource({ uri: 'bindery://resource/server-b' })).contents[0].text).toContain('API gateway');
  expect(await call('explain', { item: 'staging' })).toContain('project:shop');
  const answers = [
    await call('list_resources', { profile: 'coder' }),
    await call('read_resource', { id: 'prod' }),
    await call('read_resource', { id: 'server-a' }),
    await call('explain', { item: 'server-a-deploy' }),
    await call('route', { text: 'deploy' }),
  ].join();
  expect(answers).toContain('Do not run large models');
  expect(answers).not.toMatch(/PRODUCTION|scripts\/ship staging/);

  const [{ id: document }] = JSON.parse(await call('search', { q: 'rollback' })).items;
  expect(JSON.parse(await call('read', { id: document })).path).toBe(world.path('kb/rollback.md'));
  await call('note', { text: 'The quokka is parked', scope: 'session' });
  expect(await call('recall', { q: 'quokka' })).toContain('parked');
  expect(await (await connect('none')).call('recall', { q: 'quokka' })).not.toContain('parked');
});
