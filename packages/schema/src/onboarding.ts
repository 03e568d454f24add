import { z } from 'zod';
import { Diagnostic } from './diagnostic';
import { fields, FilledText } from './fields';
import { advice } from './plain/advice';
import { Applied } from './replies';
import { PLACE } from './viewer';

const Keys = z.array(FilledText).optional();

export const ImportRequest = fields({
  ...PLACE,
  pick: Keys.describe('Only these keys. By default, everything new that carries no caution.'),
  skip: Keys,
  adopt: Keys.describe('MCP servers whose definition is copied instead of referred to, or "all".'),
  all: z
    .boolean()
    .optional()
    .describe("Give every harness every other's instructions, and not only where it has none."),
  gapsOnly: z.boolean().optional().describe('Make instructions that were imported for every harness fill only gaps.'),
  dryRun: z.boolean().optional(),
}).refine(({ all, gapsOnly }) => !(all && gapsOnly), {
  path: ['gapsOnly'],
  error: advice('This is the opposite of all.', 'Keep one of them.'),
});
export type ImportRequest = z.infer<typeof ImportRequest>;

/** What an import changes for one harness in this folder, with the Profile `coder`. */
export const ImportEffect = z.object({
  harness: z.string(),
  name: z.string(),
  installed: z.boolean(),
  tokensBefore: z.int(),
  tokensAfter: z.int(),
  gains: z.array(z.object({ key: z.string(), tokens: z.int() })),
  loses: z.array(z.object({ key: z.string(), tokens: z.int() })),
  diagnostics: z.array(Diagnostic).describe('The warnings and errors that its launches would have only afterwards.'),
});
export type ImportEffect = z.infer<typeof ImportEffect>;

export const ImportResult = z.object({
  project: z.string().nullable(),
  offers: z.array(
    z.object({
      key: z.string(),
      source: z.string(),
      scope: z.string().describe('Where it will apply.'),
      status: z.enum(['new', 'present']),
      picked: z.boolean(),
      adoptable: z.boolean(),
      note: z.string().optional(),
    }),
  ),
  problems: z.array(z.string()),
  effect: z.array(ImportEffect),
  applied: Applied,
});
export type ImportResult = z.infer<typeof ImportResult>;

export const Approval = z.object({
  path: z.string(),
  hash: z.string(),
  approved: z.boolean(),
  fields: z.array(z.object({ field: z.string(), line: z.int().optional(), why: z.string(), value: z.string() })),
});
export type Approval = z.infer<typeof Approval>;
