import {
  type Change,
  describeDiff,
  type Diff,
  isPlainSettings,
  type NativeFile,
  plural,
  signed,
} from '@bindery/schema';
import { nativeLabel, statusCell, withShortPaths } from './native-text';
import { type Cell, type Paint, NO_PAINT, section, stripControlChars, table } from './terminal';

export function formatDiff(diff: Diff, home: string, paint: Paint = NO_PAINT): string {
  const { a, b, summary, settings, changes, native } = diff;
  const where = { home, root: b.project.root };
  const marks = {
    added: ['+', paint.green],
    removed: ['-', paint.red],
    changed: ['~', paint.yellow],
    same: [' ', paint.dim],
  } as const;
  const changeRow = ({ change, key, tokens, cause }: Change): Cell[] => [
    marks[change],
    key,
    signed(tokens),
    [cause.code, paint.dim],
    withShortPaths(cause.message, where),
  ];
  const whyNot = (file: NativeFile | null): Cell => [
    file && file.status !== 'loaded' ? withShortPaths(file.reason.message, where) : '',
    paint.dim,
  ];
  const files = native.filter((row) => !isPlainSettings(row));
  const shown = a.harness === b.harness ? files.filter(({ change }) => change !== 'same') : files;
  const nativeRows = shown.map((row): Cell[] => [
    marks[row.change],
    nativeLabel(row, where),
    statusCell(row.a, paint),
    whyNot(row.a),
    statusCell(row.b, paint),
    whyNot(row.b),
  ]);

  const lines = [
    paint.bold(stripControlChars(`${a.name} → ${b.name}: ${describeDiff(diff)} (estimated).`)),
    ...section(
      paint,
      'Settings',
      table(settings.map(({ field, a: before, b: after }) => [field, `${before ?? 'unset'} → ${after ?? 'unset'}`])),
    ),
    ...section(paint, 'From Bindery', table(changes.map(changeRow), [2])),
    ...section(
      paint,
      'Loaded by the harness itself',
      shown.length ? table([['', '', [a.harness, paint.bold], '', [b.harness, paint.bold]], ...nativeRows]) : [],
    ),
    '',
    paint.dim(
      `Unchanged: ${plural(summary.unchanged, 'item')}${shown.length < files.length ? ` and ${plural(files.length - shown.length, 'native file')}` : ''}.`,
    ),
  ];
  return `${lines.join('\n')}\n`;
}
