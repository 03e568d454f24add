// The text of check, launches, sessions and import. e2e/guide.test.ts has the output of the commands themselves.
import { describeImportedEntryCount } from '@bindery/schema';
import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import { formatCheckAsText } from '../src/core/checks/repository/formats';
import { formatWrappedDiagnostics } from '../src/core/text/diagnostics-text';
import { formatLaunchList } from '../src/core/text/launch-text';
import { COLOURLESS_PAINTER as paint } from '../src/core/text/terminal';
import { formatSessionList } from '../src/core/text/usage-text';

const LONG = '很长的名字 long '.repeat(40).trim();
const tooWide = (text) => text.split('\n').filter((line) => stringWidth(line) > 100);
const warning = (message, fix = 'Mend it.') => ({ code: 'skill-invalid', severity: 'warning', message, fix });

test('a wrapped problem loses no word, and keeps a long path whole', () => {
  const path = '/folder'.repeat(20);
  const text = formatWrappedDiagnostics([warning(LONG, `Remove ${path}`)], paint).join('\n');
  expect(tooWide(text)).toEqual([`    ${path}`]);
  expect(text.replace(/\s+/g, ' ')).toContain(LONG);
});

test.each([
  ['a.md:3 names b.', 'This line names b.'],
  ['a.md:3: The key is unknown.', 'The key is unknown.'],
  ['a.md is a folder.', 'a.md is a folder.'],
  ['Codex skips the subagent a.md: it is empty.', 'Codex skips the subagent a.md: it is empty.'],
  ['b.md repeats a.md:3 too.', 'b.md repeats a.md:3 too.'],
  ['docs/a.md is like a.md.old.', 'docs/a.md is like a.md.old.'],
  ['a.md:30 repeats it.', 'a.md:30 repeats it.'],
])('check shortens "%s" only if it opens with its line', (message, shown) => {
  const diagnostics = [{ ...warning(message, LONG), location: { path: '/repo/a.md', line: 3 } }];
  const text = formatCheckAsText({ root: '/repo', passed: true, maxTokens: null, harnesses: [], diagnostics }, paint);
  expect(text).toContain(`a.md:3: warning skill-invalid\n  ${shown}\n`);
  expect(tooWide(text)).toEqual([]);
});

test('launches and sessions fit the screen, with all their details', () => {
  const at = '2026-01-01T00:00:00Z';
  const usage = { inputTokens: 48_000, cachedInputTokens: 0, outputTokens: 100, costUsd: 0.06 };
  const shared = {
    startedAt: at,
    endedAt: at,
    harness: 'claude',
    project: null,
    cwd: '/home/shop',
    usage,
    title: LONG,
  };
  const launch = {
    ...shared,
    id: '0123456789ab',
    status: 'succeeded',
    denials: [{}],
    profile: 'coder',
    harnessVersion: '2.1.358',
    mode: 'headless',
  };
  const page = { items: [launch, { ...launch, title: null, denials: [] }] };
  const style = { home: '/home', paint, inTerminal: true };
  const launches = formatLaunchList(page, style);
  const sessions = formatSessionList({ items: [{ ...shared, launches: [launch.id] }], notices: [] }, style);
  expect(tooWide(`${launches}\n${sessions}`)).toEqual([]);
  expect(launches).toMatch(/1 denied {2}很长.*…\n {2}coder, ~\/shop, claude 2.1.358, headless, 48.1k tokens, \$0.06\n/);
  expect(sessions).toMatch(/48.1k tokens {2}\$0.06 {2}很长.*…\n {2}in ~\/shop, launch 0123456789ab$/);
  expect(formatLaunchList(page, { ...style, inTerminal: false }).split('\n')).toEqual(
    Array(2).fill(expect.stringMatching(/^0123456789ab .* succeeded.* coder {2}~\/shop {2}claude 2.1.358 {2}headless/)),
  );
});

test.each([
  [['skill:a'], ['skill:a'], ''],
  [['skill:a'], ['skill:a', 'project:p'], 'The history also lists the project, which names them.'],
  [
    ['skill:a', 'fact:b', 'fact:c'],
    ['skill:a', 'project:p'],
    "The history shows 2 of them as part of the project's own entry.",
  ],
])('an import of %j says why the history counts %j', (keys, created, sentence) => {
  const offers = [...keys.map((key) => ({ key, picked: true })), { key: 'tool:skipped', picked: false }];
  expect(describeImportedEntryCount({ offers, applied: { created, updated: [] } })).toBe(sentence);
});
