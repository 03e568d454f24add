import { diagnostic } from '@bindery/schema';
import { type Findings, type Found, reason } from './found';

type Dropped = Pick<Found, 'path' | 'plugin'> & { readonly kind: 'skill' | 'subagent' };

/** Lists and reports a skill or subagent that a harness drops for its front matter. */
export function dropInvalid(findings: Findings, harness: string, dropped: Dropped, why: string, fix: string): void {
  const { path, kind } = dropped;
  findings.add({ ...dropped, status: 'ignored', reason: reason(`${kind}-invalid`, why) });
  findings.diagnostics.push(
    diagnostic(`${kind}-invalid`, {
      message: `${harness} skips ${findings.show(path)}: ${why}.`,
      fix,
      location: { path, line: 1 },
    }),
  );
}

export const switchedOff = (how: string) => ({ status: 'ignored', reason: reason('disabled', how) }) as const;
