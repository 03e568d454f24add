import { mergeUsed, type TimedFact, usageOf, type Use } from '@bindery/engine';
import type { SessionUsageByDay } from '../../db/usage/tables';

/** As 2026-12-25, in local time. */
export const localDay = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Kept with each session, so that a report never has to read single facts. */
export function splitSessionIntoDays(
  facts: readonly TimedFact[],
  uses: readonly Use[],
  profileAt: (time: number) => string | null,
): SessionUsageByDay[] {
  const days = new Map<string, { day: string; profile: string | null; facts: TimedFact[]; uses: Use[] }>();
  function dayAt(time: number) {
    const [day, profile] = [localDay(time), profileAt(time)];
    const found = days.get(`${day} ${profile}`) ?? { day, profile, facts: [], uses: [] };
    days.set(`${day} ${profile}`, found);
    return found;
  }
  for (const fact of facts) if (['request', 'answer', 'prompt'].includes(fact.type)) dayAt(fact.at).facts.push(fact);
  for (const use of uses) dayAt(use.at).uses.push(use);
  return [...days.values()].map(({ day, profile, ...part }) => ({
    day,
    profile,
    usage: usageOf(part.facts),
    used: mergeUsed(part.uses).map((used) => ({
      ...used,
      lastAt: part.uses.findLast(({ kind, name }) => kind === used.kind && name === used.name)?.at ?? 0,
    })),
  }));
}
