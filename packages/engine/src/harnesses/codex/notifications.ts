// The app server's notifications as the events of `codex exec --json`, so that one reader serves both.
import { asString, asTable, asText, dig, type Table } from '../../files/values';

/** The items that come from the model. */
const ITEM_TYPES = new Map([
  ['agentMessage', 'agent_message'],
  ['reasoning', 'reasoning'],
  ['commandExecution', 'command_execution'],
  ['fileChange', 'file_change'],
  ['mcpToolCall', 'mcp_tool_call'],
  ['collabAgentToolCall', 'collab_tool_call'],
  ['webSearch', 'web_search'],
]);

function withDetails(message: unknown, details: unknown): string {
  return asString(details) ? `${asText(message)} (${asText(details)})` : asText(message);
}

const messageOf = (error: unknown) => withDetails(dig(error, 'message'), dig(error, 'additionalDetails'));

export function asExecEvent(method: string, params: Table): Table | undefined {
  switch (method) {
    case 'item/started':
    case 'item/completed': {
      const item = asTable(params.item);
      const type = ITEM_TYPES.get(asText(item.type));
      const renamed = { type, aggregated_output: item.aggregatedOutput, exit_code: item.exitCode };
      return type ? { type: method.replace('/', '.'), item: { ...item, ...renamed } } : undefined;
    }
    case 'turn/completed': {
      const { status, error } = asTable(params.turn);
      if (status === 'completed') return { type: 'turn.completed' };
      return { type: 'turn.failed', error: { message: messageOf(error) || `Its turn ended as ${asText(status)}.` } };
    }
    case 'error':
      return { type: 'error', message: messageOf(params.error) };
    case 'warning':
      return { type: 'error', message: params.message };
    case 'deprecationNotice':
      return { type: 'error', message: withDetails(params.summary, params.details) };
    default:
      return undefined;
  }
}

/**
 * `exec` does not start with rules that it cannot read, or with an unknown setting in -c. The app server only warns,
 * and would go on without what may be a restriction.
 */
export function fatalWarningIn(method: string, { summary, details, range }: Table): string | undefined {
  if (method !== 'configWarning') return undefined;
  const text = asText(summary);
  if (/^Error (parsing|loading) rules/i.test(text)) {
    // The lines below quote the file.
    const [cause = ''] = asText(details ?? text).split('\n');
    const line = asText(dig(range, 'start', 'line'));
    return line ? cause.replace('.rules: ', `.rules:${line}: `) : cause;
  }
  const [, setting] = /^ *session-flags: (`.*?`) is ignored/m.exec(text) ?? [];
  return setting && `unknown configuration field ${setting} for -c/--config.`;
}
