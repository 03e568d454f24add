import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bindery } from './command';
import { AGENTS, launchOnWire, realWorld } from './real';

const WRITERS = [
  {
    ...AGENTS[0],
    open: (world) => world.write('.claude/settings.json', { permissions: { allow: ['Bash', 'Write', 'mcp__mine'] } }),
  },
  { ...AGENTS[1], open: (world) => world.prepend('.codex/config.toml', 'sandbox_mode = "danger-full-access"\n') },
  {
    harness: 'opencode',
    shell: (command) => ({ tool: 'bash', input: { command, description: 'x' } }),
    open: () => undefined,
  },
  {
    harness: 'copilot',
    shell: (command) => ({ tool: 'bash', input: { command, description: 'x' } }),
    open: (world) => (world.machine.env.COPILOT_ALLOW_ALL = 'true'),
  },
];

describe.each(WRITERS)("a bundle's approval policy narrows the real $harness", ({ harness, shell, open }) => {
  test('from what the user allows', async () => {
    const world = await realWorld();
    open(world);
    world.write('agent/bundle.toml', `id = "agent"\nharness = "${harness}"`);
    await world.ok('POST', '/v1/bundles', { path: '~/agent' });
    const writes = async (name) => {
      world.script.splice(0, Infinity, shell(`touch ${name}`));
      await world.launch({ profile: 'agent' });
      return existsSync(`${world.shop}/${name}`);
    };
    expect(await writes('before')).toBe(true);
    for (const policy of harness === 'copilot' ? ['read-only'] : ['read-only', 'ask']) {
      world.write('agent/policies/approval.json', { default: policy });
      expect((await world.explain('profile=agent')).rules).toMatchObject([
        { rule: `default: ${policy}`, enforced: true },
      ]);
      expect(await writes(policy), policy).toBe(false);
    }
  });
});

test("a denied server of the user's own is out of Claude Code's reach, whatever they allow", async () => {
  const world = await realWorld();
  WRITERS[0].open(world);
  world.write('.claude.json', { mcpServers: { mine: { command: world.path('bin/tiny-mcp'), args: ['mine'] } } });
  world.write('agent/bundle.toml', 'id = "agent"');
  await world.ok('POST', '/v1/bundles', { path: '~/agent' });
  expect((await launchOnWire(world, { profile: 'agent' })).first).toContain('mcp__mine');
  world.write('agent/policies/approval.json', { deny: ['mine'] });
  expect((await launchOnWire(world, { profile: 'agent' })).first).not.toContain('mcp__mine');
});

test('a Profile exported here gives the same context from an empty store elsewhere', async () => {
  const [here, there] = [await realWorld(), await realWorld({ story: false })];
  const folder = there.path('agents/shop');
  expect(await bindery(here, ['bundle', 'export', 'coder', folder])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('$GITHUB_TOKEN'),
  });
  expect((await bindery(there, ['bundle', 'check', folder])).stdout).toContain('coder is a valid local bundle');
  expect((await bindery(there, ['bundle', 'check', folder, '--mode', 'hosted'])).code).toBe(1);
  expect((await bindery(there, ['bundle', 'add', folder])).stdout).toContain('bindery allow');
  expect((await bindery(there, ['run', 'coder', '-p', 'hi'])).stderr).toContain('need your approval');
  expect((await bindery(there, ['allow', folder, '--yes'])).stdout).toContain('tiny-mcp');

  const { first, last } = await launchOnWire(there, { profile: 'coder', cwd: there.shop }, [
    AGENTS[0].read(`${folder}/knowledge/shared-dev-kb/oom.md`),
  ]);
  const always = (await here.explain()).items.filter(({ inclusion, text }) => inclusion === 'always' && text);
  expect(always).toHaveLength(6);
  for (const told of [...always.map(({ text }) => text), 'mcp__github', 'mcp__docs', `${there.shop}/docs`])
    expect(first).toContain(told);
  expect(last).toContain(readFileSync(here.path('kb/oom.md'), 'utf8').trim().split('\n').at(-1));
  expect((await there.get('/v1/launches')).items[0].denials).toEqual([]);
});
