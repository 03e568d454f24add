import ignore, { type Ignore } from 'ignore';
import { basename, dirname, join, relative } from 'node:path';
import { trackedPaths } from '../../files/git-index';
import { foldersDown } from '../../files/paths';
import { walkFiles } from '../../files/walk';
import type { Host } from '../../host';
import { textOf } from './context';

/** What a repository holds. Nothing is listed until something that it should hold is not found. */
export class Repository {
  private listed: readonly string[] | undefined;
  private readonly rules = new Map<string, Ignore>();

  constructor(
    readonly host: Host,
    readonly root: string,
  ) {}

  /** The tracked files, or before the first `git add` those on the disk. Each starts with a slash. */
  private get files(): readonly string[] {
    if (this.listed) return this.listed;
    const { host, root } = this;
    const tracked = [...trackedPaths(host, root)];
    const walk = () => walkFiles({ ...host, onLimit: undefined }, root, () => true, Infinity);
    const names = tracked.length ? tracked : walk().map((path) => relative(root, path));
    return (this.listed = names.map((name) => `/${name}`));
  }

  filesNamed(pattern: RegExp): string[] {
    return this.files.filter((name) => pattern.test(name)).map((name) => join(this.root, name));
  }

  /** Whether any folder has this below it, as a file, a module without its extension, or a folder. */
  hasAnywhere(path: string): boolean {
    const tail = `/${path}`;
    return this.files.some((name) => {
      const at = name.lastIndexOf(tail);
      const end = at + tail.length;
      if (at < 0 || !['', '/', '.'].includes(name.charAt(end))) return false;
      // Git still lists a file that was deleted a moment ago.
      return this.host.stat(join(this.root, name)) !== undefined;
    });
  }

  /** The one file that has this file's name in any case, if there is exactly one. */
  namesakeOf(path: string): string | undefined {
    const same = this.files.filter((name) => name.toLowerCase().endsWith(`/${basename(path).toLowerCase()}`));
    return same.length === 1 && this.host.stat(join(this.root, same[0] ?? '')) ? same[0]?.slice(1) : undefined;
  }

  /** A path that git ignores is built or personal, and a submodule may not be checked out. */
  mayBeAbsent(path: string): boolean {
    const submodules = [...textOf(this.host, join(this.root, '.gitmodules')).matchAll(/^\s*path\s*=\s*(.+)/gm)];
    if (submodules.some(([, name = '']) => `${path}/`.startsWith(`${join(this.root, name.trim())}/`))) return true;
    return foldersDown(this.root, dirname(path)).some((folder) => {
      const rules = this.rules.get(folder) ?? ignore().add(textOf(this.host, join(folder, '.gitignore')));
      this.rules.set(folder, rules);
      const name = relative(folder, path);
      return ignore.isPathValid(name) && (rules.ignores(name) || rules.ignores(`${name}/`));
    });
  }
}
