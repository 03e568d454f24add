// What is found after a kill, once the next command has done what it does as it starts.
import { closeApp, openApp, refreshCatalogSources } from '../../apps/server/src/core/app';
import { cleanUpAbandonedAndExpired } from '../../apps/server/src/core/launch/clean-up';
import { FEATURE_HOOKS } from '../../apps/server/src/features';
import { takeSnapshot } from './snapshot.cjs';

export interface FoundState {
  /** Has to be as before the command, or as after it. */
  readonly whole: Record<string, string>;
  /** What else the command could stumble over when it is run again. */
  readonly rest: unknown;
}

/** Times, random ids and process ids differ from one run to the next. */
const comparable = (text) =>
  text
    .replace(/\d{4}-\d\d-\d\d([T ][\d:.]+Z?)?/g, 'TIME')
    .replace(/\b\d+-[\da-f]{16}/g, 'ID')
    .replace(/-[\da-f]{6}(?:[\da-f]{2})?\b/g, '-ID')
    .replace(/\b(?:[\da-f]{8}|[\da-f]{12})\b/g, 'ID');

function filesIn(snapshot, isWanted: (name: string) => boolean): Record<string, string> {
  // Nothing ever reads a staged file, so it is the same however much of it was written.
  const textOf = (name, { mode, bytes = '' }) =>
    /\.db$|staged-/.test(name) ? '' : `${mode} ${comparable(String(bytes))}`;
  return Object.fromEntries(
    [...snapshot]
      .filter(([name]) => !name.endsWith('.db-wal') && isWanted(name))
      .map(([name, entry]) => [comparable(name), textOf(name, entry)]),
  );
}

/** The log, and what is read from transcripts, are no part of any change. */
const RECORDS = /^(events|last_file_journal|transcripts|sessions|session_facts|offer_lists|launch_shares)$/;

const select = ({ db }, query) => comparable(JSON.stringify(db.$client.prepare(query).all()));

function rowsOf(app, skipped = /^$/) {
  const tables = app.db.$client.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  return Object.fromEntries(
    tables
      .filter((name) => !RECORDS.test(name) && !skipped.test(name))
      .map((name) => [name, select(app, `SELECT * FROM ${name}`)]),
  );
}

async function withStartedApp(machine, hooks, use) {
  const app = openApp(machine, hooks);
  try {
    app.db.$client.pragma('synchronous = OFF');
    await refreshCatalogSources(app);
    return await use(app);
  } finally {
    await closeApp(app);
  }
}

/** Of Bindery's own folder, sync's state counts too. */
const isPartOfChange = (name) => !name.startsWith('state/') || /^state\/sync\/.*\.json$/.test(name);

export const foundByAnyCommand = (home): Promise<FoundState> =>
  withStartedApp(home.machine, [], (app) => {
    const snapshot = takeSnapshot(home.root);
    return {
      whole: { ...filesIn(snapshot, isPartOfChange), ...rowsOf(app) },
      rest: filesIn(snapshot, (name) => !isPartOfChange(name)),
    };
  });

/** The harness's own sessions, the folders that Bindery keeps for its files, and what git leaves of any deleted branch. */
const NO_LEFTOVER =
  /^home\/\.claude\b|^state\/(?!token$|texts$)[\w-]+$|\.git\/(.*heads\/bindery|worktrees|packed-refs)$/;
/** A launch leaves its record and what it learned of the harness and the checkout, however far it came. */
const OF_LAUNCHES = /^(launches|views|harness_versions|project_marks|sqlite_sequence)$/;
const LONGER_THAN_ANY_LEASE_MS = 2 * 24 * 60 * 60 * 1000;

/** The next launch cleans up too, as the server does. With `waits`, a second one follows when every lease has expired. */
export function foundByNextLaunch(home, { waits = false } = {}): Promise<FoundState> {
  let waited = 0;
  const machine = { ...home.machine, now: () => new Date(Date.now() + waited) };
  return withStartedApp(machine, FEATURE_HOOKS, async (app) => {
    const files = () => filesIn(takeSnapshot(home.root), (name) => !NO_LEFTOVER.test(name));
    const leases = () => select(app, 'SELECT scope, branch FROM workspaces');
    await cleanUpAbandonedAndExpired(app);
    const atOnce = files();
    const rest = [Object.keys(atOnce), leases(), select(app, "SELECT status FROM launches WHERE status = 'lost'")];
    if (waits) {
      waited = LONGER_THAN_ANY_LEASE_MS;
      await cleanUpAbandonedAndExpired(app);
    }
    const whole = {
      ...(waits ? files() : atOnce),
      ...rowsOf(app, OF_LAUNCHES),
      workspaces: leases(),
      'open records': select(app, "SELECT status FROM launches WHERE status NOT IN ('succeeded', 'lost')"),
      'launches of bases': select(app, 'SELECT status FROM bases JOIN launches ON launches.id = bases.launch'),
    };
    return { whole, rest };
  });
}
