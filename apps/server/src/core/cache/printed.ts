// What a command printed last time. This runs before anything else is loaded, the command's parser and the store included.
import { closeSync, openSync, readSync } from 'node:fs';
import { readCachedAnswer } from '../../system/cache/answers';
import { CacheFolder } from '../../system/cache/cache-folder';
import { attempt, statSignature, wasFileJustModified } from '../../system/host';
import { databasePath, type Machine } from '../../system/machine';
import { usesColour } from '../commands/stdout';

const WAL_INDEX_HEADER_BYTES = 48;
const STORE_ENTRY = 'store';

/** All that decides what this process prints, apart from the dependencies that are recorded as it works. */
export const cacheKeyOfCommandOutput = ({ cwd, home }: Machine): unknown => [
  process.argv.slice(2),
  cwd,
  home,
  usesColour('stdout'),
];

/** SQLite counts each commit here. Closing the file would drop this process's locks, so the store must not be open yet. */
function walIndexHeader(store: string): string {
  const header = Buffer.alloc(WAL_INDEX_HEADER_BYTES);
  const descriptor = openSync(`${store}-shm`, 'r');
  readSync(descriptor, header);
  closeSync(descriptor);
  return header.toString('hex');
}

/** The store is opened only if its files have changed since its fingerprint was last taken. */
async function currentStoreFingerprint(folder: CacheFolder, store: string): Promise<string | undefined> {
  const signatures = [store, `${store}-wal`].map(statSignature);
  const state = `${signatures.join()} ${attempt(() => walIndexHeader(store))} `;
  const isSettled = !signatures.some(wasFileJustModified);
  const known = folder.read(STORE_ENTRY);
  if (known?.startsWith(state)) return known.slice(state.length);
  const fingerprint = (await import('../../db/fingerprint')).fingerprintOfStoreFile(store);
  if (fingerprint && isSettled) folder.write(STORE_ENTRY, state + fingerprint);
  return fingerprint;
}

export async function recallCommandOutput(machine: Machine): Promise<string | undefined> {
  const folder = CacheFolder.of(machine);
  const kept = folder && readCachedAnswer(folder, cacheKeyOfCommandOutput(machine), machine);
  return kept && kept.store === (await currentStoreFingerprint(folder, databasePath(machine))) ? kept.text : undefined;
}
