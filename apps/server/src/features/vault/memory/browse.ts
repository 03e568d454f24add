import type { Page } from '@bindery/schema';
import { type App, pageByKey, type PageRequest } from '../../../core';
import { redacted } from '../secrets';
import { coreLines, corePath, readCore } from './warm-core';
import { notesIn } from './notes';
import { type MemoryReader, readableFolders } from './access';
import { skillOffers } from './reflect';
import type { Core, Note, NoteFilter, Reflection } from './schema';

const LATEST_TIME = 8.64e15;

/** Newest first, and without the archive unless that is asked for. */
export function listNotes(app: App, request: NoteFilter & PageRequest): Page<Note> {
  const { scope, type, status, tag } = request;
  const notes = readableFolders(app, request)
    .filter((memory) => (scope ?? memory.scope) === memory.scope)
    .flatMap((memory) => notesIn(app, memory))
    .filter(
      (note) =>
        (status ? note.status === status : note.status !== 'archived') &&
        (type ?? note.type) === note.type &&
        (!tag || note.tags.includes(tag)),
    );
  return redacted(
    app,
    pageByKey(notes, ({ created, path }) => `${LATEST_TIME - (Date.parse(created ?? '') || 0)}${path}`, request),
  );
}

export function showCore(app: App, reader: MemoryReader): { items: Core[]; skills: Reflection['skills'] } {
  const memories = readableFolders(app, reader);
  const items = app.files.track(() =>
    memories.flatMap((memory) => {
      const text = readCore(app, app.host, memory);
      return typeof text === 'string'
        ? {
            scope: memory.scope,
            path: corePath(memory),
            lines: coreLines(text).map((line) => ({ class: line.class, text: line.text })),
          }
        : [];
    }),
  );
  return redacted(app, { items, skills: skillOffers(app, memories) });
}
