import { asString, asTable, asText } from '../../files/values';
import type { Harness } from '../harness';
import { toolCallEvent, extendResult, toolResultEvent, messageEvent } from '../progress';

export const readEvent: Harness['readEvent'] = (value, progress) => {
  const event = asTable(value);
  // Hermes itself pairs a result with its call by the tool's name where there is no id.
  const callId = asText(event.tool_call_id ?? event.name);
  progress.sessionId = asString(event.session_id) || progress.sessionId;
  switch (event.type) {
    case 'text':
      // An answer arrives in pieces, across which a secret could slip through, so it is published whole.
      progress.delivered = true;
      extendResult(progress, asText(event.text));
      return [];
    case 'tool_use': {
      const spoken = progress.result?.trim();
      progress.delivered = true;
      progress.result = undefined;
      const call = toolCallEvent(callId, asText(event.name), event.input);
      return spoken ? [messageEvent(spoken), call] : [call];
    }
    case 'tool_result':
      return [toolResultEvent(callId, event.is_error !== true, asText(event.output))];
    case 'result':
      progress.succeeded = event.exit_code === 0;
      progress.delivered ||= progress.succeeded;
      progress.complaint = asString(event.error);
      progress.result = asString(event.text) || progress.result;
      return progress.result ? [messageEvent(progress.result)] : [];
    default:
      return [];
  }
};
