import { isInside } from '@bindery/engine';
import { structuredPatch } from 'diff';
import { parse } from 'jsonc-parser';
import { spawnSync } from 'node:child_process';
import type { App } from '../../core';
import { SERVER_LOGIN_FIELDS } from './edit-servers';
import { SYNCED_BLOCK_BEGIN_MARKER } from './edits';
import { wouldChangeFile, type PlannedFileEdit } from './plan-file';
import type { SyncResult } from './schema';
import type { FileChange } from './transaction';

const hunksOf = (a: string, b: string) => structuredPatch('', '', a, b, '', '', { context: 0 }).hunks;

const normalizeJson = (json: string) =>
  JSON.stringify(
    parse(json.trimStart()) ?? {},
    (field, value: unknown) => (SERVER_LOGIN_FIELDS.includes(field) ? '[hidden]' : value),
    2,
  );

/** The diff has no context lines, since the lines around Bindery's may hold the user's secrets. */
function diffOf(app: Pick<App, 'scanner'>, { before, after }: FileChange): string {
  const [a = '', b = ''] = [before, after].map((bytes) => Buffer.from(bytes ?? []).toString());
  const exact = hunksOf(a, b);
  // Adding to JSON on one line rewrites the user's values too, and a host keeps its logins inside Bindery's entries.
  // In both cases the values are compared instead of the lines.
  const rewritesUsers = exact.some(({ lines }) => lines.some((line) => /^[-+].*"\s*:.*"\s*:/.test(line)));
  const holdsLogins = SERVER_LOGIN_FIELDS.some((field) => `${a}${b}`.includes(`"${field}"`));
  const isJson = !`${a}${b}`.includes(SYNCED_BLOCK_BEGIN_MARKER);
  const hunks = isJson && (rewritesUsers || holdsLogins) ? hunksOf(normalizeJson(a), normalizeJson(b)) : exact;
  return app.scanner.redact(
    hunks
      .flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines.filter((line) => !line.startsWith('\\'))])
      .join('\n'),
  );
}

function gitWouldPickUp({ machine }: Pick<App, 'machine'>, root: string, path: string): boolean {
  return (
    isInside(path, root) &&
    spawnSync('git', ['-c', 'core.fsmonitor=false', 'check-ignore', '-q', path], {
      cwd: root,
      env: machine.env,
      timeout: 10_000,
    }).status === 1
  );
}

function actionOn(change: FileChange): 'keep' | 'create' | 'update' | 'delete' {
  if (!wouldChangeFile(change)) return 'keep';
  if (!change.before) return 'create';
  return change.after ? 'update' : 'delete';
}

export function describeFileChange(
  app: Pick<App, 'machine' | 'scanner'>,
  root: string,
  file: FileChange & Partial<PlannedFileEdit>,
): SyncResult['files'][number] {
  const { named = file.path, refusal } = file;
  return {
    path: named,
    action: refusal ? 'refuse' : actionOn(file),
    refusal,
    git: !refusal && gitWouldPickUp(app, root, file.path),
    diff: diffOf(app, file),
  };
}
