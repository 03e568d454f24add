import { withTilde } from '@bindery/engine';
import type { Approval } from '@bindery/schema';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { App } from '../core/app';
import { paint, placeFrom, type PlaceOptions, print, printResult } from '../core/commands/output';
import { approveRequestedFields, reviewApproval, revokeApproval } from '../core/sharing/approval';
import { stripControlChars, table } from '../core/text/terminal';

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

export async function allowCommand(
  app: App,
  folder: string | undefined,
  options: PlaceOptions & { yes?: boolean; revoke?: boolean },
): Promise<void> {
  const place = folder === undefined ? placeFrom(app, options) : { cwd: resolve(app.machine.cwd, folder) };
  if (options.revoke) return printResult(options, revokeApproval(app, place), () => 'The approval is withdrawn.');
  const review = reviewApproval(app, place, true);
  const file = withTilde(review.path, app.machine.home);
  const asked = ({ fields }: Approval) =>
    fields.flatMap(({ field, line, why, value }) => [
      ...table([[[`line ${line ?? '?'}`, paint.dim], [field, paint.bold], why]]),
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
  const outcome = granted ? approveRequestedFields(app, { ...place, hash: review.hash }) : review;
  printResult(options, outcome, ({ approved }) =>
    approved
      ? 'Allowed. A change to any of these asks again; prose edits do not.'
      : 'Not allowed yet. To allow it, add --yes.',
  );
}
