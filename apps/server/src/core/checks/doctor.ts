import { checkInstallation, findHarness, type Harness, HARNESSES, isBuiltIn, withTilde } from '@bindery/engine';
import { type Diagnostic, type FreshnessRow, plural, type View } from '@bindery/schema';
import { statSync } from 'node:fs';
import type { App, AppWithCatalog } from '../app';
import { DEFAULT_PROFILE_ID } from '../view/profile';
import { explainView } from '../view/explain';
import { detectHarnessVersion } from '../view/harness-version';
import type { DoctorCheck } from './doctor-check';
import { collectFreshnessRows } from './freshness';
import { checkShimsAndHooks } from './reach';

export interface DoctorReport {
  readonly healthy: boolean;
  readonly store: DoctorCheck[];
  readonly harnesses: DoctorCheck[];
  /** The shims and the hook. */
  readonly sessions: DoctorCheck[];
  readonly freshness: FreshnessRow[];
  /** What explain finds in the current folder, for each installed harness, beyond freshness. */
  readonly diagnostics: Diagnostic[];
}

function checkStore({ db, catalog, machine }: Pick<App, 'catalog' | 'db' | 'machine'>): DoctorCheck[] {
  const path = db.$client.name;
  const subject = withTilde(path, machine.home);
  const verdict = String(db.$client.pragma('quick_check(1)', { simple: true }));
  const integrity: DoctorCheck =
    verdict === 'ok'
      ? { subject, state: 'ok', message: `intact, with ${plural(catalog.stored.length, 'entry', 'entries')}` }
      : {
          subject,
          state: 'broken',
          message: `damaged: ${verdict}`,
          fix: 'Save what you can with "bindery export", and put a backup in its place.',
        };
  const exposed = (statSync(path).mode & 0o077) !== 0;
  const secrets = catalog.stored
    .flatMap(({ faults = [] }) => faults)
    .map(({ message, fix }): DoctorCheck => ({ subject, state: 'broken', message, fix }));
  const exposure: DoctorCheck = {
    subject,
    state: 'broken',
    message: 'other users can read it',
    fix: `chmod 600 ${subject}`,
  };
  return [integrity, ...(exposed ? [exposure] : []), ...secrets];
}

/** The places where harnesses keep their own instructions. */
const HARNESS_FILE = /(^|[:/])((AGENTS|CLAUDE|GEMINI)(\.\w+)?\.md|copilot-instructions\.md)$|\.claude\/rules\//;

/** Release 0.1.0, like `import --all`, gives each harness the instructions of all. */
function adviseOnImports({ catalog }: Pick<App, 'catalog'>): DoctorCheck[] {
  const ids = catalog.stored.flatMap(({ list, entry }) =>
    list === 'instructions' &&
    entry.unlessLoaded &&
    !entry.fillsGap &&
    !entry.globs &&
    HARNESS_FILE.test(entry.path ?? '')
      ? entry.id
      : [],
  );
  if (!ids.length) return [];
  const named = ids.slice(0, 3).join(', ') + (ids.length > 3 ? ` and ${ids.length - 3} more` : '');
  return [
    {
      subject: 'Imported instructions',
      state: 'note',
      message: `every harness gets ${named}, even one that has instructions of its own`,
      fix: 'In each project, preview "bindery import --gaps-only", and add --yes.',
    },
  ];
}

async function checkHarness(app: AppWithCatalog, harness: Harness): Promise<DoctorCheck> {
  const path = findHarness(app.host, harness);
  const version = path && (await detectHarnessVersion(app, path, { askAgain: true }));
  const [raised] = checkInstallation(app.host, harness, () => version).diagnostics;
  const subject = harness.name;
  if (!path) {
    const needed = app.catalog.current
      .all('profiles')
      .some((profile) => !isBuiltIn(profile) && profile.entry.harness === harness.id);
    return {
      subject,
      state: needed ? 'broken' : 'note',
      message: needed ? 'not installed, and a Profile uses it' : 'not installed',
      fix: raised?.fix,
    };
  }
  const where = withTilde(path, app.machine.home);
  if (!version)
    return {
      subject,
      state: 'unknown',
      message: `${where} did not say its version`,
      fix: `Run ${harness.command} --version to see why.`,
    };
  const caveat = harness.tested ? `; tested with ${harness.tested}` : '; not verified against the real program';
  return {
    subject,
    state: raised ? 'note' : 'ok',
    message: `${version} at ${where}${raised ? caveat : ''}`,
    fix: raised?.fix,
  };
}

const CODE_OF_CHECK: Record<string, Diagnostic['code']> = { command: 'command-missing', variable: 'env-unset' };

/** The entry that stands for a server, if `found` is about a harness's own copy of that. */
function entryOfOwnServer({ items }: View, { message, location }: Diagnostic): string | undefined {
  return items.find(
    ({ kind, path, nativeName }) =>
      kind === 'tool' && path === location?.path && message.startsWith(`The server ${nativeName} (`),
  )?.key;
}

/**
 * Each fault once, though several harnesses meet it. An imported server's fault is both its entry's and its file's.
 * It is told at the file, where it is mended, unless the freshness checks have told it.
 */
function diagnosticsOnce(views: readonly View[], freshness: readonly FreshnessRow[]): Diagnostic[] {
  const all = views.flatMap((view) =>
    view.diagnostics.map((found) => ({ found, entry: entryOfOwnServer(view, found) })),
  );
  const failed = freshness.filter(({ state }) => state === 'missing');
  const isToldElsewhere = ({ found, entry }: (typeof all)[number]) =>
    entry
      ? failed.some(({ item, check }) => item === entry && CODE_OF_CHECK[check] === found.code)
      : all.some((other) => other.entry && other.entry === found.item && other.found.code === found.code);
  const told = new Set(freshness.map(({ evidence }) => evidence));
  return all
    .filter((one) => !isToldElsewhere(one))
    .map(({ found }) => found)
    .filter(({ code, message }) => code !== 'harness-untested' && !told.has(message) && told.add(message));
}

export async function runDoctor(app: App): Promise<DoctorReport> {
  const store = [...checkStore(app), ...adviseOnImports(app)];
  const harnesses = await Promise.all(HARNESSES.map((harness) => checkHarness(app, harness)));
  const sessions = checkShimsAndHooks(app);
  const freshness = await collectFreshnessRows(app, {});
  const installed = HARNESSES.filter(({ command }) => findHarness(app.host, { command }));
  const views = installed.map(({ id }) =>
    explainView(app, { profile: DEFAULT_PROFILE_ID, harness: id, cwd: app.machine.cwd }, { trusted: true }),
  );
  const diagnostics = diagnosticsOnce(views, freshness);
  const healthy =
    [...store, ...harnesses, ...sessions].every(({ state }) => state !== 'broken') &&
    freshness.every(({ state, projects }) => !projects.length || (state !== 'missing' && state !== 'stale')) &&
    diagnostics.every(({ severity }) => severity !== 'error');
  return { healthy, store, harnesses, sessions, freshness, diagnostics };
}
