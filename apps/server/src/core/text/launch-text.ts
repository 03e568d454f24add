import { withTilde } from '@bindery/engine';
import {
  describeCost,
  describeDecision,
  describeDetails,
  describeLaunchStatus,
  describeMode,
  describeTokens,
  describeUsage,
  describeUsed,
  type Launch,
  type Page,
  remarksOn,
} from '@bindery/schema';
import { stripVTControlCharacters } from 'node:util';
import { SCREEN_COLUMNS, truncateToWidth, wrapText } from './screen';
import {
  type TableCell,
  formatFixLine,
  indentLines,
  type TerminalPainter,
  formatSection,
  stringWidth,
  stripControlChars,
  formatTable,
} from './terminal';

export const formatLocalTime = (time: string): string =>
  new Date(time).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });

const SUBJECT_COLUMNS = 60;

interface TitledRow {
  readonly cells: readonly TableCell[];
  readonly title: string | null | undefined;
  readonly details: readonly (string | null | undefined)[];
}

export interface ListStyle {
  readonly home: string;
  readonly paint: TerminalPainter;
  readonly inTerminal: boolean;
}

/** A terminal has no room for a title and the details on one line. A pipe gets one line for each, which grep needs. */
export function formatTitledRows(
  rows: readonly TitledRow[],
  right: readonly number[],
  { paint, inTerminal }: ListStyle,
): string[] {
  if (!inTerminal)
    return formatTable(
      rows.map(({ cells, details, title }) => [...cells, ...[...details, title].map((text) => text ?? '')]),
      right,
      '',
    );
  const tableWith = (titleOf: (row: TitledRow) => string) =>
    formatTable(
      rows.map((row) => [...row.cells, titleOf(row)]),
      right,
      '',
    );
  const [sample = ''] = tableWith(() => '…');
  const room = SCREEN_COLUMNS - stringWidth(stripVTControlCharacters(sample)) + 1;
  const lines = tableWith(({ title }) => truncateToWidth(title ?? '', room));
  return rows.flatMap(({ details }, index) => [
    lines[index] ?? '',
    ...wrapText(stripControlChars(details.filter(Boolean).join(', ')), { indent: '  ' }).map(paint.dim),
  ]);
}

function statusCell(launch: Launch, paint: TerminalPainter): TableCell {
  const succeeded = launch.denials.length ? paint.yellow : paint.green;
  const painters = { running: paint.cyan, succeeded, failed: paint.red, cancelled: paint.dim, lost: paint.yellow };
  return [describeLaunchStatus(launch), painters[launch.status]];
}

const decisionRows = ({ decisions = [] }: Launch): TableCell[][] =>
  decisions.map((decision) => [
    describeDecision(decision),
    decision.tool,
    truncateToWidth(decision.subject ?? '', SUBJECT_COLUMNS),
    decision.message ?? '',
  ]);

export const formatDenialsAndNotices = (launch: Launch, paint: TerminalPainter): string[] =>
  remarksOn(launch).flatMap(({ kind, message, fix }) => [
    `${(kind === 'error' ? paint.red : paint.yellow)(`${kind}:`)} ${stripControlChars(message)}`,
    formatFixLine(paint, fix),
  ]);

export function formatLaunchList({ items, next }: Page<Launch>, style: ListStyle): string {
  const { home, paint } = style;
  if (!items.length) return 'Nothing has been launched here yet. Try: bindery run coder';
  const rows = items.map((launch) => ({
    cells: [launch.id, formatLocalTime(launch.startedAt), statusCell(launch, paint)],
    title: launch.title,
    details: [
      launch.profile,
      launch.project ?? withTilde(launch.cwd, home),
      `${launch.harness} ${launch.harnessVersion ?? ''}`.trim(),
      describeMode(launch),
      launch.usage && describeTokens(launch.usage),
      describeCost(launch.usage, ''),
    ],
  }));
  return [...formatTitledRows(rows, [], style), ...(next ? [paint.dim('There are more: raise --limit.')] : [])].join(
    '\n',
  );
}

export function formatLaunch(launch: Launch, home: string, paint: TerminalPainter): string {
  const { id, profile, harness, harnessVersion, cwd, startedAt, exitCode, sessionId, digest, prompt, result } = launch;
  const rows: TableCell[][] = [
    ...(launch.title ? [['Title', launch.title]] : []),
    ['Status', statusCell(launch, paint)],
    ['Profile', `${profile} on ${harness} ${harnessVersion ?? ''}, ${describeMode(launch)}`],
    ['Folder', withTilde(cwd, home)],
    ...(launch.branch ? [['Branch', launch.branch]] : []),
    ['Started', formatLocalTime(startedAt)],
    ['Exit code', String(exitCode ?? '-')],
    ...describeDetails(launch),
    ['Delivered', launch.delivered ? 'yes' : 'not as far as is known'],
    ['Tokens', describeUsage(launch.usage)],
    ['Cost', describeCost(launch.usage)],
    ['Used', describeUsed(launch.used)],
    ['Changed', launch.changedFiles ? launch.changedFiles.join(', ') || 'no file' : 'unknown'],
    ['Digest', digest],
    ['Compare', `bindery diff launch:${id} now`],
    ...(sessionId ? [['Resume', `bindery run --resume ${id}`]] : []),
  ];
  return [
    paint.bold(`Launch ${id}`),
    ...formatTable(rows),
    ...formatDenialsAndNotices(launch, paint),
    ...formatSection(paint, 'Permissions', formatTable(decisionRows(launch))),
    ...formatSection(paint, 'Prompt', prompt ? indentLines(prompt) : []),
    ...formatSection(paint, 'Result', result ? indentLines(result) : []),
  ].join('\n');
}
