import { withTilde } from '@bindery/engine';
import type { Approval } from '@bindery/schema';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { App } from '../core/app';
import { stdoutPaint, placeRequestFromOptions, type ProjectOption, print, printResult } from '../core/commands/output';
import { approveProjectFileFields, listFieldsAwaitingApproval, revokeApproval } from '../core/sharing/approval';
import { stripControlChars, formatTable } from '../core/text/terminal';

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

export async function approveProjectFileCommand(
  app: App,
  folder: string | undefined,
  options: ProjectOption & { yes?: boolean; revoke?: boolean },
): Promise<void> {
  const place =
    folder === undefined ? placeRequestFromOptions(app, options) : { cwd: resolve(app.machine.cwd, folder) };
  if (options.revoke) return printResult(options, revokeApproval(app, place), () => 'The approval is withdrawn.');
  const review = listFieldsAwaitingApproval(app, place, true);
  const file = withTilde(review.path, app.machine.home);
  const asked = ({ fields }: Approval) =>
    fields.flatMap(({ field, line, why, value }) => [
      ...formatTable([[[`line ${line ?? '?'}`, stdoutPaint.dim], [field, stdoutPaint.bold], why]]),
      `      ${stripControlChars(value).replaceAll('\n', '\\n')}`,
    ]);
  if (!options.json)
    print(
      review.fields.length
        ? [stripControlChars(`${file} asks for:`), ...asked(review), ''].join('\n')
        : stripControlChars(`${file} has nothing that needs approval.`),
    );

  const asks = !review.approved && !options.yes && !options.json && process.stdin.isTTY;
  const granted = !review.approved && (options.yes || (asks && (await confirm('Allow all of this?'))));
  const outcome = granted ? approveProjectFileFields(app, { ...place, hash: review.hash }) : review;
  printResult(options, outcome, ({ approved }) =>
    approved
      ? 'Allowed. A change to any of these asks again; prose edits do not.'
      : 'Not allowed yet. To allow it, add --yes.',
  );
}
