import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createHome } from '../apps/server/test/home';
import { createWorld } from '../apps/server/test/world';
import { CLI, serve } from './command';

test('the built server gives the same OpenAPI document as its sources', async () => {
  const [built, sources] = [await serve(await createHome()), await createWorld({ story: false })];
  expect(await built.get('/v1/openapi.json')).toEqual(await sources.get('/v1/openapi.json'));
});

test('the OpenAPI library does not bring the rest of zod into the chunk that commands load', () => {
  const folder = join(dirname(CLI), 'server');
  const chunk = readdirSync(folder).find((name) => name.startsWith('lazy-zod-'));
  // All of zod is over 600 KB.
  expect(statSync(join(folder, chunk)).size).toBeLessThan(300_000);
});
