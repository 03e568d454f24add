import { basename, dirname } from 'node:path';
import type { Host } from '../host';

/** A listing makes an answer depend on the whole folder, so it must save many looks. */
const MISSES_BEFORE_LISTING = 100;

/** Other names may have further spellings on some file systems. */
const PLAIN_NAME = /^[\w-]+$/;

/** The same for all that a file system which ignores case may take for one plain name. */
const folded = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[^ -~]/g, '');

/** Returns a test of whether a path exists, for thousands of paths of which most do not. */
export function existenceTester(host: Host): (path: string) => boolean {
  const folders = new Map<string, { misses: number; names?: ReadonlySet<string> }>();
  return (path) => {
    const [folder, name] = [dirname(path), basename(path)];
    const known = folders.get(folder) ?? { misses: 0 };
    // A folder that may be entered and not listed seems empty.
    if (known.names?.size && PLAIN_NAME.test(name) && !known.names.has(name.toUpperCase())) return false;
    if (host.stat(path)) return true;
    folders.set(folder, known);
    if (++known.misses === MISSES_BEFORE_LISTING) known.names = new Set(host.list(folder).map(folded));
    return false;
  };
}
