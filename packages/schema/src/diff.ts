import { z } from 'zod';
import { NativeFile } from './native';
import { Reason } from './provenance';
import { Item, ViewProject } from './view';

const Side = z.object({
  name: z.string(),
  profile: z.string(),
  harness: z.string(),
  project: ViewProject,
  digest: z.string(),
  tokens: z.int(),
  text: z.string().optional().describe('The text from Bindery. Needs the token.'),
});

export const Change = z.object({
  key: z.string(),
  change: z.enum(['added', 'removed', 'changed']),
  cause: Reason.describe('Its code is profile, harness, session, catalog or file.'),
  a: Item.nullable(),
  b: Item.nullable(),
  tokens: z.int(),
});
export type Change = z.infer<typeof Change>;

export const NativeRow = NativeFile.pick({ path: true, kind: true, name: true, tokens: true }).extend({
  change: z.enum(['added', 'removed', 'changed', 'same']),
  a: NativeFile.nullable(),
  b: NativeFile.nullable(),
});
export type NativeRow = z.infer<typeof NativeRow>;

export const Diff = z.object({
  a: Side,
  b: Side,
  summary: z.object({
    added: z.int(),
    removed: z.int(),
    changed: z.int(),
    unchanged: z.int(),
    tokens: z.int(),
    native: z
      .object({ added: z.int(), removed: z.int(), changed: z.int() })
      .optional()
      .describe('The same counts for what the harness loads by itself. Those beside it are of items.'),
  }),
  settings: z.array(z.object({ field: z.string(), a: z.string().nullable(), b: z.string().nullable() })),
  changes: z.array(Change),
  native: z.array(NativeRow).describe("Every native file of either side, with each side's treatment of it."),
  withheld: z.string().optional(),
});
export type Diff = z.infer<typeof Diff>;
