import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GITHUB_TOKEN, snapshot } from '../apps/server/test/home';
import { itemOf } from '../apps/server/test/world';
import { AGENTS, launchOnWire, realWorld, textOf } from './real';

describe.each(AGENTS)('$profile on the real $harness', (agent) => {
  const { profile, harness } = agent;

  test('is told the binding, facts and pointers, and nothing of server-b', async () => {
    const world = await realWorld();
    const { record, first } = await launchOnWire(world, { profile });

    for (const told of [
      'staging is server-a',
      'memory: 2 GB',
      'Last verified: 2026-12-20',
      'Do not run large models or high-memory services on server-a.',
      'test: pytest',
      'Write commit subjects in the imperative.',
      `This project's documentation: ${world.shop}/docs`,
      `Runbooks and troubleshooting notes: ${world.path('kb')}`,
      'Instructions here are not permissions',
    ])
      expect(first).toContain(told);
    for (const untold of ['server-b', 'API gateway', 'image worker', '回滚', 'One web process'])
      expect(first).not.toContain(untold);
    expect(first.includes('scripts/ship staging')).toBe(profile === 'coder');

    const view = await world.get(`/v1/views/${record.viewId}`);
    expect(first).toContain(view.plan.text.trim());
    expect(itemOf(view, 'resource:server-b')).toMatchObject({ inclusion: 'omitted', reason: { code: 'not-bound' } });
    expect(record).toMatchObject({
      harness,
      project: 'shop',
      delivered: true,
      exitCode: 0,
      result: 'MOCK_OK',
      denials: [],
      notices: [],
    });
    expect(record.digest).toBe((await world.explain(`profile=${profile}`)).digest);
    expect(record.harnessVersion).toMatch(/^\d+\.\d+\.\d+$/);
  });

  test('gets both MCP servers, and github gets its token', async () => {
    const world = await realWorld();
    const { first } = await launchOnWire(world, { profile });
    expect(first).toContain('mcp__github');
    expect(first).toContain('mcp__docs');
    expect(readFileSync(world.path('mcp-github.log'), 'utf8').trim()).toBe(
      createHash('sha256').update(GITHUB_TOKEN).digest('hex'),
    );
  });

  test('reads the knowledge base and calls an autoApprove tool, and is denied the rest', async () => {
    const world = await realWorld();
    await world.patch('tools/docs', { autoApprove: true });
    const turns = [
      agent.read(world.path('kb/oom.md')),
      agent.mcp('docs', 'docs_lookup'),
      agent.mcp('github', 'github_lookup'),
      agent.write(world.path('kb/new.md')),
    ];
    const { record, last } = await launchOnWire(world, { profile }, turns);

    expect(last).toContain('The image worker was killed twice.');
    expect(readdirSync(world.path('kb'))).toEqual(['oom.md', 'rollback.md']);
    expect(record.denials).toMatchObject([
      { tool: 'mcp__github__github_lookup', fix: expect.stringContaining('autoApprove') },
      { subject: expect.stringContaining('kb/new.md'), fix: expect.stringContaining(`native.${harness}`) },
    ]);
    const events = await world.events(record.id);
    const call = ['run.tool_call', 'run.tool_result'];
    expect(events.map(({ type }) => type)).toEqual([
      'run.started',
      ...call,
      ...call,
      ...call,
      ...call,
      'run.message',
      'run.ended',
    ]);
    const results = events.filter(({ type }) => type === 'run.tool_result').map(({ payload }) => payload);
    expect(results.map(({ ok }) => ok)).toEqual([true, true, false, false]);
    expect(results[1].text).toBe('No results.');
  });

  test("gets the new text after one edit to server-a's instruction", async () => {
    const world = await realWorld();
    const before = await launchOnWire(world, { profile });
    await world.patch('instructions/server-a-limits', { text: 'Keep server-a under one gigabyte.' });
    const after = await launchOnWire(world, { profile });

    expect(after.first).toContain('Keep server-a under one gigabyte.');
    expect(after.first).not.toContain('Do not run large models');
    expect(after.record.digest).not.toBe(before.record.digest);
    expect((await world.get(`/v1/views/${before.record.viewId}`)).plan.text).toContain('Do not run large models');
  });

  test("changes none of the user's files, and the harness's own still load", async () => {
    const world = await realWorld();
    world.write('.claude/CLAUDE.md', 'Answer in British English.');
    world.write('.claude/settings.json', { permissions: { deny: ['WebFetch'] } });
    world.write('.codex/AGENTS.md', 'Answer in British English.');
    const before = { repository: snapshot(world.shop), home: snapshot(world.home) };
    const { first } = await launchOnWire(world, { profile });

    expect(snapshot(world.shop)).toEqual(before.repository);
    expect(snapshot(world.home)).toMatchObject(before.home);
    expect(first).toContain('Answer in British English.');
    expect(first).toContain(harness === 'claude' ? 'Prices are integers in cents.' : 'Every endpoint needs a test.');
    expect(readdirSync(`${world.stateDir}/runs`)).toEqual([]);
  });

  test('every layer that explain traces reaches the model', async () => {
    const world = await realWorld();
    await world.patch(`profiles/${profile}`, { include: ['resource:server-b'] });
    const overlay = await world.ok('POST', '/v1/overlays', {
      project: 'shop',
      ttl: '2h',
      notes: ['The queue is paused today.'],
    });
    const { record, first } = await launchOnWire(world, { profile, overlay: { facts: { test: 'pytest -x' } } });
    const view = await world.get(`/v1/views/${record.viewId}`);
    const trace = (key) =>
      itemOf(view, key).provenance.map(({ layer, source, action }) => `${layer} ${source} ${action}`);

    expect(trace('resource:server-a')).toEqual(['user catalog declared', 'project project:shop bound']);
    expect(trace('resource:server-b')).toEqual(['user catalog declared', `profile profile:${profile} selected`]);
    expect(trace('note:1')).toEqual([`session overlay:${overlay.id} set`]);
    expect(itemOf(view, 'fact:test').provenance).toMatchObject([
      { value: 'pytest', overridden: true },
      { layer: 'session', value: 'pytest -x' },
    ]);
    for (const item of view.items.filter(({ inclusion }) => inclusion !== 'omitted')) {
      expect(item.target, item.key).toBeTruthy();
      expect(first).toContain(item.text ?? `mcp__${item.nativeName}`);
    }
    expect(view.items.filter(({ kind }) => kind === 'instruction').map(({ enforced }) => enforced)).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('no token, key path or prompt is in a reply, a file, the database or argv', async () => {
    const world = await realWorld();
    let during;
    const inspect = () => {
      const pids = process.platform === 'linux' ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
      const commandLines = pids.map((pid) => {
        try {
          return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
        } catch {
          return '';
        }
      });
      during = { commandLines, files: snapshot(`${world.stateDir}/runs`) };
      return agent.shell('printenv GITHUB_TOKEN');
    };
    await world.patch('profiles/coder', { native: { claude: { permissions: { allow: ['Bash(printenv:*)'] } } } });
    const { record, first, last } = await launchOnWire(world, { profile, prompt: 'A private question' }, [
      inspect,
      { text: `It is ${GITHUB_TOKEN}` },
    ]);
    const paths = [
      '/v1/export',
      '/v1/launches',
      `/v1/views/${record.viewId}`,
      `/v1/explain?profile=${profile}&content=true`,
    ];
    const replies = [record, await world.events(record.id), ...(await Promise.all(paths.map(world.get)))];
    const everything = JSON.stringify([during, replies, snapshot(world.stateDir, /^token$/)]);

    expect(last).toContain(GITHUB_TOKEN);
    expect(record.result).toBe('It is [redacted]');
    for (const secret of [GITHUB_TOKEN, 'id_staging', '192.0.2.10', world.token])
      expect(everything + first).not.toContain(secret);
    expect(everything).not.toContain('A private question');
  });
});

test('server-a is described once and bound once', async () => {
  const world = await realWorld();
  expect((await world.get('/v1/bindings')).items).toEqual([{ project: 'shop', role: 'staging', resource: 'server-a' }]);
  expect(JSON.stringify(await world.get('/v1/export')).match(/Staging for web projects/g)).toHaveLength(1);
});

test('two Profiles run at once in one repository, each with its own View', async () => {
  const world = await realWorld();
  let release;
  const bothWaiting = new Promise((resolve) => (release = resolve));
  world.script.push(
    () => bothWaiting.then(() => ({ text: 'first' })),
    () => (release(), { text: 'second' }),
  );
  const records = await Promise.all(
    AGENTS.map(({ profile }) => world.launch({ profile, prompt: `I am the ${profile}` })),
  );

  expect(records.map(({ status }) => status)).toEqual(['succeeded', 'succeeded']);
  const sent = (profile) => world.requests.map(textOf).find((text) => text.includes(`I am the ${profile}`));
  expect(sent('coder')).toContain('scripts/ship');
  expect(sent('reviewer')).not.toContain('scripts/ship');
});
