import { asBinding, type BindRequest, type Bound, type Project } from '@bindery/schema';
import { inWriteTransaction } from '../../db/open';
import { documentWithoutLineNumbers } from '../../sources/document';
import type { AppWithCatalog } from '../app';
import { NEVER_GUESS_PROJECT, resolveProject } from '../view/place';
import { bindingInShortForm } from './bindings';
import { commitCatalogChange } from './commit';
import { checkEtagPreconditions, validateEntry } from './entries';
import { draftProjectForFolder } from './projects';
import { keysDeclaredByProjectFiles } from './references';

/**
 * Binds in the project that a request means, first registering its repository if no project holds it.
 * The role keeps whatever else it has, such as its note.
 */
export function bindRoleRegisteringProject(
  app: AppWithCatalog,
  { project: named, cwd, role, create, ...given }: BindRequest,
  requestId?: string,
): Bound {
  // Under one lock, so that two first bindings register one project.
  return inWriteTransaction(app.db, () => {
    const place = resolveProject(app, { project: named, cwd }, NEVER_GUESS_PROJECT);
    const known = place.id === null ? undefined : app.catalog.current.get('projects', place.id)?.entry;
    const project: Project = known ?? draftProjectForFolder(app, place);
    const earlier = new Map(Object.entries(project.bindings ?? {})).get(role);
    const before = earlier === undefined ? undefined : asBinding(earlier);
    const binding = { ...before, ...given };

    const bindings = { ...project.bindings, [role]: bindingInShortForm(binding) };
    const save = [validateEntry(app, 'projects', { ...project, bindings })];
    if (create) {
      checkEtagPreconditions(app.catalog.current.get('resources', given.resource), { ifNoneMatch: '*' });
      save.push(validateEntry(app, 'resources', { ...create, id: given.resource }));
    }
    const options = {
      document: documentWithoutLineNumbers(save[0]?.entry),
      shared: keysDeclaredByProjectFiles(app, save),
      requestId,
    };
    commitCatalogChange(app, () => ({ save, remove: [] }), options);
    return {
      project: project.id,
      role,
      ...binding,
      registered: known ? undefined : project.root,
      replaced: before?.resource === binding.resource ? undefined : before?.resource,
    };
  });
}
