// What the adapters turn their harnesses' events into.
import type { Failure, Output } from '@bindery/schema';
import { asText } from '../files/values';
import type { Progress } from './harness';

export const newProgress = (): Progress => ({
  delivered: false,
  succeeded: false,
  calls: new Map(),
  denials: [],
  notices: [],
});

/** A longer result is cut. */
export const MAX_RESULT = 4 * 1024 * 1024;

/** For an answer that arrives in pieces. */
export function extendResult(progress: Progress, piece: string): void {
  const { result = '' } = progress;
  if (result.length <= MAX_RESULT) progress.result = result + piece;
}

export const said = (text = ''): Output => ({ type: 'run.message', payload: { text } });

export const noticed = (text = ''): Output => ({ type: 'run.notice', payload: { text } });

export const called = (callId: string, tool: string, input: unknown): Output => ({
  type: 'run.tool_call',
  payload: { callId, tool, input: JSON.stringify(input ?? {}) },
});

export const returned = (callId: string, ok: boolean, text = ''): Output => ({
  type: 'run.tool_result',
  payload: { callId, ok, text },
});

/** `state` completes "The MCP server NAME …". */
export const serverDown = (name: unknown, state: string): Failure => ({
  code: 'mcp-not-connected',
  message: `The MCP server ${asText(name)} ${state}, so the model started without its tools.`,
  fix: 'Run its command, or open its URL, to see why.',
});
