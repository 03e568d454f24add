import {
  type CatalogChange,
  type ChangeDetail,
  describeChange,
  describeDoor,
  describeUndoState,
  type EntryAction,
  entryCount,
  type FieldChange,
  formatNumber,
  type Page,
  plural,
  type UndoResult,
} from '@bindery/schema';
import { formatLocalTime } from './launch-text';
import { type TableCell, type TerminalPainter, stripControlChars, formatTable } from './terminal';

const signOf = (action: EntryAction, paint: TerminalPainter): readonly [string, TerminalPainter['dim']] =>
  (({ created: ['+', paint.green], updated: ['~', paint.yellow], deleted: ['-', paint.red] }) as const)[action];

export function formatChangeList(
  { items, next }: Page<CatalogChange>,
  { key }: { key?: string },
  paint: TerminalPainter,
): string {
  if (!items.length)
    return key === undefined
      ? 'The history has no changes to show. Every write to the catalog appears here.'
      : stripControlChars(`No change in the history touched ${key}. A key is KIND:ID, such as project:shop.`);
  const rows = items.map((change): TableCell[] => [
    String(change.id),
    [formatLocalTime(change.at), paint.dim],
    describeDoor(change),
    change.undoneBy === null ? describeChange(change) : [describeChange(change), paint.dim],
    [describeUndoState(change), paint.yellow],
  ]);
  return [...formatTable(rows, [0], ''), ...(next ? [paint.dim(`For older changes, add --cursor ${next}`)] : [])].join(
    '\n',
  );
}

/** Values are JSON, so that "2" differs from 2 and each stays on its line. */
export function formatFieldChange(
  { field, before, after, added, removed }: FieldChange,
  action: EntryAction,
  paint: TerminalPainter,
): string {
  const json = (value: unknown) => (value === undefined ? 'not set' : stripControlChars(JSON.stringify(value)));
  const name = `    ${stripControlChars(field)}:`;
  if (action !== 'updated') return `${name} ${json(action === 'created' ? after : before)}`;
  if (!added || !removed) return `${name} ${paint.red(json(before))} → ${paint.green(json(after))}`;
  const members = [
    ...added.map((member) => paint.green(`+${json(member)}`)),
    ...removed.map((member) => paint.red(`-${json(member)}`)),
  ];
  return `${name} ${members.join(' ')}`;
}

export function formatChange(change: ChangeDetail, paint: TerminalPainter): string {
  const { id, at, launch, items, next } = change;
  const facts = [
    formatLocalTime(at),
    describeDoor(change),
    launch && `in the launch ${launch}`,
    describeUndoState(change),
  ];
  const more = `It has ${plural(entryCount(change), 'entry', 'entries')}. For the next ones, add --cursor ${next}`;
  return [
    paint.bold(stripControlChars(`Change ${id} ${describeChange(change)}.`)),
    stripControlChars(facts.filter(Boolean).join(', ')),
    '',
    ...items.flatMap(({ key, action, fields }) => [
      ...formatTable([[signOf(action, paint), key]], [], ''),
      ...fields.map((field) => formatFieldChange(field, action, paint)),
    ]),
    ...(next ? [paint.dim(more)] : []),
  ].join('\n');
}

export function formatUndoResult({ undone, change }: UndoResult, paint: TerminalPainter): string {
  const what = `change ${undone.id} (${describeDoor(undone)}, ${formatLocalTime(undone.at)}), which ${describeChange(undone)}`;
  if (!change) return stripControlChars(`This would undo ${what}. Nothing is in the way.`);
  const hidden = entryCount(change) - change.entries.length;
  return [
    paint.bold(stripControlChars(`Undid ${what}.`)),
    ...formatTable(change.entries.map(({ key, action, fields }) => [signOf(action, paint), key, fields.join(', ')])),
    ...(hidden ? [`  and ${formatNumber(hidden)} more: bindery history ${change.id}`] : []),
    `To reverse this: bindery undo ${change.id}`,
  ].join('\n');
}
