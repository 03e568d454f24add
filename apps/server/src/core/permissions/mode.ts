import { type Catalog, type Harness, HARNESSES, inherited, type ResolvedProfile } from '@bindery/engine';
import { UserError } from '../../system/user-error';
import type { ExplainRequest } from '../view/request';

/** An interactive session asks in its own terminal. */
export const asksForPermission = (
  catalog: Catalog,
  profile: ResolvedProfile,
  { permissions, mode, via }: Pick<ExplainRequest, 'permissions' | 'mode' | 'via'>,
): boolean =>
  mode !== 'interactive' && !via && (permissions ?? inherited(catalog, profile, 'permissions')?.value) === 'ask';

export function throwIfHarnessCannotAsk({ name, asksPermission }: Harness): void {
  if (asksPermission) return;
  const able = HARNESSES.filter((harness) => harness.asksPermission).map((harness) => harness.name);
  throw new UserError('conflict', {
    code: 'permissions-unsupported',
    field: 'permissions',
    message: `Bindery speaks no protocol in which ${name} asks for permission.`,
    fix: `Launch with permissions: deny, or use one of ${able.join(', ')}.`,
  });
}
