import type { Preflight } from '../harness';

const REPLACES = 'The context from Bindery has changed. What follows replaces all earlier context from Bindery.';
const WITHDRAWN = 'All earlier context from Bindery is withdrawn.';
const LAST_REQUEST = 3;

/**
 * A resumed Codex session ignores changed developer_instructions.
 * Its app server can append a developer message instead, without calling the model.
 */
export function updateSession(threadId: string, text: string, configArgs: readonly string[]): Preflight {
  const content = [{ type: 'input_text', text: text ? `${REPLACES}\n\n${text}` : WITHDRAWN }];
  const requests = [
    {
      method: 'initialize',
      params: { clientInfo: { name: 'bindery', version: '1' }, capabilities: { experimentalApi: true } },
    },
    { method: 'thread/resume', params: { threadId, excludeTurns: true } },
    { method: 'thread/inject_items', params: { threadId, items: [{ type: 'message', role: 'developer', content }] } },
  ];
  return {
    args: ['app-server', ...configArgs],
    dialogue: {
      requests: requests.map((request, index) => JSON.stringify({ id: index + 1, ...request })),
      isReply: (line) => /^\{"(id":\d+,"(result|error)|error)"/.test(line),
    },
    notice: {
      code: 'earlier-text-kept',
      message:
        "Codex keeps this session's earlier context in its history. The new text follows it, marked as its replacement.",
      fix: 'Launch without resume if the model must not see the earlier text.',
    },
    failure(output) {
      if (output.includes(`{"id":${LAST_REQUEST},"result"`)) return undefined;
      const cause = /"message":"([^"]*)"/.exec(output)?.[1] ?? 'its app server did not answer';
      return {
        code: /no rollout found/.test(cause) ? 'session-gone' : 'resume-failed',
        message: `Codex could not add the changed context to this session: ${cause}.`,
        fix: 'Launch without resume.',
      };
    },
  };
}
