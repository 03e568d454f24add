import { freeName } from '@bindery/engine';
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../../core/app';
import { changeVault, writeWhole } from '../files';
import { coreForEdit, corePath, gistOf, whyNotInCore, withLine, withoutLines } from './core';
import { hasExpired, markIfPossible, markNote, notesOn, requireNote, shelfWith } from './notes';
import { livingOn, repeatsOf } from './repeats';
import type { Archived, Note } from './schema';
import { allShelves, type Shelf } from './scopes';

/** Whether any of those lines was there. */
function takeFromCore(app: App, shelf: Shelf, gists: ReadonlySet<string>): boolean {
  const core = coreForEdit(app, shelf);
  const rest = withoutLines(core, gists);
  if (rest !== core) writeWhole(app, corePath(shelf), rest);
  return rest !== core;
}

/** A correction holds at once, for the note's repeats too. It takes the note's line in the core, where it may. */
export function supersede(
  app: App,
  old: Note,
  correction: Pick<Note, 'scope' | 'class' | 'text' | 'expires'>,
  shelf: Shelf,
): { tookItsLine: boolean; warning?: string } {
  markNote(app, old, { status: 'superseded' });
  markIfPossible(app, repeatsOf(app, old), { status: 'superseded' });
  const oldShelf = shelfWith(app, old);
  if (!takeFromCore(app, oldShelf, new Set([gistOf(old.text)]))) {
    const warning = `The old note's line was not found, and may still be sent in other words: check ${corePath(oldShelf)}.`;
    return { tookItsLine: false, warning: old.status === 'promoted' ? warning : undefined };
  }
  const core = coreForEdit(app, shelf);
  if (whyNotInCore(core, correction)) return { tookItsLine: false };
  writeWhole(
    app,
    corePath(shelf),
    withLine(withoutLines(core, new Set([gistOf(correction.text)])), correction.class, correction.text),
  );
  return { tookItsLine: true };
}

/** Moves notes to the archive, and takes out of the core each line that no other note stands behind, if it finds one. */
function archive(app: App, shelf: Shelf, notes: readonly Note[]): boolean {
  if (!notes.length) return false;
  const standing = new Set(
    livingOn(app, shelf).flatMap((note) => (notes.some(({ path }) => path === note.path) ? [] : gistOf(note.text))),
  );
  const gone = new Set(
    notes
      .filter(({ status }) => status !== 'active')
      .map(({ text }) => gistOf(text))
      .filter((gist) => !standing.has(gist)),
  );
  const tookLine = takeFromCore(app, shelf, gone);
  const inArchive = (name: string) => join(shelf.folder, 'archive', `${name}.md`);
  mkdirSync(join(shelf.folder, 'archive'), { recursive: true });
  for (const note of notes) {
    const path = inArchive(freeName(note.id, (name) => app.host.stat(inArchive(name)) !== undefined));
    renameSync(note.path, path);
    markIfPossible(app, [{ ...note, path }], { status: 'archived' });
  }
  return tookLine;
}

export function maintain(app: App): Archived {
  const archived = allShelves(app)
    .filter(({ scope }) => scope !== 'global')
    .flatMap((shelf) =>
      changeVault(app, 'memory', () => {
        const notes = notesOn(app, shelf).filter(({ status }) => status !== 'archived');
        const due = notes.filter((note) => note.status === 'superseded' || hasExpired(app, note));
        archive(app, shelf, due);
        return due.map(({ id, status }) => ({ id, why: status === 'superseded' ? status : 'expired' }));
      }),
    );
  return { archived };
}

export const forget = (app: App, id: string): Archived =>
  changeVault(app, 'memory', () => {
    const note = requireNote(app, id);
    const shelf = shelfWith(app, note);
    const repeats = notesOn(app, shelf).filter(
      ({ status, text }) => status !== 'archived' && gistOf(text) === gistOf(note.text),
    );
    const lineStays = !archive(app, shelf, repeats) && note.status === 'promoted';
    const why = lineStays ? `forgotten, but its line was not found: check ${corePath(shelf)}` : 'forgotten';
    return { archived: repeats.map((one) => ({ id: one.id, why })) };
  });
