import { withTilde } from '@bindery/engine';
import { type Approval, Id } from '@bindery/schema';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { bindHere, bindingIn, unbind as unbindRole } from '../services/catalog/bindings';
import { choosePlace } from '../services/place';
import { relink as relinkProject } from '../services/projects';
import { approve, reviewApproval, revoke } from '../services/sharing/approval';
import { inert, table } from '../services/text/terminal';
import { Refusal } from '../refusal';
import { checked, here, paint, print, report, withApp } from './session';

interface Options {
  readonly project?: string;
  readonly json?: boolean;
}

export const bind = (role: string, id: string, options: Options & { note?: string }): Promise<void> =>
  withApp(async (app) => {
    const resource = checked(Id, id);
    const { binding, registered } = await bindHere(
      app,
      here(app, options),
      role,
      options.note ? { resource, note: options.note } : { resource },
    );
    report(options, binding, ({ project }) =>
      inert(
        `${registered ? `Registered ${registered} as the project ${project}.\n` : ''}${role} is ${resource} in ${project}.${binding.note ? `\nIts note: ${binding.note}` : ''}`,
      ),
    );
  });

export const unbind = (role: string, options: Options): Promise<void> =>
  withApp(async (app) => {
    const { id: project } = choosePlace(app, app.catalog.current, here(app, options), { trusted: true, guess: false });
    if (project === null)
      throw new Refusal(404, {
        code: 'project-unknown',
        message: 'No project holds this folder, so you have bound nothing here.',
        fix: 'Add --project ID. A binding in .bindery.yaml is removed by editing that file.',
      });
    await unbindRole(app, project, role, {});
    const shared = await bindingIn(app, project, role);
    report(options, { project, role }, () =>
      inert(
        shared
          ? `Your binding is gone. ${shared.file ?? '.bindery.yaml'} still binds ${role} to ${shared.resource}.`
          : `${role} is no longer bound in ${project}.`,
      ),
    );
  });

export const relink = (id: string | undefined, options: Options): Promise<void> =>
  withApp(async (app) =>
    report(options, await relinkProject(app, app.machine.cwd, id), (project) =>
      inert(`${project.id} is now at ${project.root}.`),
    ),
  );

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

export const allow = (
  folder: string | undefined,
  options: Options & { yes?: boolean; revoke?: boolean },
): Promise<void> =>
  withApp(async (app) => {
    const place = folder === undefined ? here(app, options) : { cwd: resolve(app.machine.cwd, folder) };
    if (options.revoke) return report(options, await revoke(app, place), () => 'The approval is withdrawn.');
    const review = await reviewApproval(app, place, true);
    const file = withTilde(review.path, app.machine.home);
    const listing = ({ fields }: Approval) =>
      fields.flatMap(({ field, line, why, value }) => [
        ...table([[[`line ${line ?? '?'}`, paint.dim], [field, paint.bold], why]]),
        `      ${inert(value).replaceAll('\n', '\\n')}`,
      ]);
    if (!options.json)
      print(
        review.fields.length
          ? [inert(`${file} asks for:`), ...listing(review), ''].join('\n')
          : inert(`${file} has nothing that needs approval.`),
      );

    const asks = !review.approved && !options.yes && !options.json && process.stdin.isTTY;
    const granted = !review.approved && (options.yes || (asks && (await confirm('Allow all of this?'))));
    const outcome = granted ? await approve(app, { ...place, hash: review.hash }) : review;
    report(options, outcome, ({ approved }) =>
      approved
        ? 'Allowed. A change to any of these asks again; prose edits do not.'
        : 'Not allowed yet. To allow it, add --yes.',
    );
  });
