// How a launch ended, for a store that could not take it then. The next process closes the record from this.
import { asTable, readText } from '@bindery/engine';
import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { launchById, type LaunchRow } from '../../db/launches';
import { removeAbandonedStagedFiles, replaceFileAtomically } from '../../system/atomic-file';
import { attempt } from '../../system/host';
import type { App } from '../app';

export type LaunchOutcome = Partial<LaunchRow> & Pick<LaunchRow, 'status'>;

const folderOf = ({ stateDir }: Pick<App, 'stateDir'>) => join(stateDir, 'unsaved');
const pathOf = (app: Pick<App, 'stateDir'>, id: string) => join(folderOf(app), `${id}.json`);

/** The disk may be full, and then the outcome lasts only as long as this process. */
export function keepUnsavedOutcome(app: Pick<App, 'stateDir'>, id: string, outcome: LaunchOutcome): void {
  attempt(() => {
    mkdirSync(dirname(pathOf(app, id)), { recursive: true, mode: 0o700 });
    replaceFileAtomically(pathOf(app, id), JSON.stringify(outcome), 0o600);
  });
}

export function readUnsavedOutcome(app: Pick<App, 'host' | 'stateDir'>, id: string): LaunchOutcome | undefined {
  const text = readText(app.host, pathOf(app, id), Infinity);
  const outcome = asTable(typeof text === 'string' && attempt((): unknown => JSON.parse(text)));
  return outcome.status ? (outcome as LaunchOutcome) : undefined;
}

export const removeUnsavedOutcome = (app: Pick<App, 'stateDir'>, id: string): void =>
  rmSync(pathOf(app, id), { force: true });

export function removeOutcomesOfClosedRecords(app: Pick<App, 'db' | 'host' | 'stateDir'>): void {
  attempt(() => removeAbandonedStagedFiles(folderOf(app)));
  const ids = app.host.list(folderOf(app)).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
  for (const id of ids) if (launchById(app.db, id)?.status !== 'running') removeUnsavedOutcome(app, id);
}
