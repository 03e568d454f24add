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
import {
  type TableCell,
  formatFixLine,
  indentLines,
  type TerminalPainter,
  formatSection,
  stripControlChars,
  formatTable,
} from './terminal';

export const formatLocalTime = (time: string): string =>
  new Date(time).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });

const TITLE_COLUMNS = 60;

export function sessionTitleCell(title: string | null | undefined): TableCell {
  const characters = [...(title ?? '')];
  return characters.length > TITLE_COLUMNS ? `${characters.slice(0, TITLE_COLUMNS - 1).join('')}…` : (title ?? '');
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
    sessionTitleCell(decision.subject?.replace(/\s+/g, ' ')),
    decision.message ?? '',
  ]);

export const formatDenialsAndNotices = (launch: Launch, paint: TerminalPainter): string[] =>
  remarksOn(launch).flatMap(({ kind, message, fix }) => [
    `${(kind === 'error' ? paint.red : paint.yellow)(`${kind}:`)} ${stripControlChars(message)}`,
    formatFixLine(paint, fix),
  ]);

export function formatLaunchList({ items, next }: Page<Launch>, home: string, paint: TerminalPainter): string {
  if (!items.length) return 'Nothing has been launched here yet. Try: bindery run coder';
  const rows = items.map((launch): TableCell[] => [
    launch.id,
    formatLocalTime(launch.startedAt),
    statusCell(launch, paint),
    launch.profile,
    launch.project ?? withTilde(launch.cwd, home),
    [`${launch.harness} ${launch.harnessVersion ?? ''}`, paint.dim],
    [describeMode(launch), paint.dim],
    launch.usage ? describeTokens(launch.usage) : '',
    describeCost(launch.usage, ''),
    sessionTitleCell(launch.title),
  ]);
  return [...formatTable(rows, [7, 8], ''), ...(next ? [paint.dim('There are more: raise --limit.')] : [])].join('\n');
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
