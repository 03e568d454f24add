import type { Host } from '@bindery/engine';
import type { CatalogChange } from '@bindery/schema';
import { type Database, openDatabase, undoInterruptedChange } from '../db/open';
import { waitUntilStoreUnlocked } from '../db/write-lock';
import { FileReadTracker } from '../system/file-tracker';
import { createFileSystemHost } from '../system/host';
import { databasePath, type Machine, stateDir } from '../system/machine';
import { pathInBinderyPackage } from '../system/package';
import { SecretScanner } from '../system/scanner';
import type { WorkLimit } from '../system/work-limit';
import { DiskCache } from './cache/cache';
import { CatalogCache } from './catalog/cache';
import { EventLog } from './event-log';
import type { FeatureHooks } from './hooks';
import { RunningLaunches } from './launch/live-runs';
import { LiveCatalogFiles } from './sharing/live-files';
import type { CompileElsewhere } from './view/request';

/** The command or request that is being served. Each has an object of its own, and its writes are one change. */
export type CurrentCommandOrRequest = Readonly<Pick<CatalogChange, 'door' | 'via'>>;

/**
 * What a process holds, in the server and in the CLI alike. A function takes the part that it uses, and needs the
 * whole only to call the features' hooks, as compiling a View does.
 */
export interface App {
  readonly machine: Machine;
  readonly stateDir: string;
  readonly db: Database;
  readonly scanner: SecretScanner;
  /** The same as `files.host`. */
  readonly host: Host;
  readonly live: LiveCatalogFiles;
  readonly catalog: CatalogCache;
  readonly cache: DiskCache;
  readonly events: EventLog;
  readonly files: FileReadTracker;
  readonly runs: RunningLaunches;
  readonly hooks: readonly FeatureHooks<App>[];
  /** Set by the door, on a copy of the App. Absent in what the server does of its own accord. */
  readonly caller?: CurrentCommandOrRequest;
  /** Set by the server, on the copy for a request that its second process can take over. */
  readonly workLimit?: WorkLimit;
  /** Only a server has it. */
  readonly compileElsewhere?: CompileElsewhere;
}

/** Enough to change the store or a file, and to log that. */
export type AppWithStore = Pick<App, 'db' | 'events' | 'files' | 'host' | 'machine' | 'stateDir'>;

/** Enough to read or edit the catalog as it holds in a folder. */
export type AppWithCatalog = AppWithStore & Pick<App, 'caller' | 'catalog' | 'live'>;

/** Enough to run a launch that is prepared, and to keep its record. */
export type AppForLaunches = AppWithStore & Pick<App, 'catalog' | 'runs' | 'scanner'>;

const DEFAULT_MAX_LAUNCHES = 16;

export interface OpenAppOptions {
  readonly maxLaunches?: number;
  /** How long to wait for a store that another program has locked. */
  readonly lockWaitMs?: number;
}

export function openApp(machine: Machine, hooks: App['hooks'], { maxLaunches, lockWaitMs }: OpenAppOptions = {}): App {
  const db = openDatabase(databasePath(machine), pathInBinderyPackage('drizzle'), lockWaitMs);
  return createApp(machine, hooks, db, { maxLaunches });
}

interface CreateAppOptions extends Pick<OpenAppOptions, 'maxLaunches'> {
  /** Changes what the App sees of the file system. */
  readonly wrapHost?: (host: Host) => Host;
}

export function createApp(
  machine: Machine,
  hooks: App['hooks'],
  db: Database,
  { maxLaunches = DEFAULT_MAX_LAUNCHES, wrapHost = (host) => host }: CreateAppOptions = {},
): App {
  const scanner = new SecretScanner(machine.env);
  const files = new FileReadTracker(wrapHost(createFileSystemHost(machine, scanner.findSecrets)));
  const cache = new DiskCache(machine, db, files, scanner);
  // An answer depends on each variable that is read through this.
  const tracked = { ...machine, env: files.host.env };
  return {
    machine: tracked,
    cache,
    stateDir: stateDir(machine),
    db,
    scanner,
    host: files.host,
    live: new LiveCatalogFiles(tracked, files, cache),
    files,
    hooks,
    catalog: new CatalogCache(db, scanner.findSecrets),
    events: new EventLog(db, machine.now, files),
    runs: new RunningLaunches(maxLaunches),
  };
}

/** Call it at the start of each request or command. */
export function refreshCatalogSources(app: App): Promise<void> {
  undoInterruptedChange(app.db);
  return app.cache.readingSources(
    async () => [
      app.files.track(() => app.live.user()),
      ...(await Promise.all(app.hooks.map(async (hook) => hook.sources?.(app)))),
    ],
    (sources) => app.catalog.include(sources.flatMap((some) => some ?? [])),
  );
}

/** Call it before work that writes, where blocking would keep others waiting. */
export const waitForStoreWriteLock = ({ db }: Pick<App, 'db'>): Promise<void> => waitUntilStoreUnlocked(db);

export async function closeApp({ cache, runs, db }: Pick<App, 'cache' | 'db' | 'runs'>): Promise<void> {
  await runs.stopAll();
  cache.save();
  db.$client.close();
}
