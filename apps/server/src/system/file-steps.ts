// The steps that a change to files is made of, and how each is undone.
import { hashOf } from '@bindery/engine';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { writeNewFile } from './atomic-file';
import { attempt } from './host';

export type JournaledFileStep =
  /** `before` is in base64, and `after` is a checksum. Each is absent where there is no file. */
  | { readonly kind: 'write'; readonly path: string; before?: string; after?: string; mode?: number }
  | { readonly kind: 'move'; readonly path: string; readonly to: string }
  | { readonly kind: 'make-folder'; readonly path: string }
  | { readonly kind: 'remove-folder'; readonly path: string; readonly mode: number };

export const checksumOf = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

/** Derived from the path, so that it can be found and removed after a crash. */
export const stagedPathOf = (path: string): string => join(dirname(path), `.bindery-staged-${hashOf(path, 16)}`);

export const readFileIfPresent = (path: string): Buffer | undefined =>
  fs.statSync(path, { throwIfNoEntry: false }) && fs.readFileSync(path);

export const isEmptyFolder = (path: string): boolean => attempt(() => fs.readdirSync(path).length) === 0;

const isPresent = (path: string) => attempt(() => fs.lstatSync(path)) !== undefined;

function undoWrite({ path, before, after, mode }: Extract<JournaledFileStep, { kind: 'write' }>): void {
  const staged = stagedPathOf(path);
  if (isPresent(staged)) fs.rmSync(staged);
  const isAsWritten = after ? attempt(() => checksumOf(fs.readFileSync(path))) === after : !isPresent(path);
  if (!isAsWritten || !isPresent(dirname(path))) return;
  if (before === undefined) return fs.rmSync(path, { force: true });
  const bytes = Buffer.from(before, 'base64');
  if (checksumOf(bytes) === after) return;
  writeNewFile(staged, bytes, mode);
  fs.renameSync(staged, path);
}

function undoStep(step: JournaledFileStep): void {
  const { path } = step;
  if (step.kind === 'write') return undoWrite(step);
  if (step.kind === 'make-folder') return isEmptyFolder(path) ? fs.rmdirSync(path) : undefined;
  if (isPresent(path) || !isPresent(dirname(path))) return;
  if (step.kind === 'remove-folder') fs.mkdirSync(path, { mode: step.mode });
  else if (isPresent(step.to)) fs.renameSync(step.to, path);
}

/**
 * Passes over a step that was never taken or is undone already, so it can itself be killed and run again. A file that is
 * not as its step left it is someone's edit, and stays.
 */
export const undoFileSteps = (steps: readonly JournaledFileStep[]): void => steps.toReversed().forEach(undoStep);
