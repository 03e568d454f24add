import { dig, expandPath, type Payload, readConfig, type Table } from '@bindery/engine';
import { join } from 'node:path';
import type { App } from '../../core';
import { editMcpServersInJson } from './edit-servers';
import { type SyncHostId, SYNC_HOSTS, type SyncHost } from './hosts';
import type { SyncHostPaths } from './locations';
import { planSyncedFileEdit, type PlannedFileEdit } from './plan-file';
import { renderMcpServersForSyncHost } from './render-servers';
import type { SyncedHostState } from './state';

type Ownership = Pick<SyncedHostState, 'servers' | 'movedServers'>;

/** A server that the host has moved to its newer file would otherwise be written a second time. */
function whyMigrated(
  { host }: Pick<App, 'host'>,
  root: string,
  { mcp }: SyncHost,
  name: string,
  entry: Table,
): string | undefined {
  if (!mcp?.successor) return undefined;
  const there = dig(readConfig(host, join(root, mcp.successor), 'jsonc').values, 'mcpServers', name);
  const isSame = ['command', 'url'].every((field) => dig(there, field) === entry[field]);
  return isSame ? `the editor already has it from ${mcp.successor}. Change it there, or remove it there` : undefined;
}

/** The change to a host's MCP file, and which servers are Bindery's after it. */
export function planHostServersFile(
  app: Pick<App, 'host'>,
  root: string,
  hostId: SyncHostId,
  payload: Payload,
  { serversFile, serversProblem }: SyncHostPaths,
  before: Ownership = { servers: {} },
): { files: PlannedFileEdit[]; notes: string[]; ownership: Ownership } {
  const syncHost: SyncHost = SYNC_HOSTS[hostId];
  const { mcp } = syncHost;
  const { servers, notes } = renderMcpServersForSyncHost(
    syncHost.name,
    mcp,
    payload.servers,
    (name, entry) => serversProblem ?? whyMigrated(app, root, syncHost, name, entry),
  );
  const ownership = { servers: before.servers, movedServers: before.movedServers };
  if (!mcp || serversProblem) return { files: [], notes, ownership };

  const given = serversFile ?? mcp.path;
  const path = expandPath(given, app.host.home, root);
  const isMoved = path !== expandPath(mcp.path, app.host.home, root);
  const written = (isMoved ? before.movedServers?.[path] : before.servers) ?? {};
  if (!Object.keys({ ...servers, ...written }).length) return { files: [], notes, ownership };
  const file = planSyncedFileEdit(app, root, hostId, given, (current) => {
    const { owned = written, ...edit } = editMcpServersInJson(current, mcp.key, servers, written);
    if (isMoved) ownership.movedServers = { ...before.movedServers, [path]: owned };
    else ownership.servers = owned;
    return edit;
  });
  return { files: [file], notes, ownership };
}
