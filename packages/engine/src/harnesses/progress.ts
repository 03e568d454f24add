// What the adapters turn their harnesses' events into.
import type { Output } from '@bindery/schema';
import { asText } from '../files/values';
import type { Progress } from './harness';

export const newProgress = (): Progress => ({
  delivered: false,
  succeeded: false,
  calls: new Map(),
  denials: [],
  notices: [],
});

const MAX_SERVERS_DOWN = 100;

/** A longer result is cut. */
export const MAX_RESULT = 4 * 1024 * 1024;

/** For an answer that arrives in pieces. */
export function extendResult(progress: Progress, piece: string): void {
  const { result = '' } = progress;
  if (result.length <= MAX_RESULT) progress.result = result + piece;
}

export const messageEvent = (text = ''): Output => ({ type: 'run.message', payload: { text } });

export const noticeEvent = (text = ''): Output => ({ type: 'run.notice', payload: { text } });

export const toolCallEvent = (callId: string, tool: string, input: unknown): Output => ({
  type: 'run.tool_call',
  payload: { callId, tool, input: JSON.stringify(input ?? {}) },
});

export const toolResultEvent = (callId: string, ok: boolean, text = ''): Output => ({
  type: 'run.tool_result',
  payload: { callId, ok, text },
});

/** Notes a server once, however often the harness says so. `state` is the harness's word for what is wrong. */
export function noteServerDown(progress: Progress, server: unknown, state: string): void {
  const { serversDown = [] } = progress;
  const name = asText(server);
  if (serversDown.includes(name) || serversDown.length >= MAX_SERVERS_DOWN) return;
  progress.serversDown = [...serversDown, name];
  const wantsLogin = /needs.auth|authenticat/i.test(state);
  progress.notices.push({
    code: 'mcp-not-connected',
    message: `The MCP server ${name} ${wantsLogin ? 'wants a login' : `did not start (${state})`}, so the model started without its tools.`,
    fix: wantsLogin
      ? 'Each harness keeps its own logins. Add the server to this one and log in there, or exclude its tool in the Profile.'
      : 'Run its command, or open its URL, to see why. A remote one may want a login.',
  });
}
