import { join } from 'node:path';
import { findCheckout } from '../files/git';
import type { Host } from '../host';

const MAX_DEPTH = 3;
const MAX_FOLDERS = 200;
const GENERATED = ['node_modules', 'vendor', 'dist', 'build', 'target', 'venv', '__pycache__'];

/** On macOS `claude.md` answers to `CLAUDE.md`, so the file system decides about a name in another case. */
function filesNamed(host: Host, folder: string, entries: readonly string[], names: readonly string[]): string[] {
  const inLowerCase = new Set(entries.map((entry) => entry.toLowerCase()));
  return names
    .filter((name) => inLowerCase.has(name.toLowerCase()))
    .map((name) => join(folder, name))
    .filter((path) => host.stat(path));
}

/**
 * The files of these names in the nearest folders below `cwd`.
 * Outside a repository there are none, since that would be a scan of the machine.
 */
export function filesBelow(host: Host, cwd: string, names: readonly string[]): string[] {
  const queue = findCheckout(host, cwd) ? [{ folder: cwd, depth: 0 }] : [];
  const found: string[] = [];
  for (const { folder, depth } of queue) {
    const entries = [...host.list(folder)].sort();
    if (depth > 0 && entries.includes('.git')) continue;
    if (depth > 0) found.push(...filesNamed(host, folder, entries, names));
    // A name with a dot is nearly always a file or hidden, and skipping it saves a system call.
    for (const name of depth < MAX_DEPTH ? entries : [])
      if (
        queue.length <= MAX_FOLDERS &&
        !name.includes('.') &&
        !GENERATED.includes(name) &&
        host.stat(join(folder, name))?.kind === 'directory'
      )
        queue.push({ folder: join(folder, name), depth: depth + 1 });
  }
  if (queue.length > MAX_FOLDERS) host.onLimit?.(cwd, `${MAX_FOLDERS} folders`, 'lazy files');
  return found;
}
