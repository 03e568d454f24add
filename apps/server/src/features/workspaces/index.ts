import { join } from 'node:path';
import type { Hooks } from '../../core';
import { leaseTermsOf, unenforcedRules } from './policy';

export const workspaceHooks: Hooks = {
  extendView: (_, { catalog, profile }) => [{ rules: unenforcedRules(catalog, profile) }],
  async beforeLaunch(app, context) {
    const { catalog, view, resumed } = context.prepared;
    // A session stays where it began.
    const asked = resumed ? (resumed.details?.workspace?.scope ?? 'none') : context.request.workspace;
    const terms = leaseTermsOf(catalog, view.profile, asked);
    return terms && (await import('./lend')).leaseWorkspace(app, context, terms);
  },
  async cleanUp(app) {
    if (app.host.stat(join(app.stateDir, 'workspaces'))) await (await import('./remove')).expire(app);
  },
};
