import type { UndoResult } from '@bindery/schema';
import { newestChange } from '../../../db/history';
import { inWriteTransaction } from '../../../db/open';
import { withoutLineNumbers } from '../../../sources/document';
import { UserError } from '../../../system/user-error';
import { type App, refreshSources } from '../../app';
import { commitChange } from '../commit';
import { keysOfProjectFiles, type ProjectFileKeys } from '../references';
import { throwIfSecrets } from '../screening';
import { requireChange, summarizeChange } from './list';
import { throwIfUndoBreaksReferences, planUndo, type UndoPlan } from './plan';
import { recordChange } from './record';

interface UndoOptions {
  readonly dryRun?: boolean;
  readonly requestId?: string;
}

const document = withoutLineNumbers(undefined);
const placed = ({ restore }: UndoPlan) => restore.map((declared) => ({ ...declared, at: [declared.key] }));

function write(
  app: App,
  plan: UndoPlan,
  shared: ProjectFileKeys,
  { dryRun = false, requestId }: UndoOptions,
): UndoResult {
  const { change, remove, ofFeatures } = plan;
  throwIfUndoBreaksReferences(app, plan, shared);
  // A change is either a feature's or the catalog's own, never both.
  if (ofFeatures.length) {
    for (const { feature, entry } of ofFeatures) feature.restore(app, entry, dryRun);
    const written = ofFeatures.map(({ entry }) => ({ key: entry.key, before: entry.after, after: entry.before }));
    if (!dryRun) recordChange(app, written, change);
  } else
    commitChange(app, () => ({ save: placed(plan), remove }), { document, shared, dryRun, requestId, undoes: change });

  const undone = summarizeChange(requireChange(app, String(change.id)));
  const undo = undone.undoneBy === null ? null : summarizeChange(requireChange(app, String(undone.undoneBy)));
  return { dryRun, undone, change: undo };
}

/** Takes back all of a change or none of it, and records that as a change of its own. */
export async function undoChange(app: App, id = 'latest', options: UndoOptions = {}): Promise<UndoResult> {
  const newest = () => newestChange(app.db)?.id;
  // The features' sources are refreshed outside the lock, so the plan is made again if another write gets in between.
  for (;;) {
    const { plan, seen } = inWriteTransaction(app.db, () => ({
      plan: planUndo(app, requireChange(app, id)),
      seen: newest(),
    }));
    try {
      throwIfSecrets(app, document, placed(plan));
      await refreshSources(app);
      const shared = keysOfProjectFiles(app, plan.restore);
      const result = inWriteTransaction(app.db, () => newest() === seen && write(app, plan, shared, options));
      if (result) return result;
    } catch (error) {
      if (!(error instanceof UserError) || error.code === 'undo-conflict') throw error;
      // An undo passes the checks of any other write, such as for a cycle of Profiles.
      const { code, message: detail, fix } = error;
      throw new UserError('conflict', { code, message: `Change ${plan.change.id} cannot be undone: ${detail}`, fix });
    }
  }
}
