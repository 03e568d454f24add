import { addUsage, compareText } from '@bindery/engine';
import { totalTokens, type Usage, type UsageGroup, type UsageReport } from '@bindery/schema';
import { sessionsSince } from '../../db/usage/sessions';
import type { SessionUsageByDay } from '../../db/usage/tables';
import type { App } from '../app';
import { requireHarness } from '../catalog/screening';
import { localDay } from './days';
import { createSessionProjectFinder } from './projects';
import { type SessionForRanking, rankItemsByUsage } from './ranking';
import type { TranscriptReadStatus } from './reading/state';
import type { SessionFilter } from './sessions';

const DAY_MS = 86_400_000;

type CountedSession = SessionForRanking & { readonly project: string | null };

function groupBy(
  sessions: readonly CountedSession[],
  nameOf: (day: SessionUsageByDay, session: CountedSession) => string | null,
): UsageGroup[] {
  const groups = new Map<string | null, { usage: Usage | null; sessions: Set<CountedSession> }>();
  for (const session of sessions)
    for (const day of session.days) {
      const name = nameOf(day, session);
      const group = groups.get(name) ?? { usage: null, sessions: new Set() };
      group.usage = addUsage(group.usage, day.usage);
      group.sessions.add(session);
      groups.set(name, group);
    }
  return [...groups].map(([name, group]) => ({ name, sessions: group.sessions.size, usage: group.usage }));
}

const largestFirst = (groups: UsageGroup[]) => groups.sort((a, b) => totalTokens(b.usage) - totalTokens(a.usage));

/** Of today and the `days - 1` days before it. */
export function reportUsage(
  app: Pick<App, 'catalog' | 'db' | 'host' | 'machine'>,
  { days, project, harness }: SessionFilter & { days: number },
): Omit<UsageReport, keyof TranscriptReadStatus> {
  if (harness !== undefined) requireHarness(harness);
  const { projectOf, isWanted } = createSessionProjectFinder(app, project);
  const since = app.machine.now().getTime() - (days - 1) * DAY_MS;
  const firstDay = localDay(since);
  const sessions = sessionsSince(app.db, since - DAY_MS, harness)
    .filter(isWanted)
    .map((row) => ({ ...row, project: projectOf(row), days: row.days?.filter(({ day }) => day >= firstDay) ?? [] }))
    .filter((session) => session.days.length);
  const byProject = largestFirst(groupBy(sessions, (_, session) => session.project));
  const usage = byProject.map((group) => group.usage).reduce(addUsage, null);
  const hasCost = (session: CountedSession) => session.days.some((day) => typeof day.usage?.costUsd === 'number');
  return {
    days,
    items: rankItemsByUsage(app.db, sessions),
    next: null,
    total: { usage, sessions: sessions.length, sessionsWithCost: sessions.filter(hasCost).length },
    byDay: groupBy(sessions, ({ day }) => day).sort((a, b) => compareText(a.name ?? '', b.name ?? '')),
    byProject,
    byProfile: largestFirst(groupBy(sessions, ({ profile }) => profile)),
  };
}
