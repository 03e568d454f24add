import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { headingsOf, listItemsOf, sectionsOf } from '../src';

test('a section runs to the next heading that is not below it', () => {
  const text = '---\ntitle: x\n---\n# A\ntext\n### B\n## C\ntext\n\nD\n===\nend';
  expect(sectionsOf(text).map(({ titles, line, lastLine }) => [titles.join('/'), line, lastLine])).toEqual([
    ['A', 4, 9],
    ['A/B', 6, 6],
    ['A/C', 7, 9],
    ['D', 10, 12],
  ]);
});

test('a heading is not mistaken for its copy in a code block above it', () => {
  expect(headingsOf('```\n## Codex\n```\n## Codex\ntext')).toEqual([{ title: 'Codex', line: 4, depth: 2 }]);
});

const BLOCKS = [
  '# A',
  '## A',
  '  ## A ##',
  'A\n===',
  'A',
  'see # A\nand - a',
  '```\n# A\n\n- a\n```',
  '> # A\n> - a',
  '<!--\n# A\n-->',
  '[a]: /a',
  '***',
  '- a',
  '- a\n  b\n\n  c',
  '* a\n\t- a',
  '1. a\n2. a',
  '- [ ] a',
];

test('headings and list items are on the lines where mdast finds them', () => {
  const texts = fc.array(fc.tuple(fc.constantFrom(...BLOCKS), fc.constantFrom('\n\n', '\n\n\n', '\n \n')));
  fc.assert(
    fc.property(texts, (parts) => {
      const text = parts.flat().join('');
      const blocks = fromMarkdown(text).children;
      expect(headingsOf(text).map(({ line, depth }) => [line, depth])).toEqual(
        blocks.filter(({ type }) => type === 'heading').map(({ position, depth }) => [position.start.line, depth]),
      );
      expect(listItemsOf(text).map(({ line }) => line)).toEqual(
        blocks
          .flatMap((block) => (block.type === 'list' ? block.children : []))
          .map((item) => item.position.start.line),
      );
    }),
    { seed: 3, numRuns: 150 },
  );
});
