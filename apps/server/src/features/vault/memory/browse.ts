import type { Diagnostic, Page } from '@bindery/schema';
import { type App, compileView, MAY_GUESS, pageByKey, type PageRequest } from '../../../core';
import { redactStrings } from '../secrets';
import { type MemoryViewer, readableFolders } from './access';
import { countSentLines } from './in-view';
import { requireNote } from './lookup';
import { notesIn } from './notes';
import { suggestSkills } from './reflect';
import type { Note, NoteFilter, ConsolidationResult, WarmCore } from './schema';
import { warmCorePath, parseWarmCoreLines, readWarmCore } from './warm-core';

const LATEST_TIME = 8.64e15;

/** Newest first, and without the archive unless that is asked for. */
export function listNotes(app: App, request: NoteFilter & PageRequest): Page<Note> & { total: number } {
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
  const page = pageByKey(
    notes,
    ({ created, path }) => `${LATEST_TIME - (Date.parse(created ?? '') || 0)}${path}`,
    request,
  );
  // An edit in place leaves the folder as it was.
  for (const { path } of page.items) app.files.watch(path);
  return redactStrings(app, { ...page, total: notes.length });
}

export function showNote(app: App, id: string): Note {
  const note = requireNote(app, id);
  app.files.watch(note.path);
  return redactStrings(app, note);
}

export function listWarmCores(
  app: App,
  viewer: MemoryViewer,
): { items: WarmCore[]; sent: number; skills: ConsolidationResult['skills']; diagnostics: Diagnostic[] } {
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
  const { profile, harness, project, cwd } = viewer;
  const { view } = compileView(app, { profile, harness, project, cwd }, MAY_GUESS);
  const diagnostics = view.diagnostics.filter(({ location }) =>
    folders.some((folder) => location?.path === warmCorePath(folder)),
  );
  return redactStrings(app, { items, sent: countSentLines(view), skills: suggestSkills(app, folders), diagnostics });
}
