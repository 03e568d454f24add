import { inherited } from '@bindery/engine';
import type { Hooks } from '../../core';
import { invalidField } from '../../system/user-error';

export const baseHooks: Hooks = {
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
};
