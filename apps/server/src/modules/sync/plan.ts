import { ancestors, expandPath, hashOf, isInside, readConfig, withTilde } from '@bindery/engine';
import { lstatSync } from 'node:fs';
import { join, relative } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../refusal';
import type { App } from '../../services/app';
import { compileView } from '../../services/explain';
import { type Edit, editBlock, editOwnFile, editServers, MARKER } from './edits';
import { type HostId, SYNC_HOSTS, type SyncHost } from './hosts';
import { renderFor } from './render';
import type { FileChange } from './transaction';

const MAX_BYTES = 4 * 1024 * 1024;

/** For each synced host: its Profile, and the hash of each server that Bindery wrote. */
const State = z.record(
  z.string(),
  z.object({ profile: z.string(), personal: z.boolean().optional(), servers: z.record(z.string(), z.string()) }),
);
export type State = z.infer<typeof State>;

export interface PlannedFile extends FileChange {
  readonly host: HostId;
  /** As the host knows it, before any link is followed. */
  readonly named: string;
  readonly refusal?: string;
}

export const stateFolder = ({ host, stateDir }: App, root: string): string =>
  join(host.realpath(stateDir) ?? stateDir, 'sync', hashOf(root, 16));
export const statePath = (app: App, root: string): string => join(stateFolder(app, root), 'state.json');
export const readState = (app: App, root: string): State =>
  State.catch({}).parse(readConfig(app.host, statePath(app, root), 'json').values);

/** Runs `edit` on a file, unless the file cannot be read as text or a link leads out of its target. */
function planFile(
  app: App,
  root: string,
  hostId: HostId,
  given: string,
  edit: (current: string | undefined) => Edit,
  maxCharacters = Infinity,
): PlannedFile {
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
  const target = given.startsWith('~') ? (host.realpath(host.home) ?? host.home) : root;
  if (!path || !isInside(path, target) || /\/\.(git|ssh)\//.test(path.slice(target.length)))
    return refuse(`a link on its path is broken or leads out of ${withTilde(target, host.home)}. Remove that link`);
  if (existing !== named && host.stat(existing)?.kind !== 'directory')
    return refuse('a file stands where its folder should be. Move that file');

  const read = host.read(path, MAX_BYTES);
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

export async function planHost(
  app: App,
  root: string,
  hostId: HostId,
  { profile, personal }: { profile: string; personal?: boolean },
  written: Record<string, string> = {},
) {
  const { payload, view } = await compileView(
    app,
    { cwd: root, profile, personal, portable: true },
    { trusted: true, guess: false },
  );
  const blocking = view.diagnostics.filter(({ severity }) => severity === 'error');
  if (blocking[0]) throw new Refusal(409, blocking[0], { diagnostics: blocking });

  const syncHost: SyncHost = SYNC_HOSTS[hostId];
  const { rules, sharedFile, mcp, maxCharacters } = syncHost;
  const shared = sharedFile !== undefined && (!rules || app.host.stat(join(root, sharedFile))?.kind === 'file');
  const { files, block = '', servers, notes } = renderFor(syncHost, payload, { root, home: app.host.home, shared });
  const plan = (path: string, edit: (current: string | undefined) => Edit, cap?: number) =>
    planFile(app, root, hostId, path, edit, cap);

  const isBinderys = (path: string) => {
    const bytes = app.host.read(join(root, path), MAX_BYTES);
    return bytes instanceof Uint8Array && Buffer.from(bytes).includes(MARKER);
  };
  const earlier =
    rules && !shared
      ? app.host
          .list(join(root, rules.folder))
          .filter((name) => name.startsWith('bindery'))
          .map((name) => `${rules.folder}/${name}`)
          .filter(isBinderys)
      : [];
  const planned = shared
    ? [plan(sharedFile, (current) => editBlock(current, block), maxCharacters)]
    : [...new Set([...files.keys(), ...earlier])]
        .sort()
        .map((path) => plan(path, (current) => editOwnFile(current, files.get(path)), maxCharacters));

  let owned = written;
  if (mcp && Object.keys({ ...servers, ...written }).length)
    planned.push(
      plan(mcp.path, (current) => {
        const edited = editServers(current, mcp.key, servers, written);
        owned = edited.owned ?? written;
        return edited;
      }),
    );
  const warnings = view.diagnostics
    .filter(({ severity, code }) => severity === 'warning' && code !== 'env-unset')
    .map(({ message }) => message);
  return { files: planned, notes: [...warnings, ...notes], state: { profile, personal, servers: owned } };
}

export const isChanged = ({ before, after }: FileChange): boolean =>
  before && after ? !Buffer.from(before).equals(after) : before !== after;
