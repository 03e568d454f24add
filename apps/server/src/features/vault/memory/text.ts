// What the memory commands print.
import { plural, shellWord } from '@bindery/schema';
import { type Cell, indented, paint, section, stripControlChars, table } from '../../../core';
import type { AddedNote, ArchiveResult, ConsolidationResult, NoteEffect, RestoreResult } from './schema';

const effectLines = (effects: readonly NoteEffect[]) =>
  effects.map(({ outcome, message }) => (outcome === 'left' ? paint.yellow : String)(stripControlChars(message)));

export function addedText({ id, class: noteClass, scope, effects }: AddedNote): string {
  const next = ' It is searchable now, and "bindery memory reflect" sends it to agents once it repeats.';
  return [
    stripControlChars(`Noted as ${id}: ${noteClass}, ${scope} scope.${effects.length ? '' : next}`),
    ...effectLines(effects),
  ].join('\n');
}

export function archivedText({ archived, effects }: ArchiveResult): string {
  const [first] = archived;
  const undo =
    first &&
    `To take it back: bindery memory restore ${first.why === 'forgotten' ? shellWord(first.archivedAs) : 'ID'}`;
  return [
    `Archived ${plural(archived.length, 'note')}.`,
    ...table(archived.map(({ archivedAs, why }) => [archivedAs, why])),
    ...effectLines(effects),
    ...(undo ? [paint.dim(stripControlChars(undo))] : []),
  ].join('\n');
}

export const restoredText = ({ restored, effects }: RestoreResult): string =>
  [
    `Restored ${plural(restored.length, 'note')}.`,
    ...table(restored.map(({ id, status }) => [id, status])),
    ...effectLines(effects),
  ].join('\n');

export const reflectionText = ({ promoted, merged, single, left, skills }: ConsolidationResult): string =>
  [
    `${plural(promoted.length, 'line')} added to the warm core, ${plural(merged, 'repeat')} merged, and ${plural(single, 'note')} seen only once.`,
    ...table(
      promoted.map(({ scope, class: noteClass, seen, text }): Cell[] => [
        scope,
        noteClass,
        [`seen ${seen} times`, paint.dim],
        text,
      ]),
    ),
    ...section(paint, 'Left out', table(left.map(({ id, why }) => [id, why]))),
    ...section(
      paint,
      'These procedures could be skills',
      skills.flatMap(({ id, text }) => [
        ...indented(text),
        paint.dim(stripControlChars(`    bindery memory promote ${shellWord(id)} --to skill`)),
      ]),
    ),
  ].join('\n');
