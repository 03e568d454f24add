import { rootOf, sortKeyOf, surveyFreshness } from '@bindery/engine';
import { CHECK_STATES, type CheckState, type FreshnessPage, type FreshnessRow, type Resource } from '@bindery/schema';
import { UserError } from '../../system/user-error';
import type { App, AppWithCatalog } from '../app';
import { isDeclaredInStore, requireEntry } from '../catalog/cache';
import { patchEntry, type EntryWriteOptions } from '../catalog/entries';
import { paginateBySortKey, type PageRequest } from '../paging';
import { loadProjectConfig } from '../sharing/project-config';
import { MAY_GUESS_PROJECT, resolveProject } from '../view/place';
import type { ProjectOrFolderRequest } from '../view/request';

export interface FreshnessFilter {
  readonly project?: string;
  readonly state?: CheckState;
  /** Leave out the entries that no project uses. */
  readonly inUse?: boolean;
}

export async function collectFreshnessRows(app: App, { project, inUse }: FreshnessFilter): Promise<FreshnessRow[]> {
  const catalog = app.catalog.current;
  if (project !== undefined) requireEntry(catalog, 'projects', project, 'project');
  const places = catalog
    .all('projects')
    .map((declared) => ({ id: declared.entry.id, root: rootOf(app.host, declared) }));
  const projects = places.map((place) => ({ ...place, ...loadProjectConfig(app, place) }));
  const survey = () => surveyFreshness(catalog, app.host, app.machine.now(), projects);
  const rows = app.files.limitedBy(app.workLimit, () => app.files.track(survey));
  for (const { checkProject } of app.hooks)
    for (const place of places) rows.push(...((await checkProject?.(app, place)) ?? []));
  return rows.filter(({ projects: users }) =>
    project === undefined ? !inUse || users.length > 0 : users.includes(project),
  );
}

export async function listFreshness(app: App, request: FreshnessFilter & PageRequest): Promise<FreshnessPage> {
  const rows = await collectFreshnessRows(app, request);
  const counts = Object.fromEntries(
    CHECK_STATES.map((state) => [state, rows.filter((row) => row.state === state).length]),
  );
  const shown = rows.filter(({ state }) => request.state === undefined || state === request.state);
  return { ...paginateBySortKey(shown, sortKeyOf, request), counts: counts as FreshnessPage['counts'] };
}

/** Records a person's word that a resource's facts hold today. Nothing is contacted. */
export function markResourceVerified(
  app: AppWithCatalog,
  id: string,
  { cwd, ...options }: EntryWriteOptions & ProjectOrFolderRequest,
): Resource {
  const { catalog } = loadProjectConfig(app, resolveProject(app, { cwd }, MAY_GUESS_PROJECT));
  const declared = requireEntry(catalog, 'resources', id);
  const lastVerified = app.machine.now().toISOString().slice(0, 10);
  if (!isDeclaredInStore(declared))
    throw new UserError('conflict', {
      code: 'read-only',
      message: `${id} is declared in ${declared.origin.source}.`,
      fix: `Set "lastVerified: ${lastVerified}" there.`,
    });
  return patchEntry(app, 'resources', id, { lastVerified }, options).entry;
}
