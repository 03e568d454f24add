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
import { formatOldAndNewValue } from './diff-values';
import { nativeFileLabel, shortenPath, nativeFileStatusCell, shortenPathsInText } from './native-text';
import {
  type TableCell,
  type TerminalPainter,
  COLOURLESS_PAINTER,
  formatSection,
  stripControlChars,
  formatTable,
} from './terminal';

export function formatDiff(diff: Diff, home: string, paint: TerminalPainter = COLOURLESS_PAINTER): string {
  const { a, b, settings, changes, native, caveat } = diff;
  const where = { home, root: b.project.root };
  const marks = {
    added: ['+', paint.green],
    removed: ['-', paint.red],
    changed: ['~', paint.yellow],
    same: [' ', paint.dim],
  } as const;
  const shorten = (message: string) =>
    message.startsWith('/') ? shortenPath(message, where) : shortenPathsInText(message, where);
  const withValues = (rows: readonly (Change | NativeRow)[], lines: readonly string[]) =>
    lines.flatMap((line, index) => [
      line,
      ...(rows[index]?.values ?? []).flatMap((one) => formatOldAndNewValue(one, paint)),
    ]);

  const settingRow = ({ field, a: before, b: after, cause = '' }: Setting): TableCell[] => [
    field,
    [cause, paint.dim],
    `${before ?? 'unset'} → ${after ?? 'unset'}`,
  ];
  const changeRow = ({ change, key, tokens, cause }: Change): TableCell[] => [
    marks[change],
    key,
    signed(tokens),
    [cause.code, paint.dim],
    shorten(cause.message),
  ];
  const whyNot = (file: NativeFile | null): TableCell => [
    file && file.status !== 'loaded' ? shortenPathsInText(file.reason.message, where) : '',
    paint.dim,
  ];
  const causeCell = ({ cause, a: before, b: after }: NativeRow): TableCell => {
    const isSaid = [before, after].some((file) => file?.reason.message === cause?.message);
    return [cause ? `${cause.code}${isSaid ? '' : `: ${shorten(cause.message)}`}` : '', paint.dim];
  };
  const files = native.filter((row) => !isSettingsRow(row));
  const shown = a.harness === b.harness ? files.filter(({ change }) => change !== 'same') : files;
  const columnOf = ({ name, harness }: Diff['a']): TableCell => [a.harness === b.harness ? name : harness, paint.bold];
  const [heading = '', ...nativeLines] = formatTable([
    ['', '', columnOf(a), '', columnOf(b)],
    ...shown.map((row): TableCell[] => [
      marks[row.change],
      nativeFileLabel(row, where),
      nativeFileStatusCell(row.a, paint),
      whyNot(row.a),
      nativeFileStatusCell(row.b, paint),
      whyNot(row.b),
      causeCell(row),
    ]),
  ]);

  const lines = [
    paint.bold(stripControlChars(`${a.name} → ${b.name}: ${describeDiff(diff)} (estimated).`)),
    ...formatSection(paint, 'Settings', formatTable(settings.map(settingRow))),
    ...formatSection(paint, 'From Bindery', withValues(changes, formatTable(changes.map(changeRow), [2]))),
    ...formatSection(
      paint,
      'Loaded by the harness itself',
      shown.length ? [heading, ...withValues(shown, nativeLines)] : [],
    ),
    '',
    paint.dim(describeUnlisted(diff)),
    ...(caveat ? [stripControlChars(caveat)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
