// The folder of Markdown that the user owns, and that the vault's features read and write.
import { followLinks, type Host, MAX_TEXT_BYTES, readText, unreadable } from '@bindery/engine';
import type { Diagnostic } from '@bindery/schema';
import { basename, dirname, join } from 'node:path';
import type { App } from '../../core';
import { transactionFiles } from '../../db/transaction-files';
import { configHome, folderFromEnvVariable, type Machine } from '../../system/machine';
import { errorMessage, UserError } from '../../system/user-error';

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

export const vaultDir = (machine: Machine): string =>
  folderFromEnvVariable(machine, 'BINDERY_VAULT') ?? join(configHome(machine), 'bindery/vault');

export const vaultPath = ({ machine }: Pick<App, 'machine'>, ...parts: string[]): string =>
  join(vaultDir(machine), ...parts);

/** It is fine to have no vault. One that BINDERY_VAULT or a link points to, and that is missing, is reported. */
export function diagnoseMissingVault(app: Pick<App, 'host' | 'machine'>): Diagnostic[] {
  const { host } = app;
  const path = vaultPath(app);
  const lost = !host.stat(path) && (app.machine.env.BINDERY_VAULT ?? host.list(dirname(path)).includes(basename(path)));
  return lost
    ? [unreadable(host, path, { problem: 'missing', detail: 'leads nowhere, so there is no persona or memory' })]
    : [];
}

/** For a file that is about to be rewritten: one that cannot be read must not be taken for empty. */
export function readVaultFileForEdit(host: Host, path: string): string | undefined {
  const text = readText(host, path);
  if (typeof text === 'string') return text;
  if (text.problem === 'missing') return undefined;
  throw new UserError('conflict', {
    code: 'file-unreadable',
    message: `${path} ${text.detail}, so it was left as it is.`,
    fix: 'Repair it, or save it as UTF-8.',
  });
}

const writeFailed = (path: string, error: unknown) =>
  error instanceof UserError
    ? error
    : new UserError('conflict', {
        code: 'write-failed',
        message: `${path} could not be written: ${errorMessage(error)}`,
        fix: 'Check that its folder exists and is writable, and that the disk has space.',
      });

export function moveVaultFile(from: string, to: string): void {
  try {
    transactionFiles().move(from, to);
  } catch (error) {
    throw writeFailed(to, error);
  }
}

export function removeVaultFile({ host }: Pick<App, 'host'>, path: string): void {
  try {
    if (host.stat(path)) transactionFiles().write([{ path, data: undefined }]);
  } catch (error) {
    throw writeFailed(path, error);
  }
}

/** An edit that gives the hash of what it began on is refused if that has changed since. */
export function throwIfEditedSinceRead(what: string, current: string, seen: string | undefined): void {
  if (seen !== undefined && seen !== current)
    throw new UserError('outdated', {
      code: 'edit-conflict',
      message: `${what} has changed since you read it.`,
      fix: 'Read it again, and redo your edit on top.',
    });
}

/** Texts are read with plain line feeds, and saving them so would change every line of a file from Windows. */
function withLineEndingsOf(host: Host, path: string, text: string): string {
  const bytes = host.read(path, MAX_TEXT_BYTES);
  const isWindows = bytes instanceof Uint8Array && bytes[bytes.indexOf(LINE_FEED) - 1] === CARRIAGE_RETURN;
  return isWindows ? text.replace(/\r?\n/g, '\r\n') : text;
}

/** Replaces a file atomically. If the path is a link, its target is written and the link stays. */
export function writeVaultFile({ host }: Pick<App, 'host'>, named: string, text: string): void {
  const path = followLinks(host, named);
  try {
    transactionFiles().write([{ path, data: withLineEndingsOf(host, path, text), folderMode: 0o700 }]);
  } catch (error) {
    throw writeFailed(path, error);
  }
}

/**
 * Runs `change` under the database's write lock, which keeps other Bindery processes out and is released even by a
 * crash. The vault's files are changed only in here, and change wholly or not at all, together with the store.
 */
export const changeVaultUnderLock = <Result>(app: Pick<App, 'events'>, part: string, change: () => Result): Result =>
  app.events.logging({ type: 'vault.changed', payload: { part } }, change);
