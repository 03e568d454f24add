// The searches that read a text once, against the plain ones that they stand for. bench/growth.measure.ts has their cost.
import fc from 'fast-check';
import { Lexer } from 'marked';
import { expect, test } from 'vitest';
import { namesWord, wordFinder } from '../src/checks/mentions';
import { existenceTester } from '../src/files/existence';
import { lineAt, lineFinder, replaceComments } from '../src/files/text';
import { lexForImports } from '../src/harnesses/claude/lexer';
import { globsOf, parseInstructions } from '../src/harnesses/claude/markdown';
import { ask, codesOf, memoryHost, ROOT } from './ask';

const textOf = (parts, minLength = 0, maxLength = 20) =>
  fc.array(fc.constantFrom(...parts), { minLength, maxLength }).map((chosen) => chosen.join(''));
const check = (property) => fc.assert(property, { seed: 1, numRuns: 300 });

test('many names are found as each would be alone', () => {
  const parts = ['服', 'a', 'A', '1', ' ', '.', '/'];
  check(
    fc.property(fc.uniqueArray(textOf(parts, 1, 3)), textOf(parts), (names, text) => {
      expect(wordFinder(names)(text)).toEqual(names.filter((name) => namesWord(text, name)));
    }),
  );
});

test('lines and comments are found as by reading from the start', () => {
  check(
    fc.property(textOf(['\n', 'a', '<!--', '-->', '>']), fc.nat(40), (text, offset) => {
      expect(lineFinder(text)(offset)).toBe(lineAt(text, offset));
      expect(replaceComments(text)).toBe(text.replace(/<!--[^]*?-->/g, ''));
    }),
  );
});

const HTML_MARKS = ['<!--', '-->', '<?', '?>', '<![CDATA[', ']]>', '<!A ', '>', '-', '*', ' a', '`', '[', '](a)'];
const EMPHASIS_MARKS = ['*', ' *', '**', '_', ' _', '__', 'a', 'a', ' ', '.', '\\', '`', '\n', '😀', '\u00a0', '<b>'];

test.each([
  ['HTML', HTML_MARKS],
  ['emphasis', EMPHASIS_MARKS],
])('unclosed %s gives the tokens that marked alone gives', (_, parts) => {
  check(
    fc.property(textOf(parts, 8, 30), (marks) => {
      // Text without an @ is not read word by word.
      const text = `@ ${marks.replace(/\n\s*/g, '\na')}`;
      const mentioning = (tokens) =>
        tokens.map(({ type, raw, text, tokens = [] }) => [type, raw, /[@<]/.test(text) && mentioning(tokens)]);
      expect(mentioning(lexForImports(text))).toEqual(mentioning(new Lexer({ gfm: false }).lex(text)));
    }),
  );
});

test('paths are split at the commas outside braces', () => {
  check(
    fc.property(textOf(['a', ',', '{', '}']), (paths) => {
      expect(globsOf(paths)).toEqual(paths.split(/,(?![^{]*})/).filter(Boolean));
    }),
  );
});

test('of many imports, only the path that holds a secret is hidden', () => {
  const key = `AKIA${'Q7ZP'.repeat(4)}`;
  const { native } = ask({ harness: 'claude', files: { '~/shop/CLAUDE.md': `Ask @ann or @${key} or @bob` } });
  const missing = native.filter(({ status }) => status === 'missing').map(({ path }) => path.split('/').at(-1));
  expect(missing).toEqual(['ann', '[redacted]', 'bob']);
});

test.each([
  ['listed', ['Notes', '\u212Aey', 'dangling'], 104],
  ['not listed', [], 304],
])('after many misses in a folder that is %s and ignores case, its files are still found', (_, names, looks) => {
  const asked = [];
  const stat = (path) => asked.push(path) && (/\/(notes|key|é)$/i.test(path) ? { kind: 'file' } : undefined);
  const exists = existenceTester({ ...memoryHost(), stat, list: () => names });
  const wanted = [...Array.from({ length: 300 }, (_, index) => `user${index}`), 'NOTES', 'key', 'é', 'dangling'];
  expect(wanted.filter((name) => exists(`${ROOT}/${name}`))).toEqual(['NOTES', 'key', 'é']);
  expect(asked).toHaveLength(looks);
});

test('each import has its own line, and the rest of that line', () => {
  expect(parseInstructions('Ask @ann first.\n\n- a\n- @bob and @my notes.md\n\nAsk @ann again.').imports).toEqual([
    { target: 'ann', line: 1, rest: ' first.' },
    { target: 'bob', line: 4, rest: ' and @my notes.md' },
    { target: 'my', line: 4, rest: ' notes.md' },
  ]);
});

test.each([
  ['use vitest, use vitest, ', false],
  ['use vitest, use vitest for tests', true],
  ['Tests: vitest', true],
  ['with vitest tests', false],
])('whether "%s" prescribes a test command is %s', (line, expected) => {
  const view = ask({
    lists: { profiles: [{ id: 'coder', harness: 'claude' }] },
    project: { facts: { test: 'pytest' } },
    files: { '~/shop/CLAUDE.md': line },
  });
  expect(codesOf(view).includes('fact-contradicted')).toBe(expected);
});
