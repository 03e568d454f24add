import { join } from 'node:path';
import type { Forking, Harness } from '../harness';
import { firstLineOf } from '../transcripts';
import { readCodexConfig } from './config';

/** The first row names the folder and the source before it quotes Codex's long prompt. */
const HEAD_LENGTH = 4096;
const RECENT_FILES = 20;

/** Codex names its own sessions, so a terminal's is found afterwards: the first begun in this folder since the launch. */
export const findSession: NonNullable<Harness['findSession']> = (host, { cwd, since, taken }) => {
  const newestIn = (folder: string, count: number) =>
    [...host.list(folder)]
      .sort()
      .slice(-count)
      .map((name) => join(folder, name));
  // Sessions lie in YEAR/MONTH/DAY, and a launch may have outlasted any of the three.
  const lastTwo = (folder: string) => newestIn(folder, 2);
  const days = lastTwo(join(readCodexConfig(host, cwd).home, 'sessions'))
    .flatMap(lastTwo)
    .flatMap(lastTwo);
  for (const path of days.flatMap((day) => newestIn(day, RECENT_FILES)).slice(-RECENT_FILES)) {
    const [, id, time] = /-(([\da-f]{8}-[\da-f]{4})-7[\da-f-]{21})\.jsonl$/.exec(path) ?? [];
    // The id is a version 7 UUID, which starts with its time in milliseconds.
    if (!id || !time || parseInt(time.replace('-', ''), 16) < since.getTime() || taken(id)) continue;
    const head = firstLineOf(host, path).slice(0, HEAD_LENGTH);
    if (head.includes(`"cwd":${JSON.stringify(cwd)}`) && !head.includes('"subagent"')) return id;
  }
  return undefined;
};

/** Without a prompt, this makes the copy and stops. Resuming the copy can then add text, which a fork would ignore. */
export const forking: Forking = {
  ahead: {
    args: (sessionId) => ['exec', 'fork', '--json', '--skip-git-repo-check', '--', sessionId],
    read(output) {
      const sessionId = /"thread_id":"([^"]+)"/.exec(output)?.[1];
      if (sessionId) return { sessionId, fork: false };
      return /no rollout found|not found|invalid paginated history/i.test(output) ? 'gone' : undefined;
    },
  },
};
