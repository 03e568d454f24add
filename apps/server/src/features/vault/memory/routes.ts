import { Diagnostic, fields, pageOf, Text } from '@bindery/schema';
import { z } from 'zod';
import { paginateBySortKey, PAGING_QUERY_FIELDS, defineRoute } from '../../../core';
import { addNote } from './add-note';
import { archiveOutdatedNotes, archiveNote, listOutdatedNotes } from './archive';
import { listNotes, listWarmCores, readNoteById } from './browse';
import { checkMemory } from './check';
import { ingestLogsAsNotes } from './ingest';
import { hasManyNotes } from './notes';
import { promoteNote } from './promote';
import { consolidateNotes } from './reflect';
import { restoreNote } from './restore';
import {
  AddedNote,
  NoteArchiveResult,
  LogIngestRequest,
  LogIngestResult,
  MEMORY_ACCESS_REQUEST_FIELDS,
  MemoryCheckFinding,
  NewNote,
  Note,
  NoteFilter,
  OutdatedNotes,
  NoteRestoreResult,
  NotePromotionRequest,
  NotePromotionResult,
  NoteConsolidationResult,
  WarmCore,
} from './schema';

export const memoryRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/memory',
    summary: 'List the notes that a Profile may see in a project, newest first',
    query: NoteFilter.extend(PAGING_QUERY_FIELDS),
    reply: pageOf(Note).extend({ total: z.int() }),
    isLong: hasManyNotes,
    movesIfSlow: true,
    handle: ({ app, query }) => listNotes(app, query),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/memory',
    summary: 'Note an observation, or correct a note',
    body: NewNote,
    reply: AddedNote,
    statuses: [201],
    isLong: hasManyNotes,
    movesIfSlow: true,
    handle: ({ app, body }) => addNote(app, body()),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/memory/core',
    summary: 'The warm cores, and the procedures that are offered as skills',
    query: fields(MEMORY_ACCESS_REQUEST_FIELDS),
    reply: z.object({
      items: z.array(WarmCore),
      sent: z.int().describe('How many of their lines the model gets.'),
      skills: NoteConsolidationResult.shape.skills,
      diagnostics: z.array(Diagnostic).describe('Why some lines are not sent.'),
    }),
    isLong: hasManyNotes,
    movesIfSlow: true,
    handle: ({ app, query }) => listWarmCores(app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/memory/check',
    summary: 'Find missing metadata, dead references and secrets',
    query: fields(PAGING_QUERY_FIELDS),
    reply: pageOf(MemoryCheckFinding).extend({ total: z.int() }),
    isLong: hasManyNotes,
    handle({ app, query }) {
      const findings = app.files.track(() => checkMemory(app));
      return { ...paginateBySortKey(findings, ({ path, message }) => path + message, query), total: findings.length };
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/memory/ingest',
    summary: 'Take observations from a folder of Markdown logs',
    body: LogIngestRequest,
    reply: LogIngestResult,
    // One log may make thousands of notes.
    isLong: () => true,
    handle: ({ app, body }) => ingestLogsAsNotes(app, body()),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/memory/reflect',
    summary: 'Merge repeats, and promote them to the warm core',
    reply: NoteConsolidationResult,
    isLong: hasManyNotes,
    handle: ({ app }) => consolidateNotes(app),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/memory/outdated',
    summary: 'List what maintain would archive, in every project',
    reply: OutdatedNotes,
    isLong: hasManyNotes,
    handle: ({ app }) => listOutdatedNotes(app),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/memory/maintain',
    summary: 'Archive what has expired or been superseded',
    query: fields({ hash: Text.optional().describe('That of the outdated notes, as you read them.') }),
    reply: NoteArchiveResult,
    isLong: hasManyNotes,
    handle: ({ app, query }) => archiveOutdatedNotes(app, query.hash),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/memory/:id',
    summary: 'Read one note that can be changed',
    reply: Note,
    isLong: hasManyNotes,
    handle: ({ app, params }) => readNoteById(app, params.id),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/memory/:id/promote',
    summary: 'Make a note a line of the core or, once confirmed, knowledge, a directive or a skill',
    body: NotePromotionRequest,
    reply: NotePromotionResult,
    isLong: hasManyNotes,
    handle: ({ app, params, body }) => promoteNote(app, params.id, body()),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/memory/:id/forget',
    summary: 'Archive a note with its repeats, and withdraw what was made of it',
    reply: NoteArchiveResult,
    isLong: hasManyNotes,
    handle: ({ app, params }) => archiveNote(app, params.id),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/memory/:id/restore',
    summary: 'Take a note out of the archive, with all that went when it did',
    reply: NoteRestoreResult,
    isLong: hasManyNotes,
    handle: ({ app, params }) => restoreNote(app, params.id),
  }),
] as const;
