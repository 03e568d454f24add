import { oneLine } from '@bindery/engine';
import type { App } from '../../../core/app';
import { changeVault, writeWhole } from '../files';
import { redacted } from '../secrets';
import { coreForEdit, coreLines, corePath, gistOf, whyNotInCore, withLine } from './core';
import { markIfPossible } from './notes';
import { livingOn, type Repeats, repeatsAmong } from './repeats';
import type { Note, Reflection } from './schema';
import { allShelves, type Shelf } from './scopes';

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

/** The core is written before the notes are marked, so that a crash in between is made good by the next run. */
function reflectOn(app: App, shelf: Shelf, hasSecret: ReadonlySet<string>, outcome: Reflection): void {
  const before = coreForEdit(app, shelf);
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
