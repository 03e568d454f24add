import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { commitAll, createHome, storyManifest } from '../apps/server/test/home';
import { openDatabase } from '../apps/server/src/db/open';
import { pathInBinderyPackage } from '../apps/server/src/system/package';
import { bindery, mustRun, serve, withStory } from '../e2e/command';
import { bound, getter, hosts, median, multiplyLaunches, ratio, timed } from './fixtures';

const env = { BINDERY_CACHE: '0' };
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const TEST_FACT = { projects: [{ id: 'shop', root: '~/projects/shop', facts: { test: 'pytest' } }] };

/** The command's processor time and peak memory, as it reports them itself. Other load disturbs these less than the clock. */
async function cost(home, args) {
  const report = home.write(
    'report-cost.cjs',
    "process.on('exit', () => require('fs').writeFileSync(`${__filename}.json`, JSON.stringify(process.resourceUsage())));",
  );
  const { code, stderr } = await bindery(home, args, { env: { ...env, NODE_OPTIONS: `--require ${report}` } });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(`${report}.json`, 'utf8'));
  return { code, stderr, ms: (userCPUTime + systemCPUTime) / 1000, mb: maxRSS / 1024 };
}

const GROWING = [
  ['"use vitest, " on one line', 2000, (count) => ['use vitest, '.repeat(count), TEST_FACT]],
  [
    'resources with Chinese ids, and lines',
    400,
    (count) => [
      many(count, (index) => `部署到 服务器${index} 之前先问一下。`).join('\n'),
      { resources: many(count, (index) => ({ id: `服务器${index}`, type: 'server' })) },
    ],
  ],
  [
    'paragraphs "Ask @userN first."',
    2000,
    (count) => [many(count, (index) => `Ask @user${index} first.`).join('\n\n')],
  ],
  [
    'paragraphs "Ask userN first." and one @',
    2000,
    (count) => [`@me\n\n${many(count, (index) => `Ask user${index} first.`).join('\n\n')}`],
  ],
  ['unclosed comments in one paragraph', 2000, (count) => [`@me ${'<!-- a '.repeat(count)}`]],
  ['unclosed emphases in one paragraph', 2000, (count) => [`@me ${'*a '.repeat(count)}b*`]],
  ['unclosed links on one line', 2000, (count) => ['[a](b'.repeat(count)]],
];

test('growth', async () => {
  const rows = [];
  for (const [measure, count, make] of GROWING) {
    const times = [];
    for (const [text, lists] of [make(count), make(count * 10)]) {
      const home = await withStory(await createHome());
      home.write('projects/shop/CLAUDE.md', text);
      await mustRun(home, ['apply', '-'], { input: JSON.stringify({ version: 1, ...lists }) });
      const runs = [];
      while (runs.length < 3) {
        const { code, stderr, ms } = await cost(home, ['explain', 'coder']);
        if (code) throw new Error(stderr);
        runs.push(ms);
      }
      times.push(median(runs));
    }
    rows.push(ratio(`${count * 10} against ${count} ${measure}`, times[1], times[0], 'at most 10'));
  }
  console.table(rows);
});

test('refusal', async () => {
  const home = await withStory(await createHome());
  const rows = [];
  for (const entries of [50_001, 400_000]) {
    const lines = many(entries, (index) => `- {id: r${index}, type: server}\n`).join('');
    const path = home.write('big.yaml', `version: 1\nresources:\n${lines}`);
    const { stderr, ms, mb } = await cost(home, ['apply', '--dry-run', path]);
    if (!stderr.includes('50,000')) throw new Error(stderr);
    rows.push({ entries, ms: Math.round(ms), 'peak MB': Math.round(mb) });
  }
  console.table(rows);
});

async function healthDuring(server, request, action) {
  const health = getter(server, '/v1/health');
  let isDone = false;
  let slowest = 0;
  await health();
  const asking = (async () => {
    for (; !isDone; await sleep(5)) slowest = Math.max(slowest, await timed(health));
  })();
  const ms = await timed(action).finally(() => (isDone = true));
  await asking;
  return { request, ms: Math.round(ms), health: Math.round(slowest), target: Math.round(Math.max(ms / 10, 100)) };
}

test('stalls', async () => {
  const home = await createHome();
  const server = await serve(home, [], { env });
  await server.ok('POST', '/v1/apply', storyManifest);
  await server.launch({ profile: 'coder' });
  const rows = [];
  const measure = async (request, action) => rows.push(await healthDuring(server, request, action));
  const get = (path) => getter(server, path);
  // The reply is left unparsed, since this process also times health.
  async function send(method, path, body = undefined) {
    const reply = await server.raw(method, path, { body });
    await reply.arrayBuffer();
    if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
  }

  const post = (path, body = undefined) => send('POST', path, body);
  const launch = { profile: 'coder', project: 'shop', prompt: 'hi' };
  const paragraph = (index) => `${many(40, (word) => `w${(index * 41 + word * 97) % 5000}x`).join(' ')}\n\n`;
  const document = many(400, paragraph).join('').slice(0, 100_000);
  for (let index = 0; index < 250; index++) home.write(`kb/${index}.md`, `# Note ${index}\n\n${document}`);
  await measure('the first search of 250 files of 100 KB', get('/v1/search?q=w7x&profile=coder'));

  await server.apply(TEST_FACT);
  home.write('projects/shop/CLAUDE.md', 'use vitest, '.repeat(10_000));
  await measure('explain, "use vitest, " 10,000 times', get('/v1/explain?profile=coder'));
  home.write('projects/shop/CLAUDE.md', many(4000, paragraph).join(''));
  await measure('explain, a CLAUDE.md of 1 MB', get('/v1/explain?profile=coder'));
  await measure('a launch, the same', () => post('/v1/launches?wait=true', launch));
  home.write('projects/shop/CLAUDE.md', 'Be brief.');

  for (let index = 0; index < 2000; index++)
    home.write(`.config/bindery/vault/memory/user/hot/n${index}.md`, paragraph(index));
  await measure('the list of 2,000 notes', get('/v1/memory'));
  await measure('reflect, the same', () => post('/v1/memory/reflect'));

  await server.apply(bound(1000));
  await measure('explain, 1,000 bound resources', get('/v1/explain?profile=coder'));
  home.append('projects/shop/CLAUDE.md', ' Be kind.');
  const atOnce = () => Promise.all(many(10, (index) => send('GET', `/v1/explain?omitted=${index}`)));
  await measure('ten such explains at once', atOnce);
  await measure('diff, the same', get('/v1/diff?a=coder&b=coder@codex'));
  await measure('a launch, the same', () => post('/v1/launches?wait=true', launch));
  await measure('a search, the same', get('/v1/search?q=w7x&profile=coder'));
  await measure('freshness, the same', get('/v1/freshness'));
  await measure('a dry run of import, the same', () => post('/v1/import', { cwd: home.shop, dryRun: true }));
  const sync = { cwd: home.shop, profile: 'coder', hosts: ['cursor'] };
  await measure('a dry run of sync, the same', () => post('/v1/sync', sync));
  const bundle = { cwd: home.shop, profile: 'coder', path: home.path('bundle') };
  await measure('bundle export, the same', () => post('/v1/bundles/export', bundle));

  const manifest = JSON.stringify({ version: 1, resources: hosts(10_000) });
  await measure('apply, 10,000 entries', () => post('/v1/apply', manifest));
  await measure('export as YAML, the same', get('/v1/export?format=yaml'));
  await measure('explain, the same', get('/v1/explain?profile=coder'));
  await measure('freshness, the same', get('/v1/freshness'));
  await measure('the catalog, the same', get('/v1/catalog'));
  await measure('a change to one entry, the same', () => post('/v1/resources/host-1/verify'));
  multiplyLaunches(home, 100_000);
  await measure('backup, 100,000 launch records', () => post('/v1/backup'));
  await measure('prune, the same', () => post('/v1/prune', { olderThan: '1s' }));
  console.table(rows);
});

test('stored Views', async () => {
  const home = await withStory(await createHome());
  await mustRun(home, ['apply', '-'], { input: JSON.stringify({ version: 1, ...bound(500) }) });
  commitAll(home);
  for (let launch = 0; launch < 3; launch++) await mustRun(home, ['run', 'coder', '--workspace', 'thread', '-p', 'hi']);
  const { $client: client } = openDatabase(`${home.stateDir}/bindery.db`, pathInBinderyPackage('drizzle'));
  console.table(
    client.prepare('SELECT count(*) AS "Views of 3 launches", sum(length(body)) AS bytes FROM views').all(),
  );
  client.close();
});
