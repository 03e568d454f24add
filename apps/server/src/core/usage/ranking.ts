// Sets what sessions were offered against what they used.
import { compareText, idOf, type OfferedItem } from '@bindery/engine';
import type { UsageItem } from '@bindery/schema';
import type { Database } from '../../db/open';
import { offeredItemsByHash } from '../../db/usage/sessions';
import type { SessionUsageByDay } from '../../db/usage/tables';

export interface SessionForRanking {
  readonly harness: string;
  readonly offered: string | null;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly days: readonly SessionUsageByDay[];
}

interface Tally extends OfferedItem {
  readonly harness: string;
  offered: number;
  uses: number;
  first: number;
  last: number;
  lastUsed: number;
}

const asTime = (time: number) => (time > 0 && time < Infinity ? new Date(time).toISOString() : null);

/** Tokens offered for each use. */
const wasteOf = ({ tokens, offered, uses }: UsageItem) => ((tokens ?? 0) * offered) / (uses + 1);

/** `sessions` has the latest first, so an item keeps the size that it was last offered at. */
export function rankItemsByUsage(db: Database, sessions: readonly SessionForRanking[]): UsageItem[] {
  const tallies = new Map<string, Tally>();
  function tallyOf(harness: string, item: OfferedItem): Tally {
    const id = `${harness} ${idOf(item)}`;
    const tally = tallies.get(id) ?? { ...item, harness, offered: 0, uses: 0, first: Infinity, last: 0, lastUsed: 0 };
    tallies.set(id, tally);
    return tally;
  }
  const widen = (span: Pick<Tally, 'first' | 'last' | 'offered'>, count: number, first: number, last: number) =>
    Object.assign(span, {
      offered: span.offered + count,
      first: Math.min(span.first, first),
      last: Math.max(span.last, last),
    });

  const lists = new Map<string, Pick<Tally, 'first' | 'last' | 'offered'> & { members: Set<Tally> }>();
  function listOf({ harness, offered }: SessionForRanking) {
    const members = () => new Set(offeredItemsByHash(db, offered ?? '').map((item) => tallyOf(harness, item)));
    const list = lists.get(`${harness} ${offered}`) ?? { members: members(), offered: 0, first: Infinity, last: 0 };
    lists.set(`${harness} ${offered}`, list);
    return list;
  }
  for (const session of sessions) {
    const { harness, startedAt, endedAt, days } = session;
    const list = listOf(session);
    widen(list, 1, startedAt, endedAt);
    const unlisted = new Set<Tally>();
    for (const { kind, name, key, count, lastAt } of days.flatMap(({ used }) => used)) {
      const tally = tallyOf(harness, { kind, name, key, tokens: null });
      Object.assign(tally, { uses: tally.uses + count, lastUsed: Math.max(tally.lastUsed, lastAt) });
      if (!list.members.has(tally)) unlisted.add(tally);
    }
    // What was used must have been offered, even where the transcript does not list it.
    for (const tally of unlisted) widen(tally, 1, startedAt, endedAt);
  }
  for (const { members, offered, first, last } of lists.values())
    for (const tally of members) widen(tally, offered, first, last);

  const items = [...tallies.values()].flatMap(({ kind, first, last, lastUsed, ...rest }): UsageItem[] =>
    kind === 'instructions'
      ? []
      : [{ kind, ...rest, firstOfferedAt: asTime(first), lastOfferedAt: asTime(last), lastUsedAt: asTime(lastUsed) }],
  );
  return items.sort((a, b) => wasteOf(b) - wasteOf(a) || b.uses - a.uses || compareText(a.name, b.name));
}
