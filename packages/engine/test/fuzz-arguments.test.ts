import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explained } from './ask';

const WORDS = [
  '-c',
  '--config',
  '-c=',
  '--model',
  '--',
  '-',
  '',
  'two words',
  '{',
  '{"env": 1}',
  '"',
  '~/gone',
  'a=b',
  '部',
];
const OVERLAPPING = {
  codex: ['developer_instructions=MINE', '-cdeveloper_instructions="MINE', '--config=developer_instructions = 7'],
  claude: [
    '--settings',
    '--settings={}',
    '--append-system-prompt',
    '--append-system-prompt=MINE',
    '--append-system-prompt-file',
  ],
};

test.each(Object.entries(OVERLAPPING))("no arguments of the user's take the text from %s", (harness, overlapping) => {
  const { projectInto } = explained({ harness, project: { facts: { test: 'OURS' } } });
  const planWith = (extraArgs, dialogue = undefined) => projectInto('/run', { extraArgs, dialogue }).plan;
  const some = (words) => fc.array(fc.constantFrom(...words), { maxLength: 6 });
  fc.assert(
    fc.property(some([...WORDS, ...overlapping]), some(WORDS), (mixed, harmless) => {
      const { args, files, input = [] } = planWith(mixed);
      expect([...args, ...input, ...files.map(({ content }) => content)].join()).toContain('test: OURS');
      expect(planWith(harmless, 'none').args.join('\0')).toContain(harmless.join('\0'));
    }),
    { seed: 20261225, numRuns: 500 },
  );
});
