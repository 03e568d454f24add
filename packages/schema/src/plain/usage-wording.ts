// How the terminal and the dashboard word what sessions cost and used.
import type { Trim } from '../trim';
import type { ReadingProgress, Usage, UsageReport, Used } from '../usage';
import { formatNumber, plural } from './wording';

export const DEFAULT_USAGE_DAYS = 30;
export const MAX_USAGE_DAYS = 3650;

const UNKNOWN = 'unknown';

export const totalTokens = (usage: Usage | null): number =>
  usage ? usage.inputTokens + usage.cachedInputTokens + usage.outputTokens : 0;

/** As 950, 12.4k or 3.1M. */
export function shortNumber(count: number): string {
  if (count < 1000) return String(count);
  return count < 999_950 ? `${(count / 1e3).toFixed(1)}k` : `${(count / 1e6).toFixed(1)}M`;
}

export const describeTokens = (usage: Usage | null | undefined): string =>
  usage ? `${shortNumber(totalTokens(usage))} tokens` : UNKNOWN;

export const describeUsage = (usage: Usage | null | undefined): string =>
  usage
    ? `${formatNumber(usage.inputTokens)} in, ${formatNumber(usage.cachedInputTokens)} cached, ${formatNumber(usage.outputTokens)} out`
    : UNKNOWN;

export function describeCost(usage: Pick<Usage, 'costUsd'> | null | undefined, unknown = UNKNOWN): string {
  const cost = usage?.costUsd;
  if (typeof cost !== 'number') return unknown;
  return cost > 0 && cost < 0.005
    ? '<$0.01'
    : `$${cost.toFixed(2).replace(/^\d+/, (whole) => formatNumber(Number(whole)))}`;
}

export const describeUsed = (used: readonly Used[] | null | undefined): string =>
  used
    ? used.map(({ kind, name, count }) => `${kind} ${name}${count > 1 ? ` (${count} times)` : ''}`).join(', ') ||
      'no skill, server, subagent or knowledge'
    : UNKNOWN;

export function describeTotal({ days, total }: Pick<UsageReport, 'days' | 'total'>): string {
  const period = days === 1 ? 'Today' : `In the last ${days} days`;
  if (!total.sessions) return `${period} there was no session.`;
  const share = total.sessionsWithCost < total.sessions ? ` for ${formatNumber(total.sessionsWithCost)} of them` : '';
  const cost = total.sessionsWithCost ? ` The harnesses put the cost at ${describeCost(total.usage)}${share}.` : '';
  const tokens = total.usage ? describeTokens(total.usage) : 'an unknown number of tokens';
  return `${period}, ${plural(total.sessions, 'session')} used ${tokens}.${cost}`;
}

export const describeProgress = ({ doneBytes, totalBytes }: ReadingProgress): string =>
  `Reading transcripts: ${Math.floor((100 * doneBytes) / (totalBytes || 1))}% of ${formatNumber(Math.ceil(totalBytes / 1e6))} MB`;

/** What `trim` wants before it calls something unused, and how far back it looks for a use. */
export const TRIM_EVIDENCE = { sessions: 20, days: 14, lookBackDays: 90 } as const;

export function describeTrim({ profile, harness, evidence, items, savedTokens, written }: Trim): string {
  const seen = `${plural(evidence.sessions, 'session')} of ${harness} over ${plural(evidence.days, 'day')}`;
  if (!items.length)
    return evidence.isEnough
      ? `There is nothing to switch off in ${profile}, going by ${seen}.`
      : `There is not enough evidence yet, so nothing was changed. It takes ${TRIM_EVIDENCE.sessions} sessions over ${TRIM_EVIDENCE.days} days, and Bindery knows of ${seen}.`;
  const saving = savedTokens > 0 ? `about ${plural(savedTokens, 'token')}` : 'an unknown number of tokens';
  const things = plural(items.length, 'item');
  return written
    ? `Switched off ${things} in ${profile}, which saves ${saving} in every request.`
    : `Switching off ${things} in ${profile} would save ${saving} in every request.`;
}
