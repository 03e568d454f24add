// What the memory commands print.
import { plural, shellWord } from '@bindery/schema';
import { type TableCell, indentLines, stdoutPaint, formatSection, stripControlChars, formatTable } from '../../../core';
import type {
  AddedNote,
  NoteArchiveResult,
  NoteConsolidationResult,
  NoteChangeEffect,
  NoteRestoreResult,
} from './schema';

const effectLines = (effects: readonly NoteChangeEffect[]) =>
  effects.map(({ outcome, message }) => (outcome === 'left' ? stdoutPaint.yellow : String)(stripControlChars(message)));

export function formatAddedNote({ id, class: noteClass, scope, effects }: AddedNote): string {
  const next = ' It is searchable now, and "bindery memory reflect" sends it to agents once it repeats.';
  return [
    stripControlChars(`Noted as ${id}: ${noteClass}, ${scope} scope.${effects.length ? '' : next}`),
    ...effectLines(effects),
  ].join('\n');
}

export function formatArchivedNotes({ archived, effects }: NoteArchiveResult): string {
  const [first] = archived;
  const undo =
    first &&
    `To take it back: bindery memory restore ${first.why === 'forgotten' ? shellWord(first.archivedAs) : 'ID'}`;
  return [
    `Archived ${plural(archived.length, 'note')}.`,
    ...formatTable(archived.map(({ archivedAs, why }) => [archivedAs, why])),
    ...effectLines(effects),
    ...(undo ? [stdoutPaint.dim(stripControlChars(undo))] : []),
  ].join('\n');
}

export const formatRestoredNote = ({ restored, effects }: NoteRestoreResult): string =>
  [
    `Restored ${plural(restored.length, 'note')}.`,
    ...formatTable(restored.map(({ id, status }) => [id, status])),
    ...effectLines(effects),
  ].join('\n');

export const formatNoteConsolidation = ({ promoted, merged, single, left, skills }: NoteConsolidationResult): string =>
  [
    `${plural(promoted.length, 'line')} added to the warm core, ${plural(merged, 'repeat')} merged, and ${plural(single, 'note')} seen only once.`,
    ...formatTable(
      promoted.map(({ scope, class: noteClass, seen, text }): TableCell[] => [
        scope,
        noteClass,
        [`seen ${seen} times`, stdoutPaint.dim],
        text,
      ]),
    ),
    ...formatSection(stdoutPaint, 'Left out', formatTable(left.map(({ id, why }) => [id, why]))),
    ...formatSection(
      stdoutPaint,
      'These procedures could be skills',
      skills.flatMap(({ id, text }) => [
        ...indentLines(text),
        stdoutPaint.dim(stripControlChars(`    bindery memory promote ${shellWord(id)} --to skill`)),
      ]),
    ),
  ].join('\n');
