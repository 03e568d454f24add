import type { View } from '@bindery/schema';

/** The fields of a request that mean exactly the place of this View, whatever the server would guess by then. */
export const placeOf = ({ project: { id, root, cwd } }: View): { project?: string; cwd?: string } => ({
  project: id ?? undefined,
  cwd: id !== null && cwd === root ? undefined : cwd,
});
