import { join } from 'node:path';
import { findCheckout } from '../files/git';
import { readText } from '../files/text';
import { hashOf } from '../files/values';
import type { Host } from '../host';

/**
 * What a repository keeps when it is moved: its first log entry, and its remotes.
 * They are hashed, since a remote's URL may hold a password.
 */
export function repoFingerprints(host: Host, folder: string): string[] {
  const main = findCheckout(host, folder)?.main;
  const read = (name: string) => {
    const text = main === undefined ? '' : readText(host, join(main, '.git', name));
    return typeof text === 'string' ? text : '';
  };
  const remotes = [...read('config').matchAll(/^\s*url\s*=\s*(\S+)/gm)].map(([, url]) => url);
  return [read('logs/HEAD').split('\n')[0], ...remotes].filter(Boolean).map((mark) => hashOf(mark, 16));
}
