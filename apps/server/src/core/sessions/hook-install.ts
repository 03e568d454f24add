import { followLinks, type Harness, readConfig, type SessionHook, withTilde } from '@bindery/engine';
import { type Diagnostic, shellWord } from '@bindery/schema';
import { isUtf8 } from 'node:buffer';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { inWriteTransaction } from '../../db/open';
import { transactionFiles } from '../../db/transaction-files';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { requireHarness } from '../catalog/screening';
import { throwIfShimOrHookUnsupported } from '../view/profile';
import { installedHookCommand, addHookToSettings, removeHookFromSettings } from './hook-entry';
import { hookScriptPath, writeHookScript } from './scripts';

type Context = Pick<App, 'db' | 'host' | 'machine' | 'stateDir'>;

export interface HookInstallResult {
  readonly harness: string;
  readonly path: string;
  readonly action: 'install' | 'remove' | 'none';
  /** Null where there is no file. */
  readonly before: string | null;
  readonly after: string | null;
  readonly written: boolean;
  readonly backup: string | null;
}

export function requireHarnessWithHook(harnessId: string): Harness & { sessionHook: SessionHook } {
  throwIfShimOrHookUnsupported(harnessId, 'hook');
  return requireHarness(harnessId) as Harness & { sessionHook: SessionHook };
}

/** It stays the same through upgrades, since Codex trusts a command by its text. Without the script it does nothing. */
export function sessionHookShellCommand(app: Pick<App, 'stateDir'>, { id }: Harness): string {
  const script = shellWord(hookScriptPath(app));
  return `test ! -x ${script} || exec ${script} ${id}`;
}

function leftAsItIs({ machine }: Context, path: string, cause: string, fix: string): UserError {
  const message = `${withTilde(path, machine.home)} ${cause}, so it was left as it is.`;
  return new UserError('conflict', { code: 'file-unreadable', message, fix });
}

/** With its byte order mark, so that writing it back gives the same bytes. Only UTF-8 allows that. */
function exactText({ host }: Context, path: string): string | undefined {
  const bytes = host.read(path, Infinity);
  return bytes instanceof Uint8Array && isUtf8(bytes) && !bytes.includes(0) ? Buffer.from(bytes).toString() : undefined;
}

function throwIfFaulty([fault]: readonly Diagnostic[] = []): void {
  if (fault) throw new UserError('conflict', { ...fault, message: `${fault.message} It was left as it is.` });
}

function readSettings(app: Context, path: string): string | null {
  const { state, diagnostics } = readConfig(app.host, path, 'json');
  throwIfFaulty(diagnostics);
  if (state === 'missing' && lstatSync(path, { throwIfNoEntry: false }))
    throw leftAsItIs(app, path, 'is a link that leads nowhere', 'Mend or delete the link.');
  if (state === 'missing') return null;
  const text = exactText(app, path);
  if (text !== undefined) return text;
  throw leftAsItIs(app, path, 'is not saved as UTF-8', 'Save it as UTF-8.');
}

const backupsDir = ({ stateDir }: Context) => join(stateDir, 'hook-backups');

/** The file as it was before the latest install. That has no backup if there was no file. */
const originalPath = (app: Context, { id }: Harness) => join(backupsDir(app), `${id}.before-install.json`);

function textWithout(app: Context, harness: Harness, text: string): string | null {
  const command = installedHookCommand(text);
  if (command === undefined) return text;
  const kept = exactText(app, originalPath(app, harness)) ?? null;
  // Only the backup can tell whether an empty list, or the file itself, was there before.
  return addHookToSettings(kept ?? '', command) === text ? kept : removeHookFromSettings(text);
}

function textWith(app: Context, harness: Harness, path: string, text: string | null): string {
  const command = sessionHookShellCommand(app, harness);
  if (text !== null && installedHookCommand(text) === command) return text;
  const added = addHookToSettings(removeHookFromSettings(text ?? ''), command);
  if (added !== undefined) return added;
  throw leftAsItIs(
    app,
    path,
    'has "hooks" in a shape that no harness reads',
    'Make "hooks" a map, and "SessionStart" a list.',
  );
}

/** Previews, unless `write` is set. */
export function installOrRemoveHook(
  app: Context,
  harnessId: string,
  action: 'install' | 'remove',
  write: boolean,
): HookInstallResult {
  const harness = requireHarnessWithHook(harnessId);
  const path = harness.sessionHook.file(app.host);
  const before = readSettings(app, path);
  // The hook would never run from a file that the harness skips.
  if (action === 'install') throwIfFaulty(harness.sessionHook.readFile?.(app.host, path).diagnostics);
  const after =
    action === 'install' ? textWith(app, harness, path, before) : before && textWithout(app, harness, before);
  const change = { harness: harness.id, path, action, before, after, written: false, backup: null };
  if (write && action === 'install') writeHookScript(app);
  if (after === before) return { ...change, action: 'none' };
  if (!write) return change;

  const backup = join(backupsDir(app), `${harness.id}.before-${action}.json`);
  // A link into the user's dotfiles stays a link.
  const target = before === null || after === null ? path : followLinks(app.host, path);
  const writes = [
    { path: backup, data: before ?? undefined, mode: 0o600, folderMode: 0o700 },
    { path: target, data: after ?? undefined, folderMode: 0o700 },
  ];
  inWriteTransaction(app.db, () => transactionFiles().write(writes));
  return { ...change, written: true, backup: before === null ? null : backup };
}
