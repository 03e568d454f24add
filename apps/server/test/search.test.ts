import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bindery } from '../../../e2e/command';
import { vaultWorld } from './vault-world';

const GUIDE =
  '---\ntype: runbook\ntags: [ops]\ndate: 2026-03-01\n---\n# Guide\n\n## Releases\n\nCanaries go first.\n\n### 中文\n\n周五不要部署到生产环境。\n';
const idsOf = ({ items }) => items.map(({ id }) => id);

test('goes from metadata to passages to the whole file', async () => {
  const world = await vaultWorld();
  const path = world.write('kb/ops/guide.md', GUIDE);
  const id = 'knowledge:shared-dev-kb/ops/guide.md';
  const about = {
    id,
    source: 'knowledge:shared-dev-kb',
    path,
    title: 'Guide',
    type: 'runbook',
    tags: ['ops'],
    date: '2026-03-01',
  };
  expect((await world.search('canary', { step: 'metadata' })).items).toEqual([about]);
  expect((await world.search('canary')).items).toEqual([
    { ...about, headings: ['Guide', 'Releases'], line: 10, text: 'Canaries go first.', passage: expect.any(String) },
  ]);
  expect(await world.get(`/v1/search/document?id=${id}`)).toMatchObject({ text: GUIDE, nextLine: null });
  for (const query of ['部署', '署', '如何部署生产环境'])
    expect((await world.search(query, { tag: 'ops' })).items).toMatchObject([{ line: 14 }]);
  expect((await world.search('"署部"')).items).toEqual([]);
  expect((await world.anonymous.call('GET', '/v1/search?q=canary')).status).toBe(401);
});

test('is filtered, bounded, and takes any text as words', async () => {
  const world = await vaultWorld();
  world.write('kb/guide.md', GUIDE);
  world.write('kb/long.md', 'A canary sings.\n\n'.repeat(5000));
  await world.note('The canary is yellow');
  const sources = async (filters) =>
    (await world.search('canary', { step: 'metadata', ...filters })).items.map(({ source }) => source);
  for (const filters of [{ type: 'runbook' }, { tag: 'ops' }, { until: '2026-03-01' }])
    expect(await sources(filters)).toEqual(['knowledge:shared-dev-kb']);
  expect(await sources({ source: 'memory', since: '2026-12-01' })).toEqual(['memory:project']);
  expect(await world.search('canary', { limit: 3 })).toMatchObject({ more: true, items: { length: 3 } });
  expect((await world.get('/v1/search/document?id=knowledge:shared-dev-kb/long.md')).nextLine).toBeGreaterThan(1000);
  expect(await world.search('yellow zeppelin')).toMatchObject({ partial: true, items: { length: 1 } });
  for (const query of ['yellow" OR (', 'text: yellow*', 'NEAR(yellow', "'; DROP TABLE files; -- yellow"])
    expect((await world.search(query)).items).toHaveLength(1);
  for (const query of ['"', '***', '""']) expect((await world.search(query)).items).toEqual([]);
});

test('reads only what has changed, and needs no index to find it all again', async () => {
  const world = await vaultWorld();
  const found = async () => {
    const reply = await world.search('zebra');
    return [reply.read, reply.items.length];
  };
  expect([await found(), await found()]).toEqual([
    [3, 0],
    [0, 0],
  ]);
  world.append('kb/oom.md', '\nA zebra.');
  expect(await found()).toEqual([1, 1]);
  world.write('kb/new/deep/z.md', 'zebra');
  expect(await found()).toEqual([1, 2]);
  renameSync(world.path('kb/new'), world.path('gone'));
  expect(await found()).toEqual([0, 1]);
  rmSync(`${world.stateDir}/search-1.db`);
  expect(await found()).toEqual([3, 1]);
  writeFileSync(`${world.stateDir}/search-1.db`, 'not a database'.repeat(100));
  expect(await found()).toEqual([3, 1]);
});

test('no id or path reads outside the selected sources, and no secret is shown or stored', async () => {
  const world = await vaultWorld();
  for (const name of ['outside.md', 'kb/.hidden.md', 'kb/deploy/keys.md', 'unselected/a.md'])
    world.write(name, 'zebra');
  world.link('kb/link.md', 'outside.md');
  world.link('kb/folder', 'unselected');
  world.write('kb/login.md', 'zebra PASSWORD=CANARY-93hd8s');
  await world.apply({
    knowledge: [
      { id: 'deploy', path: '~/kb/deploy', tags: ['deploy'] },
      { id: 'unselected', path: '~/unselected' },
    ],
  });
  const reply = await world.search('zebra', { profile: 'reviewer' });
  expect(idsOf(reply)).toEqual(['knowledge:shared-dev-kb/login.md']);
  const read = (id) => world.call('GET', `/v1/search/document?${new URLSearchParams({ id, profile: 'reviewer' })}`);
  expect(
    [
      JSON.stringify(reply),
      (await read(idsOf(reply)[0])).text,
      readFileSync(`${world.stateDir}/search-1.db`, 'latin1'),
    ].join(),
  ).not.toMatch(/93hd8s/);
  const names = ['../outside.md', 'link.md', 'folder/a.md', '.hidden.md', 'deploy/keys.md', 'x/../deploy/keys.md', ''];
  for (const id of [
    ...names.map((name) => `knowledge:shared-dev-kb/${name}`),
    'knowledge:unselected/a.md',
    world.path('outside.md'),
  ])
    expect((await read(id)).status, id).toBe(404);
});

test('the command shows the progress of indexing', async () => {
  const world = await vaultWorld();
  for (let index = 0; index < 300; index++) world.write(`kb/many/${index}.md`, `Note ${index}: 部署`);
  const { stdout, stderr } = await bindery(world, ['search', '部署', '--limit', '1']);
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/many\/\d+.md:1 .*\n {2}Note \d+: 部署/),
    expect.stringContaining('indexed 302 of 302'),
  ]);
});

test('finds the new text at once after a folder above the knowledge is swapped by rename', async () => {
  const world = await vaultWorld();
  world.write('site/docs/a.md', 'The walrus is old.');
  world.write('next/docs/a.md', 'The walrus is new.');
  await world.patch('knowledge/shared-dev-kb', { path: '~/site/docs' });
  expect((await world.search('walrus')).items).toMatchObject([{ text: 'The walrus is old.' }]);
  renameSync(world.path('site'), world.path('previous'));
  renameSync(world.path('next'), world.path('site'));
  expect((await world.search('walrus')).items).toMatchObject([{ text: 'The walrus is new.' }]);
});
