import {
  compareText,
  findCheckout,
  findHarness,
  followLinks,
  type Harness,
  HARNESSES,
  unique,
  withTilde,
} from '@bindery/engine';
import { diagnostic, formatNumber, SEVERITY_LEVELS, type View } from '@bindery/schema';
import { openDatabaseInMemory } from '../../../db/in-memory';
import type { Machine } from '../../../system/machine';
import { pathInBinderyPackage } from '../../../system/package';
import type { App } from '../../app';
import { requireHarness } from '../../catalog/screening';
import { compileView } from '../../view/compile';
import { MAY_GUESS_PROJECT, resolveProject } from '../../view/place';
import { harnessesInUse } from './harnesses';
import { appForRepositoryAlone, appWithoutCatalog } from './isolation';
import { dedupeDiagnostics } from './repeats';
import {
  diagnosticsOfRepository,
  type DiagnosticWithFileLocation,
  diagnosticsOfMachine,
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

const viewOf = (app: App, cwd: string, { id }: Harness): View =>
  compileView(app, { cwd, harness: id }, MAY_GUESS_PROJECT).view;

/** Explains the current folder for each harness, as if nothing but the repository were on the machine. */
export function checkRepository(
  machine: Machine,
  hooks: App['hooks'],
  request: RepositoryCheckRequest,
): RepositoryCheckResult {
  const emptyStore = openDatabaseInMemory(pathInBinderyPackage('drizzle'));
  try {
    return checkFolder(appWithoutCatalog(machine, emptyStore), hooks, request);
  } finally {
    emptyStore.$client.close();
  }
}

function checkFolder(local: App, hooks: App['hooks'], request: RepositoryCheckRequest): RepositoryCheckResult {
  const { host, machine } = local;
  const { cwd, root: projectRoot } = resolveProject(local, { cwd: machine.cwd }, MAY_GUESS_PROJECT);
  const root = followLinks(host, findCheckout(host, cwd)?.root ?? projectRoot);
  const isolated = appForRepositoryAlone(local, hooks, root);
  const named = unique(request.harnesses ?? []).map(requireHarness);
  const inUse = named.length ? named : harnessesInUse(host, root, cwd);
  const views = inUse.map((harness) => viewOf(isolated, cwd, harness));
  // Skills are shared between harnesses, so it is worth knowing of one that another would drop.
  const others = named.length ? [] : HARNESSES.filter((harness) => harness.tested && !inUse.includes(harness));
  const unportable = others
    .flatMap((harness) => diagnosticsOfRepository(isolated.host, root, viewOf(isolated, cwd, harness)))
    .filter(({ code }) => code === 'skill-invalid')
    .map((one) => ({ ...one, severity: 'info' as const }));
  const ofThisMachine = inUse.flatMap((harness) => diagnosticsOfMachine(host, root, viewOf(local, cwd, harness)));

  // A stray folder is too weak a sign that anyone uses this harness here.
  const needsInstructions = ({ harness }: View) => named.length || findHarness(host, requireHarness(harness.id));
  const fromRoot = (text: string) => text.replaceAll(`${withTilde(root, host.home)}/`, '').replaceAll(`${root}/`, '');
  const all = views.flatMap((view) => [
    ...overLimit(root, view, request.maxTokens),
    ...diagnosticsOfRepository(isolated.host, root, view).filter(
      ({ code }) => code !== 'instructions-missing' || needsInstructions(view),
    ),
  ]);
  const diagnostics = dedupeDiagnostics([...all, ...ofThisMachine, ...unportable])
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
