import type { UndoResult } from '@bindery/schema';
import { newestHistoryChange } from '../../../db/history';
import { inWriteTransaction } from '../../../db/open';
import { documentWithoutLineNumbers } from '../../../sources/document';
import { UserError } from '../../../system/user-error';
import { type App, refreshCatalogSources } from '../../app';
import { commitCatalogChange } from '../commit';
import { keysDeclaredByProjectFiles, type ProjectFileKeys } from '../references';
import { throwIfInputHoldsSecrets } from '../screening';
import { requireCatalogChange, summarizeCatalogChange } from './list';
import { throwIfUndoBreaksReferences, planCatalogUndo, type UndoPlan } from './plan';
import { recordChangeInHistory } from './record';

interface UndoOptions {
  readonly dryRun?: boolean;
  readonly requestId?: string;
}

const document = documentWithoutLineNumbers(undefined);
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
    if (!dryRun) recordChangeInHistory(app, written, change);
  } else
    commitCatalogChange(app, () => ({ save: placed(plan), remove }), {
      document,
      shared,
      dryRun,
      requestId,
      undoes: change,
    });

  const undone = summarizeCatalogChange(requireCatalogChange(app, String(change.id)));
  const undo =
    undone.undoneBy === null ? null : summarizeCatalogChange(requireCatalogChange(app, String(undone.undoneBy)));
  return { dryRun, undone, change: undo };
}

/** Takes back all of a change or none of it, and records that as a change of its own. */
export async function undoChange(app: App, id = 'latest', options: UndoOptions = {}): Promise<UndoResult> {
  const newest = () => newestHistoryChange(app.db)?.id;
  // The features' sources are refreshed outside the lock, so the plan is made again if another write gets in between.
  for (;;) {
    const { plan, seen } = inWriteTransaction(app.db, () => ({
      plan: planCatalogUndo(app, requireCatalogChange(app, id)),
      seen: newest(),
    }));
    try {
      throwIfInputHoldsSecrets(app, document, placed(plan));
      await refreshCatalogSources(app);
      const shared = keysDeclaredByProjectFiles(app, plan.restore);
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
