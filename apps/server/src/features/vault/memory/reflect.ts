import { oneLine } from '@bindery/engine';
import type { App } from '../../../core';
import { changeVaultUnderLock, writeVaultFile } from '../files';
import { redactSecretsInValue } from '../secrets';
import { allMemoryFolders, type MemoryFolder } from './folders';
import { updateReadableNotes } from './notes';
import { groupDuplicateNotes, type DuplicateNoteGroup, unexpiredNotesIn } from './repeats';
import type { Note, NoteConsolidationResult } from './schema';
import {
  warmCorePath,
  parseWarmCoreLines,
  readWarmCoreForEdit,
  duplicateKeyOfNoteText,
  whyNotInWarmCore,
  withWarmCoreLine,
} from './warm-core';

const summary = (repeats: DuplicateNoteGroup) => ({
  id: repeats[0].id,
  scope: repeats[0].scope,
  class: repeats[0].class,
  text: oneLine(repeats[0].text),
  seen: repeats.length,
});

export const suggestSkillsFromNotes = (
  app: Pick<App, 'files' | 'host' | 'machine'>,
  folders: readonly MemoryFolder[],
): NoteConsolidationResult['skills'] =>
  folders
    .filter(({ scope }) => scope !== 'global')
    .flatMap((folder) =>
      groupDuplicateNotes(unexpiredNotesIn(app, folder).filter((note) => note.class === 'procedure')),
    )
    .filter(
      (repeats) =>
        repeats.length > 1 && !repeats.some(({ promotions }) => promotions.some((key) => key.startsWith('skill:'))),
    )
    .map(summary);

function reflectOnFolder(
  app: Pick<App, 'files' | 'host' | 'machine'>,
  folder: MemoryFolder,
  hasSecret: ReadonlySet<string>,
  outcome: NoteConsolidationResult,
): void {
  const before = readWarmCoreForEdit(app, folder);
  const known = new Set(parseWarmCoreLines(before).map(({ text }) => duplicateKeyOfNoteText(text)));
  const inCore: Note[] = [];
  let core = before;
  for (const repeats of groupDuplicateNotes(
    unexpiredNotesIn(app, folder).filter(({ status }) => status === 'active'),
  )) {
    const [first] = repeats;
    if (known.has(duplicateKeyOfNoteText(first.text))) {
      outcome.merged += repeats.length;
      inCore.push(...repeats);
      continue;
    }
    const why = hasSecret.has(first.path) ? 'it seems to hold a secret' : whyNotInWarmCore(core, first);
    if (repeats.length < 2) outcome.single++;
    else if (why) outcome.left.push({ ...summary(repeats), why });
    else {
      core = withWarmCoreLine(core, first.class, first.text);
      outcome.promoted.push(summary(repeats));
      inCore.push(...repeats);
    }
  }
  if (core !== before) writeVaultFile(app, warmCorePath(folder), core);
  updateReadableNotes(app, inCore, { status: 'promoted' });
}

export function consolidateNotes(app: Pick<App, 'events' | 'files' | 'host' | 'machine'>): NoteConsolidationResult {
  const folders = allMemoryFolders(app).filter(({ scope }) => scope !== 'global' && scope !== 'session');
  const notes = folders.flatMap((folder) => unexpiredNotesIn(app, folder)).filter(({ status }) => status === 'active');
  const hasSecret = new Set(notes.filter(({ text }) => app.host.findSecrets(text).length).map(({ path }) => path));
  const outcome: NoteConsolidationResult = { promoted: [], merged: 0, single: 0, left: [], skills: [] };
  changeVaultUnderLock(app, 'memory', () => folders.forEach((one) => reflectOnFolder(app, one, hasSecret, outcome)));
  return redactSecretsInValue(app, { ...outcome, skills: suggestSkillsFromNotes(app, folders) });
}
