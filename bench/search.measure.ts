import { test } from 'vitest';
import { createHome, storyManifest } from '../apps/server/test/home';
import { mustRun, serve } from '../e2e/command';
import { getter, medians, ratio, timed } from './fixtures';

/** Each note has words from a vocabulary of 5,000, and all have "deploy". */
async function withNotes(count) {
  const home = await createHome();
  let seed = 1;
  const word = () => `w${(seed = (seed * 48_271) % 2_147_483_647) % 5000}x`;
  for (let index = 0; index < count; index++)
    home.write(
      `.config/bindery/vault/memory/user/hot/${index}.md`,
      `---\ntype: episode\ncreated: 2026-01-01\n---\nDeploy ${Array.from({ length: 40 }, word).join(' ')}\n`,
    );
  const server = await serve(home);
  await server.ok('POST', '/v1/apply', storyManifest);
  return { home, server, indexing: await timed(getter(server, '/v1/search?q=first')) };
}

test('search', async () => {
  const [few, many] = [await withNotes(1000), await withNotes(10_000)];
  const compare = async (measure, searching, rounds, target) => {
    const times = await medians({ few: searching(few), many: searching(many) }, rounds);
    return ratio(`10,000 notes against 1,000: ${measure}`, times.many, times.few, target);
  };
  console.table([
    await compare(
      'bindery search',
      ({ home }) =>
        async () =>
          void (await mustRun(home, ['search', 'w7x'])),
      11,
      'at most 3',
    ),
    await compare('GET /v1/search', ({ server }) => getter(server, '/v1/search?q=w7x'), 100, 'at most 3'),
    await compare('a word that every note has', ({ server }) => getter(server, '/v1/search?q=deploy'), 100),
    ratio('10,000 notes against 1,000: first indexing', many.indexing, few.indexing),
  ]);
  console.log(`Files read again in an unchanged folder: ${(await many.server.get('/v1/search?q=w7x')).read}`);
});
