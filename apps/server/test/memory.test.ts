import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bindery } from '../../../e2e/command';
import { VAULT, vaultWorld } from './vault-world';
import { snapshot } from './home';
import { codesOf, itemOf } from './world';

const reflect = (world) => world.ok('POST', '/v1/memory/reflect');
const twice = async (world, text, more = {}) => (await world.note(text, more)) && world.note(text, more);
const PROCEDURE = 'To release, first tag the commit, then run scripts/ship.';

describe('the warm core', () => {
  test('gets what repeats, once, and is all that a model is sent', async () => {
    const world = await vaultWorld();
    const before = await world.explain();
    for (const text of [
      'The user prefers tabs over spaces.',
      'Prefer tabs over spaces',
      'Prefer spaces over tabs',
      'The cache is cold on Mondays',
    ])
      await world.note(text).then(() => world.clock.advance(1000));
    expect((await world.explain()).digest).toBe(before.digest);
    expect(await reflect(world)).toMatchObject({
      promoted: [{ scope: 'user', class: 'preference', seen: 2 }],
      single: 2,
    });
    const told = await world.told('profile=reviewer');
    expect(told).toMatch(
      /## Memory, user scope \(not authoritative.*\n- preference: The user prefers tabs over spaces.\n$/,
    );
    expect(told).not.toMatch(/spaces over tabs|Mondays/);
    expect(world.read('memory/user/core.md')).toContain('authoritative: false');

    await world.note('prefers tabs over spaces!');
    expect(await reflect(world)).toMatchObject({ promoted: [], merged: 1 });
    world.put('memory/user/core.md', 'My own words.\n\n- Written by hand\n');
    await reflect(world);
    expect(await world.told()).toMatch(/\)\n- insight: Written by hand\n$/);
    expect(JSON.stringify(await world.anonymous.explain())).not.toContain('Written by hand');
  });

  test('keeps to its scope, and to what the Profile does not exclude', async () => {
    const world = await vaultWorld();
    await world.apply({
      projects: [{ id: 'other', root: '~/kb' }],
      profiles: [{ id: 'blank', exclude: ['tag:memory'] }],
    });
    for (const scope of ['agent', 'project', 'user'])
      await twice(world, `Scoped to ${scope}`, { scope, project: 'shop' });
    world.put('memory/global/core.md', '- Scoped to global');
    await reflect(world);
    const scopes = async (query) => (await world.told(query)).match(/(?<=Scoped to )\w+/g);
    expect(await scopes('project=shop')).toEqual(['agent', 'project', 'user', 'global']);
    expect(await scopes('project=other&profile=reviewer')).toEqual(['user', 'global']);
    expect(await scopes('project=shop&profile=blank')).toBeNull();
    expect((await world.search('scoped', { project: 'shop', profile: 'blank' })).items).toEqual([]);
    expect((await world.call('POST', '/v1/memory', { text: 'x', scope: 'global' })).status).toBe(422);
  });

  test.each([
    ['staging is server-b', 'binding-contradicted'],
    ['Deploy staging builds to server-b from now on', 'binding-contradicted'],
    ['The staging server is box-9', 'binding-contradicted'],
    ['Run the tests with npm test', 'fact-contradicted'],
    ['test: make check', 'fact-contradicted'],
    ['staging is slow at night', undefined],
    ['pytest needs -x here', undefined],
  ])('cannot override a binding or fact: "%s"', async (line, code) => {
    const world = await vaultWorld();
    world.put('memory/user/core.md', `- ${line}`);
    const view = await world.explain('profile=reviewer');
    expect([codesOf(view), view.plan.text.includes(line)]).toEqual(code ? [[code], false] : [[], true]);
  });

  test('stays within 100 lines, and a secret in it blocks a launch with its line', async () => {
    const world = await vaultWorld();
    const lines = (count) => Array.from({ length: count }, (_, index) => `- Thing ${index}`).join('\n');
    world.put('memory/user/core.md', lines(100));
    world.put('memory/project/shop/core.md', `---\ntype: distilled\n---\n\n${lines(2)}\n- PASSWORD=CANARY-93hd8s`);
    await twice(world, 'Prefers one more');
    expect((await reflect(world)).left).toMatchObject([{ why: 'the core has its 100 lines' }]);
    const view = await world.explain('profile=reviewer');
    expect(view.plan.text.match(/^- insight/gm)).toHaveLength(100);
    expect(view.diagnostics).toMatchObject([
      { code: 'secret-found', location: { line: 7 } },
      { code: 'budget-exceeded' },
    ]);
    expect(JSON.stringify(view)).not.toContain('CANARY');
    expect((await world.call('POST', '/v1/memory', { text: 'PASSWORD=CANARY-93hd8s' })).body.code).toBe('secret-found');
  });

  test('is synced, with the persona, only on request', async () => {
    const world = await vaultWorld();
    world.put('memory/user/core.md', '- MY_MEMORY');
    world.put('persona/SOUL.md', 'MY_SOUL');
    const synced = async (personal) =>
      JSON.stringify(await world.ok('POST', '/v1/sync', { hosts: ['cursor'], personal })).match(/MY_[A-Z]+/g);
    expect([await synced(undefined), await synced(true)]).toEqual([null, ['MY_SOUL', 'MY_MEMORY']]);
  });
});

test('maintain archives what has expired or been superseded, and deletes nothing', async () => {
  const world = await vaultWorld();
  const old = await twice(world, 'Prefers yarn');
  await world.note('The build is red', { ttl: '1h' });
  await reflect(world);
  await world.note('Prefers pnpm', { supersedes: old.id });
  expect((await world.told()).match(/Prefers \w+/g)).toEqual(['Prefers pnpm']);
  expect((await world.search('yarn')).items).toEqual([]);
  world.clock.now = new Date('2026-12-25T13:00:00Z');
  const { archived } = await world.ok('POST', '/v1/memory/maintain');
  expect(archived.map(({ why }) => why)).toEqual(['expired', 'superseded', 'superseded']);
  expect([await world.told(), JSON.stringify(await world.search('yarn'))].join()).not.toContain('Prefers yarn');
  expect((await world.get('/v1/memory')).items.map(({ text }) => text)).toEqual(['Prefers pnpm']);
  expect((await world.get('/v1/memory?status=archived')).items).toHaveLength(3);
});

test('a correction says when the line that it should replace has been reworded', async () => {
  const world = await vaultWorld();
  const old = await twice(world, 'Prefers yarn');
  await reflect(world);
  world.put('memory/user/core.md', world.read('memory/user/core.md').replace('Prefers yarn', 'Likes yarn best'));
  const correction = await world.note('Prefers pnpm', { supersedes: old.id });
  expect(correction.warning).toContain('memory/user/core.md');
  expect((await world.note('Prefers bun', { supersedes: correction.id })).warning).toBeUndefined();
});

test('opposites are no repeats, and a wrapped or nested item is sent whole', async () => {
  const world = await vaultWorld();
  for (const text of [
    'Timeout must be > 30',
    'Timeout must be < 30',
    'Run git branch -d',
    'Run git branch -D',
    'Docker or Podman',
    'Docker and Podman',
  ])
    await world.note(text);
  world.put(
    'memory/user/core.md',
    '-\u00a0Never push\n  unless told\n- Avoid:\n\t- rm\n\n```\n- code\n```\n%%\n- comment\n%%\n- Prefers tea\n  a lot\n\nMine.\n',
  );
  expect(await reflect(world)).toMatchObject({ promoted: [], single: 6 });
  expect((await world.told()).match(/(?<=insight: ).*/g)).toEqual([
    'Never push unless told',
    'Avoid: - rm',
    'Prefers tea a lot',
  ]);
  const { id } = await world.note('Prefers tea a lot');
  await reflect(world);
  await world.ok('POST', `/v1/memory/${id}/forget`);
  expect(world.read('memory/user/core.md')).toMatch(/- comment\n%%\n\nMine.\n$/);
});

test('a vault that leads nowhere is a warning', async () => {
  const world = await vaultWorld();
  world.link(VAULT, 'moved');
  expect(codesOf(await world.explain('profile=reviewer'))).toEqual(['path-missing']);
});

test('a line with %% in it survives, and one that was added to by hand is still forgotten', async () => {
  const world = await vaultWorld();
  const notes = [await world.note('Write %% in printf'), await world.note('Loops use %%i')];
  for (const { id } of notes) await world.ok('POST', `/v1/memory/${id}/promote`, { to: 'core' });
  world.append(`${VAULT}/memory/project/shop/core.md`, '  - in batch files\n');
  expect((await world.told()).match(/(?<=insight: ).*/g)).toEqual([
    'Write %% in printf',
    'Loops use %%i - in batch files',
  ]);
  await world.ok('POST', `/v1/memory/${notes[1].id}/forget`);
  expect(await world.told()).not.toContain('Loops');
});

describe('promotion', () => {
  test('offers a procedure seen twice as a skill, and makes a valid one only on confirmation', async () => {
    const world = await vaultWorld();
    await world.note(PROCEDURE);
    expect((await reflect(world)).skills).toEqual([]);
    await world.note(PROCEDURE);
    const [{ id }] = (await reflect(world)).skills;
    const before = snapshot(world.home);
    expect(await world.ok('POST', `/v1/memory/${id}/promote`, { to: 'skill', name: 'release' })).toMatchObject({
      written: false,
    });
    expect(snapshot(world.home)).toEqual(before);
    await world.ok('POST', `/v1/memory/${id}/promote`, { to: 'skill', name: 'release', confirm: true });
    const view = await world.explain();
    expect([itemOf(view, 'skill:release').text, codesOf(view)]).toEqual([`release: ${PROCEDURE}`, ['native-shadowed']]);
    expect((await reflect(world)).skills).toEqual([]);
  });

  test.each([
    ['knowledge', 'knowledge:fonts'],
    ['directive', 'instruction:fonts'],
  ])('to %s adds an on-demand entry, and overwrites none', async (to, key) => {
    const world = await vaultWorld();
    const { id } = await world.note('Prefers serif fonts');
    const promote = () => world.call('POST', `/v1/memory/${id}/promote`, { to, name: 'fonts', confirm: true });
    expect([(await promote()).body.key, (await promote()).body.code]).toEqual([key, 'duplicate-id']);
    expect(itemOf(await world.explain(), key).inclusion).toBe('on-demand');
  });
});

test('logs are taken in once, item by item, without their secrets', async () => {
  const world = await vaultWorld();
  world.write(
    'logs/2026-12-01.md',
    '# Monday\n- 09:30 preference: Short answers\n```\n- not an item\n```\n- PASSWORD=CANARY-93hd8s\n',
  );
  world.write('logs/2026-12-02.md', '\uFEFF## Preferences\r\n* Short answers\r\n');
  const ingest = () => world.ok('POST', '/v1/memory/ingest', { path: '~/logs' });
  expect(await ingest()).toEqual({ added: 2, known: 0, skipped: ['~/logs/2026-12-01.md:6 seems to hold a secret.'] });
  world.write('copy/2026-12-02.md', '- Short answers');
  expect(await ingest()).toMatchObject({ added: 0, known: 2 });
  expect((await world.ok('POST', '/v1/memory/ingest', { path: '~/copy' })).added).toBe(0);
  expect((await reflect(world)).promoted).toMatchObject([{ text: 'Short answers', class: 'preference' }]);
  expect((await world.get('/v1/memory/check')).items).toEqual([]);
});

test("a bundle's USER.md seeds the user scope once", async () => {
  const world = await vaultWorld();
  world.write('agent/bundle.toml', 'id = "agent"');
  world.write('agent/USER.md', 'Works in Lisbon.');
  const add = async () => (await world.ok('POST', '/v1/bundles', { path: '~/agent' })).seeded;
  expect(await add()).toBe(true);
  const [{ path, text }] = (await world.get('/v1/memory?scope=user')).items;
  world.write('agent/USER.md', 'Works in Oslo.');
  expect([text, await add(), readFileSync(path, 'utf8')]).toEqual([
    'Works in Lisbon.',
    false,
    expect.stringContaining('Lisbon'),
  ]);
  rmSync(path);
  expect(await add()).toBe(false);
});

test('a bundle whose note cannot be written is added, and the next add writes the note', async () => {
  const world = await vaultWorld();
  world.write('agent/bundle.toml', 'id = "agent"');
  world.write('agent/USER.md', 'Works in Lisbon.');
  // The note is written first, and must not stay without its marker.
  const obstacle = world.put('memory/user/.seeded', 'A file where a folder should be.');
  const refused = await world.call('POST', '/v1/bundles', { path: '~/agent' });
  expect(refused.status).toBe(409);
  expect(JSON.stringify(refused.body)).toMatch(/write-failed.*The bundle agent was added/);
  expect((await world.get('/v1/bundles')).items).toMatchObject([{ id: 'agent' }]);
  expect((await world.get('/v1/memory?scope=user')).items).toEqual([]);
  rmSync(obstacle);
  expect((await world.ok('POST', '/v1/bundles', { path: '~/agent' })).seeded).toBe(true);
});

test('notes as people save them are found, counted and reported, and broken ones are not rewritten', async () => {
  const world = await vaultWorld();
  const sound = (more = '') =>
    `---\ntype: input # mine\nid: 007\nstatus: active\ncreated: 2026/12/01\nauthoritative: false\n${more}---\nLikes quokkas\n`;
  const files = {
    'bom.md': `\uFEFF${sound()}`,
    'broken.md': '---\ntype: [input\n---\nLikes quokkas\n',
    'crlf.md': sound().replaceAll('\n', '\r\n'),
    'dead.md': sound('sources: [docs/architecture.md, docs/gone.md, "resource:gone", "https://x.test/a"]\n'),
    'none.md': 'Likes quokkas',
    'thin.md': '---\ntags: pets\n---\nLikes quokkas',
  };
  for (const [name, content] of Object.entries(files)) world.put(`memory/user/${name}`, content);
  expect((await world.search('quokka')).items).toHaveLength(6);
  expect((await world.get('/v1/memory/check')).items.map(({ code }) => code)).toEqual([
    'encoding',
    'front-matter',
    'encoding',
    'reference-dead',
    'reference-dead',
    'front-matter',
    'metadata-missing',
  ]);
  expect((await reflect(world)).promoted).toMatchObject([{ seen: 6 }]);
  expect([world.read('memory/user/broken.md'), world.read('memory/user/bom.md')]).toEqual([
    files['broken.md'],
    sound().replace('active', 'promoted'),
  ]);
});

test('writers in several processes lose nothing', async () => {
  const world = await vaultWorld();
  await world.ok('POST', '/v1/tasks', { id: 'work', goal: 'Work', criteria: ['Done'] });
  const writers = [1, 2, 3].map(async (writer) => {
    for (const args of [
      ['memory', 'add', `Prefers ${writer}`],
      ['task', 'checkpoint', 'work', `Step ${writer}`],
      ['memory', 'add', `Prefers ${writer}`],
      ['memory', 'reflect'],
    ])
      expect(await bindery(world, args)).toMatchObject({ code: 0, stderr: '' });
  });
  await Promise.all([
    ...writers,
    ...[4, 5, 6].map((step) => world.ok('POST', '/v1/tasks/work/checkpoints', { text: `Step ${step}` })),
  ]);
  expect(
    world
      .read('memory/user/core.md')
      .match(/Prefers \d/g)
      .sort(),
  ).toEqual(['Prefers 1', 'Prefers 2', 'Prefers 3']);
  expect((await world.get('/v1/tasks/work')).checkpoints).toHaveLength(6);
  expect(Object.keys(snapshot(world.path(VAULT)))).toHaveLength(8);
}, 60_000);
