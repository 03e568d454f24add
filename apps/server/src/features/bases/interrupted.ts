import type { App } from '../../core';
import { findLaunches } from '../../db/launches';
import { inWriteTransaction } from '../../db/open';
import { allBases, deleteBase, isBaseBeingBuilt, updateBase } from './store';

/** A base whose builder was killed goes back to its earlier session, or is forgotten if it had none. */
export function undoInterruptedBaseBuilds(app: Pick<App, 'db' | 'events'>): void {
  const interrupted = () => allBases(app).filter((row) => row.builder && !isBaseBeingBuilt(row));
  if (!interrupted().length) return;
  inWriteTransaction(app.db, () => {
    for (const row of interrupted()) {
      const { sessionId } = row;
      if (!sessionId) deleteBase(app, row);
      else updateBase(app, row, { builder: null, launch: findLaunches(app.db, { sessionId }, 1)[0]?.id ?? null });
    }
  });
}
