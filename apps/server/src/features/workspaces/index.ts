import { findCheckout } from '@bindery/engine';
import { join } from 'node:path';
import { type Feature, diagnoseFieldNeedingRunCommand } from '../../core';
import { removeAbandonedStagedFiles } from '../../system/atomic-file';
import { declareWorkspaceCommands } from './commands';
import { leaseTermsOf, unenforcedWorkspaceRules } from './policy';

export { WorkspacePolicy } from '@bindery/schema';

/** The request's fields for a launch that must run in the folder itself, whatever its Profile says. */
export const NO_WORKSPACE_REQUEST_FIELDS = { workspace: 'none' } as const;

/** Launches in leased git worktrees. */
export const workspacesFeature = {
  name: 'workspaces',
  commands: {
    heading: 'Reuse:',
    declare: declareWorkspaceCommands,
    flags: [
      {
        command: 'run',
        syntax: '--workspace [scope]',
        description: 'run in a leased git worktree: thread, assistant or none',
        preset: 'thread',
      },
    ],
  },
  routes: async () => (await import('./routes')).workspaceRoutes,
  hooks: {
    extendView(_, context) {
      const { catalog, profile } = context;
      const diagnostics =
        leaseTermsOf(catalog, profile, undefined) && diagnoseFieldNeedingRunCommand(context, 'workspace');
      return [{ rules: unenforcedWorkspaceRules(catalog, profile), diagnostics }];
    },
    async beforeLaunch(app, context) {
      const { catalog, view, resumed } = context.prepared;
      // A session stays where it began.
      const asked = resumed ? (resumed.details?.workspace?.scope ?? 'none') : context.request.workspace;
      const terms = leaseTermsOf(catalog, view.profile, asked);
      return terms && (await import('./lease-for-launch')).leaseWorkspace(app, context, terms);
    },
    async followMove(app, { to }) {
      const checkout = findCheckout(app.host, to);
      if (checkout) await (await import('./follow-move')).adoptMovedWorkspaces(app, checkout.main);
    },
    async cleanUp(app) {
      const folder = join(app.stateDir, 'workspaces');
      if (!app.host.stat(folder)) return;
      removeAbandonedStagedFiles(folder);
      await (await import('./remove')).removeExpiredWorkspaces(app);
    },
  },
} satisfies Feature;
