import { join } from 'node:path';
import { decodeLossily } from '../../native/found';
import type { Harness } from '../harness';
import { readCodexConfig } from './config';

const MAX_SESSION_BYTES = 256 * 1024 * 1024;
const RECENT_FILES = 20;

/** Codex names its own sessions, so a terminal's is found afterwards: the first begun in this folder since the launch. */
export const findSession: NonNullable<Harness['findSession']> = (host, { cwd, since, taken }) => {
  const newestIn = (folder: string, count: number) =>
    [...host.list(folder)]
      .sort()
      .slice(-count)
      .map((name) => join(folder, name));
  const days = [2, 2, 2].reduce(
    (folders, count) => folders.flatMap((folder) => newestIn(folder, count)),
    [join(readCodexConfig(host, cwd).home, 'sessions')],
  );
  for (const path of days.flatMap((day) => newestIn(day, RECENT_FILES)).slice(-RECENT_FILES)) {
    const [, id, time] = /-(([\da-f]{8}-[\da-f]{4})-7[\da-f-]{21})\.jsonl$/.exec(path) ?? [];
    // The id is a version 7 UUID, which starts with its time in milliseconds.
    if (!id || !time || parseInt(time.replace('-', ''), 16) < since.getTime() || taken(id)) continue;
    const bytes = host.read(path, MAX_SESSION_BYTES);
    const head = bytes instanceof Uint8Array ? decodeLossily(bytes.subarray(0, 4096)) : '';
    if (head.includes(`"cwd":${JSON.stringify(cwd)}`) && !head.includes('"subagent"')) return id;
  }
  return undefined;
};
