import { asBinding, type BindRequest, type Bound, type Project } from '@bindery/schema';
import { inWriteTransaction } from '../../db/open';
import { withoutLineNumbers } from '../../sources/document';
import type { CatalogContext } from '../app';
import { NO_GUESSING, resolveProject } from '../view/place';
import { shortForm } from './bindings';
import { commitChange } from './commit';
import { checkPreconditions, validateEntry } from './entries';
import { newProjectAt } from './projects';
import { keysOfProjectFiles } from './references';

/**
 * Binds in the project that a request means, first registering its repository if no project holds it.
 * The role keeps whatever else it has, such as its note.
 */
export function bindHere(
  app: CatalogContext,
  { project: named, cwd, role, create, ...given }: BindRequest,
  requestId?: string,
): Bound {
  // Under one lock, so that two first bindings register one project.
  return inWriteTransaction(app.db, () => {
    const place = resolveProject(app, { project: named, cwd }, NO_GUESSING);
    const known = place.id === null ? undefined : app.catalog.current.get('projects', place.id)?.entry;
    const project: Project = known ?? newProjectAt(app, place);
    const earlier = new Map(Object.entries(project.bindings ?? {})).get(role);
    const before = earlier === undefined ? undefined : asBinding(earlier);
    const binding = { ...before, ...given };

    const bindings = { ...project.bindings, [role]: shortForm(binding) };
    const save = [validateEntry(app, 'projects', { ...project, bindings })];
    if (create) {
      checkPreconditions(app.catalog.current.get('resources', given.resource), { ifNoneMatch: '*' });
      save.push(validateEntry(app, 'resources', { ...create, id: given.resource }));
    }
    const options = { document: withoutLineNumbers(save[0]?.entry), shared: keysOfProjectFiles(app, save), requestId };
    commitChange(app, () => ({ save, remove: [] }), options);
    return {
      project: project.id,
      role,
      ...binding,
      registered: known ? undefined : project.root,
      replaced: before?.resource === binding.resource ? undefined : before?.resource,
    };
  });
}
