import { oneLine } from '@bindery/engine';
import { Refusal } from '../../refusal';
import type { App } from '../../services/app';
import { changeVault, readForEdit, redacted, writeWhole } from '../../services/vault';
import { CORE_LINES, coreLines, corePath, emptyCore, gistOf, LINE_CHARACTERS, withLine } from './core';
import { hasExpired, markNote, notesOn, shelfWith } from './notes';
import type { Note, Reflection } from './schema';
import { allShelves, type Shelf } from './scopes';

export type Repeats = readonly [Note, ...Note[]];

/** The notes that say the same, oldest first, with those seen most often first. */
function repeatsAmong(notes: readonly Note[]): Repeats[] {
  const groups = new Map<string, [Note, ...Note[]]>();
  for (const note of notes.toSorted((a, b) => (a.created ?? '').localeCompare(b.created ?? ''))) {
    const gist = gistOf(note.text);
    if (gist && !groups.get(gist)?.push(note)) groups.set(gist, [note]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export const livingOn = (app: App, shelf: Shelf): Note[] =>
  notesOn(app, shelf).filter((note) => ['active', 'promoted'].includes(note.status) && !hasExpired(app, note));

export const repeatsOf = (app: App, note: Note): Note[] =>
  livingOn(app, shelfWith(app, note)).filter(({ text }) => gistOf(text) === gistOf(note.text));

const summary = (repeats: Repeats) => ({
  id: repeats[0].id,
  scope: repeats[0].scope,
  class: repeats[0].class,
  text: oneLine(repeats[0].text),
  seen: repeats.length,
});

export const skillOffers = (app: App, shelves: readonly Shelf[]): Reflection['skills'] =>
  shelves
    .filter(({ scope }) => scope !== 'global')
    .flatMap((shelf) => repeatsAmong(livingOn(app, shelf).filter((note) => note.class === 'procedure')))
    .filter((repeats) => repeats.length > 1 && !repeats.some(({ promotedTo }) => promotedTo?.startsWith('skill:')))
    .map(summary);

export function whyNotInCore(
  core: string,
  { text, scope, expires }: Pick<Note, 'text' | 'scope' | 'expires'>,
): string | undefined {
  if (expires && scope !== 'session') return 'it expires, and the core is for what lasts';
  if (scope === 'session') return 'a session has no core';
  if (oneLine(text).length > LINE_CHARACTERS) return 'it is too long for a line of the core';
  return coreLines(core).length >= CORE_LINES ? `the core has its ${CORE_LINES} lines` : undefined;
}

/** A note with broken front matter still counts. It is left as it is, and check reports it. */
export function markIfPossible(app: App, notes: readonly Note[], changes: Record<string, string>): void {
  for (const note of notes)
    try {
      markNote(app, note, changes);
    } catch (error) {
      if (!(error instanceof Refusal && error.problem.code === 'file-unreadable')) throw error;
    }
}

/** The core is written before the notes are marked, so that a crash in between is made good by the next run. */
function reflectOn(app: App, shelf: Shelf, hasSecret: ReadonlySet<string>, outcome: Reflection): void {
  const before = readForEdit(app.host, corePath(shelf)) ?? emptyCore(app.machine.now());
  const known = new Set(coreLines(before).map(({ text }) => gistOf(text)));
  const taken: Note[] = [];
  let core = before;
  for (const repeats of repeatsAmong(livingOn(app, shelf).filter(({ status }) => status === 'active'))) {
    const [first] = repeats;
    if (known.has(gistOf(first.text))) {
      outcome.merged += repeats.length;
      taken.push(...repeats);
      continue;
    }
    const why = hasSecret.has(first.path) ? 'it seems to hold a secret' : whyNotInCore(core, first);
    if (repeats.length < 2) outcome.single++;
    else if (why) outcome.left.push({ ...summary(repeats), why });
    else {
      core = withLine(core, first.class, first.text);
      outcome.promoted.push(summary(repeats));
      taken.push(...repeats);
    }
  }
  if (core !== before) writeWhole(app, corePath(shelf), core);
  markIfPossible(app, taken, { status: 'promoted' });
}

export async function reflect(app: App): Promise<Reflection> {
  const shelves = allShelves(app).filter(({ scope }) => scope !== 'global' && scope !== 'session');
  const notes = shelves.flatMap((shelf) => livingOn(app, shelf)).filter(({ status }) => status === 'active');
  const hasSecret = await app.scanner.around(
    (findSecrets) => new Set(notes.flatMap(({ text, path }) => (findSecrets(text).length ? path : []))),
  );
  const outcome: Reflection = { promoted: [], merged: 0, single: 0, left: [], skills: [] };
  for (const shelf of shelves) changeVault(app, 'memory', () => reflectOn(app, shelf, hasSecret, outcome));
  return redacted(app, { ...outcome, skills: skillOffers(app, shelves) });
}
