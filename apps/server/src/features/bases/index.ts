import { inherited } from '@bindery/engine';
import { type Feature, diagnoseFieldNeedingRunCommand } from '../../core';
import { invalidFieldError } from '../../system/user-error';
import { declareBaseCommands } from './commands';

/** Warmed-up sessions that launches fork. */
export const basesFeature = {
  name: 'bases',
  commands: {
    heading: 'Reuse:',
    declare: declareBaseCommands,
    flags: [
      { command: 'run', syntax: '--base <alias>', description: 'fork a base session: default, an alias, or none' },
    ],
  },
  routes: async () => (await import('./routes')).baseRoutes,
  hooks: {
    extendView(_, context) {
      const alias = inherited(context.catalog, context.profile, 'base')?.value ?? 'none';
      return alias === 'none' ? [] : [{ diagnostics: diagnoseFieldNeedingRunCommand(context, 'base') }];
    },
    async beforeLaunch(app, context) {
      const { request, prepared } = context;
      const alias =
        request.base ??
        (prepared.resumed ? undefined : inherited(prepared.catalog, prepared.view.profile, 'base')?.value);
      if (alias === undefined || alias === 'none') return undefined;
      if (prepared.resumed)
        throw invalidFieldError('base', 'A launch either resumes a session or forks a base.', 'Leave out one of them.');
      return (await import('./fork')).forkBase(app, context, alias);
    },
    cleanUp: async (app) => (await import('./interrupted')).undoInterruptedBaseBuilds(app),
  },
} satisfies Feature;
