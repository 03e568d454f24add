import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import cases from '../apps/server/test/fixtures/loading-cases.json';
import { canariesIn, layOut, predict } from '../apps/server/test/layout';
import { observe } from './loading/observe';
import { randomLayout } from './loading/random-layout';

const { TREES, FIRST_SEED = '1' } = process.env;

async function compare(layout) {
  const root = layOut(layout);
  try {
    const sent = predict(root, layout).found.flatMap(({ sent }) => sent ?? []);
    const request = await observe(root, layout);
    // Printed as a case, ready for the fixtures.
    const asCase = JSON.stringify({ ...layout, onWire: canariesIn(request) });
    expect(canariesIn(sent.join('\n')), asCase).toEqual(canariesIn(request));
    for (const text of sent) expect(request.includes(text), `${JSON.stringify(text)} in ${asCase}`).toBe(true);
  } finally {
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
}

describe.each([
  { harness: 'claude', trees: 12 },
  { harness: 'codex', trees: 12 },
  { harness: 'opencode', trees: 3 },
])('explain agrees with the real $harness', ({ harness, trees }) => {
  const seeds = Array.from({ length: Number(TREES ?? trees) }, (_, index) => Number(FIRST_SEED) + index);
  test.concurrent.each(seeds)('on random tree %i', (seed) => compare(randomLayout(harness, seed)));
  // OpenCode takes five seconds a run, so its recorded cases are replayed only in a long run.
  const replayed = cases.filter((one) => one.harness === harness && (TREES || harness !== 'opencode'));
  test.concurrent.each(replayed)('on "$name"', compare);
});
