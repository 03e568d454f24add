import { fields, pageOf } from '@bindery/schema';
import { z } from 'zod';
import { pageByKey, PAGING, route } from '../../../core';
import { listNotes, showCore } from './browse';
import { checkMemory } from './check';
import { ingestLogs } from './ingest';
import { addNote } from './add-note';
import { promote } from './promote';
import { reflect } from './reflect';
import { forget, maintain } from './archive';
import {
  AddedNote,
  Archived,
  Core,
  Ingest,
  Ingested,
  MemoryFinding,
  NewNote,
  Note,
  NoteFilter,
  Promoted,
  Promotion,
  READER,
  Reflection,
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
    query: fields(READER),
    reply: z.object({ items: z.array(Core), skills: Reflection.shape.skills }),
    handle: ({ app, query }) => showCore(app, query),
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
    body: Ingest,
    reply: Ingested,
    handle: ({ app, body }) => ingestLogs(app, body()),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/reflect',
    summary: 'Merge repeats, and promote them to the warm core',
    reply: Reflection,
    handle: ({ app }) => reflect(app),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/maintain',
    summary: 'Archive what has expired or been superseded',
    reply: Archived,
    handle: ({ app }) => maintain(app),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/:id/promote',
    summary: 'Make a note a line of the core or, once confirmed, knowledge, a directive or a skill',
    body: Promotion,
    reply: Promoted,
    handle: ({ app, params, body }) => promote(app, params.id, body()),
  }),
  route({
    method: 'POST',
    path: '/v1/memory/:id/forget',
    summary: 'Archive a note with its repeats',
    reply: Archived,
    handle: ({ app, params }) => forget(app, params.id),
  }),
] as const;
