import { addUsage, mergeUsed } from '@bindery/engine';
import type { Page, Session } from '@bindery/schema';
import { launchIdsOfSession, sessionBySeq, sessionFolders } from '../../db/usage/sessions';
import type { App } from '../app';
import { requireHarness } from '../catalog/screening';
import { paginateBySortKey, type PageRequest } from '../paging';
import { createSessionProjectFinder } from './projects';
import { readSessionTitle } from './titles';

export interface SessionFilter {
  readonly project?: string;
  readonly harness?: string;
}

const latestFirst = ({ endedAt, seq }: { endedAt: number; seq: number }) =>
  `${Number.MAX_SAFE_INTEGER - endedAt} ${seq}`;

export function listSessions(
  app: Pick<App, 'catalog' | 'db' | 'host' | 'scanner'>,
  { project, harness, ...paging }: PageRequest & SessionFilter,
): Page<Session> {
  if (harness !== undefined) requireHarness(harness);
  const { projectOf, isWanted } = createSessionProjectFinder(app, project);
  const page = paginateBySortKey(sessionFolders(app.db, harness).filter(isWanted), latestFirst, paging);
  const rows = page.items.flatMap(({ seq }) => sessionBySeq(app.db, seq) ?? []);
  const items = rows.map((row): Session => ({
    sessionId: row.sessionId,
    harness: row.harness,
    cwd: row.cwd,
    project: projectOf(row),
    branch: row.branch,
    launches: launchIdsOfSession(app.db, row.seq),
    title: readSessionTitle(app, row.harness, row.titles ?? []),
    usage: (row.days ?? []).map(({ usage }) => usage).reduce(addUsage, null),
    used: mergeUsed((row.days ?? []).flatMap(({ used }) => used)),
    startedAt: new Date(row.startedAt).toISOString(),
    endedAt: new Date(row.endedAt).toISOString(),
  }));
  return { items, next: page.next };
}
