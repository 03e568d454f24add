import { expect, test } from 'vitest';
import {
  expectNothingGranted,
  expectNoWorse,
  importSetUp,
  randomSetUp,
  REAL_HARNESSES,
} from '../apps/server/test/random-set-up';
import { realSetUp } from './set-up';

const { SET_UPS = '5', FIRST_SEED = '1' } = process.env;

const cases = Array.from({ length: Number(SET_UPS) }, (_, index) => Number(FIRST_SEED) + index).map((seed) => ({
  seed,
  harness: REAL_HARNESSES[seed % REAL_HARNESSES.length],
}));

test.each(cases)('the real $harness is no worse off after importing random set-up $seed', async ({ seed, harness }) => {
  const world = await realSetUp();
  const setUp = randomSetUp(seed);
  await importSetUp(world, setUp);
  const bare = await world.bare(harness, setUp);
  const through = await world.through(harness, setUp);

  expect([bare.code, through.record.status, through.record.error]).toEqual([0, 'succeeded', null]);
  expectNoWorse(setUp, bare, through);
  expectNothingGranted(through.view);
  // Headless, Gemini CLI offers only the tools that it may run without asking.
  if (harness === 'gemini') expect(through.text).not.toMatch(/mcp_srv/);
});
