// Gemini writes a message again each time that it changes, and patches the first one on a resume.
import { basename, join } from 'node:path';
import { readText } from '../../files/text';
import { asList, asString, asTable, dig, isTable, type Table } from '../../files/values';
import type { Host } from '../../host';
import { asCount, asName, asTime, fileFact, type FoundFact, readsInCommand, textFact, useOf } from '../../usage/facts';
import {
  isJsonLines,
  pathsIn,
  type TranscriptFile,
  type TranscriptFormat,
  type TranscriptState,
} from '../transcript-format';
import { geminiHome } from './home';

const CONTEXT = '<session_context>';

/** A session's subagents lie in a folder of its id. */
const files = (host: Host): TranscriptFile[] =>
  pathsIn(host, join(geminiHome(host), 'tmp')).flatMap((project) => {
    const root = readText(host, join(project, '.project_root'));
    const cwd = typeof root === 'string' ? root.trim() : undefined;
    const subagentsIn = (folder: string) =>
      pathsIn(host, folder)
        .filter(isJsonLines)
        .map((path) => ({ path, cwd, sessionId: basename(folder), isSubagent: true }));
    return pathsIn(host, join(project, 'chats')).flatMap((path) =>
      isJsonLines(path) ? { path, cwd } : subagentsIn(path),
    );
  });

const textOf = (message: unknown) =>
  asString(dig(message, 'content')) ?? asString(dig(asList(dig(message, 'content'))[0], 'text'));

const contextIn = (messages: readonly unknown[]): FoundFact[] =>
  messages.flatMap((message) => {
    const text = textOf(message);
    return text?.startsWith(CONTEXT) ? textFact([text], true) : [];
  });

function factsOfCall(call: Table, cwd: string | undefined): FoundFact[] {
  const id = asString(call.id) ?? '';
  const name = asName(call.name) ?? '';
  const input = asTable(call.args);
  if (name === 'activate_skill') return useOf(id, 'skill', input.name);
  if (name === 'invoke_agent') return useOf(id, 'subagent', input.agent_name);
  if (name === 'read_file' || name === 'grep_search')
    return fileFact(id, 'read', input.file_path ?? input.dir_path, cwd);
  if (name === 'run_shell_command') return readsInCommand(id, input.command, cwd);
  if (name.startsWith('mcp_')) return [{ id, type: 'tool', name: name.slice('mcp_'.length) }];
  const hasWritten = ['write_file', 'replace'].includes(name) && call.status === 'success';
  return hasWritten ? fileFact(id, 'change', input.file_path, cwd) : [];
}

function answerOf(id: string, tokens: unknown): FoundFact {
  if (!isTable(tokens)) return { id, type: 'answer' };
  const cachedInputTokens = asCount(tokens.cached);
  const inputTokens = asCount(asCount(tokens.input) - cachedInputTokens) + asCount(tokens.tool);
  const outputTokens = asCount(tokens.output) + asCount(tokens.thoughts);
  return { id, type: 'request', inputTokens, cachedInputTokens, outputTokens, costUsd: null };
}

function readRow(row: Table, state: TranscriptState): FoundFact[] | undefined {
  state.at = asTime(row.timestamp ?? row.startTime ?? dig(row, '$set', 'lastUpdated')) ?? state.at;
  state.sessionId ??= asName(row.sessionId);
  const id = asString(row.id) ?? `${state.sessionId}:${state.at}`;
  if (row.type === 'gemini')
    return [
      answerOf(id, row.tokens),
      ...asList(row.toolCalls).flatMap((call) => factsOfCall(asTable(call), state.cwd)),
    ];
  if (row.type === 'user') {
    const text = textOf(row);
    return text && !text.startsWith(CONTEXT) ? [{ id, type: 'prompt' }] : contextIn([row]);
  }
  if (dig(row, '$set', 'summary')) return [{ id: `${state.sessionId}:title`, type: 'title' }];
  if (row.$patch || row.$set) return contextIn(asList(dig(row, '$patch', 'updates') ?? dig(row, '$set', 'messages')));
  return row.sessionId || row.$rewindTo || ['info', 'warning', 'error'].includes(asString(row.type) ?? '')
    ? []
    : undefined;
}

export const transcripts: TranscriptFormat = {
  files,
  readRow,
  textIn: (row, fact) => (fact === 'title' ? asString(dig(row, '$set', 'summary')) : textOf(row)),
};
