// What a repository's entries would make Bindery read, beyond the repository's own files.
import { basename, dirname, join, relative } from 'node:path';
import type { OwnFiles } from '../files/own-files';
import { followLinks, isInside, withTilde } from '../files/paths';
import { unique } from '../files/values';
import { isDocument } from '../files/walk';
import type { Host } from '../host';
import { lookUpTask } from '../tasks/task';

export interface ForeignRead {
  readonly why: string;
  /** What is approved, in words that are the same in every worktree. */
  readonly value: string;
}

function describeRead(host: Host, own: OwnFiles, path: string): ForeignRead {
  const real = followLinks(host, path);
  const show = (one: string) => (isInside(one, own.root) ? relative(own.root, one) : withTilde(one, host.home));
  const value = unique([path, real].map(show)).join(' → ');
  if (!isInside(real, own.root)) return { why: 'reads outside this folder', value };
  return { why: own.isInGit ? 'reads what git does not track' : 'reads something hidden', value };
}

/** All that a launch or a search may read in a folder of knowledge. It has no cap, past which a file could slip. */
function documentsIn(host: Host, bounds: string): string[] {
  const documents: string[] = [];
  const folders = new Set([bounds]);
  for (const folder of folders)
    for (const name of [...host.list(folder)].sort()) {
      if (name.startsWith('.') || name === 'node_modules') continue;
      const path = join(folder, name);
      const isFolder = host.stat(path)?.kind === 'directory';
      const real = isFolder || isDocument(name) ? host.realpath(path) : undefined;
      if (real === undefined || !isInside(real, bounds)) continue;
      if (isFolder) folders.add(real);
      else documents.push(path);
    }
  return documents;
}

/** For a path inside the folder. One approval covers a folder's untracked documents, so that each draft does not ask again. */
export function foreignReadsAt(host: Host, own: OwnFiles, path: string): ForeignRead[] {
  const kind = host.stat(path)?.kind;
  if (kind !== 'directory') return kind && !own.has(path) ? [describeRead(host, own, path)] : [];
  const foreign = documentsIn(host, followLinks(host, path)).filter((file) => !own.has(file));
  const links = foreign.filter((file) => followLinks(host, file) !== file);
  const example = foreign.find((file) => !links.includes(file));
  const { why, value } = describeRead(host, own, path);
  const isForeign = example !== undefined || (host.list(path).length > 0 && !own.has(path, true));
  return [
    ...(isForeign
      ? [{ why: example ? `${why}, such as ${relative(own.root, example)}` : why, value: `${value || '.'}/` }]
      : []),
    ...links.map((link) => describeRead(host, own, link)),
  ];
}

/** The files that a fact's reader follows, found by letting it read. `approved` is one that is asked about already. */
export function foreignReadsOfTask(host: Host, own: OwnFiles, reference: string, approved?: string): ForeignRead[] {
  const opened = new Set<string>();
  const read: Host['read'] = (path, maxBytes) => {
    if (host.stat(path)?.kind === 'file') opened.add(path);
    return host.read(path, maxBytes);
  };
  const { path: first } = lookUpTask({ ...host, read, findSecrets: () => [] }, own.root, reference);
  const isCompose = (path: string) => /\.ya?ml$|devcontainer\.json$/.test(path);
  // Compose takes only ports and image tags from the .env beside it.
  const onlyFillsIn = (path: string) =>
    basename(path) === '.env' &&
    isCompose(first) &&
    isInside(followLinks(host, path), own.root) &&
    [...opened].some((other) => isCompose(other) && dirname(other) === dirname(path));
  return [...opened]
    .filter((path) => path !== approved && !own.has(path) && !onlyFillsIn(path))
    .map((path) => describeRead(host, own, path));
}
