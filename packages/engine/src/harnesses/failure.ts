import type { Failure } from '@bindery/schema';
import type { Harness, Progress } from './harness';

// eslint-disable-next-line no-control-regex
const withoutColours = (text: string) => text.replace(/\x1b\[[\d;]*m/g, '');

export const newProgress = (): Progress => ({
  delivered: false,
  succeeded: false,
  calls: new Map(),
  denials: [],
  notices: [],
});

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  readonly stderr: string;
}

/** Why a run that ended by itself failed, or undefined if it succeeded. */
export function failureOf(harness: Harness, progress: Progress, { code, signal, stderr }: Exit): Failure | undefined {
  if (progress.succeeded && code === 0) return undefined;
  const lines = withoutColours(stderr).trim().split('\n');
  const said = progress.complaint ?? lines.findLast((line) => /^error\b/i.test(line)) ?? lines.at(-1);
  const how = signal
    ? `was killed by ${signal}`
    : code === 0
      ? 'ended without finishing its turn'
      : `exited with code ${code}`;
  const known = harness.failures.find(({ pattern }) => pattern.test(said ?? ''));
  return {
    code: known?.code ?? 'harness-failed',
    message: `${harness.name} ${how}${said ? `: ${said}` : '.'}`,
    fix: known?.fix ?? `Run ${harness.command} in the project's folder, to see whether it works without Bindery.`,
  };
}
