import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import cases from '../apps/server/test/fixtures/loading-cases.json';
import { canariesIn, layOut, predict } from '../apps/server/test/layout';
import { fits, predictions, withEachHookLabelled } from './loading/extras/claude-races';
import { hookMarksIn, hookOutputs, markingServers, startedServers } from './loading/marks';
import { observe } from './loading/observe';
import { randomLayout, SPELLINGS } from './loading/random-layout';

const { TREES, FIRST_SEED = '1' } = process.env;

async function compare(layout) {
  const root = layOut(layout);
  try {
    const candidates = predictions(() => predict(root, layout));
    const request = withEachHookLabelled(await observe(root, layout));
    const { found } = candidates.find((one) => fits(one, request)) ?? candidates[0];
    const sent = found.flatMap(({ sent }) => sent ?? []);
    // Printed as a case, ready for the fixtures.
    const asCase = JSON.stringify({ ...layout, onWire: canariesIn(request) });
    expect(canariesIn(sent.join('\n')), asCase).toEqual(canariesIn(request));
    for (const text of sent) expect(request.includes(text), `${JSON.stringify(text)} in ${asCase}`).toBe(true);
    const outputs = hookOutputs(found, join(root, layout.cwd));
    expect(hookMarksIn(outputs.join('\n')), asCase).toEqual(hookMarksIn(request));
    for (const text of outputs) expect(request, asCase).toContain(text);
    expect(markingServers(found), asCase).toEqual(startedServers(root));
  } finally {
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
}

describe.each([
  { harness: 'claude', trees: 12 },
  { harness: 'codex', trees: 12 },
  { harness: 'opencode', trees: 2 },
  { harness: 'copilot', trees: 2 },
  { harness: 'gemini', trees: 2 },
])('explain agrees with the real $harness', ({ harness, trees }) => {
  const seeds = Array.from({ length: Number(TREES ?? trees) }, (_, index) => Number(FIRST_SEED) + index);
  test.concurrent.each(seeds)('on random tree %i', (seed) => compare(randomLayout(harness, seed)));
  // OpenCode takes five seconds a run, so its recorded cases are replayed only in a long run.
  const replayed = cases.filter((one) => one.harness === harness && (TREES || harness !== 'opencode'));
  test.concurrent.each(replayed)('on "$name"', compare);
});

// These two put an import inside its parent's text, which the random trees' check of whole texts cannot follow.
test.concurrent.each([
  { harness: 'copilot', name: 'AGENTS.md', users: 'home/.copilot/copilot-instructions.md' },
  { harness: 'gemini', name: 'GEMINI.md', users: 'home/.gemini/GEMINI.md' },
])('explain follows the same imports as the real $harness', async ({ harness, name, users }) => {
  const spellings = [...new Set(SPELLINGS), '(@%)', '@./%', '@{ROOT}/repo/%', '~~~\n@%\n~~~'];
  const mentions = spellings.map((spelling, index) => spelling.replace('%', `s${index}.md`));
  const files = {
    ...Object.fromEntries(spellings.map((_, index) => [`repo/s${index}.md`, `CANARY_S${index}X`])),
    ...Object.fromEntries(
      Array.from({ length: 10 }, (_, hop) => [`repo/hop${hop}.md`, `CANARY_HOP${hop}X @hop${hop + 1}.md`]),
    ),
    'repo/GEMINI.md': '@other.md',
    [`repo/${name}`]: [...mentions, '@../outside.md', '@~/mine.md', '@hop0.md'].join('\n\n'),
    [users]: '@beside.md',
    [join(dirname(users), 'beside.md')]: 'CANARY_BESIDE',
    'repo/other.md': 'CANARY_OTHER',
    'outside.md': 'CANARY_OUTSIDE',
    'home/mine.md': 'CANARY_MINE',
  };
  const layout = { harness, files, cwd: 'repo/a' };
  const root = layOut(layout);
  try {
    const sent = predict(root, layout).found.flatMap(({ sent }) => sent ?? []);
    const onWire = canariesIn(await observe(root, layout));
    expect(onWire).toContain('CANARY_BESIDE');
    expect(canariesIn(sent.join('\n'))).toEqual(onWire);
  } finally {
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
});
