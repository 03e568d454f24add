import { inherited } from '@bindery/engine';
import { invalidField } from '../../system/user-error';
import type { Hooks } from '../../core/hooks';

export const baseHooks: Hooks = {
  async arrange(app, launching) {
    const { request, prepared } = launching;
    const alias =
      request.base ??
      (prepared.resumed ? undefined : inherited(prepared.catalog, prepared.view.profile, 'base')?.value);
    if (alias === undefined || alias === 'none') return undefined;
    if (prepared.resumed)
      throw invalidField('base', 'A launch either resumes a session or forks a base.', 'Leave out one of them.');
    return (await import('./fork')).forkBase(app, launching, alias);
  },
};
