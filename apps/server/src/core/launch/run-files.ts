import { hashOf, isAttachment } from '@bindery/engine';
import type { PlanFile } from '@bindery/schema';
import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runningLaunches } from '../../db/launches';
import { inWriteTransaction } from '../../db/open';
import { replaceFileAtomically } from '../../system/atomic-file';
import { removeRunFolder, writeRunFolder } from '../../system/run-folder';
import type { App } from '../app';
import type { LaunchableView } from './prepared';

export const runFoldersRoot = ({ stateDir }: Pick<App, 'stateDir'>): string => join(stateDir, 'runs');

export const runDirOf = (app: Pick<App, 'stateDir'>, id: string): string => join(runFoldersRoot(app), id);

const textsDir = ({ stateDir }: Pick<App, 'stateDir'>): string => join(stateDir, 'texts');

/**
 * Where a launch's on-demand texts lie. The model is told their paths, which a fork or a resume still holds. So the
 * folder is named after the texts, not the launch: while they are the same, the paths work and need not be sent again.
 */
export function onDemandTextDirOf(
  app: Pick<App, 'stateDir'>,
  { view }: Pick<LaunchableView, 'view'>,
): string | undefined {
  const attachments = view.plan.files?.filter(isAttachment) ?? [];
  return attachments.length ? join(textsDir(app), hashOf(attachments, 12)) : undefined;
}

export function writeRunFiles(runDir: string, files: readonly PlanFile[], attachmentDir: string | undefined): void {
  writeRunFolder(runDir, files);
  if (!attachmentDir) return;
  // Moved into place whole, since another launch may be reading the same text.
  for (const { path } of files.filter(isAttachment)) {
    mkdirSync(dirname(join(attachmentDir, path)), { recursive: true, mode: 0o700 });
    renameSync(join(runDir, path), join(attachmentDir, path));
  }
}

const keptMark = (app: Pick<App, 'stateDir'>): string => join(textsDir(app), 'kept');
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** For a session whose end Bindery does not see. */
export const keepOnDemandTextsForAWeek = (app: Pick<App, 'stateDir'>): void => replaceFileAtomically(keptMark(app), '');

/** Launches share the on-demand texts, so those go once none is running. */
export function removeUnusedOnDemandTexts(app: Pick<App, 'db' | 'host' | 'stateDir'>): void {
  const keptSince = app.host.stat(keptMark(app))?.modifiedAt ?? 0;
  if (!app.host.stat(textsDir(app)) || Date.now() < keptSince + KEPT_MS) return;
  // No launch can open its record meanwhile, and it does that before it writes its texts.
  inWriteTransaction(app.db, () => {
    if (!runningLaunches(app.db).length) removeRunFolder(textsDir(app));
  });
}
