import type { Failure } from '@bindery/schema';
import type { Preflight, Run } from '../harness';
import type { PlanBuilder } from '../plan-builder';
import { TEXT_FOR_HOOK } from '../session-hook';
import { updateFor } from '../transcripts';
import { INITIALIZE } from './handshake';
import { textHeldIn } from './rollouts';

const LAST_REQUEST = 3;

/**
 * A resumed Codex session ignores changed developer_instructions.
 * Its app server can append a developer message instead, without calling the model.
 */
export function updateSession(threadId: string, message: string, configArgs: readonly string[]): Preflight {
  const content = [{ type: 'input_text', text: message }];
  const requests = [
    INITIALIZE,
    { method: 'thread/resume', params: { threadId, excludeTurns: true } },
    { method: 'thread/inject_items', params: { threadId, items: [{ type: 'message', role: 'developer', content }] } },
  ];
  return {
    args: ['app-server', ...configArgs],
    dialogue: {
      requests: requests.map(({ method, params }, index) => JSON.stringify({ id: index + 1, method, params })),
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

/** For a session that the user's own command goes on from. Returns a notice if the text cannot be brought up to date. */
export function continueSession(plan: PlanBuilder, run: Run, text: string, configArgs: readonly string[]): Failure[] {
  const { sessionId, continues } = run.invocation ?? {};
  if (!continues) return [];
  const message = continues.transcript ? updateFor(textHeldIn(run.host, continues.transcript), text) : text;
  if (!message) return [];
  if (sessionId) {
    plan.preflights.push(updateSession(sessionId, message, configArgs));
    return [];
  }
  plan.file(TEXT_FOR_HOOK, text);
  return [
    {
      code: 'view-narrowed',
      message: "A session that is forked, or picked from a list, keeps its earlier text unless Bindery's hook runs.",
      fix: 'Resume it by its id or with --last, or run "bindery hook install codex".',
    },
  ];
}
