import { isInside, withTilde } from '@bindery/engine';
import { describeNative, type NativeFile, nativeReason, nativeState } from '@bindery/schema';
import { basename, relative } from 'node:path';
import type { TableCell, TerminalPainter } from './terminal';

export interface HomeAndProjectRoot {
  readonly home: string;
  readonly root: string;
}

/** Paths in the project lose its root, and the rest their home. */
export const shortenPath = (path: string, { home, root }: HomeAndProjectRoot): string =>
  path !== root && isInside(path, root) && !isInside(home, root) ? relative(root, path) : withTilde(path, home);

export const shortenPathsInText = (text: string, { home, root }: HomeAndProjectRoot): string =>
  isInside(home, root) ? text : text.replaceAll(`${withTilde(root, home)}/`, '');

export const nativeFileLabel = (
  file: Pick<NativeFile, 'path' | 'kind' | 'name' | 'line'>,
  where: HomeAndProjectRoot,
): string => describeNative(file, (path) => shortenPath(path, where));

export function nativeFileStatusCell(file: NativeFile | null, paint: TerminalPainter): TableCell {
  if (!file) return ['-', paint.dim];
  const colours = {
    loaded: paint.green,
    truncated: paint.yellow,
    lazy: paint.cyan,
    shadowed: paint.dim,
    ignored: paint.dim,
    missing: paint.yellow,
  };
  return [nativeState(file), colours[file.status]];
}

export const nativeFileTableRow = (
  file: NativeFile,
  where: HomeAndProjectRoot,
  paint: TerminalPainter,
): TableCell[] => [
  // One file often has several hooks for one event.
  nativeFileLabel(file, where) + (file.kind === 'hook' && file.summary ? ` (${basename(file.summary)})` : ''),
  nativeFileStatusCell(file, paint),
  file.tokens ? String(file.tokens) : '-',
  `${shortenPathsInText(nativeReason(file), where)}${file.plugin && file.kind !== 'plugin' ? ` (plugin ${file.plugin})` : ''}`,
];
