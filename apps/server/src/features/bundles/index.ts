import { isInside } from '@bindery/engine';
import type { Hooks } from '../../core';
import { addedBundles, refreshBundles } from './added';
import { applyApproval } from './policy';
import { recordedBundles } from './stored';

export const bundleHooks: Hooks = {
  sources: refreshBundles,
  recorded: recordedBundles,
  trustAt: (app, folder) => addedBundles(app).find(({ bundle }) => isInside(folder, bundle.path))?.trust,
  extendView: (app, context) =>
    addedBundles(app)
      .filter(({ id }) => context.profile.chain.includes(id))
      .flatMap((added) => applyApproval(context, added) ?? []),
};
