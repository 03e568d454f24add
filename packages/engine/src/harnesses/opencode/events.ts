import type { Output } from '@bindery/schema';
import { asString, asTable, asText, dig, type Table } from '../../files/values';
import type { Harness, Progress } from '../harness';
import { toolCallEvent, noteServerDown, toolResultEvent, messageEvent } from '../progress';

export const REFUSAL = /rejected permission|rule which prevents/i;
export const DENIAL_FIX = "Allow it in the Profile's native.opencode.permission, or set autoApprove on an MCP tool.";

/** OpenCode reports a call only once it has ended. */
function readCall(part: Table, progress: Progress): Output[] {
  const { status, input, output, error } = asTable(part.state);
  const callId = asText(part.callID);
  const tool = asText(part.tool);
  if (REFUSAL.test(asString(error) ?? '')) {
    const subject = asString(dig(input, 'filePath') ?? dig(input, 'command'));
    progress.denials.push({ tool, subject, fix: DENIAL_FIX });
  }
  return [
    toolCallEvent(callId, tool, input),
    toolResultEvent(callId, status === 'completed', asString(output ?? error)),
  ];
}

export const readEvent: Harness['readEvent'] = (value, progress) => {
  const event = asTable(value);
  const part = asTable(event.part);
  progress.sessionId ??= asString(event.sessionID);
  switch (event.type) {
    case 'step_finish':
      progress.delivered = true;
      // A refused call ends the run after its step, with exit 0 and no answer.
      progress.succeeded = part.reason !== 'tool-calls';
      progress.complaint =
        progress.succeeded || !progress.denials.length ? undefined : 'it stops when a tool call is denied';
      return [];
    case 'text':
      progress.result = asString(part.text) ?? '';
      return [messageEvent(progress.result)];
    case 'tool_use':
      return readCall(part, progress);
    case 'error': {
      const { message, statusCode } = asTable(dig(event, 'error', 'data'));
      progress.succeeded = false;
      progress.complaint = [
        asString(dig(event, 'error', 'name')),
        typeof statusCode === 'number' && statusCode,
        asString(message),
      ]
        .filter(Boolean)
        .join(' ');
      return [];
    }
    default:
      return [];
  }
};

export const readErrorLine: NonNullable<Harness['readErrorLine']> = (line, progress) => {
  const [, name, status = ''] = /message="server unavailable" key="?(.*?)"? type=\w+ status=(\w+)/.exec(line) ?? [];
  if (name) noteServerDown(progress, name, status);
};
