import { portableBeside, walkFiles } from '@bindery/engine';
import { join } from 'node:path';
import { type App, compileView, NEVER_GUESS_PROJECT } from '../../core';
import { UserError } from '../../system/user-error';
import { SYNCED_BLOCK_BEGIN_MARKER, editMarkedBlock, editGeneratedFile, type NewFileTextOrRefusal } from './edits';
import { type SyncHostId, SYNC_HOSTS, type SyncHost } from './hosts';
import { MAX_SYNCED_FILE_BYTES, planSyncedFileEdit } from './plan-file';
import { planHostServersFile } from './plan-servers';
import { renderPayloadForSyncHost } from './render';
import type { SyncedHostState } from './state';

const NOT_ABOUT_SYNC = ['env-unset', 'native-secret', 'text-duplicated', 'binding-contradicted', 'fact-contradicted'];

/** The instructions that the user wrote for this host. */
function ownFilesOf({ host }: Pick<App, 'host'>, root: string, { rules, reads = [] }: SyncHost): string[] {
  const isUsers = (name: string) => name.endsWith(rules?.ending ?? '') && !name.startsWith('bindery');
  return [
    ...reads.map((name) => join(root, name)),
    ...(rules ? walkFiles(host, join(root, rules.folder), isUsers, Infinity) : []),
  ];
}

export function planSyncForHost(
  app: App,
  { id: project, root }: { id: string | null; root: string },
  hostId: SyncHostId,
  { profile, personal }: { profile: string; personal?: boolean },
  before?: SyncedHostState,
) {
  const syncHost: SyncHost = SYNC_HOSTS[hostId];
  const request = {
    cwd: root,
    // Two projects may have one root.
    project: project ?? undefined,
    profile,
    standIn: portableBeside(ownFilesOf(app, root, syncHost)),
    withoutOverlays: true,
    withoutPersonalText: !personal,
  };
  const { payload, view } = compileView(app, request, NEVER_GUESS_PROJECT);
  const blocking = view.diagnostics.filter(({ severity }) => severity === 'error');
  if (blocking[0]) throw new UserError('conflict', blocking[0], { diagnostics: blocking });

  const { rules, maxCharacters } = syncHost;
  const locations = syncHost.locate?.(app.host) ?? {};
  const sharedFile = locations.sharedFile ?? syncHost.sharedFile;
  const shared = sharedFile !== undefined && (!rules || app.host.stat(join(root, sharedFile))?.kind === 'file');
  const {
    files,
    block = '',
    notes,
  } = renderPayloadForSyncHost(syncHost, payload, { root, home: app.host.home, shared });
  const plan = (path: string, edit: (current: string | undefined) => NewFileTextOrRefusal, cap?: number) =>
    planSyncedFileEdit(app, root, hostId, path, edit, cap);

  const isBinderys = (path: string) => {
    const bytes = app.host.read(join(root, path), MAX_SYNCED_FILE_BYTES);
    return bytes instanceof Uint8Array && Buffer.from(bytes).includes(SYNCED_BLOCK_BEGIN_MARKER);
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
    ? [plan(sharedFile, (current) => editMarkedBlock(current, block), maxCharacters)]
    : [...new Set([...files.keys(), ...earlier])]
        .sort()
        .map((path) => plan(path, (current) => editGeneratedFile(current, files.get(path)), maxCharacters));

  const servers = planHostServersFile(app, root, hostId, payload, locations, before);
  const warnings = view.diagnostics
    .filter(({ severity, code }) => severity === 'warning' && !NOT_ABOUT_SYNC.includes(code))
    .map(({ message }) => message);
  return {
    files: [...planned, ...servers.files],
    notes: [...warnings, ...notes, ...(locations.notes ?? []), ...servers.notes],
    state: { profile, personal, ...servers.ownership },
  };
}
