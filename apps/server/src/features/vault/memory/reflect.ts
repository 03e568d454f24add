import { oneLine } from '@bindery/engine';
import type { App } from '../../../core';
import { changeVault, writeWhole } from '../files';
import { redacted } from '../secrets';
import { coreForEdit, coreLines, corePath, gistOf, whyNotInCore, withLine } from './warm-core';
import { allMemoryFolders, type MemoryFolder } from './folders';
import { markIfPossible } from './notes';
import { type Repeats, repeatsAmong, unexpiredNotesIn } from './repeats';
import type { Note, Reflection } from './schema';

const summary = (repeats: Repeats) => ({
  id: repeats[0].id,
  scope: repeats[0].scope,
  class: repeats[0].class,
  text: oneLine(repeats[0].text),
  seen: repeats.length,
});

export const skillOffers = (
  app: Pick<App, 'files' | 'host' | 'machine'>,
  memories: readonly MemoryFolder[],
): Reflection['skills'] =>
  memories
    .filter(({ scope }) => scope !== 'global')
    .flatMap((memory) => repeatsAmong(unexpiredNotesIn(app, memory).filter((note) => note.class === 'procedure')))
    .filter((repeats) => repeats.length > 1 && !repeats.some(({ promotedTo }) => promotedTo?.startsWith('skill:')))
    .map(summary);

/** The core is written before the notes are marked, so that a crash in between is made good by the next run. */
function reflectOn(
  app: Pick<App, 'files' | 'host' | 'machine'>,
  memory: MemoryFolder,
  hasSecret: ReadonlySet<string>,
  outcome: Reflection,
): void {
  const before = coreForEdit(app, memory);
  const known = new Set(coreLines(before).map(({ text }) => gistOf(text)));
  const taken: Note[] = [];
  let core = before;
  for (const repeats of repeatsAmong(unexpiredNotesIn(app, memory).filter(({ status }) => status === 'active'))) {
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
  if (core !== before) writeWhole(app, corePath(memory), core);
  markIfPossible(app, taken, { status: 'promoted' });
}

export function reflect(app: Pick<App, 'events' | 'files' | 'host' | 'machine'>): Reflection {
  const memories = allMemoryFolders(app).filter(({ scope }) => scope !== 'global' && scope !== 'session');
  const notes = memories.flatMap((memory) => unexpiredNotesIn(app, memory)).filter(({ status }) => status === 'active');
  const hasSecret = new Set(notes.flatMap(({ text, path }) => (app.host.findSecrets(text).length ? path : [])));
  const outcome: Reflection = { promoted: [], merged: 0, single: 0, left: [], skills: [] };
  for (const memory of memories) changeVault(app, 'memory', () => reflectOn(app, memory, hasSecret, outcome));
  return redacted(app, { ...outcome, skills: skillOffers(app, memories) });
}
