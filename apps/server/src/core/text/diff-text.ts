import {
  type Change,
  describeDiff,
  describeUnlisted,
  type Diff,
  isSettingsRow,
  type NativeFile,
  type NativeRow,
  type Setting,
  signed,
} from '@bindery/schema';
import { valueLines } from './diff-values';
import { nativeLabel, shortPath, statusCell, withShortPaths } from './native-text';
import { type Cell, type Paint, NO_PAINT, section, stripControlChars, table } from './terminal';

export function formatDiff(diff: Diff, home: string, paint: Paint = NO_PAINT): string {
  const { a, b, settings, changes, native, caveat } = diff;
  const where = { home, root: b.project.root };
  const marks = {
    added: ['+', paint.green],
    removed: ['-', paint.red],
    changed: ['~', paint.yellow],
    same: [' ', paint.dim],
  } as const;
  const shorten = (message: string) =>
    message.startsWith('/') ? shortPath(message, where) : withShortPaths(message, where);
  const withValues = (rows: readonly (Change | NativeRow)[], lines: readonly string[]) =>
    lines.flatMap((line, index) => [line, ...(rows[index]?.values ?? []).flatMap((one) => valueLines(one, paint))]);

  const settingRow = ({ field, a: before, b: after, cause = '' }: Setting): Cell[] => [
    field,
    [cause, paint.dim],
    `${before ?? 'unset'} → ${after ?? 'unset'}`,
  ];
  const changeRow = ({ change, key, tokens, cause }: Change): Cell[] => [
    marks[change],
    key,
    signed(tokens),
    [cause.code, paint.dim],
    shorten(cause.message),
  ];
  const whyNot = (file: NativeFile | null): Cell => [
    file && file.status !== 'loaded' ? withShortPaths(file.reason.message, where) : '',
    paint.dim,
  ];
  const causeCell = ({ cause, a: before, b: after }: NativeRow): Cell => {
    const isSaid = [before, after].some((file) => file?.reason.message === cause?.message);
    return [cause ? `${cause.code}${isSaid ? '' : `: ${shorten(cause.message)}`}` : '', paint.dim];
  };
  const files = native.filter((row) => !isSettingsRow(row));
  const shown = a.harness === b.harness ? files.filter(({ change }) => change !== 'same') : files;
  const columnOf = ({ name, harness }: Diff['a']): Cell => [a.harness === b.harness ? name : harness, paint.bold];
  const [heading = '', ...nativeLines] = table([
    ['', '', columnOf(a), '', columnOf(b)],
    ...shown.map((row): Cell[] => [
      marks[row.change],
      nativeLabel(row, where),
      statusCell(row.a, paint),
      whyNot(row.a),
      statusCell(row.b, paint),
      whyNot(row.b),
      causeCell(row),
    ]),
  ]);

  const lines = [
    paint.bold(stripControlChars(`${a.name} → ${b.name}: ${describeDiff(diff)} (estimated).`)),
    ...section(paint, 'Settings', table(settings.map(settingRow))),
    ...section(paint, 'From Bindery', withValues(changes, table(changes.map(changeRow), [2]))),
    ...section(paint, 'Loaded by the harness itself', shown.length ? [heading, ...withValues(shown, nativeLines)] : []),
    '',
    paint.dim(describeUnlisted(diff)),
    ...(caveat ? [stripControlChars(caveat)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
