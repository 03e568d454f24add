import { isInside } from '@bindery/engine';
import type { Feature } from '../../core';
import { loadedBundles, currentBundleSources } from './added';
import { declareBundleCommands } from './commands';
import { applyApprovalPolicy } from './policy';
import { bundleUndoHandler } from './stored';

/** An agent as a folder, which can be checked, added and exported. */
export const bundlesFeature = {
  name: 'bundles',
  commands: { heading: 'Reuse:', declare: declareBundleCommands },
  routes: async () => (await import('./routes')).bundleRoutes,
  hooks: {
    sources: currentBundleSources,
    recorded: bundleUndoHandler,
    approvalAt: (app, folder) => loadedBundles(app).find(({ bundle }) => isInside(folder, bundle.path))?.trust,
    extendView: (app, context) =>
      loadedBundles(app)
        .filter(({ id }) => context.profile.chain.includes(id))
        .flatMap((added) => applyApprovalPolicy(context, added) ?? []),
  },
} satisfies Feature;
