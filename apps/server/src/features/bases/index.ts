import { inherited } from '@bindery/engine';
import { type Feature, needsRun } from '../../core';
import { invalidField } from '../../system/user-error';
import { baseCommands } from './commands';

/** Warmed-up sessions that launches fork. */
export const basesFeature = {
  name: 'bases',
  commands: {
    heading: 'Reuse:',
    declare: baseCommands,
    flags: [
      { command: 'run', syntax: '--base <alias>', description: 'fork a base session: default, an alias, or none' },
    ],
  },
  routes: async () => (await import('./routes')).baseRoutes,
  hooks: {
    extendView(_, context) {
      const alias = inherited(context.catalog, context.profile, 'base')?.value ?? 'none';
      return alias === 'none' ? [] : [{ diagnostics: needsRun(context, 'base') }];
    },
    async beforeLaunch(app, context) {
      const { request, prepared } = context;
      const alias =
        request.base ??
        (prepared.resumed ? undefined : inherited(prepared.catalog, prepared.view.profile, 'base')?.value);
      if (alias === undefined || alias === 'none') return undefined;
      if (prepared.resumed)
        throw invalidField('base', 'A launch either resumes a session or forks a base.', 'Leave out one of them.');
      return (await import('./fork')).forkBase(app, context, alias);
    },
  },
} satisfies Feature;
