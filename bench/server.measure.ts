import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { createHome, storyManifest } from '../apps/server/test/home';
import { neverReading, serve } from '../e2e/command';
import { bound, getter, hosts, medians, multiplyLaunches, ratio } from './fixtures';

const EXPLAIN = '/v1/explain?profile=coder';

async function serverWith(lists = undefined) {
  const home = await createHome();
  const server = await serve(home, ['--max-launches', '50']);
  await server.ok('POST', '/v1/apply', storyManifest);
  if (lists) await server.apply(lists);
  return { ...home, ...server };
}

const megabytesOf = ({ child }) =>
  Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024);

test('explain', async () => {
  const servers = {
    story: await serverWith(),
    unbound: await serverWith({ resources: hosts(10_000) }),
    hundred: await serverWith(bound(100)),
    thousand: await serverWith(bound(1000)),
  };
  const each = (action) => Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, action(server)]));
  const warm = await medians(
    { health: getter(servers.story, '/v1/health'), ...each((server) => getter(server, EXPLAIN)) },
    500,
    300,
  );
  const edited = await medians(
    each((server) => (round) => (server.write('projects/shop/CLAUDE.md', `Edit ${round}`), getter(server, EXPLAIN)())),
    50,
    20,
  );
  console.table([
    ratio('The story against /v1/health', warm.story, warm.health, 'at most 8'),
    ratio('10,000 unbound resources against the story', warm.unbound, warm.story, 'at most 1.5'),
    ratio('1,000 bound resources against 100', warm.thousand, warm.hundred, 'at most 12'),
    ratio('After an edit: 10,000 unbound against the story', edited.unbound, edited.story),
    ratio('After an edit: 1,000 bound against 100', edited.thousand, edited.hundred),
  ]);
});

test('launch records', async () => {
  const pageOf = async (count) => {
    const server = await serverWith();
    await server.launch({ profile: 'coder' });
    multiplyLaunches(server, count);
    return getter(server, '/v1/launches');
  };
  const { few, many } = await medians({ few: await pageOf(100), many: await pageOf(100_000) }, 300, 100);
  console.table([ratio('The first page of 100,000 records against 100', many, few, 'at most 1.5')]);
});

test('memory', async () => {
  const server = await serverWith();
  const explain = getter(server, EXPLAIN);
  await explain();
  await sleep(2000);
  const resident = { 'idle (target: under 120)': megabytesOf(server) };
  for (let count = 1; count <= 50_000; count++) {
    // Some must be compiled afresh, or only the cache would be measured.
    if (count % 100 === 0) server.write('projects/shop/CLAUDE.md', `Edit ${count}`);
    await explain();
    if ([5000, 25_000, 50_000].includes(count)) resident[`after ${count} explains`] = megabytesOf(server);
  }
  console.table({ 'resident MB': resident });
});

test('memory under floods', async () => {
  const peakWith = async (prompts) => {
    const server = await serverWith();
    for (const prompt of prompts) {
      const { id } = await server.ok('POST', '/v1/launches', { profile: 'coder', prompt });
      neverReading(server, `/v1/launches/${id}/events`);
    }
    let peak = 0;
    do {
      peak = Math.max(peak, megabytesOf(server));
      await sleep(200);
    } while ((await server.get('/v1/launches?status=running')).items.length);
    return peak;
  };
  console.table({
    'peak resident MB, with clients that never read': {
      'one launch prints 50 MB': await peakWith(['flood 50']),
      '500 MB': await peakWith(['flood 500']),
      '500 MB in one line': await peakWith(['endless 500']),
      '50 launches print 4 MB each': await peakWith(Array(50).fill('flood 4')),
    },
  });
});
