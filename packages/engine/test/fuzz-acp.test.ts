import { Denial, Failure } from '@bindery/schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newProgress } from '../src';
import { startAcpReader } from '../src/harnesses/acp/reader';
import { dialect as copilot } from '../src/harnesses/copilot/acp';
import { dialect as gemini } from '../src/harnesses/gemini/acp';
import { dialect as opencode } from '../src/harnesses/opencode/acp';
import { withOneWrongType } from './wrong-types';

const say = (text) => ({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });
const call = (more) => ({ sessionUpdate: 'tool_call', toolCallId: 't__1', title: 't', ...more });
const note = (text) => [{ type: 'content', content: { type: 'text', text } }];

const RUN = [
  say('- a (failed): error'),
  call({ kind: 'execute', status: 'pending', rawInput: { command: 'c', description: 'd' } }),
  call({ kind: 'edit', rawInput: { fileName: 'p', diff: '@@ -0,0 +1 @@\n+a' } }),
  call({ kind: 'edit', rawInput: { files: [{ filePath: 'p', patch: '@@ -0,0 +1 @@\n+a' }] } }),
  call({ kind: 'edit', content: [{ type: 'diff', path: 'p', oldText: 'a', newText: 'b' }] }),
  call({ status: 'completed', rawOutput: { message: 'm' } }),
  call({ status: 'failed', content: note('Permission denied by policy, a rule which prevents it') }),
  say('r'),
];

/** Gives each value to every part of the reader. */
function read(dialect, values) {
  const [reader, asker] = [startAcpReader(dialect), startAcpReader(dialect)];
  const progress = newProgress();
  for (const value of values) reader.readCommandReply(value, progress);
  const outputs = values.flatMap((value) => reader.readUpdate(value, progress));
  outputs.push(...reader.endTurn('end_turn', progress));
  return { ...progress, outputs, questions: values.map((value) => asker.questionOf(value)) };
}

function expectSound({ outputs, questions, denials, notices, result = '', complaint = '' }) {
  const texts = [
    ...outputs.flatMap(({ payload }) => Object.values({ ...payload, ok: '' })),
    ...questions.flatMap(({ tool, subject, detail = '', reason = '' }) => [tool, subject, detail, reason]),
    ...questions.flatMap(({ changes = [] }) => changes.flatMap((one) => [one.path, one.diff ?? one.after])),
  ];
  expect([...texts, result, complaint].filter((text) => typeof text !== 'string')).toEqual([]);
  expect([Denial.array().parse(denials), Failure.array().parse(notices)]).toEqual([denials, notices]);
}

describe.each(Object.entries({ opencode, copilot, gemini }))('the ACP output of %s', (_, dialect) => {
  test('is read when it is sound', () => {
    expect(read(dialect, RUN)).toMatchObject({ succeeded: true, result: 'r', denials: [{ fix: dialect.fix }] });
  });

  test('gives a sound record whatever the types and the order', () => {
    const wrong = RUN.flatMap((update) => [...withOneWrongType(update)]);
    expectSound(read(dialect, wrong));
    const updates = fc.array(fc.oneof(fc.constantFrom(...RUN), fc.constantFrom(...wrong), fc.jsonValue()));
    fc.assert(
      fc.property(updates, (values) => expectSound(read(dialect, values))),
      { seed: 20261225, numRuns: 200 },
    );
  });
});

test('an answer in pieces stops growing', () => {
  expect(read(gemini, Array(20).fill(say('x'.repeat(1 << 20)))).result.length).toBeLessThan(6 << 20);
});

test("Copilot's own error is not taken for the model's answer", () => {
  expect(read(copilot, [say('Error: 401')])).toMatchObject({
    succeeded: false,
    delivered: false,
    complaint: 'Error: 401',
  });
});

test('two calls whose input is unknown are different questions', () => {
  const [one, other] = read(gemini, [call({ toolCallId: 't__1' }), call({ toolCallId: 't__2' })]).questions;
  expect(one.detail).not.toBe(other.detail);
});
