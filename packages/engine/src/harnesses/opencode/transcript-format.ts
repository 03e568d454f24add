// OpenCode keeps its sessions in SQLite. A row here is one message, with its session and its tool calls.
import { join, resolve } from 'node:path';
import { asList, asString, asTable, dig, type Table } from '../../files/values';
import type { Host } from '../../host';
import { asCost, asCount, asName, asTime, fileFact, type FoundFact, readsInCommand, useOf } from '../../usage/facts';
import { isLaterMajor, pathsIn, type TranscriptFormat, type TranscriptState } from '../transcript-format';

const KNOWN_MAJOR = 1;
/** OpenCode's own placeholder, and the one by which a headless launch saves the request for a title. */
const NO_TITLE = /^(New session - |Bindery launch).*/;
const OWN_MAIN_AGENTS = ['build', 'plan'];

const MESSAGES = `
  SELECT m.id AS id, json_object(
    'id', m.id, 'at', m.time_created, 'role', m.data ->> 'role', 'tokens', m.data -> 'tokens', 'cost', m.data ->> 'cost',
    'agent', m.data ->> 'agent', 'cwd', s.directory, 'title', s.title, 'version', s.version, 'sessionStart', s.time_created, 'parent', s.parent_id,
    'session', (
      WITH RECURSIVE line(id, parent) AS (
        SELECT s.id, s.parent_id UNION SELECT up.id, up.parent_id FROM session up JOIN line ON up.id = line.parent
      ) SELECT id FROM line WHERE parent IS NULL
    ),
    'text', (
      SELECT p.data ->> 'text' FROM part p
      WHERE m.data ->> 'role' = 'user' AND p.message_id = m.id AND json_valid(p.data) AND p.data ->> 'type' = 'text' AND p.data ->> 'synthetic' IS NOT 1
      ORDER BY p.id LIMIT 1
    ),
    'calls', json((
      SELECT json_group_array(json_object(
        'id', p.id, 'tool', p.data ->> 'tool', 'status', p.data ->> '$.state.status',
        'input', json_remove(p.data -> '$.state.input', '$.content', '$.oldString', '$.newString', '$.prompt')
      )) FROM part p WHERE p.message_id = m.id AND json_valid(p.data) AND p.data ->> 'type' = 'tool'
    ))
  ) AS row FROM message m JOIN session s ON s.id = m.session_id AND json_valid(m.data)`;

function files(host: Host) {
  const folder = join(resolve(host.home, host.env.XDG_DATA_HOME || '.local/share'), 'opencode');
  return pathsIn(host, folder)
    .filter((path) => /\/opencode[\w-]*\.db$/.test(path))
    .map((path) => ({ path }));
}

const patchedFiles = (patch: unknown) =>
  [...(asString(patch) ?? '').matchAll(/^\*\*\* (?:Add|Update|Delete) File: (.+)/gm)].map(([, path]) => path);

function factsOfCall(call: Table, cwd: string | undefined): FoundFact[] {
  const id = asString(call.id) ?? '';
  const tool = asName(call.tool) ?? '';
  const input = asTable(call.input);
  if (tool === 'skill') return useOf(id, 'skill', input.name);
  if (tool === 'task') return useOf(id, 'subagent', input.subagent_type);
  if (tool === 'read' || tool === 'grep') return fileFact(id, 'read', input.filePath ?? input.path, cwd);
  if (tool === 'bash') return readsInCommand(id, input.command, cwd);
  if (!['write', 'edit', 'apply_patch'].includes(tool))
    return tool.includes('_') ? [{ id, type: 'tool', name: tool }] : [];
  const paths = call.status === 'completed' ? [input.filePath, ...patchedFiles(input.patchText)] : [];
  return paths.flatMap((path) => fileFact(id, 'change', path, cwd));
}

function requestOf(id: string, { tokens, cost }: Table): FoundFact[] {
  const count = (...path: string[]) => asCount(dig(tokens, ...path));
  const usage = {
    inputTokens: count('input') + count('cache', 'write'),
    cachedInputTokens: count('cache', 'read'),
    outputTokens: count('output') + count('reasoning'),
  };
  // It writes zeros where the provider gave no tokens, and where it knows no price.
  return Object.values(usage).some(Boolean) ? [{ id, type: 'request', ...usage, costUsd: asCost(cost) }] : [];
}

function readRow(row: Table, state: TranscriptState): FoundFact[] | undefined {
  const id = asString(row.id) ?? '';
  const at = asTime(row.at);
  // A fork's copies have new ids, and keep their times.
  if (at === undefined || at < asCount(row.sessionStart)) return [];
  Object.assign(state, { at, sessionId: asName(row.session), cwd: asString(row.cwd), isSubagent: Boolean(row.parent) });
  state.isNewer = isLaterMajor(row.version, KNOWN_MAJOR);
  if (row.role === 'assistant')
    return [...requestOf(id, row), ...asList(row.calls).flatMap((call) => factsOfCall(asTable(call), state.cwd))];
  if (row.role !== 'user') return undefined;
  // A skill that the user runs as a command becomes the prompt.
  const skill = /^Base directory for this skill: (?:file:\/\/)?(.+)/m.exec(asString(row.text) ?? '')?.[1];
  // With --agent, an agent leads the session and no call names it.
  const agent = row.parent || OWN_MAIN_AGENTS.includes(asString(row.agent) ?? '') ? undefined : asName(row.agent);
  return [
    ...useOf(`${state.sessionId}:agent:${agent}`, 'subagent', agent),
    { id, type: 'prompt' },
    { id: `${state.sessionId}:title`, type: 'title' },
    ...fileFact(id, 'read', skill && join(skill, 'SKILL.md')),
  ];
}

export const transcripts: TranscriptFormat = {
  files,
  readRow,
  textIn: (row, fact) => (fact === 'prompt' ? asString(row.text) : asString(row.title)?.replace(NO_TITLE, '')),
  database: {
    changedRows: `${MESSAGES} WHERE m.id > :after AND m.time_updated >= :since ORDER BY m.id LIMIT :limit`,
    rowById: `${MESSAGES} WHERE m.id = ?`,
  },
};
