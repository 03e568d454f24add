import type { Diagnostic, Page } from '@bindery/schema';
import { type App, compileView, MAY_GUESS_PROJECT, paginateBySortKey, type PageRequest } from '../../../core';
import { redactSecretsInValue } from '../secrets';
import { type MemoryAccessRequest, readableMemoryFolders } from './access';
import { countWarmCoreLinesInView } from './in-view';
import { requireNote } from './lookup';
import { readNotesInFolder } from './notes';
import { suggestSkillsFromNotes } from './reflect';
import type { Note, NoteFilter, NoteConsolidationResult, WarmCore } from './schema';
import { warmCorePath, parseWarmCoreLines, readWarmCore } from './warm-core';

const LATEST_TIME = 8.64e15;

/** Newest first, and without the archive unless that is asked for. */
export function listNotes(app: App, request: NoteFilter & PageRequest): Page<Note> & { total: number } {
  const { scope, type, status, tag } = request;
  const notes = readableMemoryFolders(app, request)
    .filter((folder) => (scope ?? folder.scope) === folder.scope)
    .flatMap((folder) => readNotesInFolder(app, folder))
    .filter(
      (note) =>
        (status ? note.status === status : note.status !== 'archived') &&
        (type ?? note.type) === note.type &&
        (!tag || note.tags.includes(tag)),
    );
  const page = paginateBySortKey(
    notes,
    ({ created, path }) => `${LATEST_TIME - (Date.parse(created ?? '') || 0)}${path}`,
    request,
  );
  // An edit in place leaves the folder as it was.
  for (const { path } of page.items) app.files.watch(path);
  return redactSecretsInValue(app, { ...page, total: notes.length });
}

export function readNoteById(app: App, id: string): Note {
  const note = requireNote(app, id);
  app.files.watch(note.path);
  return redactSecretsInValue(app, note);
}

export function listWarmCores(
  app: App,
  viewer: MemoryAccessRequest,
): { items: WarmCore[]; sent: number; skills: NoteConsolidationResult['skills']; diagnostics: Diagnostic[] } {
  const folders = readableMemoryFolders(app, viewer);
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
  const { view } = compileView(app, { profile, harness, project, cwd }, MAY_GUESS_PROJECT);
  const diagnostics = view.diagnostics.filter(({ location }) =>
    folders.some((folder) => location?.path === warmCorePath(folder)),
  );
  return redactSecretsInValue(app, {
    items,
    sent: countWarmCoreLinesInView(view),
    skills: suggestSkillsFromNotes(app, folders),
    diagnostics,
  });
}
