import type { Problem } from '@bindery/schema';
import { databasePath } from '../core/app';
import { paintOf, print } from '../core/commands/output';
import { diagnosticLines } from '../core/text/diagnostics-text';
import { fixLine, stripControlChars } from '../core/text/terminal';
import { diagnoseSystemError } from '../db/errors';
import { problemOf } from '../http/statuses';
import { thisMachine } from '../system/machine';
import { Scanner } from '../system/scanner';
import { describeFault, UserError, withoutSecrets } from '../system/user-error';

/** An error whose lines are those of a file. */
export class ErrorInFile extends Error {
  constructor(
    readonly file: string,
    override readonly cause: UserError,
  ) {
    super(cause.message);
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
    return [`${paint.red('error:')} ${stripControlChars(located)}`, fixLine(paint, fault.fix)];
  });
}

/** Prints what went wrong. A defect is thrown on, with its stack. */
export function reportFailure(error: unknown, json: boolean): void {
  const [cause, file] = error instanceof ErrorInFile ? [error.cause, error.file] : [error];
  const known = cause instanceof UserError ? cause : diagnoseSystemError(cause, databasePath(thisMachine()));
  if (!known) throw error;
  const problem = problemOf(withoutSecrets(known, new Scanner(process.env)));
  if (json && problem.code !== 'output-failed') print(JSON.stringify(problem, null, 2));
  else console.error(problemLines(problem, file).join('\n'));
}
