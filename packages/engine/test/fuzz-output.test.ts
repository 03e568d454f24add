import { Denial, Failure } from '@bindery/schema';
import { describe, expect, test } from 'vitest';
import { harnessById, newProgress } from '../src';
import { CODEX_DIALOGUE, talkWithCodex } from './codex-dialogue';
import { spoiledRuns } from './wrong-types';

const text = [{ type: 'text', text: 'a' }];
const assistant = (...content) => ({ type: 'assistant', message: { model: 'm', content } });
const completed = (item) => ({ type: 'item.completed', item: { id: '1', status: 'failed', ...item } });

/** A run of each harness, with every kind of event that its adapter reads. */
const RUNS = {
  claude: [
    {
      type: 'system',
      subtype: 'init',
      session_id: 's',
      mcp_servers: [{ name: 'a', status: 'failed', source: 'dynamic' }],
    },
    { type: 'system', subtype: 'api_retry', error: 'e' },
    assistant(...text, { type: 'tool_use', id: '1', name: 'Read', input: { a: 'b' } }),
    { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: '1', content: text }] } },
    {
      type: 'result',
      is_error: false,
      result: 'r',
      permission_denials: [{ tool_name: 'Read', tool_input: { path: 'p' } }],
    },
  ],
  codex: [
    { type: 'thread.started', thread_id: 's' },
    { type: 'error', message: 'e' },
    completed({ type: 'command_execution', command: 'c', aggregated_output: 'o' }),
    completed({ type: 'file_change', changes: [{ path: 'p' }] }),
    completed({
      type: 'mcp_tool_call',
      server: 'a',
      tool: 't',
      error: { message: 'approval' },
      result: { content: text },
    }),
    { type: 'item.started', item: { id: '2', type: 'web_search', query: 'q' } },
    completed({ type: 'agent_message', text: 'r' }),
    { type: 'turn.completed' },
  ],
  opencode: [
    {
      type: 'tool_use',
      sessionID: 's',
      part: { callID: '1', tool: 't', state: { input: { command: 'c' }, error: 'rejected permission' } },
    },
    { type: 'error', error: { name: 'n', data: { message: 'm', statusCode: 400 } } },
    { type: 'text', part: { text: 'r' } },
    { type: 'step_finish', part: { reason: 'stop' } },
  ],
  copilot: [
    { type: 'session.mcp_servers_loaded', data: { servers: [{ name: 'a', status: 'failed' }] } },
    { type: 'tool.execution_start', data: { toolCallId: '1', toolName: 't', arguments: { path: 'p' } } },
    { type: 'tool.execution_complete', data: { toolCallId: '1', error: { code: 'denied', message: 'm' } } },
    { type: 'assistant.message', data: { content: 'r' } },
    { type: 'result', sessionId: 's', exitCode: 0 },
  ],
  gemini: [
    { type: 'init', session_id: 's' },
    { type: 'tool_use', tool_id: '1', tool_name: 't', parameters: { command: 'c' } },
    { type: 'tool_result', tool_id: '1', status: 'error', output: 'o', error: { type: 'policy' } },
    { type: 'message', role: 'assistant', content: 'r' },
    { type: 'result', status: 'success' },
  ],
  hermes: [
    { type: 'system', subtype: 'init', session_id: 's' },
    { type: 'text', text: 'a' },
    { type: 'tool_use', name: 't', tool_call_id: '1', input: { command: 'c' } },
    { type: 'tool_result', name: 't', tool_call_id: '1', output: 'o', is_error: true },
    { type: 'result', session_id: 's', exit_code: 0, text: 'r', error: 'e' },
  ],
};

function read(harness, events) {
  const progress = newProgress();
  const outputs = events.flatMap((event) => harnessById(harness).readEvent(event, progress, JSON.stringify(event)));
  return { ...progress, outputs };
}

describe.each(Object.entries(RUNS))('the output of %s', (harness, run) => {
  test('is read when it is sound', () => {
    expect(read(harness, run)).toMatchObject({ sessionId: 's', succeeded: true, result: 'r' });
  });

  test('gives a sound record whatever the types and the order', () => {
    for (const events of spoiledRuns(run)) {
      const { outputs, denials, notices, sessionId = '', result = '', complaint = '' } = read(harness, events);
      const fields = outputs.flatMap(({ payload }) => Object.values({ ...payload, ok: '' }));
      expect([...fields, sessionId, result, complaint].filter((field) => typeof field !== 'string')).toEqual([]);
      expect([Denial.array().parse(denials), Failure.array().parse(notices)]).toEqual([denials, notices]);
    }
  });
});

test("Codex's dialogue gives a sound record and sound questions whatever the types and the order", () => {
  for (const messages of spoiledRuns(CODEX_DIALOGUE)) {
    const { steps, denials, sessionId = '', result = '', complaint = '' } = talkWithCodex(messages);
    const outputs = steps.flatMap((step) => step.outputs ?? []);
    const questions = steps.flatMap((step) => step.ask?.question ?? []);
    const fields = [
      ...outputs.flatMap(({ payload }) => Object.values({ ...payload, ok: '' })),
      ...questions.flatMap(({ tool, subject, detail = '', reason = '' }) => [tool, subject, detail, reason]),
    ];
    expect([...fields, sessionId, result, complaint].filter((field) => typeof field !== 'string')).toEqual([]);
    expect(Denial.array().parse(denials)).toEqual(denials);
  }
});

test.each([
  ['gemini', { type: 'message', role: 'assistant', content: 'x'.repeat(1 << 20) }],
  ['hermes', { type: 'text', text: 'x'.repeat(1 << 20) }],
])('an answer that %s gives in pieces stops growing', (harness, piece) => {
  expect(read(harness, Array(20).fill(piece)).result.length).toBeLessThan(6 << 20);
});
