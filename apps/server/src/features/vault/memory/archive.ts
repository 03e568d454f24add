import { freeName } from '@bindery/engine';
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../../core';
import { changeVault, writeWhole } from '../files';
import { coreForEdit, corePath, gistOf, whyNotInCore, withLine, withoutLines } from './warm-core';
import { allMemoryFolders, type MemoryFolder } from './folders';
import { folderOfNote, hasExpired, markIfPossible, markNote, notesIn, requireNote } from './notes';
import { repeatsOf, unexpiredNotesIn } from './repeats';
import type { Archived, Note } from './schema';

/** Whether any of those lines was there. */
function takeFromCore(app: Pick<App, 'host' | 'machine'>, memory: MemoryFolder, gists: ReadonlySet<string>): boolean {
  const core = coreForEdit(app, memory);
  const rest = withoutLines(core, gists);
  if (rest !== core) writeWhole(app, corePath(memory), rest);
  return rest !== core;
}

/** A correction holds at once, for the note's repeats too. It takes the note's line in the core, where it may. */
export function supersede(
  app: Pick<App, 'files' | 'host' | 'machine'>,
  old: Note,
  correction: Pick<Note, 'scope' | 'class' | 'text' | 'expires'>,
  memory: MemoryFolder,
): { tookItsLine: boolean; warning?: string } {
  markNote(app, old, { status: 'superseded' });
  markIfPossible(app, repeatsOf(app, old), { status: 'superseded' });
  const oldShelf = folderOfNote(app, old);
  if (!takeFromCore(app, oldShelf, new Set([gistOf(old.text)]))) {
    const warning = `The old note's line was not found, and may still be sent in other words: check ${corePath(oldShelf)}.`;
    return { tookItsLine: false, warning: old.status === 'promoted' ? warning : undefined };
  }
  const core = coreForEdit(app, memory);
  if (whyNotInCore(core, correction)) return { tookItsLine: false };
  writeWhole(
    app,
    corePath(memory),
    withLine(withoutLines(core, new Set([gistOf(correction.text)])), correction.class, correction.text),
  );
  return { tookItsLine: true };
}

/** Moves notes to the archive, and takes out of the core each line that no other note stands behind, if it finds one. */
function archive(app: Pick<App, 'files' | 'host' | 'machine'>, memory: MemoryFolder, notes: readonly Note[]): boolean {
  if (!notes.length) return false;
  const standing = new Set(
    unexpiredNotesIn(app, memory).flatMap((note) =>
      notes.some(({ path }) => path === note.path) ? [] : gistOf(note.text),
    ),
  );
  const gone = new Set(
    notes
      .filter(({ status }) => status !== 'active')
      .map(({ text }) => gistOf(text))
      .filter((gist) => !standing.has(gist)),
  );
  const tookLine = takeFromCore(app, memory, gone);
  const inArchive = (name: string) => join(memory.folder, 'archive', `${name}.md`);
  mkdirSync(join(memory.folder, 'archive'), { recursive: true });
  for (const note of notes) {
    const path = inArchive(freeName(note.id, (name) => app.host.stat(inArchive(name)) !== undefined));
    renameSync(note.path, path);
    markIfPossible(app, [{ ...note, path }], { status: 'archived' });
  }
  return tookLine;
}

export function maintain(app: Pick<App, 'events' | 'files' | 'host' | 'machine'>): Archived {
  const archived = allMemoryFolders(app)
    .filter(({ scope }) => scope !== 'global')
    .flatMap((memory) =>
      changeVault(app, 'memory', () => {
        const notes = notesIn(app, memory).filter(({ status }) => status !== 'archived');
        const due = notes.filter((note) => note.status === 'superseded' || hasExpired(app, note));
        archive(app, memory, due);
        return due.map(({ id, status }) => ({ id, why: status === 'superseded' ? status : 'expired' }));
      }),
    );
  return { archived };
}

export const forget = (app: Pick<App, 'events' | 'files' | 'host' | 'machine'>, id: string): Archived =>
  changeVault(app, 'memory', () => {
    const note = requireNote(app, id);
    const memory = folderOfNote(app, note);
    const repeats = notesIn(app, memory).filter(
      ({ status, text }) => status !== 'archived' && gistOf(text) === gistOf(note.text),
    );
    const lineStays = !archive(app, memory, repeats) && note.status === 'promoted';
    const why = lineStays ? `forgotten, but its line was not found: check ${corePath(memory)}` : 'forgotten';
    return { archived: repeats.map((one) => ({ id: one.id, why })) };
  });
