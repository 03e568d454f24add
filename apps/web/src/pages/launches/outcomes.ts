import type { LaunchStatus } from '@bindery/schema';

/** Completes "The launch …". */
export const OUTCOMES: Record<LaunchStatus, string> = {
  running: 'is running',
  succeeded: 'succeeded',
  failed: 'failed',
  cancelled: 'was cancelled',
  lost: 'was lost',
};
