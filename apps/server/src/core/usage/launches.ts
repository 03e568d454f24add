// Launch records, with what their transcripts add.
import { addUsage, compareWithView, contextOf, isInside, mergeUsed, unique } from '@bindery/engine';
import type { Launch, LaunchItem, Page } from '@bindery/schema';
import { relative } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  findLaunches,
  type LaunchFilter,
  type LaunchRow,
  updateLaunch,
  viewById,
  viewIdOfLaunch,
} from '../../db/launches';
import { inWriteTransactionWithShortWait } from '../../db/open';
import { lastSessionOfLaunch, markSessionNeedsSummary, usageRowsOfLaunches } from '../../db/usage/sessions';
import type { LaunchUsageInSession } from '../../db/usage/tables';
import { errorCode } from '../../system/user-error';
import type { App } from '../app';
import { launchFromRow, requireLaunch } from '../launch/records';
import { parseNumericCursor, type PageRequest } from '../paging';
import { usesWithoutPrivateNames } from '../view/access';
import { readTranscripts } from './reading/read';
import { SessionSummarizer } from './summarize';
import { redactAndShortenTitle, readSessionTitle } from './titles';

type Context = Pick<App, 'db' | 'host' | 'scanner'>;

/** Nobody waits longer than this for a transcript. The rest of it is read another time. */
const READING_MS = 1000;
const AFTER_LAUNCH_MS = 300;
/** File times are coarser than the clock. */
const FILE_CLOCK_MS = 2000;
const SEARCHED_AT_ONCE = 200;

function withShares(app: Context, row: LaunchRow, shares: readonly LaunchUsageInSession[], trusted: boolean): Launch {
  const [first] = shares;
  const shown = (path: string) => app.scanner.redact(isInside(path, row.cwd) ? relative(row.cwd, path) : path);
  const titles = shares.flatMap((share) => share.titles);
  const readable: typeof usesWithoutPrivateNames = trusted ? (uses) => [...uses] : usesWithoutPrivateNames;
  const differences = shares.find((share) => share.differences)?.differences;
  return {
    ...launchFromRow(row, trusted),
    branch: row.details?.branch ?? first?.branch ?? null,
    usage: shares.map(({ usage }) => usage).reduce(addUsage, null),
    used: first ? readable(mergeUsed(shares.flatMap(({ used }) => used ?? []))) : null,
    differences: differences ? readable(differences) : null,
    ...(trusted && {
      title: readSessionTitle(app, row.harness, titles) ?? redactAndShortenTitle(app, row.prompt),
      changedFiles: first ? unique(shares.flatMap(({ changedFiles }) => changedFiles ?? [])).map(shown) : null,
    }),
  };
}

export function launchesWithUsage(app: Context, rows: readonly LaunchRow[], trusted: boolean): Launch[] {
  const shares = new Map(rows.map(({ id }) => [id, [] as LaunchUsageInSession[]]));
  for (const { launch, body } of usageRowsOfLaunches(app.db, [...shares.keys()])) shares.get(launch)?.push(body);
  return rows.map((row) => withShares(app, row, shares.get(row.id) ?? [], trusted));
}

const readSince = (app: Context, { startedAt }: Pick<LaunchRow, 'startedAt'>, harness?: string, limitMs = READING_MS) =>
  readTranscripts(app, { harness, since: Date.parse(startedAt) - FILE_CLOCK_MS, limitMs });

export async function readLaunch(app: Context, id: string, trusted: boolean): Promise<Launch> {
  const row = requireLaunch(app, id);
  await readSince(app, row, row.harness);
  return launchesWithUsage(app, [requireLaunch(app, id)], trusted)[0] as Launch;
}

/** A store that is locked or full must not fail a launch that has ended. */
function tryWriting({ db }: Context, write: () => void): void {
  try {
    inWriteTransactionWithShortWait(db, write);
  } catch (error) {
    if (!errorCode(error)?.startsWith('SQLITE_')) throw error;
  }
}

/** Counts a launch that has ended, and notes the session that it ended in, which a resume goes on from. */
export async function countUsageOfEndedLaunch(app: Context, id: string): Promise<void> {
  const { db } = app;
  const row = requireLaunch(app, id);
  const { harness, sessionId } = row;
  // The launch may have learnt its session only now.
  if (sessionId) tryWriting(app, () => markSessionNeedsSummary(db, harness, sessionId));
  await readSince(app, row, harness, AFTER_LAUNCH_MS);
  const last = lastSessionOfLaunch(db, id);
  if (last && last !== sessionId) tryWriting(app, () => updateLaunch(db, id, { sessionId: last }));
}

function matches(launch: Launch, words: readonly string[]): boolean {
  const { id, title, profile, project, harness, branch, changedFiles, used } = launch;
  const names = used?.map(({ name }) => name) ?? [];
  const text = [id, title, profile, project, harness, branch, ...(changedFiles ?? []), ...names]
    .join('\n')
    .toLowerCase();
  return words.every((word) => text.includes(word));
}

/** With `q`, only those whose record has every word, as far as this reader may see it. */
export async function listLaunches(
  app: Context,
  { limit, cursor, q = '', ...filter }: PageRequest & Omit<LaunchFilter, 'before'> & { q?: string },
  trusted: boolean,
): Promise<Page<Launch>> {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const step = words.length ? SEARCHED_AT_ONCE : limit + 1;
  let before = parseNumericCursor(cursor);
  let rows = findLaunches(app.db, { ...filter, before }, step);
  const oldest = rows.at(-1);
  if (oldest && (await readSince(app, oldest)).hasChanged) rows = findLaunches(app.db, { ...filter, before }, step);
  const found: { launch: Launch; seq: number }[] = [];
  for (;;) {
    for (const [index, launch] of launchesWithUsage(app, rows, trusted).entries())
      if (!words.length || matches(launch, words)) found.push({ launch, seq: rows[index]?.seq ?? 0 });
    if (found.length > limit || rows.length < step) break;
    await nextTurn();
    before = rows.at(-1)?.seq;
    rows = findLaunches(app.db, { ...filter, before }, step);
  }
  const items = found.slice(0, limit).map(({ launch }) => launch);
  return { items, next: found.length > limit ? String(found[limit - 1]?.seq) : null };
}

function predictedItemsOf(app: Context, id: string): LaunchItem[] {
  const view = viewById(app.db, viewIdOfLaunch(requireLaunch(app, id)));
  return view ? compareWithView(view, contextOf([]), []) : [];
}

/** Predicted, delivered and used, side by side. Without a transcript only the first is known. */
export async function compareLaunchItemsWithTranscript(app: Context, id: string): Promise<LaunchItem[]> {
  const { used } = await readLaunch(app, id, true);
  const summarizer = new SessionSummarizer(app);
  const shares = usageRowsOfLaunches(app.db, [id]);
  const { session } = shares.find(({ body }) => body.differences) ?? shares[0] ?? {};
  const summary = session && summarizer.summarize(session)?.launches.find(({ share }) => share.launch === id);
  const items = summary ? summary.items : predictedItemsOf(app, id);
  const countOf = (item: LaunchItem) => used?.find(({ kind, name }) => kind === item.kind && name === item.name)?.count;
  return items.map((item) => ({ ...item, uses: used && item.uses !== null ? (countOf(item) ?? item.uses) : null }));
}
