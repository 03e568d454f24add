import { hashOf } from '@bindery/engine';
import type { App } from '../../../core';
import { FolderWatcher } from './folder-watcher';
import { listDocumentFiles } from './scan';

/** A scan that no search asked for waits this many times as long as the last one took. */
const REST_FACTOR = 20;

interface Scan {
  readonly watcher: FolderWatcher;
  /** Changes whenever a document does, or one comes or goes. */
  readonly stamp: string;
  readonly restsUntil: number;
}

const scans = new Map<string, Scan>();

export function scanSearchRoot(
  app: Pick<App, 'host'>,
  root: string,
): { documents: Map<string, string>; stamp: string } {
  scans.get(root)?.watcher.end();
  const began = performance.now();
  const watcher = new FolderWatcher(root);
  const documents = listDocumentFiles(app, root, (folder) => watcher.add(folder));
  const stamp = hashOf([...documents.keys(), ...documents.values()].join());
  scans.set(root, { watcher, stamp, restsUntil: began + (performance.now() - began) * REST_FACTOR });
  return { documents, stamp };
}

/** The last scan's stamp, if nothing can have changed since. */
export function lastScanStampIfUnchanged(root: string): string | undefined {
  const scan = scans.get(root);
  return scan?.watcher.sawNoChange ? scan.stamp : undefined;
}

/** Has the dashboard ask again once the documents differ from `stamp`. The search itself pays nothing for that. */
export function refreshDashboardOnDocumentChange(app: Pick<App, 'files' | 'host'>, root: string, stamp: string): void {
  app.files.watchValue(`documents ${root}`, stamp, () => {
    const scan = scans.get(root);
    const isRecent = scan && (scan.watcher.sawNoChange || performance.now() < scan.restsUntil);
    return isRecent ? scan.stamp : scanSearchRoot(app, root).stamp;
  });
}
