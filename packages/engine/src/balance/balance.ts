import { type RequestBalance, sourceName, type View } from '@bindery/schema';
import { RUN_DIR } from '../compile/render';
import { estimateTokens } from '../compile/tokens';
import type { Harness } from '../harnesses/harness';
import type { RawNativeFile } from '../native/collector';
import { stretchesOf } from '../probe';
import { Ledger } from './ledger';
import { readRequest } from './request';

export interface Books {
  readonly harness: Harness;
  readonly view: View;
  /** `view.native`, before redaction. */
  readonly found: readonly RawNativeFile[];
  readonly runDir: string;
  /** The JSON body of the request. */
  readonly body: string;
  /** The same for an empty home and an empty repository. */
  readonly bareBody: string;
  /** What each hook adds. Bindery ran them, so the body lacks it. */
  readonly hookTexts: readonly { readonly source: string; readonly text: string }[];
}

const HARNESS = 'harness';
const FRAMING = 'framing';
const ADDED_TOOLS = 'built-in tools that settings add';

/** Harnesses build other names from a server's or a skill's, and change its punctuation as they do. */
const namePattern = (name: string) => name.replace(/[^a-z\d]/gi, '.');

const listEntry = (name: string) =>
  new RegExp(`^ *- ${name}([: ].*)?$|<skill>\\s*<name>${name}</name>[^]*?</skill>`, 'gm');

/** Longest name first, since one may begin with another. */
function serversOf({ native, items }: View): { source: string; name: string }[] {
  const own = native.flatMap((file) =>
    file.kind === 'mcp' && file.status === 'loaded' ? { source: sourceName(file), name: file.name ?? '' } : [],
  );
  const added = items.flatMap(({ kind, key, nativeName }) =>
    kind === 'tool' && nativeName ? { source: key, name: nativeName } : [],
  );
  return [...own, ...added]
    .map(({ source, name }) => ({ source, name: namePattern(name) }))
    .sort((a, b) => b.name.length - a.name.length);
}

/** The texts that explain predicts, longest first, since one may hold another. */
function predictedTexts({ view, found, runDir }: Books): { source: string; text: string }[] {
  const placed = (text = '') => text.replaceAll(RUN_DIR, runDir).trim();
  const lines = placed(view.plan.text).split('\n');
  const native = view.native.map((file, index) => ({
    source: sourceName(file),
    text: found[index]?.sent?.trim() ?? '',
  }));
  const items = view.items.flatMap(({ key, kind, nativeName, text }) => {
    if (!text || (kind === 'skill' && nativeName)) return [];
    // A skill that is only pointed to has its path on the same line.
    const pointer = kind === 'skill' ? lines.find((line) => line.includes(text)) : undefined;
    return { source: key, text: pointer ?? placed(text) };
  });
  return [...native, ...items].sort((a, b) => b.text.length - a.text.length);
}

/** Splits a captured request by source. The parts and what is unexplained add up to its tokens. */
export function balance(books: Books): RequestBalance {
  const { harness, view, runDir, body, bareBody, hookTexts } = books;
  const {
    own = [],
    framing = [],
    serversDown,
    serverText,
    hasFixedTools,
    addedTools,
    repeatsNames,
    bareName,
  } = harness.probe.wording ?? {};
  const servers = serversOf(view);
  const serverOf = (tool: string) => servers.find(({ name }) => new RegExp(`^(mcp_+)?${name}[_-]`, 'i').test(tool));
  const request = readRequest(body, (tool) => Boolean(serverOf(tool) ?? addedTools?.names.includes(tool)));
  const ledger = new Ledger(request.blocks);

  for (const { source, text } of hookTexts) ledger.credit(source, text);
  for (const { name, text } of request.tools) ledger.credit(serverOf(name)?.source ?? ADDED_TOOLS, text);
  if (addedTools) ledger.takeMatches(ADDED_TOOLS, addedTools.text);
  if (serversDown) ledger.takeMatches('servers that did not connect', serversDown);
  const anyServer = servers.map(({ name }) => name).join('|');
  for (const { source, name } of servers)
    for (const pattern of serverText?.(name, anyServer) ?? []) ledger.takeMatches(source, pattern);
  if (repeatsNames)
    for (const file of view.native)
      if (file.name && file.status === 'loaded' && ['skill', 'subagent'].includes(file.kind))
        ledger.takeBlock(sourceName(file), file.name);
  const nameOnly = new Set(view.native.filter(({ reason }) => reason.code === 'name-only').map(sourceName));
  for (const { source, text } of predictedTexts(books))
    // A short name is also a word of the harness's own prompt.
    if (bareName && nameOnly.has(source)) ledger.takeMatches(source, bareName(namePattern(text)));
    else if (!ledger.takeText(source, text)) for (const stretch of stretchesOf(text)) ledger.takeText(source, stretch);
  for (const { key, kind, nativeName } of view.items)
    if (kind === 'skill' && nativeName) ledger.takeMatches(key, listEntry(namePattern(nativeName)));
  for (const pattern of own) ledger.takeMatches(HARNESS, pattern);
  for (const pattern of framing) ledger.takeMatches(FRAMING, pattern);
  ledger.takeLinesOf(HARNESS, readRequest(bareBody, () => false).blocks);
  if (hasFixedTools) ledger.takeLinesOf(ADDED_TOOLS, request.toolBlocks);
  ledger.takeLinesOf(FRAMING, [view.plan.text?.replaceAll(RUN_DIR, runDir) ?? '']);

  const { parts, rest } = ledger;
  const unexplainedTokens = estimateTokens(rest.join('\n'));
  const tokens = parts.reduce((sum, part) => sum + part.tokens, unexplainedTokens);
  return { tokens, parts, unexplainedTokens, unexplained: rest };
}
