import { withTilde } from '@bindery/engine';
import { diagnostic } from '@bindery/schema';
import type { Hooks } from '../../core';

export const syncHooks: Hooks = {
  checkProject: async (app, project) => (await import('./drift')).checkDrift(app, project),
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
};
