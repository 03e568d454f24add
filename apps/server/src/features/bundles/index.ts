import { isInside } from '@bindery/engine';
import type { Hooks } from '../../core/hooks';
import { addedBundles, refreshBundles } from './added';
import { applyApproval } from './policy';
import { recordedBundles } from './stored';

export const bundleHooks: Hooks = {
  sources: refreshBundles,
  recorded: recordedBundles,
  trustAt: (app, folder) => addedBundles(app).find(({ bundle }) => isInside(folder, bundle.path))?.trust,
  amend: (app, compiling) =>
    addedBundles(app)
      .filter(({ id }) => compiling.profile.chain.includes(id))
      .flatMap((added) => applyApproval(compiling, added) ?? []),
};
