import { withTilde } from '@bindery/engine';
import {
  commandLine,
  describeSize,
  describeSupport,
  isAvailable,
  isPlainSettings,
  isSent,
  plural,
  problemCount,
  type View,
} from '@bindery/schema';
import { buildExplainRowLists, type ExplainRowList } from './explain-lists';
import { diagnosticsScreenSection, tokenBudgetScreenSections } from './explain-summary';
import { formatItemProvenance, formatNativeFileProvenance } from './explain-trace';
import { nativeFileLabel, type HomeAndProjectRoot } from './native-text';
import {
  fitSectionsToScreen,
  SCREEN_COLUMNS,
  SCREEN_ROWS,
  type ScreenSection,
  truncateMiddle,
  truncateToWidth,
  wrapText,
} from './screen';
import {
  type TableCell,
  indentLines,
  type TerminalPainter,
  COLOURLESS_PAINTER,
  formatSection,
  stripControlChars,
  formatTable,
} from './terminal';

export interface ExplainTextOptions {
  readonly home: string;
  readonly paint?: TerminalPainter;
  /** List everything, however long that is. */
  readonly all?: boolean;
  /** Add the exact text and command. It implies `all`. */
  readonly content?: boolean;
  /** Trace each item step by step. */
  readonly detailed?: boolean;
}

const subjectOf = ({ profile, harness, project }: View, home: string) =>
  `${profile.id} on ${harness.name} in ${project.id ?? withTilde(project.cwd, home)}:`;
const findingOf = (view: View) => `${describeSize(view)}, ${problemCount(view.diagnostics)}.`;

export const formatViewHeadline = (view: View, home: string): string =>
  stripControlChars(`${subjectOf(view, home)} ${findingOf(view)}`);

const placeOf = ({ project, digest }: View, home: string) =>
  `${withTilde(project.cwd, home)} (${project.reason.message}), digest ${digest.slice(0, 15)}`;

function briefSection({ heading, rows, right, briefWidths = [] }: ExplainRowList): ScreenSection {
  const fit = (cell: TableCell, column: number): TableCell => {
    const cut = (text: string) => (column ? truncateToWidth : truncateMiddle)(text, briefWidths[column] ?? 0);
    return typeof cell === 'string' ? cut(cell) : [cut(cell[0]), cell[1]];
  };
  const linesOf = (shown: number) =>
    formatTable(
      rows.slice(0, shown).map((row) => row.map(fit)),
      right,
    );
  return { heading, count: rows.length, wanted: 1, linesOf };
}

/** Counts what the summary has no section for, and says how to see it. */
function footerOf({ native, items, diagnostics, waived, withheld }: View): string {
  const files = native.filter((file) => !isPlainSettings(file));
  const counts = Object.entries({
    'on demand': files.filter((file) => isAvailable(file) && !isSent(file)).length,
    'found but not loaded': files.filter((file) => !isAvailable(file)).length,
    waived: waived.length,
  }).flatMap(([label, count]) => (count ? `${count} ${label}` : []));
  const notes = diagnostics.filter(({ severity }) => severity === 'info').length;
  if (notes) counts.push(plural(notes, 'note'));
  return [
    counts.length && `Not shown: ${counts.join(', ')}.`,
    items.some(({ enforced, tokens }) => enforced === false && tokens) && 'Instructions are not enforced.',
    withheld,
  ]
    .filter(Boolean)
    .join(' ');
}

function summary(view: View, where: HomeAndProjectRoot, paint: TerminalPainter): string[] {
  const whole = formatViewHeadline(view, where.home);
  const opening =
    truncateToWidth(whole, SCREEN_COLUMNS) === whole
      ? [whole]
      : [truncateMiddle(subjectOf(view, where.home), SCREEN_COLUMNS), ...wrapText(findingOf(view))];
  const head = [...opening.map(paint.bold), paint.dim(truncateMiddle(placeOf(view, where.home), SCREEN_COLUMNS))];
  const hint = '"bindery explain --all" lists everything, and "bindery why NAME" traces one thing.';
  const foot = ['', ...[...wrapText(footerOf(view)).filter(Boolean), hint].map(paint.dim)];
  const problems = view.diagnostics.filter(({ severity }) => severity !== 'info');
  const sections = [
    diagnosticsScreenSection('Problems', problems, { where, paint, brief: true }),
    ...tokenBudgetScreenSections(view, where, paint, true),
    ...buildExplainRowLists(view, where, paint)
      .filter(({ briefWidths }) => briefWidths)
      .map(briefSection),
  ];
  return [...head, ...fitSectionsToScreen(sections, SCREEN_ROWS - head.length - foot.length, paint), ...foot];
}

function contents({ plan, native }: View, where: HomeAndProjectRoot, paint: TerminalPainter): string[] {
  return [
    ...formatSection(paint, 'Text from Bindery', plan.text ? indentLines(plan.text) : []),
    ...native.flatMap((file) =>
      formatSection(paint, `Text from ${nativeFileLabel(file, where)}`, file.content ? indentLines(file.content) : []),
    ),
    ...formatSection(paint, 'Command', plan.args ? indentLines(commandLine(plan)) : []),
  ];
}

export function formatExplanation(
  view: View,
  { home, paint = COLOURLESS_PAINTER, all, content, detailed }: ExplainTextOptions,
): string {
  const { project, profile, harness, diagnostics, withheld } = view;
  const where = { home, root: project.root };
  if (!all && !content && !detailed) return `${summary(view, where, paint).join('\n')}\n`;

  const whole = (one: ScreenSection) => (one.count ? formatSection(paint, one.heading, one.linesOf(one.count)) : []);
  const listed = ({ heading, rows, right }: ExplainRowList) => formatSection(paint, heading, formatTable(rows, right));
  const heading = diagnostics.some(({ severity }) => severity !== 'info') ? 'Problems' : 'Notes';
  const lists = buildExplainRowLists(view, where, paint);
  const body = detailed
    ? [
        ...view.items.flatMap((item) => formatItemProvenance(item, view, paint)),
        ...view.native.flatMap((file) => formatNativeFileProvenance(file, view, where, paint)),
        ...lists.filter((list) => list.heading === 'Waived').flatMap(listed),
      ]
    : [
        ...tokenBudgetScreenSections(view, where, paint, false).flatMap(whole),
        ...lists.flatMap(listed),
        '',
        paint.dim(`${harness.name} takes ${describeSupport(harness.support)}.`),
      ];
  const lines = [
    paint.bold(detailed ? stripControlChars(`${profile.id} on ${harness.name}`) : formatViewHeadline(view, home)),
    paint.dim(stripControlChars(placeOf(view, home))),
    ...whole(diagnosticsScreenSection(heading, diagnostics, { where, paint, brief: false })),
    ...body,
    ...(content ? contents(view, where, paint) : []),
    ...(withheld ? ['', paint.dim(withheld)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
