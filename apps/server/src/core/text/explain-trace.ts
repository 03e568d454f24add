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
import { nativeLabel, type PathRoots, shortPath, withShortPaths } from './native-text';
import { type Cell, indented, type Paint, section, table } from './terminal';

function stepRow(step: Step, paint: Paint): Cell[] {
  const text = describeStep(step);
  return [[step.layer, paint.dim], step.source, step.overridden ? [`${text} (overridden)`, paint.strikethrough] : text];
}

export function formatItemTrace(item: Item, view: View, paint: Paint): string[] {
  const target = [item.target, item.nativeName && `as ${item.nativeName}`, item.enforced === false && '(not enforced)']
    .filter(Boolean)
    .join(' ');
  const rows = [
    ...item.provenance.map((step) => stepRow(step, paint)),
    ...(item.target ? [[['target', paint.dim] as const, '', target]] : []),
  ];
  const route = otherRouteOf(item, view);
  const fate = route ? `reaches the model another way: ${route}` : `is ${item.inclusion}: ${item.reason.message}`;
  return [...section(paint, `${item.key} ${fate}`, table(rows)), ...(item.text ? ['', ...indented(item.text)] : [])];
}

function sizeOf(file: NativeFile, { budget }: View): string | undefined {
  const { tokens, measuredAt } = file;
  if (tokens || measuredAt)
    return `about ${plural(tokens, 'token')}${measuredAt ? `, measured on ${measuredAt.slice(0, 10)}` : ''}`;
  const why = budget.uncounted?.find(({ source }) => source === sourceName(file))?.why;
  return why && `not counted: ${why}`;
}

export function formatNativeTrace(file: NativeFile, view: View, where: PathRoots, paint: Paint): string[] {
  const { kind, name, path, plugin, importedBy, cut, summary, content } = file;
  const isListed = kind === 'skill' || kind === 'subagent';
  const facts = {
    'found by': view.harness.name,
    plugin: kind === 'plugin' ? undefined : plugin,
    file: shortPath(path, where),
    name: isListed ? name : undefined,
    'imported by': importedBy && `${shortPath(importedBy.path, where)}:${importedBy.line}`,
    [kind === 'hook' ? 'runs' : 'definition']: summary,
    cut: cut && `from line ${cut.line}, losing ${plural(cut.lostBytes, 'byte')}`,
    size: sizeOf(file, view),
    'listed as': isListed ? content?.trim() : undefined,
  };
  return section(
    paint,
    `${nativeLabel(file, where)} is ${nativeState(file)}: ${withShortPaths(nativeReason(file), where)}`,
    table(Object.entries(facts).flatMap(([label, text]): Cell[][] => (text ? [[[label, paint.dim], text]] : []))),
  );
}
