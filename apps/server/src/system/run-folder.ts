import type { PlanFile } from '@bindery/schema';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function writeRunFolder(folder: string, files: readonly PlanFile[]): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const { path, content, linkTo } of files) {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    if (linkTo === undefined) writeFileSync(target, content ?? '', { mode: 0o600 });
    else symlinkSync(linkTo, target);
  }
}

/** Links are removed, not followed, so the user's skill folders are safe. */
export const removeRunFolder = (folder: string): void => rmSync(folder, { recursive: true, force: true });
