import { asBinding, type Binding, type Page, type Project, type ProjectBinding, suggest } from '@bindery/schema';
import { Refusal } from '../../refusal';
import type { App } from '../app';
import { pageByKey, type PageRequest } from '../paging';
import { requireEntry } from './cache';
import { editEntry, type WriteOptions } from './entries';

export function listBindings(
  app: App,
  request: PageRequest & { project?: string; resource?: string },
): Page<ProjectBinding> {
  const catalog = app.catalog.current;
  const projects =
    request.project === undefined
      ? catalog.all('projects')
      : [requireEntry(catalog, 'projects', request.project, 'project')];
  const bindings = projects
    .flatMap(({ entry }) =>
      Object.entries(entry.bindings ?? {}).map(([role, value]) => ({ project: entry.id, role, ...asBinding(value) })),
    )
    .filter(({ resource }) => request.resource === undefined || resource === request.resource);
  return pageByKey(bindings, ({ project, role }) => `${project}\n${role}`, request);
}

function editBindings(
  app: App,
  project: string,
  edit: (bindings: Map<string, string | Binding>) => void,
  options: WriteOptions,
) {
  const withEdit = (): Project => {
    const { entry } = requireEntry(app.catalog.current, 'projects', project);
    const bindings = new Map(Object.entries(entry.bindings ?? {}));
    edit(bindings);
    return { ...entry, bindings: bindings.size ? Object.fromEntries(bindings) : undefined };
  };
  return editEntry(app, 'projects', project, withEdit, options);
}

export async function bind(app: App, project: string, role: string, binding: Binding, options: WriteOptions) {
  let created = false;
  const set = (bindings: Map<string, string | Binding>) => {
    created = !bindings.has(role);
    bindings.set(role, Object.keys(binding).length === 1 ? binding.resource : binding);
  };
  const { entry } = await editBindings(app, project, set, options);
  return { binding: { project: entry.id, role, ...binding }, created };
}

export async function unbind(app: App, project: string, role: string, options: WriteOptions): Promise<void> {
  const remove = (bindings: Map<string, unknown>) => {
    if (bindings.delete(role)) return;
    const fix = suggest(role, bindings.keys(), `Its roles are: ${[...bindings.keys()].join(', ') || 'none'}.`);
    throw new Refusal(404, { code: 'role-unknown', message: `${project} binds no role "${role}".`, fix });
  };
  await editBindings(app, project, remove, options);
}
