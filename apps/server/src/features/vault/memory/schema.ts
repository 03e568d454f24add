import { Duration, fields, FilledText, Id, listOf, VIEWER } from '@bindery/schema';
import { z } from 'zod';
import { CLASS_IDS } from './classes';
import { SCOPES } from './folders';

export const Scope = z.enum(SCOPES);
export const NoteType = z.enum(['input', 'episode', 'working', 'distilled', 'evidence']);
export const NoteStatus = z.enum(['active', 'promoted', 'superseded', 'archived']);
export const NoteClass = z.enum(CLASS_IDS);

export const Note = z.object({
  id: z.string(),
  path: z.string(),
  scope: Scope,
  owner: z.string().nullable().describe('The folder of its project, Profile or session.'),
  type: NoteType,
  status: NoteStatus,
  class: NoteClass,
  tags: z.array(z.string()),
  sources: z.array(z.string()),
  created: z.string().nullable(),
  expires: z.string().nullable(),
  promotedTo: z.string().nullable(),
  authoritative: z.literal(false),
  text: z.string(),
});
export type Note = z.infer<typeof Note>;

export const AddedNote = Note.extend({ warning: z.string().optional() });
export type AddedNote = z.infer<typeof AddedNote>;

/** Says whose memory is meant. */
export const READER = { ...VIEWER, launch: Id.optional().describe('For the session scope.') };

export const NoteFilter = fields({
  ...READER,
  scope: Scope.optional(),
  type: NoteType.optional(),
  status: NoteStatus.optional(),
  tag: Id.optional(),
});
export type NoteFilter = z.infer<typeof NoteFilter>;

export const OBSERVATION = {
  text: FilledText.pipe(z.string().max(20_000)).describe('One thing, in a sentence or two.'),
  class: NoteClass.optional().describe('Guessed from the text unless given.'),
  scope: z
    .enum(['session', 'agent', 'project', 'user'])
    .optional()
    .describe('Defaults to user for a preference, and otherwise to project.'),
  type: NoteType.optional(),
  tags: listOf(Id).optional(),
  sources: listOf(FilledText).optional().describe('Paths, URLs or keys such as resource:server-a.'),
};
export const NewNote = fields({
  ...OBSERVATION,
  ttl: Duration.optional(),
  supersedes: FilledText.optional().describe('The id of a note that this replaces.'),
  ...READER,
});
export type NewNote = z.infer<typeof NewNote>;

export const Ingest = fields({
  path: FilledText.describe('A folder of Markdown logs.'),
  scope: OBSERVATION.scope,
  ...READER,
});
export type Ingest = z.infer<typeof Ingest>;
export const Ingested = z.object({ added: z.int(), known: z.int(), skipped: z.array(z.string()) });
export type Ingested = z.infer<typeof Ingested>;

export const Core = z.object({
  scope: Scope,
  path: z.string(),
  lines: z.array(z.object({ class: NoteClass, text: z.string() })),
});
export type Core = z.infer<typeof Core>;

const Repeat = z.object({ id: z.string(), scope: Scope, class: NoteClass, text: z.string(), seen: z.int() });
export const Reflection = z.object({
  promoted: z.array(Repeat),
  merged: z.int().describe('Notes that repeat a line which the core has already.'),
  single: z.int().describe('Notes seen only once, which stay hot.'),
  left: z.array(Repeat.extend({ why: z.string() })),
  skills: z.array(Repeat).describe('Procedures seen twice, offered as skills.'),
});
export type Reflection = z.infer<typeof Reflection>;

export const Promotion = fields({
  to: z.enum(['core', 'knowledge', 'directive', 'skill']),
  name: Id.optional(),
  keywords: listOf(FilledText).optional().describe('For a directive.'),
  confirm: z.boolean().optional().describe('Without this it only previews.'),
});
export type Promotion = z.infer<typeof Promotion>;
export const Promoted = z.object({
  written: z.boolean(),
  key: z.string().nullable(),
  path: z.string(),
  text: z.string(),
});
export type Promoted = z.infer<typeof Promoted>;

export const Archived = z.object({ archived: z.array(z.object({ id: z.string(), why: z.string() })) });
export type Archived = z.infer<typeof Archived>;

export const MemoryFinding = z.object({
  code: z.enum(['file-unreadable', 'front-matter', 'metadata-missing', 'reference-dead', 'secret-found', 'encoding']),
  path: z.string(),
  message: z.string(),
  fix: z.string(),
});
export type MemoryFinding = z.infer<typeof MemoryFinding>;
