import { ancestors, expandPath, followLinks, type Host, isInside, startsAtHome, withTilde } from '@bindery/engine';
import { lstatSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import type { App } from '../../core';
import type { NewFileTextOrRefusal } from './edits';
import type { SyncHostId } from './hosts';
import type { FileChange } from './transaction';

export const MAX_SYNCED_FILE_BYTES = 4 * 1024 * 1024;

export interface PlannedFileEdit extends FileChange {
  readonly host: SyncHostId;
  /** As the host knows it, before any link is followed. */
  readonly named: string;
  readonly refusal?: string;
}

/** The folder that no link on a path may lead out of. `nearest` is the nearest folder on it that exists. */
function boundaryOf(host: Host, root: string, given: string, nearest: string): string {
  if (startsAtHome(given) || isInside(given, host.home)) return followLinks(host, host.home);
  // The user has moved the host's files there.
  return isAbsolute(given) ? followLinks(host, nearest) : root;
}

/** Runs `edit` on a file, unless the file cannot be read as text or a link leads out of its target. */
export function planSyncedFileEdit(
  app: Pick<App, 'host'>,
  root: string,
  hostId: SyncHostId,
  given: string,
  edit: (current: string | undefined) => NewFileTextOrRefusal,
  maxCharacters = Infinity,
): PlannedFileEdit {
  const { host } = app;
  const named = expandPath(given, host.home, root);
  const refuse = (refusal: string) => ({
    host: hostId,
    named,
    path: named,
    before: undefined,
    after: undefined,
    refusal,
  });
  const existing =
    ancestors(named).find(
      (path) =>
        host.stat(path) ??
        (host.stat(join(path, '..'))?.kind === 'directory' && lstatSync(path, { throwIfNoEntry: false })),
    ) ?? '/';
  const real = host.realpath(existing);
  const path = real && join(real, relative(existing, named));
  const target = boundaryOf(host, root, given, existing === named ? dirname(named) : existing);
  if (!path || !isInside(path, target) || /\/\.(git|ssh)\//.test(path.slice(target.length)))
    return refuse(`a link on its path is broken or leads out of ${withTilde(target, host.home)}. Remove that link`);
  if (existing !== named && host.stat(existing)?.kind !== 'directory')
    return refuse('a file stands where its folder should be. Move that file');

  const read = host.read(path, MAX_SYNCED_FILE_BYTES);
  if ('problem' in read && read.problem === 'unreadable') return refuse(`it ${read.detail}. Repair it`);
  const before = read instanceof Uint8Array ? Buffer.from(read) : undefined;
  const current = before?.toString();
  if (before && (before.includes(0) || !before.equals(Buffer.from(current ?? ''))))
    return refuse('it is not UTF-8 text. Save it as UTF-8');
  const edited = edit(current);
  if ('refusal' in edited) return refuse(edited.refusal);
  const length = edited.text?.length ?? 0;
  if (length > maxCharacters)
    return refuse(
      `it would have ${length} characters, and the host reads ${maxCharacters}. Defer or exclude something in the Profile`,
    );
  return { host: hostId, named, path, before, after: edited.text === undefined ? undefined : Buffer.from(edited.text) };
}

export const wouldChangeFile = ({ before, after }: FileChange): boolean =>
  before && after ? !Buffer.from(before).equals(after) : before !== after;
