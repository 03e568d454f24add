import type { Page } from '@bindery/schema';
import { type App, withHost } from '../../../core/app';
import { pageByKey, type PageRequest } from '../../../core/paging';
import { redacted } from '../secrets';
import { coreLines, corePath, readCore } from './core';
import { notesOn } from './notes';
import { openShelves, type Reader } from './reader';
import { skillOffers } from './reflect';
import type { Core, Note, NoteFilter, Reflection } from './schema';

const LATEST_TIME = 8.64e15;

/** Newest first, and without the archive unless that is asked for. */
export async function listNotes(app: App, request: NoteFilter & PageRequest): Promise<Page<Note>> {
  const { scope, type, status, tag } = request;
  const notes = (await openShelves(app, request))
    .filter((shelf) => (scope ?? shelf.scope) === shelf.scope)
    .flatMap((shelf) => notesOn(app, shelf))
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

export async function showCore(app: App, reader: Reader): Promise<{ items: Core[]; skills: Reflection['skills'] }> {
  const shelves = await openShelves(app, reader);
  const items = await withHost(app, (host) =>
    shelves.flatMap((shelf) => {
      const text = readCore(app, host, shelf);
      return typeof text === 'string'
        ? {
            scope: shelf.scope,
            path: corePath(shelf),
            lines: coreLines(text).map((line) => ({ class: line.class, text: line.text })),
          }
        : [];
    }),
  );
  return redacted(app, { items, skills: skillOffers(app, shelves) });
}
