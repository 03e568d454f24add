// What a stretch of a session cost, from the harness's running totals.
import { type TokenCounts, usageOf } from '@bindery/engine';
import type { Database } from '../../db/open';
import { costInheritedByFork, type DatedTranscriptFact, type SessionRow } from '../../db/usage/sessions';

interface Total {
  readonly usd: number;
  readonly tokens?: TokenCounts;
}

const eachCount = (count: (name: keyof TokenCounts) => number): TokenCounts => ({
  inputTokens: count('inputTokens'),
  cachedInputTokens: count('cachedInputTokens'),
  outputTokens: count('outputTokens'),
});

const NO_TOKENS = eachCount(() => 0);

/** Gives, for each step in turn, the tokens that the totals have and no request does. */
function unloggedTokenFinder(facts: readonly DatedTranscriptFact[]) {
  let spent = NO_TOKENS;
  let added = NO_TOKENS;
  return (at: number, from: TokenCounts, to: TokenCounts): TokenCounts => {
    // A total bears the time of the row before it, and a subagent in the background may have answered after that.
    const end = facts.find((fact) => fact.type === 'prompt' && fact.at > at)?.at ?? Infinity;
    const logged = usageOf(facts.filter((fact) => fact.at < end)) ?? NO_TOKENS;
    spent = eachCount((name) => spent[name] + Math.max(0, to[name] - from[name]));
    const unlogged = eachCount((name) => Math.max(0, spent[name] - logged[name] - added[name]));
    added = eachCount((name) => added[name] + unlogged[name]);
    return unlogged;
  };
}

/** Turns each running total into what was spent since the one before. One whose start is unknown is left out. */
export function convertRunningCostsToIncrements(
  db: Database,
  session: SessionRow,
  facts: readonly DatedTranscriptFact[],
): DatedTranscriptFact[] {
  const totals = new Map<string, Total>();
  const firstRequest = facts.find(({ type }) => type === 'request')?.at ?? session.startedAt;
  const unloggedAt = unloggedTokenFinder(facts);
  return facts.flatMap((fact): DatedTranscriptFact[] => {
    if (fact.type !== 'running-cost') return [fact];
    const { usd, tokens, lineage, inheritedUntil, at } = fact;
    const before =
      totals.get(lineage) ??
      (inheritedUntil === undefined
        ? { usd: 0, tokens: NO_TOKENS }
        : costInheritedByFork(db, session.seq, lineage, inheritedUntil, firstRequest));
    totals.set(lineage, fact);
    if (before === undefined || usd <= before.usd) return [];
    const unlogged = before.tokens && tokens ? unloggedAt(at, before.tokens, tokens) : NO_TOKENS;
    return [{ type: 'request', ...unlogged, costUsd: usd - before.usd, at }];
  });
}
