import type { Problem } from '@bindery/schema';
import { storeRefusal } from '../db/faults';
import { describeFault, Refusal } from '../system/user-error';
import { databasePath } from '../core/app';
import { diagnosticLines } from '../core/text/diagnostics-text';
import { fixLine, inert } from '../core/text/terminal';
import { thisMachine } from '../system/machine';
import { paintOf, print } from '../core/commands/output';

/** A refusal whose lines are those of a file. */
export class InFile extends Error {
  constructor(
    readonly file: string,
    readonly refusal: Refusal,
  ) {
    super(refusal.message);
  }
}

function problemLines({ detail, fix, errors, diagnostics }: Problem, file: string | undefined): string[] {
  const paint = paintOf('stderr');
  if (diagnostics) return [paint.red('Blocked by:'), ...diagnosticLines(diagnostics, paint)];
  const faults = errors?.map((fault) => ({ detail: describeFault(fault), fix: fault.fix }));
  return (faults ?? [{ detail, fix }]).flatMap((fault) => {
    const located =
      file === undefined
        ? fault.detail
        : fault.detail.replace(/^line (\d+)[,:]/, (_, line: string) => `${file}:${line}:`);
    return [`${paint.red('error:')} ${inert(located)}`, fixLine(paint, fault.fix)];
  });
}

/** Prints what went wrong. A defect is thrown on, with its stack. */
export function reportFailure(error: unknown, json: boolean): void {
  const cause = error instanceof InFile ? error.refusal : error;
  const refusal = cause instanceof Refusal ? cause : storeRefusal(cause, databasePath(thisMachine()));
  if (!refusal) throw error;
  if (json && refusal.problem.code !== 'output-failed') print(JSON.stringify(refusal.problem, null, 2));
  else console.error(problemLines(refusal.problem, error instanceof InFile ? error.file : undefined).join('\n'));
}
