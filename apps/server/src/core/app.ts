import type { Host } from '@bindery/engine';
import type { CatalogChange } from '@bindery/schema';
import { join } from 'node:path';
import { type Database, openDatabase } from '../db/open';
import { FileDependencies } from '../system/file-dependencies';
import { FileTracker } from '../system/file-tracker';
import { nodeHost } from '../system/host';
import { type Machine, stateDir } from '../system/machine';
import { packagePath } from '../system/package';
import { Scanner } from '../system/scanner';
import { CatalogCache } from './catalog/cache';
import { EventLog } from './event-log';
import type { Hooks } from './hooks';
import { LiveRuns } from './launch/live-runs';
import { LiveFiles } from './sharing/live-files';

/** The command or request that is being served. Each has an object of its own, and its writes are one change. */
export type Caller = Readonly<Pick<CatalogChange, 'door' | 'via'>>;

/** What every service works with, in the server and in the CLI alike. */
export interface App {
  readonly machine: Machine;
  readonly stateDir: string;
  readonly db: Database;
  readonly scanner: Scanner;
  /** For finding folders and programs. To read text, use `withHost`, which can find its secrets. */
  readonly host: Host;
  readonly live: LiveFiles;
  readonly catalog: CatalogCache;
  readonly events: EventLog;
  readonly files: Pick<FileTracker, 'add'>;
  readonly runs: LiveRuns;
  readonly hooks: readonly Hooks[];
  /** Set by the door, on a copy of the App. Absent in what the server does of its own accord. */
  readonly caller?: Caller;
}

const DEFAULT_MAX_LAUNCHES = 16;

export const databasePath = (machine: Machine): string => join(stateDir(machine), 'bindery.db');

export function openApp(machine: Machine, hooks: readonly Hooks[], { maxLaunches = DEFAULT_MAX_LAUNCHES } = {}): App {
  const db = openDatabase(databasePath(machine), packagePath('drizzle'));
  const files = new FileTracker();
  const scanner = new Scanner(machine.env);
  const host = nodeHost(machine, () => {
    throw new Error('Text must be read through withHost.');
  });
  const live = new LiveFiles(machine, host, scanner);
  return {
    machine,
    stateDir: stateDir(machine),
    db,
    scanner,
    host,
    live,
    files,
    hooks,
    catalog: new CatalogCache(db),
    events: new EventLog(db, machine.now, files),
    runs: new LiveRuns(maxLaunches),
  };
}

/** Call it at the start of each request or command. */
export async function refreshSources(app: App): Promise<void> {
  const sources = await Promise.all([app.live.user(), ...app.hooks.map(async (hook) => hook.sources?.(app))]);
  app.catalog.include(sources.flatMap((some) => some ?? []));
}

export async function closeApp({ runs, db }: App): Promise<void> {
  await runs.stopAll();
  db.$client.close();
}

/** Runs part of the engine. `compute` may run twice, so it must change nothing. */
export async function withHost<Result>(
  { scanner, host, files }: App,
  compute: (host: Host) => Result,
  observations = new FileDependencies(),
): Promise<Result> {
  const watched = observations.watch(host);
  const result = await scanner.around((findSecrets) => compute({ ...watched, findSecrets }));
  files.add(observations);
  return result;
}
