// The answer to "why": each step from a source to the model.
import {
  describeStep,
  type Item,
  type NativeFile,
  nativeReason,
  nativeState,
  otherRouteOf,
  plural,
  sourceName,
  type Step,
  type View,
} from '@bindery/schema';
import { nativeFileLabel, type HomeAndProjectRoot, shortenPath, shortenPathsInText } from './native-text';
import { type TableCell, indentLines, type TerminalPainter, formatSection, formatTable } from './terminal';

const FATES = { always: 'always loaded', 'on-demand': 'loaded on demand', omitted: 'omitted' };

function stepRow(step: Step, paint: TerminalPainter): TableCell[] {
  const text = describeStep(step);
  return [[step.layer, paint.dim], step.source, step.overridden ? [`${text} (overridden)`, paint.strikethrough] : text];
}

export function formatItemProvenance(item: Item, view: View, paint: TerminalPainter): string[] {
  const target = [item.target, item.nativeName && `as ${item.nativeName}`, item.enforced === false && '(not enforced)']
    .filter(Boolean)
    .join(' ');
  const rows = [
    ...item.provenance.map((step) => stepRow(step, paint)),
    ...(item.target ? [[['target', paint.dim] as const, '', target]] : []),
  ];
  const route = otherRouteOf(item, view);
  const fate = route
    ? `reaches the model another way: ${route}`
    : `is ${FATES[item.inclusion]}: ${item.reason.message}`;
  return [
    ...formatSection(paint, `${item.key} ${fate}`, formatTable(rows)),
    ...(item.text ? ['', ...indentLines(item.text)] : []),
  ];
}

function sizeOf(file: NativeFile, { budget }: View): string | undefined {
  const { tokens, measuredAt } = file;
  if (tokens || measuredAt)
    return `about ${plural(tokens, 'token')}${measuredAt ? `, measured on ${measuredAt.slice(0, 10)}` : ''}`;
  const why = budget.uncounted?.find(({ source }) => source === sourceName(file))?.why;
  return why && `not counted: ${why}`;
}

export function formatNativeFileProvenance(
  file: NativeFile,
  view: View,
  where: HomeAndProjectRoot,
  paint: TerminalPainter,
): string[] {
  const { kind, name, path, plugin, importedBy, cut, summary, content } = file;
  const isListed = kind === 'skill' || kind === 'subagent';
  const facts = {
    'found by': view.harness.name,
    plugin: kind === 'plugin' ? undefined : plugin,
    file: shortenPath(path, where),
    name: isListed ? name : undefined,
    'imported by': importedBy && `${shortenPath(importedBy.path, where)}:${importedBy.line}`,
    [kind === 'hook' ? 'runs' : 'definition']: summary,
    cut: cut && `from line ${cut.line}, losing ${plural(cut.lostBytes, 'byte')}`,
    size: sizeOf(file, view),
    'listed as': isListed ? content?.trim() : undefined,
  };
  return formatSection(
    paint,
    `${nativeFileLabel(file, where)} is ${nativeState(file)}: ${shortenPathsInText(nativeReason(file), where)}`,
    formatTable(
      Object.entries(facts).flatMap(([label, text]): TableCell[][] => (text ? [[[label, paint.dim], text]] : [])),
    ),
  );
}
