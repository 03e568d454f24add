import type { Failure } from '@bindery/schema';
import type { Harness, Progress } from './harness';

// eslint-disable-next-line no-control-regex
export const withoutColours = (text: string) => text.replace(/\x1b\[[\d;]*m/g, '');

/** What a harness logs beside its last word. */
const LOG_LINE = /^(timestamp=\S+ level=|\d{4}-\S+Z +WARN )/;

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  readonly stderr: string;
}

function howItEnded({ code, signal }: Exit): string {
  if (signal) return `was killed by ${signal}`;
  return code === 0 ? 'ended without finishing its turn' : `exited with code ${code}`;
}

/** Why a run that ended by itself failed, or undefined if it succeeded. */
export function failureOf(harness: Harness, progress: Progress, exit: Exit): Failure | undefined {
  if (progress.succeeded && exit.code === 0) return undefined;
  const lines = withoutColours(exit.stderr)
    .trim()
    .split('\n')
    .filter((line) => !LOG_LINE.test(line));
  const said = progress.complaint ?? lines.findLast((line) => /^error\b/i.test(line)) ?? lines.at(-1);

  const known = harness.failures.find(({ pattern }) => pattern.test(said ?? ''));
  return {
    code: known?.code ?? 'harness-failed',
    message: `${harness.name} ${howItEnded(exit)}${said ? `: ${said}` : '.'}`,
    fix: known?.fix ?? `Run ${harness.command} in the project's folder, to see whether it works without Bindery.`,
  };
}
