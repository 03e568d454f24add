import { join } from 'node:path';
import { asList, asString, asStrings, asTable, dig, isTable, type Table } from '../../files/values';
import type { Host } from '../../host';
import { asCount, asName, asTime, fileFact, type FoundFact, readsInCommand, useOf } from '../../usage/facts';
import { isJsonLines, isLaterMajor, pathsIn, type TranscriptFormat, type TranscriptState } from '../transcript-format';
import { allRollouts, codexHome } from './rollouts';
import { factsOfDeveloperText, factsOfTools } from './transcript-offers';

const KNOWN_MAJOR = 0;
const OTHER_ROWS = ['turn_context', 'world_state', 'compacted', 'inter_agent_communication_metadata'];

const textsIn = (message: unknown) =>
  asList(dig(message, 'content')).flatMap((part) => asString(dig(part, 'text')) ?? []);

/** The first describes this file. A later one heads the rows that a fork has copied. */
function factsOfMeta(meta: Table, state: TranscriptState): FoundFact[] {
  const id = asName(meta.id);
  const isFirst = state.notes.thread === undefined;
  state.notes.thread = id;
  if (!isFirst) return [];
  const spawn = dig(meta, 'source', 'subagent');
  const parent = asName(meta.parent_thread_id ?? dig(spawn, 'thread_spawn', 'parent_thread_id'));
  state.isSubagent = parent !== undefined;
  state.sessionId = parent ? (asName(meta.session_id) ?? parent) : id;
  state.forkOf = parent ? undefined : asName(meta.forked_from_id);
  state.cwd = asString(meta.cwd);
  state.isNewer = isLaterMajor(meta.cli_version, KNOWN_MAJOR);
  const branch = asName(dig(meta, 'git', 'branch'));
  if (parent) return dig(spawn, 'thread_spawn') ? useOf(`${id}:spawn`, 'subagent', meta.agent_role ?? 'default') : [];
  return branch ? [{ type: 'branch', name: branch }] : [];
}

function requestOf(id: string, usage: unknown): FoundFact[] {
  if (!isTable(usage)) return [];
  const cachedInputTokens = asCount(usage.cached_input_tokens);
  const inputTokens = asCount(asCount(usage.input_tokens) - cachedInputTokens);
  return [
    { id, type: 'request', inputTokens, cachedInputTokens, outputTokens: asCount(usage.output_tokens), costUsd: null },
  ];
}

function factsOfItem(item: Table, { cwd, sessionId }: TranscriptState): FoundFact[] {
  const id = `${sessionId}:${asString(item.id)}`;
  switch (item.type) {
    case 'UserMessage':
      return [{ id, type: 'prompt' }];
    case 'McpToolCall':
      return useOf(id, 'server', item.server);
    case 'CommandExecution': {
      const folder = asString(item.cwd)?.replace(/^file:\/\//, '') ?? cwd;
      const parsed = asList(item.parsed_cmd).flatMap((part) => fileFact(id, 'read', dig(part, 'path'), folder));
      return parsed.length ? parsed : readsInCommand(id, asStrings(item.command).at(-1), folder);
    }
    case 'FileChange':
      if (item.status !== 'completed') return [];
      return Object.keys(asTable(item.changes)).flatMap((path) => fileFact(id, 'change', path, cwd));
    default:
      return [];
  }
}

function factsOfEvent(event: Table, state: TranscriptState): FoundFact[] {
  const { notes } = state;
  if (event.type === 'item_completed') return factsOfItem(asTable(event.item), state);
  if (event.type === 'user_message') return [{ type: 'prompt' }];
  if (event.type === 'mcp_tool_call_end')
    return useOf(`${state.sessionId}:${asString(event.call_id)}`, 'server', dig(event, 'invocation', 'server'));
  if (event.type !== 'token_count' || notes.hasUsageRecords) return [];
  // Older versions have only this event. They repeat it, with the same total, whenever a rate limit changes.
  const total = asCount(dig(event, 'info', 'total_token_usage', 'total_tokens'));
  return total ? requestOf(`${asString(notes.thread)}:${total}`, dig(event, 'info', 'last_token_usage')) : [];
}

function factsOfMessage(item: Table, { at, notes, cwd }: TranscriptState): FoundFact[] {
  const id = asString(item.id ?? item.call_id) ?? `${asString(notes.thread)}:${at}`;
  if (item.type === 'additional_tools') return factsOfTools(item);
  if (item.role === 'developer') return factsOfDeveloperText(textsIn(item));
  if (item.role === 'assistant') return [{ type: 'answer' }];
  // Older versions log a command only as the model's call, and a skill is used by reading its file.
  if (item.type === 'function_call' && !notes.hasItems)
    return readsInCommand(id, asString(item.arguments)?.replaceAll('\\', ' '), cwd);
  // A skill that the user names with $ is pasted in.
  const mentioned = textsIn(item).flatMap((text) => /^<skill>\s*<name>([^<]*)/.exec(text)?.[1] ?? []);
  return mentioned.flatMap((name) => useOf(`${id}:${name}`, 'skill', name));
}

/** The names of all sessions are in one file, which gets a row for each /rename. */
function factsOfName({ id, updated_at: time }: Table, state: TranscriptState): FoundFact[] {
  state.sessionId = asName(id);
  state.at = asTime(time);
  return state.sessionId && state.at ? [{ id: `${state.sessionId}:title`, type: 'title' }] : [];
}

function readRow(row: Table, state: TranscriptState): FoundFact[] | undefined {
  if (row.thread_name !== undefined) return factsOfName(row, state);
  const payload = asTable(row.payload);
  state.at = asTime(row.timestamp) ?? state.at;
  state.notes.hasItems ||= payload.type === 'item_completed' || row.ordinal !== undefined;
  switch (row.type) {
    case 'session_meta':
      return factsOfMeta(payload, state);
    case 'token_usage_record': {
      state.notes.hasUsageRecords = true;
      const total = asCount(dig(payload, 'thread_token_usage', 'total_tokens'));
      return requestOf(`${asString(payload.thread_id)}:${asString(payload.response_id)}:${total}`, payload.usage);
    }
    case 'event_msg':
      return factsOfEvent(payload, state);
    case 'response_item':
      return factsOfMessage(payload, state);
    default:
      return OTHER_ROWS.includes(asString(row.type) ?? '') ? [] : undefined;
  }
}

const archivedRollouts = (host: Host) => pathsIn(host, join(codexHome(host), 'archived_sessions')).filter(isJsonLines);

export const transcripts: TranscriptFormat = {
  files: (host) =>
    [...allRollouts(host), ...archivedRollouts(host), join(codexHome(host), 'session_index.jsonl')].map((path) => ({
      path,
    })),
  readRow,
  textIn: ({ payload, thread_name: name }) =>
    asString(name ?? dig(payload, 'message')) ?? textsIn(dig(payload, 'item'))[0],
};
