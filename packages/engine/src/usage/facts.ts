// What a transcript can tell, in the same terms for every harness. No fact holds a prompt or an answer.
import type { Usage } from '@bindery/schema';
import { join, resolve } from 'node:path';
import { HEADING } from '../compile/render';
import { estimateTokens } from '../compile/tokens';
import { asString, hashOf, unique } from '../files/values';

/** Something that the model was told it has. An instruction file is named by its path. */
export interface Offer {
  readonly kind: 'skill' | 'server' | 'subagent' | 'instructions';
  readonly name: string;
  readonly tokens: number | null;
  /** Of a skill that the model uses by reading it. */
  readonly path?: string;
  readonly builtIn?: boolean;
}

export type TokenCounts = Omit<Usage, 'costUsd'>;

export type Fact =
  | ({ readonly type: 'request' } & Usage)
  /** The cost and the tokens so far. A fork goes on from its original's total, which has the same `lineage`. */
  | {
      readonly type: 'running-cost';
      readonly usd: number;
      readonly tokens?: TokenCounts;
      readonly lineage: string;
      readonly inheritedUntil?: number;
    }
  /** One that is `implied` shows a thing at work, and counts only in a session that has no call of it. */
  | {
      readonly type: 'use';
      readonly kind: 'skill' | 'server' | 'subagent';
      readonly name: string;
      readonly implied?: boolean;
    }
  /** A tool whose name may start with that of its server. */
  | { readonly type: 'tool'; readonly name: string }
  | { readonly type: 'read' | 'change'; readonly path: string }
  /** Of the kinds in `complete`, whatever the transcript does not list was not offered. */
  | { readonly type: 'offers'; readonly offers: readonly Offer[]; readonly complete: readonly Offer['kind'][] }
  /** The servers that are still starting. It replaces the last such list. */
  | { readonly type: 'starting'; readonly servers: readonly string[] }
  /** Bindery's text, as a hash of each line. A system prompt `replaces` the last, and a message stays. */
  | { readonly type: 'text'; readonly lines: string; readonly replaces: boolean }
  /** The row has the text, which is read again when it is wanted. */
  | { readonly type: 'prompt' | 'title' }
  | { readonly type: 'branch'; readonly name: string }
  /** The model answered, in a format that did not count its tokens. */
  | { readonly type: 'answer' };

/** With an `id`, a fact counts once however many rows or files repeat it. */
export type FoundFact = Fact & { readonly id?: string };

const MAX_NAME = 200;
const MAX_PATH = 1024;
const MAX_TEXT_LINES = 20_000;
const MAX_PATHS_IN_COMMAND = 20;

// A damaged row must not make a sum overflow. A time in milliseconds is a count too.
const MAX_COUNT = 1e13;
const MAX_COST = 1e6;

export const asCount = (value: unknown): number =>
  typeof value === 'number' && value > 0 && value < MAX_COUNT ? Math.floor(value) : 0;

export const asCost = (value: unknown): number | null =>
  typeof value === 'number' && value > 0 && value < MAX_COST ? value : null;

const MAX_TIME = Date.UTC(9999, 0);

export function asTime(value: unknown): number | undefined {
  const time = typeof value === 'number' ? Math.floor(value) : Date.parse(asString(value) ?? '');
  return time > 0 && time < MAX_TIME ? time : undefined;
}

export const asName = (value: unknown): string | undefined => asString(value)?.slice(0, MAX_NAME) || undefined;

export function useOf(id: string, kind: 'skill' | 'server' | 'subagent', given: unknown): FoundFact[] {
  const name = asName(given);
  return name ? [{ id, type: 'use', kind, name }] : [];
}

export function fileFact(id: string, type: 'read' | 'change', given: unknown, cwd = '/'): FoundFact[] {
  const path = asString(given);
  if (!path || path.length > MAX_PATH) return [];
  return [{ id: `${id}:${type}:${path}`, type, path: path.startsWith('~/') ? path : resolve(cwd, path) }];
}

/** Quotes hold a word together only around a full path, since other quoted text may be prose or a script. */
const COMMAND_WORD = /"((?:~|\$HOME|\$\{HOME\})?\/[^"\n]*)"|'(\/[^'\n]*)'|[^\s'"|;&()<>]+/g;

/** Only words that name a document are kept, since any other part of a command may be a secret. */
export function readsInCommand(id: string, command: unknown, cwd = '/'): FoundFact[] {
  const paths = new Set<string>();
  let folder = cwd;
  let previous = '';
  for (const [bare, doubleQuoted, singleQuoted] of (asString(command) ?? '').matchAll(COMMAND_WORD)) {
    const word = (doubleQuoted ?? singleQuoted ?? bare).replace(/^\$(HOME|\{HOME\})(?=\/)/, '~');
    const isFolder = previous === 'cd';
    previous = word;
    if (!(isFolder || /\.(mdx?|txt|rst|adoc|pdf)$/.test(word)) || /[:=$*]/.test(word)) continue;
    const path = /^~?\//.test(word) ? word : join(folder, word);
    if (path.length > MAX_PATH) continue;
    if (isFolder) folder = path;
    else if (paths.add(path).size === MAX_PATHS_IN_COMMAND) break;
  }
  return [...paths].flatMap((path) => fileFact(id, 'read', path));
}

export const lineHashesOf = (text: string): string[] =>
  text
    .split('\n', MAX_TEXT_LINES)
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => hashOf(line, 8));

/** What these texts hold of Bindery's, which may be nothing. */
export function textFact(texts: readonly string[], replaces: boolean): Extract<Fact, { type: 'text' }> {
  const ours = texts.filter((text) => text.includes(HEADING)).map((text) => text.slice(text.indexOf(HEADING)));
  return { type: 'text', lines: unique(ours.flatMap(lineHashesOf)).join(' '), replaces };
}

export const offerOf = (kind: Offer['kind'], name: string, text: string, more: Partial<Offer> = {}): Offer => ({
  kind,
  name: name.slice(0, MAX_PATH),
  tokens: estimateTokens(text),
  ...more,
});

/** One offer for each server, from the text of each tool that is named mcp__SERVER__TOOL. */
export function serverOffers(tools: readonly (readonly [name: string, text: () => string])[]): Offer[] {
  const texts = new Map<string, string>();
  for (const [name, text] of tools) {
    const server = serverOfTool(name);
    if (server) texts.set(server, `${texts.get(server) ?? ''}${text()}\n`);
  }
  return [...texts].map(([server, text]) => offerOf('server', server, text));
}

/** Both names may hold "__". This is the longest that the server's can be, and `withServerNames` settles it. */
export const serverOfTool = (name: string): string | undefined => /^mcp__(.+)__/.exec(name)?.[1];
