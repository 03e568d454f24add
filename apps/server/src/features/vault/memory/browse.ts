import type { Page } from '@bindery/schema';
import { type App, pageByKey, type PageRequest } from '../../../core';
import { redactStrings } from '../secrets';
import { type MemoryViewer, readableFolders } from './access';
import { notesIn } from './notes';
import { suggestSkills } from './reflect';
import type { Note, NoteFilter, ConsolidationResult, WarmCore } from './schema';
import { warmCorePath, parseWarmCoreLines, readWarmCore } from './warm-core';

const LATEST_TIME = 8.64e15;

/** Newest first, and without the archive unless that is asked for. */
export function listNotes(app: App, request: NoteFilter & PageRequest): Page<Note> {
  const { scope, type, status, tag } = request;
  const notes = readableFolders(app, request)
    .filter((folder) => (scope ?? folder.scope) === folder.scope)
    .flatMap((folder) => notesIn(app, folder))
    .filter(
      (note) =>
        (status ? note.status === status : note.status !== 'archived') &&
        (type ?? note.type) === note.type &&
        (!tag || note.tags.includes(tag)),
    );
  return redactStrings(
    app,
    pageByKey(notes, ({ created, path }) => `${LATEST_TIME - (Date.parse(created ?? '') || 0)}${path}`, request),
  );
}

export function listWarmCores(
  app: App,
  viewer: MemoryViewer,
): { items: WarmCore[]; skills: ConsolidationResult['skills'] } {
  const folders = readableFolders(app, viewer);
  const items = app.files.track(() =>
    folders.flatMap((folder) => {
      const text = readWarmCore(app, folder);
      return typeof text === 'string'
        ? {
            scope: folder.scope,
            path: warmCorePath(folder),
            lines: parseWarmCoreLines(text).map((line) => ({ class: line.class, text: line.text })),
          }
        : [];
    }),
  );
  return redactStrings(app, { items, skills: suggestSkills(app, folders) });
}
