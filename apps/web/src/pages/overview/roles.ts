import { asBinding, type ProjectBinding, type StoredOverlay } from '@bindery/schema';

export interface Role {
  readonly role: string;
  /** The lasting binding, from the catalog or a live file. */
  readonly binding?: ProjectBinding;
  /** What an overlay binds in its place, and until when. */
  readonly overlaid?: { readonly resource: string; readonly expiresAt: string };
}

/** Each role with what is in force for it. `overlays` are oldest first, and the last one wins. */
export function rolesInForce(bindings: readonly ProjectBinding[], overlays: readonly StoredOverlay[]): Role[] {
  const roles = new Map<string, Role>(bindings.map((binding) => [binding.role, { role: binding.role, binding }]));
  for (const { bindings: rebound = {}, expiresAt } of overlays)
    for (const [role, value] of Object.entries(rebound))
      roles.set(role, { ...roles.get(role), role, overlaid: { resource: asBinding(value).resource, expiresAt } });
  // Those that an overlay changes come first, so that none is folded away.
  return [...roles.values()].sort((a, b) => Number(!a.overlaid) - Number(!b.overlaid));
}
