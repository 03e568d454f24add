import type { Failure } from '@bindery/schema';
import { asString, asTable, asText, dig } from '../../files/values';
import type { Harness } from '../harness';
import { toolCallEvent, extendResult, toolResultEvent, messageEvent } from '../progress';

export const DENIAL_FIX = "Set approval-mode or include-directories in the Profile's native.gemini.";

const SERVER_DOWN: Failure = {
  code: 'mcp-not-connected',
  message: 'Gemini CLI reports trouble with an MCP server, so the model may have started without its tools.',
  fix: 'Run bindery probe --full to see which one, and why.',
};

export const readEvent: Harness['readEvent'] = (value, progress) => {
  const event = asTable(value);
  const callId = asText(event.tool_id);
  switch (event.type) {
    case 'init':
      progress.sessionId = asString(event.session_id);
      return [];
    case 'message': {
      if (event.role !== 'assistant') return [];
      // An answer arrives in pieces, across which a secret could slip through, so it is published whole.
      progress.delivered = true;
      extendResult(progress, asString(event.content) ?? '');
      return [];
    }
    case 'tool_use': {
      const spoken = progress.result;
      progress.delivered = true;
      progress.result = undefined;
      progress.calls.set(callId, {
        tool: asText(event.tool_name),
        subject: asString(dig(event, 'parameters', 'file_path') ?? dig(event, 'parameters', 'command')),
      });
      const call = toolCallEvent(callId, asText(event.tool_name), event.parameters);
      return spoken ? [messageEvent(spoken), call] : [call];
    }
    case 'tool_result': {
      const text = asString(event.output) ?? '';
      // Headless, a tool that would need approval is simply not there.
      if (
        /tool_not_registered|policy/.test(asString(dig(event, 'error', 'type')) ?? '') ||
        text.startsWith('Path not in workspace')
      )
        progress.denials.push({
          tool: 'unknown',
          ...progress.calls.get(callId),
          fix: DENIAL_FIX,
        });
      progress.calls.delete(callId);
      return [toolResultEvent(callId, event.status === 'success', text)];
    }
    case 'result':
      progress.succeeded = event.status === 'success';
      progress.complaint = asString(dig(event, 'error', 'message'));
      return progress.result ? [messageEvent(progress.result)] : [];
    default:
      return [];
  }
};

/** Gemini does not say which server it is. */
export const readErrorLine: NonNullable<Harness['readErrorLine']> = (line, { notices }) => {
  if (line.includes('MCP issues detected') && !notices.includes(SERVER_DOWN)) notices.push(SERVER_DOWN);
};
