import { Duration, fields, FilledText, Id, listOf, VIEWER } from '@bindery/schema';
import { z } from 'zod';
import { NOTE_CLASS_IDS } from './classes';
import { MEMORY_SCOPES } from './folders';

export const MemoryScope = z.enum(MEMORY_SCOPES);
export const NoteType = z.enum(['input', 'episode', 'working', 'distilled', 'evidence']);
export const NoteStatus = z.enum(['active', 'promoted', 'superseded', 'archived']);
export const NoteClass = z.enum(NOTE_CLASS_IDS);

export const Note = z.object({
  id: z.string(),
  path: z.string(),
  scope: MemoryScope,
  owner: z.string().nullable().describe('The folder of its project, Profile or session.'),
  type: NoteType,
  status: NoteStatus,
  class: NoteClass,
  tags: z.array(z.string()),
  sources: z.array(z.string()),
  created: z.string().nullable(),
  expires: z.string().nullable(),
  promotedTo: z.string().nullable().describe('The last of its promotions.'),
  promotions: z.array(z.string()).describe('The keys of the catalog entries that were made of it.'),
  supersedes: z.string().nullable(),
  supersededBy: z.string().nullable(),
  hash: z.string().describe('Of its text. Send it back with a correction or a promotion.'),
  authoritative: z.literal(false),
  text: z.string(),
});
export type Note = z.infer<typeof Note>;

/** What a change to a note did to its line in the core, or to an entry that was made of it. */
export const NoteChangeEffect = z.object({
  target: z.string().describe('"core", or the key of an entry.'),
  outcome: z.enum(['corrected', 'withdrawn', 'restored', 'left']),
  message: z.string().describe('For what is left as it was, this says why, and what to do.'),
});
export type NoteChangeEffect = z.infer<typeof NoteChangeEffect>;
const effects = z.array(NoteChangeEffect);
const seenHash = FilledText.optional().describe("The note's hash as you read it. Refused if that has changed.");

export const AddedNote = Note.extend({ warning: z.string().optional(), effects });
export type AddedNote = z.infer<typeof AddedNote>;

/** The request fields that choose the Profile, project and session whose memory is used. */
export const MEMORY_ACCESS_REQUEST_FIELDS = { ...VIEWER, launch: Id.optional().describe('For the session scope.') };

export const NoteFilter = fields({
  ...MEMORY_ACCESS_REQUEST_FIELDS,
  scope: MemoryScope.optional(),
  type: NoteType.optional(),
  status: NoteStatus.optional(),
  tag: Id.optional(),
});
export type NoteFilter = z.infer<typeof NoteFilter>;

export const NEW_NOTE_FIELDS = {
  text: FilledText.pipe(z.string().max(20_000)).describe('One thing, in a sentence or two.'),
  class: NoteClass.optional().describe('Guessed from the text unless given.'),
  scope: z
    .enum(['session', 'agent', 'project', 'user'])
    .optional()
    .describe('Defaults to user for a preference, and otherwise to project.'),
  type: NoteType.optional(),
  tags: listOf(Id).optional(),
  sources: listOf(FilledText).optional().describe('Paths, URLs or keys such as resource:server-a.'),
  supersedes: FilledText.optional().describe(
    'The id of a note that this corrects. What you leave out is kept from it.',
  ),
};
export const NewNote = fields({
  ...NEW_NOTE_FIELDS,
  ttl: Duration.optional(),
  hash: seenHash,
  ...MEMORY_ACCESS_REQUEST_FIELDS,
});
export type NewNote = z.infer<typeof NewNote>;

export const LogIngestRequest = fields({
  path: FilledText.describe('A folder of Markdown logs.'),
  scope: NEW_NOTE_FIELDS.scope,
  ...MEMORY_ACCESS_REQUEST_FIELDS,
});
export type LogIngestRequest = z.infer<typeof LogIngestRequest>;
export const LogIngestResult = z.object({ added: z.int(), known: z.int(), skipped: z.array(z.string()) });
export type LogIngestResult = z.infer<typeof LogIngestResult>;

export const WarmCore = z.object({
  scope: MemoryScope,
  path: z.string(),
  lines: z.array(z.object({ class: NoteClass, text: z.string() })),
});
export type WarmCore = z.infer<typeof WarmCore>;

const RepeatedNote = z.object({
  id: z.string(),
  scope: MemoryScope,
  class: NoteClass,
  text: z.string(),
  seen: z.int(),
});
export const NoteConsolidationResult = z.object({
  promoted: z.array(RepeatedNote),
  merged: z.int().describe('Notes that repeat a line which the core has already.'),
  single: z.int().describe('Notes seen only once, which stay hot.'),
  left: z.array(RepeatedNote.extend({ why: z.string() })),
  skills: z.array(RepeatedNote).describe('Procedures seen twice, offered as skills.'),
});
export type NoteConsolidationResult = z.infer<typeof NoteConsolidationResult>;

export const NotePromotionRequest = fields({
  to: z.enum(['core', 'knowledge', 'directive', 'skill']),
  name: Id.optional(),
  keywords: listOf(FilledText).optional().describe('For a directive.'),
  confirm: z.boolean().optional().describe('Without this it only previews.'),
  hash: seenHash,
});
export type NotePromotionRequest = z.infer<typeof NotePromotionRequest>;
export const NotePromotionResult = z.object({
  written: z.boolean(),
  key: z.string().nullable(),
  path: z.string(),
  text: z.string(),
  expires: z.string().nullable().describe('When the entry is withdrawn, with its note.'),
  owner: z.string().optional().describe('The key of the project or Profile that gets the entry.'),
  global: z.boolean().optional().describe('Every launch gets the entry.'),
  keywords: z.array(z.string()).optional().describe('The words that call for a directive.'),
});
export type NotePromotionResult = z.infer<typeof NotePromotionResult>;

export const NoteArchiveResult = z.object({
  archived: z.array(
    z.object({ id: z.string(), why: z.string(), archivedAs: z.string().describe('The id by which to restore it.') }),
  ),
  effects,
});
export type NoteArchiveResult = z.infer<typeof NoteArchiveResult>;

export const OutdatedNotes = z.object({
  items: z.array(Note),
  hash: z.string().describe('Send it to maintain, which is refused if the list has changed.'),
});
export type OutdatedNotes = z.infer<typeof OutdatedNotes>;

export const NoteRestoreResult = z.object({ restored: z.array(Note), effects });
export type NoteRestoreResult = z.infer<typeof NoteRestoreResult>;

export const MemoryCheckFinding = z.object({
  code: z.enum(['file-unreadable', 'front-matter', 'metadata-missing', 'reference-dead', 'secret-found', 'encoding']),
  path: z.string(),
  message: z.string(),
  fix: z.string(),
});
export type MemoryCheckFinding = z.infer<typeof MemoryCheckFinding>;
