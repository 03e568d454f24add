import { withTilde } from '@bindery/engine';
import {
  describeCost,
  describeTokens,
  describeTotal,
  describeTrim,
  shellWord,
  type Trim,
  type Failure,
  formatNumber,
  plural,
  type SessionList,
  type UsageItem,
  type UsageReport,
} from '@bindery/schema';
import { formatLocalTime, formatTitledRows, type ListStyle } from './launch-text';
import { type TableCell, type TerminalPainter, formatSection, stripControlChars, formatTable } from './terminal';

const SHOWN_ITEMS = 25;

const readingNoticeLines = (notices: readonly Failure[], paint: TerminalPainter): string[] =>
  notices.map(({ message, fix }) => paint.dim(stripControlChars(`note: ${message} ${fix}`)));

export function formatSessionList({ items, next, notices }: SessionList, style: ListStyle): string {
  const { home, paint } = style;
  const rows = items.map(({ endedAt, harness, project, cwd, usage, title, launches }) => ({
    cells: [formatLocalTime(endedAt), harness, describeTokens(usage), describeCost(usage, '')],
    title,
    details: [
      `in ${project ?? (cwd ? withTilde(cwd, home) : 'an unknown folder')}`,
      launches.length ? `launch ${launches.at(-1)}` : 'without Bindery',
    ],
  }));
  return [
    ...(rows.length ? formatTitledRows(rows, [2, 3], style) : ['No transcript of a session was found.']),
    ...(next ? [paint.dim('There are more: raise --limit.')] : []),
    ...readingNoticeLines(notices, paint),
  ].join('\n');
}

const itemRow = (
  { kind, name, harness, tokens, offered, uses, lastUsedAt }: UsageItem,
  paint: TerminalPainter,
): TableCell[] => [
  [kind, paint.dim],
  name,
  [harness, paint.dim],
  tokens === null ? 'unknown' : formatNumber(tokens),
  formatNumber(offered),
  formatNumber(uses),
  lastUsedAt ? formatLocalTime(lastUsedAt) : ['never', paint.yellow],
];

export function formatUsageReport(report: UsageReport, all: boolean, paint: TerminalPainter): string {
  const shown = all ? report.items : report.items.filter(({ builtIn }) => !builtIn).slice(0, SHOWN_ITEMS);
  const hidden = report.items.length - shown.length;
  const heading = ['', '', '', 'Tokens', 'Sessions', 'Uses', 'Last used'].map((text): TableCell => [text, paint.dim]);
  const hasUnused = shown.some(({ uses, key }) => !uses && !key);
  return [
    paint.bold(describeTotal(report)),
    ...(shown.length ? ['', ...formatTable([heading, ...shown.map((item) => itemRow(item, paint))], [3, 4, 5])] : []),
    ...(hidden
      ? [paint.dim(`--all lists ${plural(hidden, 'more item')}, such as those that come with a harness.`)]
      : []),
    ...(hasUnused ? ['', 'To switch off what is never used: bindery trim PROFILE'] : []),
    ...readingNoticeLines(report.notices, paint),
  ].join('\n');
}

export function formatTrimResult(trim: Trim, paint: TerminalPainter): string {
  const { items, kept, written, profile } = trim;
  const nounOf = (list: string): TableCell => [list.slice(0, -1), paint.dim];
  const rows = items.map(({ list, name, tokens, offered }): TableCell[] => [
    nounOf(list),
    name,
    tokens === null ? 'size unknown' : plural(tokens, 'token'),
    [`offered in ${plural(offered, 'session')}, and never used`, paint.dim],
  ]);
  const next = written ? 'To take it back: bindery undo' : `To write it: bindery trim ${shellWord(profile)} --yes`;
  return [
    stripControlChars(describeTrim(trim)),
    ...(rows.length ? ['', ...formatTable(rows, [2])] : []),
    ...formatSection(
      paint,
      'Unused, and left on',
      formatTable(kept.map(({ list, name, why }) => [nounOf(list), name, why])),
    ),
    ...(rows.length ? ['', stripControlChars(next)] : []),
    ...readingNoticeLines(trim.notices, paint),
  ].join('\n');
}
