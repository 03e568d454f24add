import { z } from 'zod';
import { advice, suggest } from './advice';

/** In the order that a View lists them. */
export const KINDS = [
  'binding',
  'resource',
  'fact',
  'note',
  'instruction',
  'knowledge',
  'skill',
  'tool',
  'env',
] as const;
export const Kind = z.enum(KINDS);
export type Kind = z.infer<typeof Kind>;

/** Each manifest list, with the word for one of its entries. */
export const NOUNS = {
  resources: 'resource',
  instructions: 'instruction',
  knowledge: 'knowledge',
  skills: 'skill',
  tools: 'tool',
  projects: 'project',
  profiles: 'profile',
} as const;
export type List = keyof typeof NOUNS;
export const LISTS = Object.keys(NOUNS) as List[];

/** The lists whose entries can become items of a View. */
export const ITEM_LISTS = ['resources', 'instructions', 'knowledge', 'skills', 'tools'] as const;
export type ItemList = (typeof ITEM_LISTS)[number];

export const keyOf = (list: List, id: string): string => `${NOUNS[list]}:${id}`;

export function splitKey(key: string): { kind: string; id: string } {
  const colon = key.indexOf(':');
  return { kind: key.slice(0, Math.max(colon, 0)), id: key.slice(colon + 1) };
}

export const listOfKind = (kind: string): List | undefined => LISTS.find((list) => NOUNS[list] === kind);

const PREFIXES: readonly string[] = [...KINDS, 'tag'];

export const Selector = z
  .string()
  .trim()
  .normalize('NFC')
  .superRefine((selector, context) => {
    const { kind, id } = splitKey(selector);
    if (PREFIXES.includes(kind) && /^\S/.test(id)) return;
    const forms = `Write KIND:ID, KIND:* or tag:NAME, with no space after the colon. The kinds are ${KINDS.join(', ')}.`;
    const fix = PREFIXES.includes(kind) ? forms : suggest(kind, PREFIXES, forms);
    context.addIssue({ code: 'custom', message: advice('This is not a selector.', fix) });
  });
