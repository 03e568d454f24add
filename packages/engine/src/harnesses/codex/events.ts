import type { Denial } from '@bindery/schema';
import { asList, asString, asTable, asText, dig, type Table } from '../../files/values';
import { withoutColours } from '../failure';
import type { Harness, Progress } from '../harness';
import { toolCallEvent, noteServerDown, noticeEvent, toolResultEvent, messageEvent } from '../progress';

const CONFIG_ERROR = /^Error( loading |: (invalid|unknown variant) )/;
export const MCP_FIX = 'Set autoApprove: true on its tool entry.';
export const SANDBOX_FIX =
  'Set native.codex.sandbox_mode to workspace-write in the Profile, or allow it in your Codex rules.';

interface Call {
  readonly tool: string;
  readonly input: unknown;
  readonly output: string;
  /** Set when the call failed for want of an approval, which a headless run cannot ask for. */
  readonly denial?: Omit<Denial, 'tool'> | false;
}

function callOf(item: Table): Call | undefined {
  const refused = item.status === 'failed' || item.status === 'declined';
  switch (item.type) {
    case 'command_execution': {
      const command = asString(item.command);
      const denial = refused && item.exit_code === null && { subject: command, fix: SANDBOX_FIX };
      return { tool: 'shell', input: { command }, output: asString(item.aggregated_output) ?? '', denial };
    }
    case 'file_change': {
      const paths = asList(item.changes).flatMap((change) => asString(dig(change, 'path')) ?? []);
      return {
        tool: 'apply_patch',
        input: { paths },
        output: '',
        denial: refused && { subject: paths.join(', '), fix: SANDBOX_FIX },
      };
    }
    case 'mcp_tool_call': {
      const error = asString(dig(item, 'error', 'message'));
      const texts = asList(dig(item, 'result', 'content')).flatMap((part) => asString(dig(part, 'text')) ?? []);
      const denial = /approval/i.test(error ?? '') && { fix: MCP_FIX };
      return {
        tool: `mcp__${asText(item.server)}__${asText(item.tool)}`,
        input: item.arguments,
        output: error ?? texts.join('\n'),
        denial,
      };
    }
    case 'web_search':
      return { tool: 'web_search', input: { query: item.query }, output: '' };
    default:
      return undefined;
  }
}

export const readEvent: Harness['readEvent'] = (value, progress) => {
  const event = asTable(value);
  if (event.type === 'thread.started') progress.sessionId = asString(event.thread_id);
  if (event.type === 'turn.completed') progress.succeeded = progress.delivered = true;
  if (event.type === 'turn.failed') progress.complaint = asString(dig(event, 'error', 'message'));

  const item = asTable(event.item);
  // An error event is often a mere warning. Only turn.failed is a failure.
  const warning = [event, item].find(({ type }) => type === 'error');
  if (warning) return [noticeEvent(asString(warning.message))];
  if (event.type !== 'item.started' && event.type !== 'item.completed') return [];

  progress.delivered = true;
  if (item.type === 'agent_message' && event.type === 'item.completed') {
    progress.result = asString(item.text) ?? '';
    return [messageEvent(progress.result)];
  }
  const call = callOf(item);
  if (!call) return [];
  const { tool, input, output, denial } = call;
  const callId = asText(item.id);
  if (event.type === 'item.started') return [toolCallEvent(callId, tool, input)];
  if (denial && !progress.judgedCalls?.has(item.id)) progress.denials.push({ tool, ...denial });
  return [toolResultEvent(callId, item.status !== 'failed' && !denial, output)];
};

/** Codex gives the cause of a bad configuration on the lines below, among numbered quotes of the file. */
function readConfigError(line: string, progress: Progress): void {
  if (CONFIG_ERROR.test(line)) progress.complaint = line;
  else if (progress.complaint && CONFIG_ERROR.test(progress.complaint) && !/^[\s\d]*(\||$)/.test(line))
    progress.complaint += `${line.startsWith('in ') || progress.complaint.endsWith(':') ? '' : ':'} ${line}`;
}

export const readErrorLine: NonNullable<Harness['readErrorLine']> = (line, progress) => {
  readConfigError(line, progress);
  const [, name, cause = ''] =
    /MCP server (?:unavailable|startup failed) server_name="([^"]*)" \w+="?([^"]*)/.exec(withoutColours(line)) ?? [];
  if (name)
    noteServerDown(
      progress,
      name,
      /AuthRequired|Auth required/.test(cause) ? 'needs-auth' : (cause.split(':')[0] ?? ''),
    );
};
