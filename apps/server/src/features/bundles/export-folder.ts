import type { Host } from '@bindery/engine';
import { chmodSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorMessage, UserError } from '../../system/user-error';
import type { BundleFileCollector } from './export-files';

/** An empty folder is filled and not replaced, since it has its own permissions, and a shell may be in it. */
function moveIntoPlace(host: Host, staged: string, path: string, moved: string[]): void {
  if (!host.stat(path)) {
    chmodSync(staged, 0o755);
    return renameSync(staged, path);
  }
  if (host.list(path).length) throw new Error('it is no longer empty');
  for (const name of host.list(staged)) {
    // A folder that cannot be listed looks empty.
    if (host.stat(join(path, name))) throw new Error(`it already has ${name}`);
    renameSync(join(staged, name), join(path, name));
    moved.push(join(path, name));
  }
}

/** If anything fails, no file is left behind. */
export function writeBundleFolder(host: Host, path: string, files: BundleFileCollector['files']): void {
  let staged: string | undefined;
  const moved: string[] = [];
  try {
    mkdirSync(dirname(path), { recursive: true });
    staged = mkdtempSync(`${path}.partial-`);
    for (const [name, { data, executable }] of files) {
      mkdirSync(dirname(join(staged, name)), { recursive: true });
      writeFileSync(join(staged, name), data, { mode: executable ? 0o777 : 0o666 });
    }
    moveIntoPlace(host, staged, path, moved);
  } catch (error) {
    for (const one of moved) rmSync(one, { recursive: true, force: true });
    throw new UserError('conflict', {
      code: 'write-failed',
      field: 'path',
      message: `${path} could not be written: ${errorMessage(error)}`,
      fix: 'Choose another folder.',
    });
  } finally {
    if (staged) rmSync(staged, { recursive: true, force: true });
  }
}
