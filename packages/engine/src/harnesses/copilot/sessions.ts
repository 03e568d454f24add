import { basename, dirname, join } from 'node:path';
import { readConfig } from '../../files/config';
import type { Host } from '../../host';
import type { Harness } from '../harness';
import { newestFirst } from '../transcripts';
import { copilotHome } from './home';

const sessionsDir = (host: Host) => join(copilotHome(host), 'session-state');
const eventsOf = (host: Host, sessionId: string) => join(sessionsDir(host), sessionId, 'events.jsonl');

export const hasSession = (host: Host, sessionId: string): boolean => Boolean(host.stat(eventsOf(host, sessionId)));

/** A session that Bindery did not name is known only if no other in this folder was written to meanwhile. */
export const findSession: NonNullable<Harness['findSession']> = (host, { cwd, since }) => {
  const all = host.list(sessionsDir(host)).map((id) => eventsOf(host, id));
  const [only, other] = newestFirst(host, all)
    .filter(({ modifiedAt }) => modifiedAt >= since.getTime())
    .map(({ path }) => dirname(path))
    .filter((folder) => readConfig(host, join(folder, 'workspace.yaml'), 'yaml').values.cwd === cwd);
  return only && !other ? basename(only) : undefined;
};
