// A rollout is Codex's transcript of one session.
import { join, resolve } from 'node:path';
import { asList, asString, dig } from '../../files/values';
import type { Host } from '../../host';
import { isJsonLines, pathsIn } from '../transcript-format';
import { firstLineOf, lastTextIn, newestFirst, parseRow } from '../transcripts';

const RECENT_ROLLOUTS = 50;

export interface Rollout {
  readonly path: string;
  readonly sessionId: string | undefined;
  readonly cwd: string | undefined;
  /** `cli`, `vscode` or `exec`. A subagent's has none. */
  readonly source: string | undefined;
  readonly forkedFrom: string | undefined;
}

export const codexHome = ({ env, home }: Host): string => resolve(home, env.CODEX_HOME || '.codex');

/** They lie in YEAR/MONTH/DAY. */
export function allRollouts(host: Host): string[] {
  const within = (folder: string) => pathsIn(host, folder);
  const days = within(join(codexHome(host), 'sessions'))
    .flatMap(within)
    .flatMap(within);
  return days.flatMap(within).filter(isJsonLines);
}

function readRollout(host: Host, path: string): Rollout {
  const meta = dig(parseRow(firstLineOf(host, path)), 'payload');
  const [sessionId, cwd, source, forkedFrom] = ['id', 'cwd', 'source', 'forked_from_id'].map((name) =>
    asString(dig(meta, name)),
  );
  return { path, sessionId, cwd, source, forkedFrom };
}

export function rolloutOf(host: Host, sessionId: string): Rollout | undefined {
  const path = allRollouts(host).find((one) => one.endsWith(`-${sessionId}.jsonl`));
  return path === undefined ? undefined : readRollout(host, path);
}

/** The session that --last means. */
export function latestRollout(host: Host, wanted: { cwd?: string; onlyInteractive: boolean }): Rollout | undefined {
  for (const { path } of newestFirst(host, allRollouts(host)).slice(0, RECENT_ROLLOUTS)) {
    const rollout = readRollout(host, path);
    const isRightKind = rollout.source !== undefined && !(wanted.onlyInteractive && rollout.source === 'exec');
    if (isRightKind && (wanted.cwd ?? rollout.cwd) === rollout.cwd) return rollout;
  }
  return undefined;
}

function developerTexts(row: unknown): string[] {
  const items = [dig(row, 'payload'), ...asList(dig(row, 'payload', 'replacement_history'))];
  return items
    .filter((item) => dig(item, 'role') === 'developer')
    .flatMap((item) => asList(dig(item, 'content')))
    .flatMap((part) => asString(dig(part, 'text')) ?? []);
}

/** A fork's file leaves the shared past in its original. */
export function textHeldIn(host: Host, transcript: string, seen: readonly string[] = []): string | undefined {
  const found = lastTextIn(host, transcript, { compaction: '"type":"compacted"', textsOf: developerTexts });
  if (found || seen.includes(transcript)) return found?.text;
  const { forkedFrom } = readRollout(host, transcript);
  const original = forkedFrom && rolloutOf(host, forkedFrom);
  return original ? textHeldIn(host, original.path, [...seen, transcript]) : undefined;
}
