import type { Problem } from '@bindery/schema';
import { painterForStream, print } from '../core/commands/output';
import { formatDiagnosticLines } from '../core/text/diagnostics-text';
import { formatFixLine, stripControlChars } from '../core/text/terminal';
import { userErrorFromSystemError } from '../db/errors';
import { problemDetailsOf } from '../http/statuses';
import { currentMachine, databasePath } from '../system/machine';
import { SecretScanner } from '../system/scanner';
import { formatFaultWithLocation, UserError, redactUserError } from '../system/user-error';

/** An error whose lines are those of a file. */
export class ErrorWithFilePath extends Error {
  constructor(
    readonly file: string,
    override readonly cause: UserError,
  ) {
    super(cause.message);
  }
}

function problemLines({ detail, fix, errors, diagnostics }: Problem, file: string | undefined): string[] {
  const paint = painterForStream('stderr');
  if (diagnostics) return [paint.red('Blocked by:'), ...formatDiagnosticLines(diagnostics, paint)];
  const faults = errors?.map((fault) => ({ detail: formatFaultWithLocation(fault), fix: fault.fix }));
  return (faults ?? [{ detail, fix }]).flatMap((fault) => {
    const located =
      file === undefined
        ? fault.detail
        : fault.detail.replace(/^line (\d+)[,:]/, (_, line: string) => `${file}:${line}:`);
    return [`${paint.red('error:')} ${stripControlChars(located)}`, formatFixLine(paint, fault.fix)];
  });
}

/** Prints what went wrong. A defect is thrown on, with its stack. */
export function printCommandFailure(error: unknown, json: boolean): void {
  const [cause, file] = error instanceof ErrorWithFilePath ? [error.cause, error.file] : [error];
  const known = cause instanceof UserError ? cause : userErrorFromSystemError(cause, databasePath(currentMachine()));
  if (!known) throw error;
  const problem = problemDetailsOf(redactUserError(known, new SecretScanner(process.env)));
  if (json && problem.code !== 'output-failed') print(JSON.stringify(problem, null, 2));
  else console.error(problemLines(problem, file).join('\n'));
}
