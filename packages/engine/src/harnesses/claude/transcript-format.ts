import { basename, join } from 'node:path';
import { readText } from '../../files/text';
import { asList, asString, asTable, dig, type Table } from '../../files/values';
import type { Host } from '../../host';
import {
  asCost,
  asCount,
  asName,
  asTime,
  type FoundFact,
  serverOfTool,
  type TokenCounts,
  useOf,
} from '../../usage/facts';
import {
  isJsonLines,
  isLaterMajor,
  pathsIn,
  type TranscriptFile,
  type TranscriptFormat,
  type TranscriptState,
} from '../transcript-format';
import { parseRow } from '../transcripts';
import { factsOfAttachment, factsOfRequest, factsOfShape } from './transcript-offers';
import { factsOfCall, factsOfResult } from './transcript-tools';
import { projectsDir } from './transcripts';

const KNOWN_MAJOR = 2;
const NO_PROMPT = /^(<(local-command|command-name|bash-|task-notification)|\[Request interrupted)/;

const OTHER_ROWS = new Set(
  `agent-color agent-name api-request-blob api-request-route atis-latch attribution-snapshot call-started
  content-replacement file-history-delta file-history-snapshot last-prompt mode permission-mode pr-link progress
  queue-operation summary system tag tools-used worktree-state`.split(/\s+/),
);

function notesOfSubagent(host: Host, path: string): Table {
  const text = readText(host, path.replace(/\.jsonl$/, '.meta.json'));
  return typeof text === 'string' ? { agentType: asName(dig(parseRow(text), 'agentType')) } : {};
}

/** A session's subagents lie in a folder of its name, those of a workflow deeper down. */
function files(host: Host): TranscriptFile[] {
  function below(path: string, depth: number): string[] {
    if (isJsonLines(path)) return [path];
    return depth ? pathsIn(host, path).flatMap((inner) => below(inner, depth - 1)) : [];
  }
  const subagentsIn = (folder: string) =>
    below(join(folder, 'subagents'), 3)
      .filter((path) => basename(path).startsWith('agent-'))
      .map((path) => ({
        path,
        sessionId: basename(folder),
        isSubagent: true,
        firstNotes: () => notesOfSubagent(host, path),
      }));
  return pathsIn(host, projectsDir(host)).flatMap((folder) =>
    host.list(folder).flatMap((name) => {
      const path = `${folder}/${name}`;
      const sessionId = name.slice(0, -'.jsonl'.length);
      return isJsonLines(name) ? { path, sessionId, isSubagent: name.startsWith('agent-') } : subagentsIn(path);
    }),
  );
}

const blocksOf = (row: Table) => asList(dig(row, 'message', 'content')).map(asTable);

const userTextOf = (row: Table) =>
  asString(dig(row, 'message', 'content')) ??
  blocksOf(row)
    .flatMap(({ text }) => asString(text) ?? [])
    .find((text) => !/^<(ide_|system-reminder)/.test(text));

const tagIn = (text: string, tag: string) => new RegExp(`<${tag}>([^<]*)`).exec(text)?.[1];

/** A skill's row starts with its message, and that of a built-in command such as /clear with its name. */
const skillCommandIn = (text: string | undefined) =>
  text?.startsWith('<command-message>') ? tagIn(text, 'command-name') : undefined;

function promptIn(row: Table): string | undefined {
  const text = row.isMeta || row.isCompactSummary ? undefined : userTextOf(row);
  if (!text || NO_PROMPT.test(text)) return undefined;
  const command = skillCommandIn(text);
  return command ? `${command} ${tagIn(text, 'command-args') ?? ''}` : text;
}

function factsOfUser(row: Table, state: TranscriptState): FoundFact[] {
  const id = asString(row.uuid) ?? `${state.sessionId}:${state.at}`;
  const command = skillCommandIn(userTextOf(row))?.replace(/^\//, '');
  const server = serverOfTool(command ?? '');
  return [
    ...blocksOf(row).flatMap((block) => (block.type === 'tool_result' ? factsOfResult(block, state, id) : [])),
    ...(promptIn(row) ? [{ id, type: 'prompt' } as const] : []),
    ...useOf(`${id}:command`, server ? 'server' : 'skill', server ?? command),
  ];
}

/** A skill with `context: fork` runs as a subagent. No call names it if the user typed it, and none names its agent. */
function factsOfSubagent({ agentId, attributionSkill }: Table, { notes }: TranscriptState): FoundFact[] {
  const agent = asName(agentId);
  if (!agent || !attributionSkill) return [];
  const uses = [
    ...useOf(`${agent}:skill`, 'skill', attributionSkill),
    ...useOf(`${agent}:agent`, 'subagent', notes.agentType),
  ];
  return uses.map((use) => ({ ...use, implied: true }));
}

/** Each block of an answer has a row, and each row repeats the answer's tokens. */
function factsOfAnswer(row: Table, state: TranscriptState): FoundFact[] {
  const { id: message, model, usage } = asTable(row.message);
  if (model === '<synthetic>') return [];
  const id = `${asString(message ?? row.uuid)}:${asString(row.requestRef ?? row.requestId)}`;
  const calls = blocksOf(row).flatMap((block) => (block.type === 'tool_use' ? factsOfCall(block, state, id) : []));
  const tokens = asTable(usage);
  if (typeof tokens.input_tokens !== 'number') return [{ id, type: 'answer' }, ...calls];
  const request = {
    inputTokens: asCount(tokens.input_tokens) + asCount(tokens.cache_creation_input_tokens),
    cachedInputTokens: asCount(tokens.cache_read_input_tokens),
    outputTokens: asCount(tokens.output_tokens),
    costUsd: null,
  };
  return [{ id, type: 'request', ...request }, ...calls];
}

/** These include the requests that have no row: those for a title, a summary, a suggestion or /btw. */
function totalTokensIn(byModel: unknown): TokenCounts {
  const sum = (name: string) =>
    Object.values(asTable(byModel)).reduce<number>((total, one) => total + asCount(dig(one, name)), 0);
  return {
    inputTokens: sum('inputTokens') + sum('cacheCreationInputTokens'),
    cachedInputTokens: sum('cacheReadInputTokens'),
    outputTokens: sum('outputTokens'),
  };
}

function factsOfCost(
  { totalCostUSD, startTime, modelUsage }: Table,
  { notes, sessionId }: TranscriptState,
): FoundFact[] {
  const usd = asCost(totalCostUSD);
  if (usd === null) return [];
  const tokens = modelUsage ? totalTokensIn(modelUsage) : undefined;
  const started = asCount(startTime);
  const lineage = `${asString(notes.firstRow)}:${started}`;
  const inheritedUntil = started < asCount(notes.inheritedUntil) ? asCount(notes.inheritedUntil) : undefined;
  return [{ id: `${sessionId}:${lineage}:${usd}`, type: 'running-cost', usd, tokens, lineage, inheritedUntil }];
}

/** A fork starts with a copy of its original's rows, with their ids and times. */
function isInherited(row: Table, { notes }: TranscriptState, at: number | undefined): boolean {
  if (at === undefined || !(row.forkedFrom || at < asCount(notes.queuedAt))) return false;
  if (row.type === 'assistant') notes.inheritedUntil = at;
  return true;
}

function factsOf(row: Table, state: TranscriptState, inherited: boolean): FoundFact[] | undefined {
  switch (row.type) {
    case 'user':
      return inherited ? [] : factsOfUser(row, state);
    case 'assistant':
      return inherited ? [] : [...factsOfAnswer(row, state), ...factsOfSubagent(row, state)];
    case 'agent-setting':
      return useOf(`${state.sessionId}:agent:${asString(row.agentSetting)}`, 'subagent', row.agentSetting);
    case 'attachment':
      return factsOfAttachment(asTable(row.attachment));
    case 'api-request-shape':
      return factsOfShape(row, state.notes);
    case 'api-request':
      return factsOfRequest(row, state.notes);
    case 'cost-state':
      return factsOfCost(row, state);
    case 'custom-title':
    case 'ai-title':
      return [{ id: `${state.sessionId}:${row.type}`, type: 'title' }];
    default:
      return OTHER_ROWS.has(asString(row.type) ?? '') ? [] : undefined;
  }
}

function readRow(row: Table, state: TranscriptState): FoundFact[] | undefined {
  const { notes } = state;
  const at = asTime(row.timestamp);
  if (state.at === undefined && row.type === 'queue-operation') notes.queuedAt = at;
  notes.firstRow ??= asName(row.uuid);
  const inherited = isInherited(row, state, at);
  if (!inherited) state.at = at ?? state.at;
  // Older versions keep a subagent's file beside its session's.
  if (state.isSubagent) state.sessionId = asName(row.sessionId) ?? state.sessionId;
  state.cwd = asString(row.cwd) ?? state.cwd;
  state.isNewer ||= isLaterMajor(row.version, KNOWN_MAJOR);
  const facts = factsOf(row, state, inherited);
  const branch = row.type === 'user' && !inherited && row.gitBranch !== 'HEAD' ? asName(row.gitBranch) : undefined;
  if (!facts || !branch || branch === notes.branch) return facts;
  notes.branch = branch;
  return [...facts, { type: 'branch', name: branch }];
}

export const transcripts: TranscriptFormat = {
  files,
  readRow,
  textIn: (row, fact) => (fact === 'title' ? asString(row.customTitle ?? row.aiTitle) : promptIn(row)),
};
