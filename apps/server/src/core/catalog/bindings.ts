import { type Declared, rootOf } from '@bindery/engine';
import { asBinding, type Binding, type Page, type Project, type ProjectBinding, suggest } from '@bindery/schema';
import { UserError } from '../../system/user-error';
import type { AppWithCatalog } from '../app';
import { paginateBySortKey, type PageRequest } from '../paging';
import { loadProjectConfig } from '../sharing/project-config';
import { requireEntry } from './cache';
import { editEntry, type EntryWriteOptions } from './entries';

/** A project's own bindings, and those of its .bindery.yaml that they do not override. */
function bindingsOf(app: AppWithCatalog, project: Declared<'projects'>): ProjectBinding[] {
  const { id } = project.entry;
  const { layers } = loadProjectConfig(app, { id, root: rootOf(app.host, project) });
  const all = layers
    .filter(({ origin }) => origin.layer === 'project')
    .flatMap(({ content, originAt }) =>
      Object.entries(content.bindings ?? {}).map(([role, value]) => ({
        project: id,
        role,
        ...asBinding(value),
        file: originAt?.(['bindings', role]).source,
      })),
    );
  return [...new Map(all.map((binding) => [binding.role, binding])).values()];
}

export const findProjectBinding = (app: AppWithCatalog, project: string, role: string): ProjectBinding | undefined =>
  bindingsOf(app, requireEntry(app.catalog.current, 'projects', project)).find((binding) => binding.role === role);

export function listBindings(
  app: AppWithCatalog,
  request: PageRequest & { project?: string; resource?: string },
): Page<ProjectBinding> {
  const catalog = app.catalog.current;
  const projects =
    request.project === undefined
      ? catalog.all('projects')
      : [requireEntry(catalog, 'projects', request.project, 'project')];
  const bindings = projects.flatMap((project) => bindingsOf(app, project));
  const wanted = bindings.filter(({ resource }) => request.resource === undefined || resource === request.resource);
  return paginateBySortKey(wanted, ({ project, role }) => `${project}\n${role}`, request);
}

export const bindingInShortForm = (binding: Binding) =>
  Object.keys(binding).length === 1 ? binding.resource : binding;

function editBindings(
  app: AppWithCatalog,
  project: string,
  edit: (bindings: Map<string, string | Binding>) => void,
  options: EntryWriteOptions,
) {
  const withEdit = (): Project => {
    const { entry } = requireEntry(app.catalog.current, 'projects', project);
    const bindings = new Map(Object.entries(entry.bindings ?? {}));
    edit(bindings);
    return { ...entry, bindings: bindings.size ? Object.fromEntries(bindings) : undefined };
  };
  return editEntry(app, 'projects', project, withEdit, options);
}

export function bindRole(
  app: AppWithCatalog,
  project: string,
  role: string,
  binding: Binding,
  options: EntryWriteOptions,
) {
  let created = false;
  const set = (bindings: Map<string, string | Binding>) => {
    created = !bindings.has(role);
    bindings.set(role, bindingInShortForm(binding));
  };
  const { entry } = editBindings(app, project, set, options);
  return { binding: { project: entry.id, role, ...binding }, created };
}

/** With `resource`, only while the role is still bound to that. */
export function unbindRole(
  app: AppWithCatalog,
  project: string,
  role: string,
  { resource, ...options }: EntryWriteOptions & { resource?: string },
): void {
  const remove = (bindings: Map<string, string | Binding>) => {
    const current = bindings.get(role);
    if (current && resource !== undefined && asBinding(current).resource !== resource)
      throw new UserError('outdated', {
        code: 'edit-conflict',
        message: `${role} is ${asBinding(current).resource} now, not ${resource}.`,
        fix: 'Unbind it again if you still mean to.',
      });
    if (bindings.delete(role)) return;
    const fix = suggest(role, bindings.keys(), `Its roles are: ${[...bindings.keys()].join(', ') || 'none'}.`);
    throw new UserError('not-found', { code: 'role-unknown', message: `${project} binds no role "${role}".`, fix });
  };
  editBindings(app, project, remove, options);
}
