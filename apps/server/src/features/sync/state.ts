import { followLinks, hashOf, readConfig } from '@bindery/engine';
import { join } from 'node:path';
import { z } from 'zod';
import type { App } from '../../core';
import type { FileChange } from './transaction';

/** The hash of each server that Bindery wrote into one file. */
const Written = z.record(z.string(), z.string());

const HostState = z.object({
  profile: z.string(),
  personal: z.boolean().optional(),
  /** In the host's usual file. */
  servers: Written,
  /** In files that a variable had moved, by path. */
  movedServers: z.record(z.string(), Written).optional(),
});

const State = z.record(z.string(), HostState);

export type HostState = z.infer<typeof HostState>;
export type State = z.infer<typeof State>;

export const stateFolder = ({ host, stateDir }: Pick<App, 'host' | 'stateDir'>, root: string): string =>
  join(followLinks(host, stateDir), 'sync', hashOf(root, 16));

export const statePath = (app: Pick<App, 'host' | 'stateDir'>, root: string): string =>
  join(stateFolder(app, root), 'state.json');

export const readState = (app: Pick<App, 'host' | 'stateDir'>, root: string): State =>
  State.catch({}).parse(readConfig(app.host, statePath(app, root), 'json').values);

/** Call it under the lock, so that another sync's hosts are kept. */
export function stateChange(app: Pick<App, 'host' | 'stateDir'>, root: string, synced: State): FileChange {
  const path = statePath(app, root);
  const before = app.host.read(path, Infinity);
  const after = Buffer.from(JSON.stringify({ ...readState(app, root), ...synced }));
  return { path, before: before instanceof Uint8Array ? before : undefined, after };
}
