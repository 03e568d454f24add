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

const CAUSES = 'profile, harness, session, catalog, file, folder or environment';

/** One value on both sides. Null is unset. */
export const ValueChange = z.object({
  field: z.string().describe("An entry's field, such as mcp.args, or else content, inclusion, definition or file."),
  a: z.string().nullable(),
  b: z.string().nullable(),
  fromFile: z
    .boolean()
    .optional()
    .describe('It comes from a file or is a note, so without the token both values are null.'),
});
export type ValueChange = z.infer<typeof ValueChange>;

export const Setting = ValueChange.pick({ a: true, b: true }).extend({
  field: z.string(),
  cause: z.string().optional().describe(`One of ${CAUSES}.`),
});
export type Setting = z.infer<typeof Setting>;

export const Change = z.object({
  key: z.string(),
  change: z.enum(['added', 'removed', 'changed']),
  cause: Reason.describe(`Its code is ${CAUSES}.`),
  values: z.array(ValueChange).optional(),
  a: Item.nullable(),
  b: Item.nullable(),
  tokens: z.int(),
});
export type Change = z.infer<typeof Change>;

export const NativeRow = NativeFile.pick({ path: true, kind: true, name: true, tokens: true }).extend({
  change: z.enum(['added', 'removed', 'changed', 'same']),
  cause: Reason.optional().describe(`Of any change. Its code is ${CAUSES}.`),
  values: z.array(ValueChange).optional(),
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
  settings: z.array(Setting),
  changes: z.array(Change),
  native: z.array(NativeRow).describe("Every native file of either side, with each side's treatment of it."),
  caveat: z.string().optional().describe('What could not be compared, for a launch of an earlier release.'),
  withheld: z.string().optional(),
});
export type Diff = z.infer<typeof Diff>;
