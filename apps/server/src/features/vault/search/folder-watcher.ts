import { type FSWatcher, watch } from 'node:fs';
import { statSignature } from '../../../system/host';

const WATCHED_FOLDERS = 500;
const TRUSTED_MS = 30_000;

/**
 * Lets a process that searches again and again skip the scan. Linux reports each change before the next request can
 * arrive. Elsewhere, or beyond some hundreds of folders, nothing is trusted. The time limit is for network drives.
 */
export class FolderWatcher {
  private watchers: FSWatcher[] | undefined = process.platform === 'linux' ? [] : undefined;

  private readonly rootSignature: string;

  constructor(private readonly root: string) {
    this.rootSignature = statSignature(root);
    setTimeout(() => this.end(), TRUSTED_MS).unref();
  }

  /** A watch follows a folder when one above it is renamed, and reports nothing. So the root's path is looked at too. */
  get sawNoChange(): boolean {
    return this.watchers !== undefined && statSignature(this.root) === this.rootSignature;
  }

  add(path: string): void {
    try {
      this.watchers?.push(watch(path, { persistent: false }, () => this.end()).on('error', () => this.end()));
      if ((this.watchers?.length ?? 0) > WATCHED_FOLDERS) this.end();
    } catch {
      this.end();
    }
  }

  end(): void {
    for (const watcher of this.watchers ?? []) watcher.close();
    this.watchers = undefined;
  }
}
