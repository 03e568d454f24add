import { compareText, findCheckout, followLinks, type Harness, HARNESSES, unique, withTilde } from '@bindery/engine';
import { diagnostic, formatNumber, SEVERITY_LEVELS, type View } from '@bindery/schema';
import type { App } from '../../app';
import { requireHarness } from '../../catalog/screening';
import { compileView } from '../../view/compile';
import { MAY_GUESS_PROJECT, resolveProject } from '../../view/place';
import { harnessesInUse } from './harnesses';
import { dedupeDiagnostics } from './repeats';
import {
  diagnosticsOfRepository,
  type DiagnosticWithFileLocation,
  requestPartsFromRepository,
  countRepositoryTokens,
} from './repository-share';

export interface RepositoryCheckRequest {
  readonly harnesses?: readonly string[];
  readonly strict?: boolean;
  readonly maxTokens?: number;
}

export interface RepositoryCheckResult {
  readonly passed: boolean;
  readonly root: string;
  readonly maxTokens: number | null;
  /** `tokens` is what the repository adds to the first request. `uncounted` is how many of its servers and hooks add more. */
  readonly harnesses: readonly { id: string; name: string; tokens: number; uncounted: number }[];
  readonly diagnostics: readonly DiagnosticWithFileLocation[];
}

function overLimit(root: string, view: View, limit = Infinity): DiagnosticWithFileLocation[] {
  const parts = requestPartsFromRepository(root, view);
  const tokens = countRepositoryTokens(root, view).tokens;
  if (tokens <= limit || !parts[0]) return [];
  const largest = parts.slice(0, 3).map((part) => `${part.name} (${formatNumber(part.tokens)})`);
  const raised = diagnostic('budget-exceeded', {
    message: `This repository adds about ${formatNumber(tokens)} tokens to every request of ${view.harness.name}, and the limit is ${formatNumber(limit)}.`,
    fix: `Shorten or defer the largest: ${largest.join(', ')}.`,
  });
  return [{ ...raised, severity: 'error', location: parts[0].location }];
}

const worstFirst = (a: DiagnosticWithFileLocation, b: DiagnosticWithFileLocation) =>
  SEVERITY_LEVELS.indexOf(a.severity) - SEVERITY_LEVELS.indexOf(b.severity) ||
  compareText(a.location.path, b.location.path) ||
  a.location.line - b.location.line;

function viewsOf(app: App, cwd: string, harnesses: readonly Harness[]): View[] {
  const views: View[] = [];
  for (const { id } of harnesses)
    views.push(
      compileView(app, { cwd, harness: id, withoutOverlays: true, fromFilesAlone: true }, MAY_GUESS_PROJECT).view,
    );
  return views;
}

/** Explains the current folder for each harness, and keeps what concerns the repository. */
export function checkRepository(app: App, request: RepositoryCheckRequest): RepositoryCheckResult {
  const { host, machine } = app;
  const place = resolveProject(app, { cwd: machine.cwd }, MAY_GUESS_PROJECT);
  const root = followLinks(host, findCheckout(host, place.cwd)?.root ?? place.root);
  const named = unique(request.harnesses ?? []).map(requireHarness);
  const inUse = named.length ? named : harnessesInUse(host, root, place.cwd);
  const views = viewsOf(app, place.cwd, inUse);
  // Skills are shared between harnesses, so it is worth knowing of one that another would drop.
  const others = named.length ? [] : HARNESSES.filter((harness) => harness.tested && !inUse.includes(harness));
  const unportable = viewsOf(app, place.cwd, others)
    .flatMap((view) => diagnosticsOfRepository(host, root, view))
    .filter(({ code }) => code === 'skill-invalid')
    .map((one) => ({ ...one, severity: 'info' as const }));

  const fromRoot = (text: string) => text.replaceAll(`${withTilde(root, host.home)}/`, '').replaceAll(`${root}/`, '');
  const all = views.flatMap((view) => [
    ...overLimit(root, view, request.maxTokens),
    ...diagnosticsOfRepository(host, root, view).filter(
      // A stray folder is too weak a sign that anyone uses this harness here.
      ({ code }) => code !== 'instructions-missing' || named.length || view.harness.path,
    ),
  ]);
  const diagnostics = dedupeDiagnostics([...all, ...unportable])
    .map((one) => ({ ...one, message: fromRoot(one.message), fix: fromRoot(one.fix) }))
    .sort(worstFirst);
  return {
    passed: !diagnostics.some(({ severity }) => severity === 'error' || (request.strict && severity === 'warning')),
    root,
    maxTokens: request.maxTokens ?? null,
    harnesses: views.map((view) => ({
      id: view.harness.id,
      name: view.harness.name,
      ...countRepositoryTokens(root, view),
    })),
    diagnostics,
  };
}
