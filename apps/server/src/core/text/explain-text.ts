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
import { listsForExplainText, type RowList } from './explain-lists';
import { problemSection, requestSections } from './explain-summary';
import { formatItemTrace, formatNativeTrace } from './explain-trace';
import { nativeLabel, type PathRoots } from './native-text';
import {
  fitSections,
  SCREEN_COLUMNS,
  SCREEN_ROWS,
  type ScreenSection,
  truncateMiddle,
  truncateToWidth,
  wrap,
} from './screen';
import { type Cell, indented, type Paint, NO_PAINT, section, stripControlChars, table } from './terminal';

export interface TextOptions {
  readonly home: string;
  readonly paint?: Paint;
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

export const viewHeadline = (view: View, home: string): string =>
  stripControlChars(`${subjectOf(view, home)} ${findingOf(view)}`);

const placeOf = ({ project, digest }: View, home: string) =>
  `${withTilde(project.cwd, home)} (${project.reason.message}), digest ${digest.slice(0, 15)}`;

function briefSection({ heading, rows, right, briefWidths = [] }: RowList): ScreenSection {
  const fit = (cell: Cell, column: number): Cell => {
    const cut = (text: string) => (column ? truncateToWidth : truncateMiddle)(text, briefWidths[column] ?? 0);
    return typeof cell === 'string' ? cut(cell) : [cut(cell[0]), cell[1]];
  };
  const linesOf = (shown: number) =>
    table(
      rows.slice(0, shown).map((row) => row.map(fit)),
      right,
    );
  return { heading, count: briefWidths.length && rows.length, wanted: 1, linesOf };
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

function summary(view: View, where: PathRoots, paint: Paint): string[] {
  const whole = viewHeadline(view, where.home);
  const opening =
    truncateToWidth(whole, SCREEN_COLUMNS) === whole
      ? [whole]
      : [truncateMiddle(subjectOf(view, where.home), SCREEN_COLUMNS), ...wrap(findingOf(view))];
  const head = [...opening.map(paint.bold), paint.dim(truncateMiddle(placeOf(view, where.home), SCREEN_COLUMNS))];
  const hint = '"bindery explain --all" lists everything, and "bindery why NAME" traces one thing.';
  const foot = ['', ...[...wrap(footerOf(view)).filter(Boolean), hint].map(paint.dim)];
  const problems = view.diagnostics.filter(({ severity }) => severity !== 'info');
  const sections = [
    problemSection('Problems', problems, { where, paint, brief: true }),
    ...requestSections(view, where, paint, true),
    ...listsForExplainText(view, where, paint).map(briefSection),
  ];
  return [...head, ...fitSections(sections, SCREEN_ROWS - head.length - foot.length, paint), ...foot];
}

function contents({ plan, native }: View, where: PathRoots, paint: Paint): string[] {
  return [
    ...section(paint, 'Text from Bindery', plan.text ? indented(plan.text) : []),
    ...native.flatMap((file) =>
      section(paint, `Text from ${nativeLabel(file, where)}`, file.content ? indented(file.content) : []),
    ),
    ...section(paint, 'Command', plan.args ? indented(commandLine(plan)) : []),
  ];
}

export function formatExplanation(view: View, { home, paint = NO_PAINT, all, content, detailed }: TextOptions): string {
  const { project, profile, harness, diagnostics, withheld } = view;
  const where = { home, root: project.root };
  if (!all && !content && !detailed) return `${summary(view, where, paint).join('\n')}\n`;

  const whole = (one: ScreenSection) => (one.count ? section(paint, one.heading, one.linesOf(one.count)) : []);
  const listed = ({ heading, rows, right }: RowList) => section(paint, heading, table(rows, right));
  const heading = diagnostics.some(({ severity }) => severity !== 'info') ? 'Problems' : 'Notes';
  const lists = listsForExplainText(view, where, paint);
  const body = detailed
    ? [
        ...view.items.flatMap((item) => formatItemTrace(item, view, paint)),
        ...view.native.flatMap((file) => formatNativeTrace(file, view, where, paint)),
        ...lists.filter((list) => list.heading === 'Waived').flatMap(listed),
      ]
    : [
        ...requestSections(view, where, paint, false).flatMap(whole),
        ...lists.flatMap(listed),
        '',
        paint.dim(`${harness.name} takes ${describeSupport(harness.support)}.`),
      ];
  const lines = [
    paint.bold(detailed ? stripControlChars(`${profile.id} on ${harness.name}`) : viewHeadline(view, home)),
    paint.dim(stripControlChars(placeOf(view, home))),
    ...whole(problemSection(heading, diagnostics, { where, paint, brief: false })),
    ...body,
    ...(content ? contents(view, where, paint) : []),
    ...(withheld ? ['', paint.dim(withheld)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
