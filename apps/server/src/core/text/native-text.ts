import { isInside, withTilde } from '@bindery/engine';
import { describeNative, type NativeFile, nativeReason, nativeState } from '@bindery/schema';
import { basename, relative } from 'node:path';
import type { Cell, Paint } from './terminal';

export interface PathRoots {
  readonly home: string;
  readonly root: string;
}

/** Paths in the project lose its root, and the rest their home. */
export const shortPath = (path: string, { home, root }: PathRoots): string =>
  path !== root && isInside(path, root) && !isInside(home, root) ? relative(root, path) : withTilde(path, home);

export const withShortPaths = (text: string, { home, root }: PathRoots): string =>
  isInside(home, root) ? text : text.replaceAll(`${withTilde(root, home)}/`, '');

export const nativeLabel = (file: Pick<NativeFile, 'path' | 'kind' | 'name' | 'line'>, where: PathRoots): string =>
  describeNative(file, (path) => shortPath(path, where));

export function statusCell(file: NativeFile | null, paint: Paint): Cell {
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

export const nativeRow = (file: NativeFile, where: PathRoots, paint: Paint): Cell[] => [
  // One file often has several hooks for one event.
  nativeLabel(file, where) + (file.kind === 'hook' && file.summary ? ` (${basename(file.summary)})` : ''),
  statusCell(file, paint),
  file.tokens ? String(file.tokens) : '-',
  `${withShortPaths(nativeReason(file), where)}${file.plugin && file.kind !== 'plugin' ? ` (plugin ${file.plugin})` : ''}`,
];
