// What a session had in its context, by its transcript and by the View that it was launched with.
import { isAvailable, splitKey, type UsedKind, type View } from '@bindery/schema';
import { join } from 'node:path';
import type { Fact, Offer } from './facts';

/** Something that a model may use or leave unused. */
export interface OfferedItem {
  readonly kind: UsedKind | 'instructions';
  readonly name: string;
  readonly key?: string;
  readonly tokens: number | null;
  /** Reading this, or anything in it, is a use. */
  readonly path?: string;
  readonly builtIn?: boolean;
}

export interface Context {
  readonly offers: ReadonlyMap<string, Offer>;
  /** The kinds of which `offers` has all. */
  readonly complete: ReadonlySet<string>;
  /** The ids of servers that were still starting, and so neither arrived nor failed to. */
  readonly starting: ReadonlySet<string>;
  /** The hashes of the lines of Bindery's text. Undefined if the transcript does not show them. */
  readonly lines: ReadonlySet<string> | undefined;
}

/** Harnesses put "_" in a server's name for what a tool's name cannot hold. */
export const idOf = ({ kind, name }: Pick<OfferedItem, 'kind' | 'name'>): string =>
  `${kind}:${kind === 'server' ? name.replace(/[^a-z\d]+/gi, '_') : name}`;

/** As it stood after these facts. */
export function contextOf(facts: readonly Fact[]): Context {
  const lists = facts.filter((fact) => fact.type === 'offers');
  const texts = facts.filter((fact) => fact.type === 'text');
  const systemPrompt = texts.findLast(({ replaces }) => replaces);
  const inForce = texts.filter((text) => !text.replaces || text === systemPrompt);
  const starting = facts.findLast((fact) => fact.type === 'starting')?.servers ?? [];
  return {
    starting: new Set(starting.map((name) => idOf({ kind: 'server', name }))),
    offers: new Map(lists.flatMap(({ offers }) => offers).map((offer) => [idOf(offer), offer])),
    complete: new Set(lists.flatMap(({ complete }) => complete)),
    lines: texts.length ? new Set(inForce.flatMap(({ lines }) => lines.split(' ')).filter(Boolean)) : undefined,
  };
}

const KIND_OF_ITEM: Readonly<Record<string, UsedKind>> = { skill: 'skill', tool: 'server', knowledge: 'knowledge' };
const KIND_OF_NATIVE = { skill: 'skill', mcp: 'server', subagent: 'subagent', instructions: 'instructions' } as const;

/** A server's size is known only once it has been measured. */
const sizeOf = (kind: string, tokens: number) => (kind === 'server' ? tokens || null : tokens);

export function predictedIn({ items, native }: View): OfferedItem[] {
  const ours = items.flatMap(({ key, kind: itemKind, inclusion, nativeName, path, tokens }): OfferedItem[] => {
    const kind = KIND_OF_ITEM[itemKind];
    // Knowledge whose whole text is sent needs no reading, and a command is no server.
    const leavesNoTrace = kind === 'knowledge' ? inclusion === 'always' : kind === 'server' && !nativeName;
    if (!kind || inclusion === 'omitted' || leavesNoTrace) return [];
    const name = nativeName ?? splitKey(key).id;
    const file = kind === 'skill' && path ? join(path, 'SKILL.md') : path;
    return [{ kind, name, key, tokens: sizeOf(kind, tokens), path: kind === 'server' ? undefined : file }];
  });
  const own = native.flatMap((file): OfferedItem[] => {
    const kind = file.kind in KIND_OF_NATIVE ? KIND_OF_NATIVE[file.kind as keyof typeof KIND_OF_NATIVE] : undefined;
    const name = kind === 'instructions' ? file.path : file.name;
    if (!kind || !name || !isAvailable(file) || file.status === 'lazy' || (kind !== 'server' && !file.tokens))
      return [];
    return [{ kind, name, tokens: sizeOf(kind, file.tokens), path: kind === 'skill' ? file.path : undefined }];
  });
  return [...own, ...ours];
}

/** A skill that the harness does not list by itself reaches the model as a line of Bindery's text. */
export const isInText = ({ items }: View, { key }: OfferedItem): boolean =>
  key !== undefined && items.some((item) => item.key === key && !item.nativeName);

/** The transcript's word counts where it has one, and otherwise the View's. */
export function offeredIn(context: Context, views: readonly View[]): OfferedItem[] {
  const all = new Map<string, OfferedItem>(context.offers);
  for (const view of views)
    for (const item of predictedIn(view)) {
      const seen = context.offers.get(idOf(item));
      if (seen) all.set(idOf(item), { ...seen, ...item, tokens: seen.tokens, path: item.path ?? seen.path });
      else if (!context.complete.has(item.kind) || isInText(view, item)) all.set(idOf(item), item);
    }
  return [...all.values()].filter(({ kind }) => kind !== 'instructions');
}
