import { asList, asString, asTable, asText, dig } from '../../files/values';
import type { Harness } from '../harness';
import { toolCallEvent, noteServerDown, toolResultEvent, messageEvent } from '../progress';

export const DENIAL_FIX = "Set autoApprove on an MCP tool, or add it to the Profile's native.copilot.allow-tool.";

export const readEvent: Harness['readEvent'] = (value, progress) => {
  const event = asTable(value);
  const data = asTable(event.data);
  const callId = asText(data.toolCallId);
  switch (event.type) {
    case 'session.mcp_servers_loaded':
      for (const { name, status } of asList(data.servers).map(asTable))
        if (status === 'failed' || status === 'needs-auth') noteServerDown(progress, name, status);
      return [];
    case 'assistant.message': {
      progress.delivered = true;
      const text = asString(data.content);
      if (text) progress.result = text;
      return text ? [messageEvent(text)] : [];
    }
    case 'tool.execution_start':
      progress.calls.set(callId, {
        tool: asText(data.toolName),
        subject: asString(dig(data, 'arguments', 'path') ?? dig(data, 'arguments', 'command')),
      });
      return [toolCallEvent(callId, asText(data.toolName), data.arguments)];
    case 'tool.execution_complete':
      if (dig(data, 'error', 'code') === 'denied')
        progress.denials.push({ tool: 'unknown', ...progress.calls.get(callId), fix: DENIAL_FIX });
      progress.calls.delete(callId);
      return [
        toolResultEvent(
          callId,
          data.success === true,
          asString(dig(data, 'result', 'content') ?? dig(data, 'error', 'message')),
        ),
      ];
    case 'session.error':
      progress.complaint = asString(data.message);
      return [];
    case 'result':
      progress.sessionId = asString(event.sessionId);
      progress.succeeded = event.exitCode === 0 && progress.delivered;
      return [];
    default:
      return [];
  }
};
