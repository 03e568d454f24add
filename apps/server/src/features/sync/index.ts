import { withTilde } from '@bindery/engine';
import { diagnostic } from '@bindery/schema';
import type { Feature } from '../../core';
import { declareSyncCommands } from './commands';

/** Writes a View into the files of hosts that Bindery cannot launch. */
export const syncFeature = {
  name: 'sync',
  commands: { heading: 'Other hosts:', declare: declareSyncCommands },
  routes: async () => (await import('./routes')).syncRoutes,
  hooks: {
    checkProject: async (app, project) => (await import('./drift')).checkSyncedFilesAreCurrent(app, project),
    followMove: async (app, move) => (await import('./follow-move')).moveSyncState(app, move),
    inspectNative: ({ path, sent, source }, home) =>
      sent && source?.includes('<!-- bindery:begin')
        ? [
            diagnostic('synced-loaded', {
              message: `This harness also loads ${withTilde(path, home)}, which bindery sync wrote, so the model gets that text twice, and perhaps an older one.`,
              fix: 'Undo it with "bindery sync --restore", if you only launch through Bindery.',
              location: { path },
            }),
          ]
        : [],
  },
} satisfies Feature;
