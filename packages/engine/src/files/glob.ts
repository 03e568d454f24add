import { join } from 'node:path';
import picomatch from 'picomatch';
import type { Host } from '../host';
import { followLinks } from './paths';

const MAX_FOLDERS = 5000;
const LIMIT = '5,000 folders';

export const matchesGlob = (path: string, pattern: string): boolean =>
  pattern !== '' && picomatch.isMatch(path, pattern, { dot: true });

/** As in permission rules, where only `*` is special. */
export const matchesWildcard = (text: string, pattern: string): boolean =>
  new RegExp(`^${pattern.replace(/[.+?^${}()|[\]\\]/g, '\\$&').replace(/\*+/g, '.*')}$`, 's').test(text);

/** The files below `base` that match, each folder's own before its subfolders', in the order that `list` gives. */
export function expandGlob(
  host: Host,
  base: string,
  pattern: string,
  list = (folder: string) => host.list(folder),
): string[] {
  const found = new Set<string>();
  let visits = 0;
  const visit = (path: string, [segment, ...rest]: readonly string[]): void => {
    if (segment === undefined) {
      if (host.stat(path)?.kind === 'file') found.add(path);
    } else if (!picomatch.scan(segment).isGlob) visit(join(path, segment), rest);
    else if (host.stat(path)?.kind === 'directory' && ++visits <= MAX_FOLDERS) {
      if (segment === '**') visit(path, rest.length ? rest : ['*']);
      for (const name of list(path)) {
        const child = join(path, name);
        // As in shells, ** does not descend through a link, and so cannot loop.
        if (segment !== '**') {
          if (matchesGlob(name, segment)) visit(child, rest);
        } else if (host.stat(child)?.kind === 'directory')
          visit(child, host.realpath(child) === join(followLinks(host, path), name) ? [segment, ...rest] : rest);
      }
    }
  };
  visit(base, pattern.split('/').filter(Boolean));
  if (visits > MAX_FOLDERS) host.onLimit?.(base, `${LIMIT}, in the search for ${pattern}`);
  return [...found];
}
