import { basename, join } from 'node:path';
import { asList, asString, asTable, dig, type Table } from '../../files/values';
import {
  asCount,
  asName,
  asTime,
  fileFact,
  type FoundFact,
  offerOf,
  readsInCommand,
  textFact,
  useOf,
} from '../../usage/facts';
import { pathsIn, type TranscriptFormat, type TranscriptState } from '../transcript-format';
import { copilotHome } from './home';

const KNOWN_FORMAT = 1;
const KNOWN_GROUPS = /^(abort|(assistant|hook|model|permission|session|skill|subagent|system|tool|user)\.)/;

function factsOfStart({ context, version }: Table, state: TranscriptState): FoundFact[] {
  state.cwd = asString(dig(context, 'cwd')) ?? state.cwd;
  state.isNewer ||= asCount(version) > KNOWN_FORMAT;
  const name = asName(dig(context, 'branch'));
  return name ? [{ type: 'branch', name }] : [];
}

function factsOfPrompt(text: string): FoundFact[] {
  const offers = text.split('<skill>').flatMap((part) => {
    const [entry = '', name] = /^\s*<name>([^<]*)<\/name>[^]*?<\/skill>/.exec(part) ?? [];
    return name ? offerOf('skill', name, `<skill>${entry}`, { builtIn: entry.includes('>builtin<') || undefined }) : [];
  });
  return [textFact([text], true), { type: 'offers', offers, complete: ['skill'] }];
}

function requestOf(id: string, usage: Table): FoundFact[] {
  const cachedInputTokens = asCount(usage.cacheReadTokens);
  const inputTokens = asCount(asCount(usage.inputTokens) - cachedInputTokens);
  // Its `cost` counts premium requests, not dollars.
  const request = { inputTokens, cachedInputTokens, outputTokens: asCount(usage.outputTokens), costUsd: null };
  return Object.values(request).some(Boolean) ? [{ id, type: 'request', ...request }] : [];
}

function factsOfCall(id: string, { toolName, arguments: input, mcpServerName }: Table, cwd?: string): FoundFact[] {
  if (toolName === 'view' || toolName === 'grep') return fileFact(id, 'read', dig(input, 'path'), cwd);
  return toolName === 'bash' ? readsInCommand(id, dig(input, 'command'), cwd) : useOf(id, 'server', mcpServerName);
}

function readRow(row: Table, state: TranscriptState): FoundFact[] | undefined {
  state.at = asTime(row.timestamp) ?? state.at;
  const id = asString(row.id) ?? `${state.sessionId}:${state.at}`;
  const data = asTable(row.data);
  switch (row.type) {
    case 'session.start':
    case 'session.resume':
      return factsOfStart(data, state);
    case 'user.message':
      return row.agentId ? [] : [{ id, type: 'prompt' }];
    case 'system.message':
      return row.agentId ? [] : factsOfPrompt(asString(data.content) ?? '');
    case 'assistant.message':
      return [{ id, type: 'answer' }];
    case 'session.usage_record':
      return requestOf(id, asTable(data.usage));
    case 'session.compaction_complete':
      return requestOf(id, asTable(data.compactionTokensUsed));
    case 'skill.invoked':
      return useOf(id, 'skill', data.name);
    case 'subagent.selected':
      // It marks the agent of --agent, and also follows the start of a subagent.
      return useOf(`${state.sessionId}:agent:${asString(data.agentName)}`, 'subagent', data.agentName).map((use) => ({
        ...use,
        implied: true,
      }));
    case 'subagent.started':
      return useOf(id, 'subagent', data.agentName);
    case 'tool.execution_start':
      return factsOfCall(id, data, state.cwd);
    case 'tool.execution_complete':
      return asList(data.fileEdits).flatMap((edit) => fileFact(id, 'change', dig(edit, 'path'), state.cwd));
    default:
      return KNOWN_GROUPS.test(asString(row.type) ?? '') ? [] : undefined;
  }
}

export const transcripts: TranscriptFormat = {
  files: (host) =>
    pathsIn(host, join(copilotHome(host), 'session-state')).map((folder) => ({
      path: join(folder, 'events.jsonl'),
      sessionId: basename(folder),
    })),
  readRow,
  textIn: (row) => asString(dig(row, 'data', 'content')),
};
