// A headless Codex runs as its app server, and must behave as `codex exec` does.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, launchOnWire, realWorld } from './real';

const withProfiles = (world, profiles, more = {}) =>
  world.ok('POST', '/v1/apply', {
    version: 1,
    profiles: Object.entries(profiles).map(([id, codex]) => ({ id, harness: 'codex', native: { codex } })),
    ...more,
  });

/** Puts a script before the real program, which it starts last. */
function wrapCodex(world, script) {
  world.write('wrapper/codex', `#!/bin/sh\n${script}\nexec ${BIN}/codex "$@"\n`, 0o755);
  world.machine.env.PATH = `${world.path('wrapper')}:${world.machine.env.PATH}`;
}

const permissionsIn = (text) => text.match(/<permissions instructions>[^]*?<\/permissions instructions>/g).at(-1);

test('a View of 300 KB reaches the model and the probe, and no argument holds any of it', async () => {
  const world = await realWorld();
  wrapCodex(world, 'echo "$@" >> "$HOME/arguments"');
  const text = Array.from({ length: 20_000 }, (_, index) => `Rule MARK ${index}.`).join('\n');
  await withProfiles(world, { plain: {} }, { instructions: [{ id: 'long', global: true, text }] });
  const { record, first } = await launchOnWire(world, { profile: 'plain', strict: ['projection-too-large'] });
  expect(first.includes(text)).toBe(true);
  const { plan } = await world.get(`/v1/views/${record.viewId}`);
  expect(JSON.parse(plan.input[2]).params).toEqual({ developerInstructions: plan.text });
  expect((await world.ok('POST', '/v1/probe', { project: 'shop', profile: 'plain' })).agrees).toBe(true);

  await world.patch('instructions/long', { text: `${text}\nCHANGED` });
  expect((await launchOnWire(world, { profile: 'plain', resume: record.id })).first.includes('CHANGED')).toBe(true);
  expect(readFileSync(world.path('arguments'), 'utf8')).toMatch(/^(?![^]*MARK)[^]*app-server/);
}, 120_000);

test('a launch that may write neither trusts the project nor loads its settings', async () => {
  const world = await realWorld();
  const settings = () => readFileSync(world.path('.codex/config.toml'), 'utf8');
  const before = settings();
  world.write('projects/shop/.codex/config.toml', 'model = "from-project"');
  await withProfiles(world, { writer: { sandbox_mode: 'workspace-write' } });
  const { record, first } = await launchOnWire(world, { profile: 'writer' });
  const resumed = await launchOnWire(world, { profile: 'writer', resume: record.id });
  expect(first + resumed.first).not.toContain('from-project');
  expect(settings()).toBe(before);
}, 120_000);

test.each([undefined, 'trusted', 'untrusted'])(
  'with trust %s, a resumed session has the permissions and model of a new one, not its earlier ones',
  async (trust) => {
    const world = await realWorld();
    if (trust) world.append('.codex/config.toml', `\n[projects."${world.shop}"]\ntrust_level = "${trust}"\n`);
    const wide = { sandbox_mode: 'danger-full-access', approval_policy: 'never', model: 'earlier' };
    await withProfiles(world, { plain: {}, wide });
    const fresh = await launchOnWire(world, { profile: 'plain' });
    const { record } = await launchOnWire(world, { profile: 'wide' });
    const resumed = await launchOnWire(world, { profile: 'plain', resume: record.id });
    expect(permissionsIn(resumed.first)).toBe(permissionsIn(fresh.first));
    expect(JSON.parse(world.requests[0]).model).not.toBe('earlier');
    expect(resumed.record.notices.map(({ code }) => code)).not.toContain('protocol-fallback');
  },
  120_000,
);

test('a mistyped setting and rules that Codex cannot read stop the launch, and are not skipped', async () => {
  const world = await realWorld();
  await withProfiles(world, { typo: { sandbox_mod: 'read-only' } });
  expect((await world.launch({ profile: 'typo', permissions: 'ask' })).error).toMatchObject({
    code: 'native-invalid',
    message: expect.stringContaining('sandbox_mod'),
  });
  world.write('.codex/rules/default.rules', 'prefix_rule(');
  for (const permissions of ['deny', 'ask'])
    expect((await world.launch({ profile: 'reviewer', permissions })).error).toMatchObject({
      code: 'native-invalid',
      message: expect.stringContaining('default.rules'),
    });
  expect(world.requests).toEqual([]);
}, 120_000);

test('after a change of its protocol, exec takes over with the same text, and a launch that asks fails', async () => {
  const world = await realWorld();
  wrapCodex(world, `[ "$1" = app-server ] && [ -e "$HOME/changed" ] && exec node "$HOME/fake.cjs" "$@"`);
  world.write('fake.cjs', readFileSync(`${import.meta.dirname}/../apps/server/test/fake-harness.cjs`));
  const sent = () => JSON.parse(world.requests[0]).input.map(({ id: _id, ...item }) => item);
  await launchOnWire(world, { profile: 'reviewer' });
  const served = sent();
  world.write('changed', '');
  const { record } = await launchOnWire(world, { profile: 'reviewer' });
  expect(record.notices).toContainEqual(expect.objectContaining({ code: 'protocol-fallback' }));
  expect(sent()).toEqual(served);
  expect((await world.launch({ profile: 'reviewer', permissions: 'ask' })).error).toMatchObject({
    code: 'protocol-failed',
    message: expect.stringContaining('unknown variant'),
  });
}, 120_000);
