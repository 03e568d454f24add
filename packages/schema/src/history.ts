import { z } from 'zod';
import { pageOf } from './page';

const EntryAction = z.enum(['created', 'updated', 'deleted']);
export type EntryAction = z.infer<typeof EntryAction>;

/** One write to the catalog. */
export const CatalogChange = z.object({
  id: z.int(),
  at: z.iso.datetime(),
  door: z.enum(['cli', 'api', 'dashboard']),
  via: z.string().describe('The command without its arguments, or the route.'),
  launch: z.string().nullable().describe('The launch whose agent ran the command.'),
  kind: z.enum(['edit', 'undo', 'redo']).describe('A redo is the undo of an undo.'),
  undoes: z.int().nullable(),
  undoneBy: z.int().nullable().describe('Null while the change is in effect.'),
  counts: z.record(EntryAction, z.int()),
  entries: z
    .array(z.object({ key: z.string(), action: EntryAction, fields: z.array(z.string()) }))
    .describe('The first ten by key, with the fields of those that were updated. GET /v1/history/:id has all.'),
});
export type CatalogChange = z.infer<typeof CatalogChange>;

export const FieldChange = z.object({
  field: z.string(),
  before: z.unknown().optional().describe('Absent if the field was not set.'),
  after: z.unknown().optional(),
  added: z.array(z.unknown()).optional().describe('For a list whose members are undone one by one.'),
  removed: z.array(z.unknown()).optional(),
});
export type FieldChange = z.infer<typeof FieldChange>;

export const EntryChange = z.object({ key: z.string(), action: EntryAction, fields: z.array(FieldChange) });
export type EntryChange = z.infer<typeof EntryChange>;

export const ChangeDetail = z.object({
  ...CatalogChange.shape,
  ...pageOf(EntryChange).shape,
  withheld: z.string().optional(),
});
export type ChangeDetail = z.infer<typeof ChangeDetail>;

export const UndoResult = z.object({
  dryRun: z.boolean(),
  undone: CatalogChange,
  change: CatalogChange.nullable().describe('The undo itself, as the history has it. Null in a dry run.'),
});
export type UndoResult = z.infer<typeof UndoResult>;
