import {
  buildCatalog,
  type Catalog,
  inMainCheckout,
  type ScopeLayer,
  sensitiveFields,
  withTilde,
} from '@bindery/engine';
import { asBinding, type Diagnostic, diagnostic, plural, type ViewProject } from '@bindery/schema';
import type { App, AppWithCatalog } from '../app';
import { activeOverlayLayers } from '../view/overlays';
import type { LoadedProjectFile } from './live-files';
import { type ApprovalState, approvalStateOf, describePendingApproval } from './trust';

/** What holds in one folder: the user's catalog, with the repository's own file on top. */
export interface ProjectConfig {
  readonly catalog: Catalog;
  readonly layers: readonly ScopeLayer[];
  readonly diagnostics: readonly Diagnostic[];
  readonly trust?: ApprovalState;
}

function approvalOfFile(
  app: Pick<App, 'db' | 'host'>,
  root: string,
  { file, entries, project }: LoadedProjectFile,
): ApprovalState {
  return approvalStateOf(app, {
    path: file.path,
    root: inMainCheckout(app.host, root),
    // Asked afresh each time, since a link in the repository can change without the file changing.
    fields: sensitiveFields(app.host, root, entries, project).map((field) => ({
      ...field,
      line: file.document.lineOf(field.at),
    })),
  });
}

export function loadProjectConfig(
  app: AppWithCatalog,
  place: Pick<ViewProject, 'id' | 'root'>,
  base = app.catalog.current,
): ProjectConfig {
  const project = place.id === null ? undefined : base.get('projects', place.id);
  const own: ScopeLayer[] = project
    ? [
        {
          origin: { layer: 'project', source: project.key },
          content: project.entry,
          originAt:
            project.originAt && ((path) => ({ layer: 'project', source: project.originAt?.(path).source ?? '' })),
        },
        ...activeOverlayLayers(app, project.entry.id),
      ]
    : [];
  const file = app.live.repository(place.root);
  const faults = project?.faults ?? [];
  if (!file || Array.isArray(file)) return { catalog: base, layers: own, diagnostics: [...faults, ...(file ?? [])] };

  const trust = approvalOfFile(app, place.root, file);
  const needsApproval = new Set(trust.pending.map(({ key }) => key));
  const declared = file.declared.map((one) => (needsApproval.has(one.key) ? { ...one, needsApproval: true } : one));
  const origin = file.file.originAt([]);
  const catalog = buildCatalog([
    ...base.sources.filter(({ yields }) => !yields),
    { origin, entries: declared.filter(({ list }) => list !== 'profiles') },
    { origin, entries: declared.filter(({ list }) => list === 'profiles'), yields: true },
  ]);

  // A role whose resource this person does not have is theirs to bind, not a broken reference.
  const bindings = Object.entries(file.project.bindings ?? {});
  const usable = bindings.filter(([, value]) => catalog.get('resources', asBinding(value).resource));
  const openRoles = [
    ...file.openRoles,
    ...bindings.filter((binding) => !usable.includes(binding)).map(([role]) => role),
  ];
  const content = {
    ...file.project,
    bindings: Object.fromEntries(usable),
    waive: needsApproval.has('project') ? undefined : file.project.waive,
  };
  const shared: ScopeLayer = {
    origin,
    content,
    needsApproval,
    openRoles,
    originAt: (path) => file.file.originAt(['project', ...path]),
  };

  const moot = new Set([...openRoles, ...Object.keys(project?.entry.bindings ?? {})].map((role) => `binding:${role}`));
  const waiting = trust.pending.filter(({ key }) => !moot.has(key));
  const { path } = file.file;
  const approvalNeeded = diagnostic('approval-needed', {
    message: `${withTilde(path, app.machine.home)} has ${plural(waiting.length, 'setting that needs', 'settings that need')} your approval.${describePendingApproval(waiting)}`,
    fix: `Run "bindery allow" in that folder, to read them and decide.${waiting.some(({ alone }) => alone) ? ' A file that git tracks needs no approval.' : ''}`,
    location: { path },
  });
  return {
    catalog,
    trust,
    layers: [shared, ...own],
    diagnostics: [...faults, ...file.faults, ...(waiting.length ? [approvalNeeded] : [])],
  };
}
