// Adds facts up into tokens and uses.
import type { Usage, Used } from '@bindery/schema';
import { basename, dirname } from 'node:path';
import { expandPath, isInside } from '../files/paths';
import { compareText } from '../files/text';
import { idOf, type OfferedItem } from './context';
import type { Fact } from './facts';

export type TimedFact = Fact & { readonly at: number };

export type Use = Omit<Used, 'count'> & { readonly at: number };

const addCosts = (a: number | null, b: number | null) =>
  a === null && b === null ? null : Math.round(((a ?? 0) + (b ?? 0)) * 1e9) / 1e9;

export const addUsage = (a: Usage | null, b: Usage | null): Usage | null =>
  a && b
    ? {
        inputTokens: a.inputTokens + b.inputTokens,
        cachedInputTokens: a.cachedInputTokens + b.cachedInputTokens,
        outputTokens: a.outputTokens + b.outputTokens,
        costUsd: addCosts(a.costUsd, b.costUsd),
      }
    : (a ?? b);

/** Null if no request among them was counted. */
export function usageOf(facts: readonly Fact[]): Usage | null {
  const none = { inputTokens: 0, cachedInputTokens: 0, outputTokens: 0, costUsd: null };
  const requests = facts.filter((fact) => fact.type === 'request');
  return requests.length ? requests.reduce<Usage | null>(addUsage, none) : null;
}

export function mergeUsed(all: readonly (Omit<Used, 'count'> & { count?: number })[]): Used[] {
  const merged = new Map<string, Used>();
  for (const { kind, name, key, count = 1 } of all) {
    const before = merged.get(idOf({ kind, name }));
    merged.set(idOf({ kind, name }), { kind, name, key: key ?? before?.key, count: count + (before?.count ?? 0) });
  }
  return [...merged.values()].sort((a, b) => b.count - a.count || compareText(idOf(a), idOf(b)));
}

interface Lookup {
  readonly home: string;
  readonly offered: readonly OfferedItem[];
  /** The names of the harness's own servers. Asked only for a tool that no offered server explains. */
  readonly servers: () => readonly string[];
}

type Named = Pick<OfferedItem, 'kind' | 'name' | 'key'>;

/** A plugin's skill or subagent may be called without the plugin's name. */
const findNamed = (offered: readonly OfferedItem[], wanted: Named) =>
  offered.find((item) => idOf(item) === idOf(wanted)) ??
  offered.find(({ kind, name }) => kind === wanted.kind && name.endsWith(`:${wanted.name}`));

function serverOf(tool: string, { offered, servers }: Lookup): Named | undefined {
  const longest = (items: readonly Named[]) =>
    items
      .filter((item) => idOf({ kind: 'server', name: tool }).startsWith(`${idOf(item)}_`))
      .sort((a, b) => b.name.length - a.name.length)[0];
  const fallback = { kind: 'server', name: tool.replace(/_.*/, '') } as const;
  return longest(offered) ?? longest(servers().map((name) => ({ kind: 'server', name }))) ?? fallback;
}

function readOf(given: string, { offered, home }: Lookup): Named | undefined {
  const path = expandPath(given, home, '/');
  const [nearest] = offered
    .filter((item) => item.path && isInside(path, item.path))
    .sort((a, b) => (b.path?.length ?? 0) - (a.path?.length ?? 0));
  if (nearest || basename(path) !== 'SKILL.md') return nearest;
  // A skill may be read through a link, in a launch's own folder, or in a session whose skills nothing lists.
  const skill = { kind: 'skill', name: basename(dirname(path)) } as const;
  return offered.some(({ kind }) => kind === 'skill') ? findNamed(offered, skill) : skill;
}

function whatWasUsed(fact: Fact, lookup: Lookup): Named | undefined {
  if (fact.type === 'use') return findNamed(lookup.offered, fact) ?? fact;
  if (fact.type === 'tool') return serverOf(fact.name, lookup);
  return fact.type === 'read' ? readOf(fact.path, lookup) : undefined;
}

export function usesOf(facts: readonly TimedFact[], lookup: Lookup): Use[] {
  const usesIn = (fact: TimedFact): Use[] => {
    const { kind, name, key } = whatWasUsed(fact, lookup) ?? {};
    return kind && name && kind !== 'instructions' ? [{ kind, name, key, at: fact.at }] : [];
  };
  const isImplied = (fact: Fact) => fact.type === 'use' && fact.implied;
  const calls = facts.filter((fact) => !isImplied(fact)).flatMap(usesIn);
  const called = new Set(calls.map(idOf));
  const implied = facts.filter(isImplied).flatMap(usesIn);
  return [...calls, ...implied.filter((use) => !called.has(idOf(use)))].sort((a, b) => a.at - b.at);
}
