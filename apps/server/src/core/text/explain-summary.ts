// What explain opens with: the problems, the largest parts and what has no size.
import {
  type Diagnostic,
  formatNumber,
  type PartGroup,
  plural,
  requestGroups,
  type RequestPart,
  SEVERITY_LEVELS,
  shareOf,
  type View,
} from '@bindery/schema';
import { formatWrappedDiagnostics } from './diagnostics-text';
import { type HomeAndProjectRoot, shortenPath, shortenPathsInText } from './native-text';
import { type ScreenSection, truncateMiddle, truncateToWidth } from './screen';
import { type TableCell, type TerminalPainter, formatTable } from './terminal';

const BAR_COLUMNS = 24;
const LABEL_COLUMNS = 56;
const MOST_BARS = 10;

/** The message, followed by its file and line where it does not name them itself. Line 1 stands for the whole file. */
function locatedMessage({ message, location }: Diagnostic, where: HomeAndProjectRoot): string {
  const text = shortenPathsInText(message, where);
  if (!location) return text;
  const path = shortenPath(location.path, where);
  const { line } = location;
  const place = line ? `${path}:${line}` : path;
  if (!text.includes(path)) return `${text} (${place})`;
  const isLocated = !line || line === 1 || text.includes(place) || text.includes(`line ${line}`);
  return isLocated ? text : `${text} (line ${line})`;
}

/** Worst first, and one of each code before a second of any, so that one fault in many files hides no other. */
function inOrderOfInterest(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const counts = new Map<string, number>();
  return diagnostics
    .map((found) => {
      counts.set(found.code, (counts.get(found.code) ?? 0) + 1);
      return { found, level: SEVERITY_LEVELS.indexOf(found.severity), turn: counts.get(found.code) ?? 0 };
    })
    .sort((a, b) => a.level - b.level || a.turn - b.turn)
    .map(({ found }) => found);
}

export function diagnosticsScreenSection(
  heading: string,
  diagnostics: readonly Diagnostic[],
  { where, paint, brief }: { where: HomeAndProjectRoot; paint: TerminalPainter; brief: boolean },
): ScreenSection {
  const sorted = inOrderOfInterest(diagnostics);
  const shortened = (found: Diagnostic) => ({
    ...found,
    message: locatedMessage(found, where),
    fix: shortenPathsInText(found.fix, where),
  });
  const linesOf = (shown: number) => formatWrappedDiagnostics(sorted.slice(0, shown).map(shortened), paint, { brief });
  return { heading, count: sorted.length, wanted: 5, linesOf };
}

function barsOf({ parts, foldsTo, tokens }: PartGroup): Pick<RequestPart, 'label' | 'tokens'>[] {
  const sized = parts.filter((part) => part.tokens > 0);
  if (!foldsTo || sized.length < 2) return sized;
  const counts = [...new Set(sized.map(({ noun }) => noun))].map((noun) =>
    plural(sized.filter((part) => part.noun === noun).length, noun),
  );
  const label = `${counts.join(', ')} ${foldsTo}`;
  const isTooLong = counts.length > 1 && label.length > LABEL_COLUMNS;
  return [{ label: isTooLong ? `${plural(sized.length, 'part')} ${foldsTo}` : label, tokens }];
}

function largestParts(groups: readonly PartGroup[], total: number, paint: TerminalPainter): ScreenSection {
  const bars = groups.flatMap(barsOf).sort((a, b) => b.tokens - a.tokens);
  const linesOf = (wanted: number) => {
    const shown = wanted === bars.length - 1 ? bars.length : wanted;
    const rest = bars.slice(shown);
    const others = {
      label: `${formatNumber(rest.length)} smaller parts`,
      tokens: rest.reduce((sum, bar) => sum + bar.tokens, 0),
    };
    const rows = [...bars.slice(0, shown), ...(rest.length ? [others] : [])];
    const largest = Math.max(...rows.map(({ tokens }) => tokens));
    const rowOf = (bar: (typeof rows)[number]): TableCell[] => [
      truncateMiddle(bar.label, LABEL_COLUMNS),
      formatNumber(bar.tokens),
      [shareOf(bar.tokens, total), paint.dim],
      ['█'.repeat(Math.round((BAR_COLUMNS * bar.tokens) / largest)) || '▏', bar === others ? paint.dim : paint.cyan],
    ];
    return formatTable(rows.map(rowOf), [1, 2]);
  };
  const count = Math.min(bars.length, MOST_BARS);
  return { heading: 'Largest parts, in tokens', count, wanted: 5, linesOf, countsTheRest: true };
}

export function tokenBudgetScreenSections(
  view: View,
  where: HomeAndProjectRoot,
  paint: TerminalPainter,
  brief: boolean,
): ScreenSection[] {
  const groups = requestGroups(view, (path) => shortenPath(path, where));
  const uncounted = groups.flatMap(({ parts }) => parts.filter((part) => part.uncounted && !part.measured));
  const rowOf = ({ id, label, shortLabel, noun, uncounted: why = '' }: RequestPart): TableCell[] => {
    if (!brief) return [label, [why, paint.dim]];
    const name = id && label !== shortLabel ? `${noun} ${shortLabel}` : label;
    return [truncateMiddle(name, 41), [truncateToWidth(why, 55), paint.dim]];
  };
  return [
    largestParts(groups, view.budget.total, paint),
    {
      heading: 'Not counted',
      count: uncounted.length,
      wanted: 3,
      linesOf: (shown) => formatTable(uncounted.slice(0, shown).map(rowOf)),
    },
  ];
}
