import { followLinks, hashOf, readConfig } from '@bindery/engine';
import { join } from 'node:path';
import { z } from 'zod';
import type { App } from '../../core';
import { attempt } from '../../system/host';
import type { FileChange } from './transaction';

/** The hash of each server that Bindery wrote into one file. */
const ServerHashes = z.record(z.string(), z.string());

const SyncedHostState = z.object({
  profile: z.string(),
  personal: z.boolean().optional(),
  /** In the host's usual file. */
  servers: ServerHashes,
  /** In files that a variable had moved, by path. */
  movedServers: z.record(z.string(), ServerHashes).optional(),
});

const SyncState = z.record(z.string(), SyncedHostState);

export type SyncedHostState = z.infer<typeof SyncedHostState>;
export type SyncState = z.infer<typeof SyncState>;

export const syncStateFolder = ({ host, stateDir }: Pick<App, 'host' | 'stateDir'>, root: string): string =>
  join(followLinks(host, stateDir), 'sync', hashOf(root, 16));

export const syncStatePath = (app: Pick<App, 'host' | 'stateDir'>, root: string): string =>
  join(syncStateFolder(app, root), 'state.json');

export const readSyncState = (app: Pick<App, 'host' | 'stateDir'>, root: string): SyncState =>
  SyncState.catch({}).parse(readConfig(app.host, syncStatePath(app, root), 'json').values);

export const parseSyncState = (text: string): SyncState =>
  SyncState.catch({}).parse(attempt(() => JSON.parse(text) as unknown));

/** Call it under the lock, so that another sync's hosts are kept. */
export function planSyncStateWrite(app: Pick<App, 'host' | 'stateDir'>, root: string, synced: SyncState): FileChange {
  const path = syncStatePath(app, root);
  const before = app.host.read(path, Infinity);
  const after = Buffer.from(JSON.stringify({ ...readSyncState(app, root), ...synced }));
  return { path, before: before instanceof Uint8Array ? before : undefined, after };
}
