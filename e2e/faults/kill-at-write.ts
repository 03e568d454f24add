import Sqlite from 'better-sqlite3';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeScratchFolder } from '../../apps/server/src/cli/demo/scratch-home';
import { closeApp, openApp, refreshCatalogSources } from '../../apps/server/src/core/app';
import { bindery } from '../command';

const PRELOAD = join(import.meta.dirname, 'kill-at-write.cjs');

/** Far smaller than the story's, since it is copied for every kill. */
export function smallHome(onTestFinished) {
  const scratch = makeScratchFolder('bindery-test-');
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const root = join(scratch, 'live');
  const [home, stateDir, shop] = ['home', 'state', 'home/shop'].map((name) => join(root, name));
  const path = (relative) => join(home, relative);
  function write(relative, text, mode = 0o644) {
    mkdirSync(dirname(path(relative)), { recursive: true });
    writeFileSync(path(relative), text, { mode });
  }
  const env = { HOME: home, PATH: `${path('bin')}:/usr/bin:/bin`, BINDERY_HOME: stateDir, BINDERY_CACHE: '0' };
  execFileSync('git', ['init', '-q', '--template=', shop], { env, stdio: 'pipe' });
  const machine = { home, cwd: shop, env, now: () => new Date() };
  return {
    root,
    saved: join(scratch, 'saved'),
    home,
    stateDir,
    shop,
    machine,
    clock: { now: new Date() },
    path,
    write,
  };
}

/** Times and random ids differ from one run to the next. */
const comparable = (text) =>
  text.replace(/\d{4}-\d\d-\d\d([T ][\d:.]+Z?)?/g, 'TIME').replace(/-[\da-f]{6}(?:[\da-f]{2})?\b/g, '-ID');

function filesBelow(folder): Record<string, string> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return Object.fromEntries(
    names.sort().map((name) => {
      const stats = statSync(join(folder, name));
      const isText = stats.isFile() && !/\.db(-wal|-shm)?$/.test(name);
      return [comparable(name), `${stats.mode} ${isText ? comparable(readFileSync(join(folder, name), 'utf8')) : ''}`];
    }),
  );
}

/** The log, and what is read from transcripts, are no part of any change. */
const RECORDS = /^(events|last_file_journal|transcripts|sessions|session_facts|offer_lists|launch_shares)$/;

function rowsOf(path) {
  const store = new Sqlite(path);
  const tables = store.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  const rows = tables
    .filter((name) => !RECORDS.test(name))
    .map((name) => [name, comparable(JSON.stringify(store.prepare(`SELECT * FROM ${name}`).all()))]);
  store.close();
  return Object.fromEntries(rows);
}

/** Does what every command does as it starts, and then looks. Of Bindery's own folder, sync's state counts too. */
async function stateFoundByNextCommand({ machine, home, stateDir }) {
  const app = openApp(machine, []);
  await refreshCatalogSources(app);
  await closeApp(app);
  const own = filesBelow(stateDir);
  const ofSync = Object.entries(own).filter(([name]) => /^sync\/.*\.json$/.test(name));
  const whole = { ...filesBelow(home), ...Object.fromEntries(ofSync), ...rowsOf(join(stateDir, 'bindery.db')) };
  return { whole, own };
}

const differences = (a, b) => Object.keys({ ...a, ...b }).filter((name) => a[name] !== b[name]);

function copy(from, to) {
  rmSync(to, { recursive: true, force: true });
  cpSync(from, to, { recursive: true, preserveTimestamps: true });
}

export const runKilledAt = (home, args, write, options = {}) =>
  bindery(home, args, {
    ...options,
    env: { NODE_OPTIONS: `--require "${PRELOAD}"`, KILL_AT_WRITE: write, KILL_BELOW: home.root, ...options['env'] },
  });

/**
 * Kills a command at each of its writes in turn, and returns what went wrong. It leaves the home as an unkilled run does.
 * `leaves` matches what a kill may leave until the command is run again.
 */
export async function faultsOfKilling(home, args, { leaves = /^$/, ...options } = {}): Promise<string[]> {
  copy(home.root, home.saved);
  const before = await stateFoundByNextCommand(home);
  const kills = [];
  const tried = new Set();
  for (let write = 1; ; write++) {
    copy(home.saved, home.root);
    const { code, stderr } = await runKilledAt(home, args, write, options);
    if (code === 0) break;
    if (code !== null) throw new Error(`bindery ${args.join(' ')} ended with ${code}: ${stderr}`);
    const found = await stateFoundByNextCommand(home);
    // Most kills leave the very same, so one run again stands for them all.
    const key = JSON.stringify(found);
    const isUndone = differences(found.whole, before.whole).every((name) => leaves.test(name));
    const runsAgain = isUndone && !tried.has(key);
    tried.add(key);
    if (runsAgain) await bindery(home, args, options);
    kills.push({ write, found, isUndone, again: runsAgain ? await stateFoundByNextCommand(home) : undefined });
  }
  const after = await stateFoundByNextCommand(home);
  if (!kills.length) return ['It wrote nothing.'];
  return kills.flatMap(({ write, found, isUndone, again }) => {
    const unfinished = differences((again ?? found).whole, after.whole);
    const stray = Object.keys(again?.own ?? {}).filter((name) => /^(?!drafts).*staged|^unfinished\//.test(name));
    if (again) return [...unfinished, ...stray].map((name) => `Killed at write ${write} and run again: ${name}`);
    if (isUndone || !unfinished.length) return [];
    return `Killed at write ${write}: ${differences(found.whole, before.whole)} changed, and ${unfinished} did not finish`;
  });
}
