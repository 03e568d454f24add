import { Id } from '@bindery/schema';
import type { App, AppWithCatalog } from '../core/app';
import { bindRoleRegisteringProject } from '../core/catalog/bind-here';
import { findProjectBinding, unbindRole } from '../core/catalog/bindings';
import { relinkProject } from '../core/catalog/projects';
import {
  placeRequestFromOptions,
  type ProjectOption,
  printResult,
  validateCommandOptions,
} from '../core/commands/output';
import { stripControlChars } from '../core/text/terminal';
import { NEVER_GUESS_PROJECT, resolveProject } from '../core/view/place';
import { UserError } from '../system/user-error';

export function bindRoleCommand(
  app: AppWithCatalog,
  role: string,
  id: string,
  options: ProjectOption & { note?: string },
): void {
  const resource = validateCommandOptions(Id, id);
  const request = {
    ...placeRequestFromOptions(app, options),
    role,
    resource,
    ...(options.note && { note: options.note }),
  };
  printResult(options, bindRoleRegisteringProject(app, request), ({ project, registered, replaced, note }) =>
    stripControlChars(
      [
        registered && `Registered ${registered} as the project ${project}.`,
        `${role} is ${resource} in ${project}.${replaced ? ` It was ${replaced}.` : ''}`,
        note && `Its note: ${note}`,
      ]
        .filter(Boolean)
        .join('\n'),
    ),
  );
}

export function unbindRoleCommand(app: AppWithCatalog, role: string, options: ProjectOption): void {
  const { id: project } = resolveProject(app, placeRequestFromOptions(app, options), NEVER_GUESS_PROJECT);
  if (project === null)
    throw new UserError('not-found', {
      code: 'project-unknown',
      message: 'No project holds this folder, so you have bound nothing here.',
      fix: 'Add --project ID. A binding in .bindery.yaml is removed by editing that file.',
    });
  unbindRole(app, project, role, {});
  const shared = findProjectBinding(app, project, role);
  printResult(options, { project, role }, () =>
    stripControlChars(
      shared
        ? `Your binding is gone. ${shared.file ?? '.bindery.yaml'} still binds ${role} to ${shared.resource}.`
        : `${role} is no longer bound in ${project}.`,
    ),
  );
}

export const relinkProjectCommand = async (app: App, id: string | undefined, options: ProjectOption): Promise<void> =>
  printResult(options, await relinkProject(app, app.machine.cwd, id), (project) =>
    stripControlChars(`${project.id} is now at ${project.root}.`),
  );
