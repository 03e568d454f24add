import { safeName, unique } from '@bindery/engine';
import { keyOf, splitKey } from '@bindery/schema';
import { type App, type AppWithCatalog, editEntry } from '../../../core';
import type { PromotionTargetList } from './entry-draft';
import type { Note } from './schema';

/** The key of the project or Profile that a note belongs to, which also gets what is made of it. */
export function noteOwnerKeyOf(app: Pick<App, 'catalog'>, { scope, owner }: Note): string | undefined {
  const list = scope === 'project' ? 'projects' : 'profiles';
  return app.catalog.current.all(list).find(({ entry }) => safeName(entry.id) === owner)?.key;
}

/** Makes a project or a Profile name an entry, or no longer name it. */
export function setOwnerReferenceToEntry(
  app: AppWithCatalog,
  owner: string,
  { list, id }: { list: PromotionTargetList; id: string },
  isNamed: boolean,
): void {
  const changed = (members: readonly string[] = [], member: string) => {
    const next = isNamed ? unique([...members, member]) : members.filter((one) => one !== member);
    return next.length ? next : undefined;
  };
  const { kind, id: ownerId } = splitKey(owner);
  if (kind === 'project')
    editEntry(app, 'projects', ownerId, (project) => ({ ...project, [list]: changed(project?.[list], id) }), {});
  else editEntry(app, 'profiles', ownerId, (one) => ({ ...one, include: changed(one?.include, keyOf(list, id)) }), {});
}
