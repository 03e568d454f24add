import { join } from 'node:path';
import { Refusal } from '../../refusal';
import type { App } from '../../services/app';
import { compileView } from '../../services/compile';
import { NO_GUESSING } from '../../services/place';
import { editServers } from './edit-servers';
import { type Edit, editBlock, editOwnFile, MARKER } from './edits';
import { type HostId, SYNC_HOSTS, type SyncHost } from './hosts';
import { MAX_BYTES, planFile } from './plan-file';
import { renderFor } from './render';

export async function planHost(
  app: App,
  root: string,
  hostId: HostId,
  { profile, personal }: { profile: string; personal?: boolean },
  written: Record<string, string> = {},
) {
  const { payload, view } = await compileView(app, { cwd: root, profile, personal, portable: true }, NO_GUESSING);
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
