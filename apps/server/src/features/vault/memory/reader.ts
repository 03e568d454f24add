import { invalidField } from '../../../system/user-error';
import type { App } from '../../../core/app';
import { compileView, type ExplainRequest } from '../../../core/view/compile';
import { requireLaunch } from '../../../core/launch/records';
import { MAY_GUESS } from '../../../core/view/place';
import type { NoteClass } from './core';
import { isOpenTo, type Scope, type Shelf, shelvesFor } from './scopes';

export type Reader = ExplainRequest & { readonly launch?: string };

export async function openShelves(app: App, { profile, harness, project, cwd, launch }: Reader): Promise<Shelf[]> {
  const compiled = await compileView(app, { profile, harness, project, cwd }, MAY_GUESS);
  const session = launch === undefined ? undefined : requireLaunch(app, launch, 'launch').id;
  return shelvesFor(app, { profile: compiled.profile, place: compiled.view.project }, session).filter((shelf) =>
    isOpenTo(compiled, shelf),
  );
}

export function shelfFor(shelves: readonly Shelf[], scope: Scope | undefined, noteClass: NoteClass): Shelf {
  const byDefault = noteClass === 'preference' ? ['user', 'project'] : ['project', 'user'];
  const wanted = scope ? [scope] : byDefault;
  const [shelf] = wanted.flatMap((one) => shelves.find((candidate) => candidate.scope === one) ?? []);
  if (shelf) return shelf;
  throw invalidField(
    'scope',
    `There is no ${wanted[0]} scope here.`,
    'The session scope needs a launch, the project scope a registered project, and the Profile must not exclude it.',
  );
}
