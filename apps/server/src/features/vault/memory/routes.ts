import { fields, pageOf } from '@bindery/schema';
import { z } from 'zod';
import { pageByKey, PAGING, route } from '../../../core';
import { addNote } from './add-note';
import { archiveOutdatedNotes, forgetNote } from './archive';
import { listNotes, listWarmCores } from './browse';
import { checkMemory } from './check';
import { ingestLogs } from './ingest';
import { promoteNote } from './promote';
import { consolidateNotes } from './reflect';
import {
  AddedNote,
  ArchiveResult,
  IngestRequest,
  IngestResult,
  MEMORY_VIEWER,
  MemoryFinding,
  NewNote,
  Note,
  NoteFilter,
  PromoteRequest,
  PromoteResult,
  ConsolidationResult,
  WarmCore,
} from './schema';

export const memoryRoutes = [
  route({
    method: 'GET',
    path: '/v1/memory',
    summary: 'List the notes that a Profile may see in a project, newest first',
    query: NoteFilter.extend(PAGING),
    reply: pageOf(Note),
    handle: ({ app, query }) => listNotes(app, query),
  }),
  route({
    method: 'POST',
    path: '/v1/memory',
    summary: 'Note an observation',
    body: NewNote,
    reply: AddedNote,
    statuses: [201],
    handle: ({ app, body }) => addNote(app, body()),
  }),
  route({
    method: 'GET',
    path: '/v1/memory/core',
    summary: 'The warm cores, and the procedures that are offered as skills',
    query: fields(MEMORY_VIEWER),
    reply: z.object({ items: z.array(WarmCore), skills: ConsolidationResult.shape.skills }),
    handle: ({ app, query }) => listWarmCores(app, query),
  }),
  route({
    method: 'GET',
    path: '/v1/memory/check',
    summary: 'Find missing metadata, dead references and secrets',
    query: fields(PAGING),
    reply: pageOf(MemoryFinding),
    handle: ({ app, query }) => pageByKey(checkMemory(app), ({ path, message }) => path + message, query),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/ingest',
    summary: 'Take observations from a folder of Markdown logs',
    body: IngestRequest,
    reply: IngestResult,
    handle: ({ app, body }) => ingestLogs(app, body()),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/reflect',
    summary: 'Merge repeats, and promote them to the warm core',
    reply: ConsolidationResult,
    handle: ({ app }) => consolidateNotes(app),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/maintain',
    summary: 'Archive what has expired or been superseded',
    reply: ArchiveResult,
    handle: ({ app }) => archiveOutdatedNotes(app),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/:id/promote',
    summary: 'Make a note a line of the core or, once confirmed, knowledge, a directive or a skill',
    body: PromoteRequest,
    reply: PromoteResult,
    handle: ({ app, params, body }) => promoteNote(app, params.id, body()),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/:id/forget',
    summary: 'Archive a note with its repeats',
    reply: ArchiveResult,
    handle: ({ app, params }) => forgetNote(app, params.id),
  }),
] as const;
