import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bindery, CLI, mustRun } from '../../../e2e/command';
import { vaultWorld } from './vault-world';
import { codesOf } from './world';

const OLD = 'The port is 8080';
const NEW = 'The port is 9090';
const TARGETS = ['core', 'knowledge', 'directive', 'skill'];
const FILES = ['knowledge/port.md', 'directives/port.md', 'skills/port/SKILL.md'];

async function promotedWorld(more = {}, targets = TARGETS) {
  const world = await vaultWorld();
  const note = await world.note(OLD, more);
  for (const to of targets)
    await world.ok('POST', `/v1/memory/${note.id}/promote`, { to, name: 'port', confirm: true });
  /** The port that each item gives the model, without a prompt and with one that calls for them all. */
  async function ports() {
    const views = await Promise.all(
      ['', '&prompt=the+port'].map((more) => world.explain(`project=shop&content=true${more}`)),
    );
    expect(views.flatMap(codesOf).filter((code) => code !== 'native-shadowed')).toEqual([]);
    const given = views.flatMap(({ items }) => items).filter(({ inclusion }) => inclusion !== 'omitted');
    const pairs = given.flatMap(({ key, text }) => (text?.match(/(?<=port is )\d+/g) ?? []).map((port) => [key, port]));
    expect(pairs.filter(([key, port]) => Object.fromEntries(pairs)[key] !== port)).toEqual([]);
    return Object.fromEntries(pairs);
  }
  return { ...world, id: note.id, ports, act: (id, verb) => world.ok('POST', `/v1/memory/${id}/${verb}`) };
}

const everywhere = (port, scope = 'project') => ({
  [`instruction:memory/${scope}`]: port,
  'knowledge:port': port,
  'instruction:port': port,
  'skill:port': port,
});

describe.each(['project', 'agent', 'user'])('a note of the %s scope', (scope) => {
  test('takes all that was made of it along when forgotten, and brings it back when restored', async () => {
    const world = await promotedWorld({ scope });
    await world.patch('instructions/port', { load: 'always' });
    const core = (await world.get('/v1/memory/core')).items[0].path.split('vault/')[1];
    world.put(core, `${world.read(core)}  - only on staging\n`);
    const state = async () => [(await world.explain()).digest, await world.get('/v1/export')];
    const before = await state();
    expect(await world.ports()).toEqual(everywhere('8080', scope));

    const { effects } = await world.act(world.id, 'forget');
    expect(effects.map(({ outcome }) => outcome)).toEqual(TARGETS.map(() => 'withdrawn'));
    expect([await world.ports(), (await world.search('8080')).items]).toEqual([{}, []]);

    expect((await world.act(world.id, 'restore')).restored).toMatchObject([{ id: world.id, status: 'promoted' }]);
    expect(await state()).toEqual(before);
    expect(world.read(core)).toContain('  - only on staging');
  });
});

test('a correction reaches all that was made of the note, which then follows the correction', async () => {
  const world = await promotedWorld();
  const { id, warning } = await world.note(NEW, { supersedes: world.id });
  expect([await world.ports(), warning]).toEqual([everywhere('9090'), undefined]);
  expect(FILES.map(world.read).join()).not.toContain('is 8080');
  expect((await world.get('/v1/instructions/port')).keywords).toEqual(['port', '9090']);

  await world.ok('POST', '/v1/memory/maintain');
  expect((await world.act(world.id, 'restore')).restored).toMatchObject([{ status: 'superseded' }]);
  await world.act(world.id, 'forget');
  expect(await world.ports()).toEqual(everywhere('9090'));
  await world.act(id, 'forget');
  expect(await world.ports()).toEqual({});
});

test('the command says what remains, and why, of an entry that the user has edited or uses elsewhere', async () => {
  const world = await promotedWorld({}, ['directive', 'skill']);
  const edited = `${world.read('directives/port.md')}And mine.\n`;
  world.put('directives/port.md', edited);
  await world.patch('profiles/reviewer', { include: ['skill:port'] });
  const corrected = await mustRun(world, ['memory', 'add', NEW, '--supersedes', world.id]);
  expect(corrected).toMatch(
    /instruction:port remains.*edited since. Edit ~.*directives\/port.md.*\nskill:port has the new/,
  );
  const [id] = corrected.match(/port-9090-\w+/);
  expect(await mustRun(world, ['memory', 'forget', id])).toMatch(
    /instruction:port remains.*\nskill:port remains.*used by profile:reviewer.*\n.*memory restore port-9090/,
  );
  expect(await world.ports()).toEqual({ 'instruction:port': '8080', 'skill:port': '9090' });
  expect(world.read('directives/port.md')).toBe(edited);
  expect(await mustRun(world, ['memory', 'restore', id])).toContain('Restored 1 note');
});

test('a correction stays in its project and Profile, and keeps what it does not name', async () => {
  const world = await promotedWorld({}, ['core']);
  await world.apply({ projects: [{ id: 'blog', root: '~/kb' }] });
  await mustRun(world, ['memory', 'add', NEW, '--supersedes', world.id], { cwd: world.path('kb') });
  expect([await world.ports(), await world.told('project=blog')]).toEqual([
    { 'instruction:memory/project': '9090' },
    expect.not.stringContaining('The port'),
  ]);

  const kept = { scope: 'agent', class: 'procedure', tags: ['db'], type: 'evidence', sources: ['resource:server-a'] };
  const { id, expires } = await world.note('Migrate', { ...kept, profile: 'reviewer', ttl: '30d' });
  const correction = await world.note('Migrate twice', { supersedes: id });
  expect(correction).toMatchObject({ ...kept, owner: 'reviewer', expires });
  expect(await world.note('Migrate thrice', { supersedes: correction.id, scope: 'user', tags: [] })).toMatchObject({
    scope: 'user',
    class: 'procedure',
    tags: [],
  });
});

test('words that have been corrected or edited since are neither promoted nor corrected', async () => {
  const world = await promotedWorld({}, []);
  const { id, hash, path } = await world.note(NEW, { supersedes: world.id });
  const refusals = [
    ...TARGETS.map((to) => [`/v1/memory/${world.id}/promote`, { to, confirm: true }]),
    ['/v1/memory', { text: 'The port is 7070', supersedes: world.id }],
  ];
  for (const [route, body] of refusals)
    expect((await world.call('POST', route, body)).body).toMatchObject({
      code: 'note-superseded',
      fix: `Use ${id} in its place.`,
    });
  const file = path.split('vault/')[1];
  world.put(file, world.read(file).replace(NEW, 'The port is 6060'));
  expect((await world.call('POST', '/v1/memory', { text: 'x', supersedes: id, hash })).status).toBe(412);
  expect((await world.call('POST', `/v1/memory/${id}/promote`, { to: 'core', hash })).status).toBe(412);
  expect(await world.ports()).toEqual({});
});

test('what was made of a note is withdrawn before the first launch after it expires', async () => {
  const world = await vaultWorld();
  world.clock.now = new Date(Date.now() - 7_200_000);
  const { id, expires } = await world.note(OLD, { ttl: '1h' });
  const promotion = { to: 'skill', name: 'port', confirm: true };
  expect(await world.ok('POST', `/v1/memory/${id}/promote`, promotion)).toMatchObject({ expires });
  expect((await bindery(world, ['run', 'coder', '-p', 'hi'])).code).toBe(0);
  const [{ viewId }] = (await world.get('/v1/launches')).items;
  expect(JSON.stringify(await world.get(`/v1/views/${viewId}`))).not.toContain('skill:port');

  world.clock.now = new Date();
  expect(await world.ok('POST', `/v1/memory/${id}/restore`)).toMatchObject({
    restored: [{ expires: null }],
    effects: [{ target: 'skill:port', outcome: 'restored' }],
  });
});

test('maintain archives only the notes that were shown', async () => {
  const world = await promotedWorld({ ttl: '1h' }, ['directive']);
  const { hash } = await world.get('/v1/memory/outdated');
  world.clock.advance(3_600_000);
  expect((await world.call('POST', `/v1/memory/maintain?hash=${hash}`)).status).toBe(412);
  expect((await world.ok('POST', '/v1/memory/maintain')).effects).toMatchObject([{ outcome: 'withdrawn' }]);
  expect(await world.ports()).toEqual({});
});

test("an agent corrects a note's line, and is told how the user can correct the catalog", async () => {
  const world = await promotedWorld({}, ['core', 'directive']);
  const hidden = await world.note('Only for the reviewer', { scope: 'agent', profile: 'reviewer' });
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp'],
      cwd: world.shop,
      env: world.machine.env,
    }),
  );
  const call = async (name, input) => JSON.stringify((await client.callTool({ name, arguments: input })).content);
  expect(await call('note', { text: 'x', supersedes: hidden.id })).toContain('There is no note');

  const [supersedes] = (await call('recall', { q: 'port' })).match(/memory:project\/hot\/[\w.-]+/);
  const answer = await call('note', { text: NEW, supersedes });
  expect(await world.ports()).toEqual({ 'instruction:memory/project': '9090', 'instruction:port': '8080' });
  const [, text, id] = /instruction:port remains.*bindery memory add '(.*)' --supersedes ([\w-]+)/.exec(answer);
  await mustRun(world, ['memory', 'add', text, '--supersedes', id]);
  expect(await world.ports()).toEqual({ 'instruction:memory/project': '9090', 'instruction:port': '9090' });
});

test('a directive keeps a name in any script, through a correction and the archive', async () => {
  const world = await vaultWorld();
  const { id } = await world.note(OLD);
  const promotion = { to: 'directive', name: 'Größe 部署', confirm: true };
  expect((await world.ok('POST', `/v1/memory/${id}/promote`, promotion)).key).toBe('instruction:größe-部署');
  const correction = await world.note(NEW, { supersedes: id });
  await world.ok('POST', `/v1/memory/${correction.id}/forget`);
  expect(await world.told('prompt=the+port')).not.toContain('port is');
  await world.ok('POST', `/v1/memory/${correction.id}/restore`);
  expect(await world.told('prompt=the+port')).toContain(NEW);
});
