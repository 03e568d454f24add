import { isInside, unique, withTilde } from '@bindery/engine';
import type { FreshnessRow } from '@bindery/schema';
import { structuredPatch } from 'diff';
import { parse } from 'jsonc-parser';
import { spawnSync } from 'node:child_process';
import { writeAtomically } from '../../db/open';
import { Refusal, refuseAny } from '../../refusal';
import type { App } from '../../services/app';
import { DEFAULT_PROFILE } from '../../services/explain';
import { choosePlace } from '../../services/place';
import { SYNC_HOSTS } from './hosts';
import { isChanged, planHost, type PlannedFile, readState, stateFolder, statePath } from './plan';
import { HOST_IDS, type SyncRequest, type SyncResult } from './schema';
import { type FileChange, History } from './transaction';

const hunksOf = (a: string, b: string) => structuredPatch('', '', a, b, '', '', { context: 0 }).hunks;
const laidOut = (json: string) => JSON.stringify(parse(json.trimStart()) ?? {}, null, 2);

/** Bindery's own lines only: the lines around them may hold the user's secrets. */
async function diffOf(app: App, { path, before, after }: FileChange): Promise<string> {
  const [a = '', b = ''] = [before, after].map((bytes) => Buffer.from(bytes ?? []).toString());
  const exact = hunksOf(a, b);
  // Adding to JSON on one line rewrites the user's values too, so there the values are compared.
  const rewritesUsers =
    path.endsWith('.json') && exact.some(({ lines }) => lines.some((line) => /^-.*"\s*:.*"\s*:/.test(line)));
  const hunks = rewritesUsers ? hunksOf(laidOut(a), laidOut(b)) : exact;
  return app.scanner.redact(
    hunks
      .flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines.filter((line) => !line.startsWith('\\'))])
      .join('\n'),
  );
}

function gitWouldPickUp({ machine }: App, root: string, path: string): boolean {
  return (
    isInside(path, root) &&
    spawnSync('git', ['-c', 'core.fsmonitor=false', 'check-ignore', '-q', path], {
      cwd: root,
      env: machine.env,
      timeout: 10_000,
    }).status === 1
  );
}

async function describe(
  app: App,
  root: string,
  file: FileChange & Partial<PlannedFile>,
): Promise<SyncResult['files'][number]> {
  const { named = file.path, refusal, before, after } = file;
  const action = refusal ? 'refuse' : !isChanged(file) ? 'keep' : !before ? 'create' : after ? 'update' : 'delete';
  return {
    path: named,
    action,
    refusal,
    git: !refusal && gitWouldPickUp(app, root, file.path),
    diff: await diffOf(app, file),
  };
}

// The store's write lock serves as the lock between processes, and is released even by a crash.
const locked = (app: App, root: string, change: (history: History) => void) =>
  writeAtomically(app.db, () => {
    const history = new History(stateFolder(app, root));
    history.recover();
    change(history);
  });

async function restore(app: App, root: string, write: boolean): Promise<SyncResult> {
  const undone = new History(stateFolder(app, root)).lastUndone();
  if (!undone)
    throw new Refusal(404, {
      code: 'sync-unknown',
      message: 'Nothing has been synced here, so there is nothing to restore.',
      fix: 'Run it in the folder that was synced.',
    });
  const files = await Promise.all(
    undone.filter(({ path }) => path !== statePath(app, root)).map((file) => describe(app, root, file)),
  );
  if (write) locked(app, root, (history) => history.restore());
  return { root, written: write, current: false, files, notes: [] };
}

export async function sync(
  app: App,
  { hosts = [], profile, personal, write = false, restore: undo, ...place }: SyncRequest,
): Promise<SyncResult> {
  const { root } = choosePlace(app, app.catalog.current, place, { trusted: true, guess: !write });
  if (write) locked(app, root, () => undefined);
  if (undo) return restore(app, root, write);

  const state = readState(app, root);
  const chosen = hosts.length ? unique(hosts) : HOST_IDS.filter((id) => id in state);
  if (!chosen.length)
    throw new Refusal(422, {
      code: 'field-invalid',
      field: 'hosts',
      message: 'No host is named, and none was synced here before.',
      fix: `Name one of ${HOST_IDS.join(', ')}.`,
    });
  const plans = await Promise.all(
    chosen.map(async (id) => ({
      id,
      ...(await planHost(
        app,
        root,
        id,
        { profile: profile ?? state[id]?.profile ?? DEFAULT_PROFILE, personal: personal ?? state[id]?.personal },
        state[id]?.servers,
      )),
    })),
  );
  const files = plans.flatMap((plan) => plan.files);
  const changes = files.filter(isChanged);
  const result = {
    root,
    written: write,
    current: !changes.length && !files.some(({ refusal }) => refusal),
    files: await Promise.all(files.map((file) => describe(app, root, file))),
    notes: unique(plans.flatMap(({ notes }) => notes)),
  };
  if (!write) return result;

  refuseAny(
    409,
    files.flatMap(({ named, refusal }) =>
      refusal
        ? {
            code: 'sync-conflict',
            message: `Nothing was written, because of ${withTilde(named, app.host.home)}: ${refusal}.`,
            fix: 'Then sync again.',
          }
        : [],
    ),
  );
  const twice = changes.find(({ path }, index) => changes.findIndex((other) => other.path === path) < index);
  if (twice)
    throw new Refusal(409, {
      code: 'sync-conflict',
      message: `Two hosts share ${twice.path} through a link.`,
      fix: 'Sync one of them.',
    });
  // The state is one more file of the change, so it can never disagree with the others.
  const path = statePath(app, root);
  const before = app.host.read(path, Infinity);
  const next = {
    path,
    before: before instanceof Uint8Array ? before : undefined,
    after: Buffer.from(JSON.stringify({ ...state, ...Object.fromEntries(plans.map((plan) => [plan.id, plan.state])) })),
  };
  if (changes.length || isChanged(next)) locked(app, root, (history) => history.commit([...changes, next]));
  return result;
}

/** Whether each host that was synced here still has today's View. */
export async function checkDrift(
  app: App,
  { id: project, root }: { id: string; root: string },
): Promise<FreshnessRow[]> {
  const state = readState(app, root);
  const rows = HOST_IDS.flatMap((id) => (state[id] ? { id, ...state[id] } : [])).map(
    async ({ id, profile, personal, servers }): Promise<FreshnessRow> => {
      const row = { item: `project:${project}`, check: 'sync' as const, subject: id, projects: [project] };
      const fix = `Run: bindery sync ${id}`;
      try {
        const drifted = (await planHost(app, root, id, { profile, personal }, servers)).files.find(
          (file) => file.refusal ?? isChanged(file),
        );
        if (!drifted) return { ...row, state: 'fresh', evidence: `${SYNC_HOSTS[id].name} has the current View.` };
        return {
          ...row,
          state: 'stale',
          fix,
          evidence: `${withTilde(drifted.named, app.host.home)} differs from the current View.`,
        };
      } catch (error) {
        if (error instanceof Refusal)
          return { ...row, state: 'check-failed', fix: error.problem.fix, evidence: error.message };
        throw error;
      }
    },
  );
  return Promise.all(rows);
}
