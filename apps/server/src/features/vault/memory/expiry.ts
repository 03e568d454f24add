// An empty file, named for the time, marks when a promoted note expires. So a launch need not read any note to find out.
import { rmSync } from 'node:fs';
import type { App } from '../../../core';
import { vaultPath, writeVaultFile } from '../files';
import type { Note } from './schema';

const FOLDER = '.expiring';

export function scheduleNoteExpiry(app: Pick<App, 'host' | 'machine'>, { expires }: Pick<Note, 'expires'>): void {
  if (expires) writeVaultFile(app, vaultPath(app, FOLDER, String(Date.parse(expires))), '');
}

export const listDueExpiryMarkerPaths = (app: Pick<App, 'host' | 'machine'>): string[] =>
  app.host
    .list(vaultPath(app, FOLDER))
    .filter((time) => Number(time) <= app.machine.now().getTime())
    .map((time) => vaultPath(app, FOLDER, time));

export const removeExpiryMarkers = (due: readonly string[]): void =>
  due.forEach((path) => rmSync(path, { force: true }));
