import { z } from 'zod';
import { advice, suggest } from './plain/advice';
import { KINDS, splitKey } from './plain/vocabulary';

export const Kind = z.enum(KINDS);
export type Kind = z.infer<typeof Kind>;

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
