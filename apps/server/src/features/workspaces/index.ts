import { join } from 'node:path';
import type { Hooks } from '../../core/hooks';
import { termsOf, unenforced } from './policy';

export const workspaceHooks: Hooks = {
  amend: (_, { catalog, profile }) => [{ rules: unenforced(catalog, profile) }],
  async arrange(app, launching) {
    const { catalog, view, resumed } = launching.prepared;
    // A session stays where it began.
    const asked = resumed ? (resumed.details?.workspace?.scope ?? 'none') : launching.request.workspace;
    const terms = termsOf(catalog, view.profile, asked);
    return terms && (await import('./lend')).lendWorkspace(app, launching, terms);
  },
  async tidy(app) {
    if (app.host.stat(join(app.stateDir, 'workspaces'))) await (await import('./remove')).expire(app);
  },
};
