import type { Launch, LaunchStatus } from '@bindery/schema';

/** Completes "The launch …". */
export const OUTCOMES: Record<LaunchStatus, string> = {
  running: 'is running',
  succeeded: 'succeeded',
  failed: 'failed',
  cancelled: 'was cancelled',
  lost: 'was lost',
};

/** The record has its denials only once the launch has ended. Until then, its decisions tell of them. */
export const countDenials = ({ denials, decisions = [] }: Launch): number =>
  denials.length || decisions.filter(({ decision, by }) => decision === 'deny' && by !== 'harness').length;
