import { Id } from '@bindery/schema';
import { bindHere, bindingIn, unbind as unbindRole } from '../core/catalog/bindings';
import { relink as relinkProject } from '../core/catalog/projects';
import { placeFrom, type PlaceOptions, report, validateOptions, withApp } from '../core/commands/output';
import { stripControlChars } from '../core/text/terminal';
import { NO_GUESSING, resolveProject } from '../core/view/place';
import { UserError } from '../system/user-error';

export const bind = (role: string, id: string, options: PlaceOptions & { note?: string }): Promise<void> =>
  withApp(async (app) => {
    const resource = validateOptions(Id, id);
    const { binding, registered } = await bindHere(
      app,
      placeFrom(app, options),
      role,
      options.note ? { resource, note: options.note } : { resource },
    );
    report(options, binding, ({ project }) =>
      stripControlChars(
        `${registered ? `Registered ${registered} as the project ${project}.\n` : ''}${role} is ${resource} in ${project}.${binding.note ? `\nIts note: ${binding.note}` : ''}`,
      ),
    );
  });

export const unbind = (role: string, options: PlaceOptions): Promise<void> =>
  withApp(async (app) => {
    const { id: project } = resolveProject(app, placeFrom(app, options), NO_GUESSING);
    if (project === null)
      throw new UserError('not-found', {
        code: 'project-unknown',
        message: 'No project holds this folder, so you have bound nothing here.',
        fix: 'Add --project ID. A binding in .bindery.yaml is removed by editing that file.',
      });
    await unbindRole(app, project, role, {});
    const shared = await bindingIn(app, project, role);
    report(options, { project, role }, () =>
      stripControlChars(
        shared
          ? `Your binding is gone. ${shared.file ?? '.bindery.yaml'} still binds ${role} to ${shared.resource}.`
          : `${role} is no longer bound in ${project}.`,
      ),
    );
  });

export const relink = (id: string | undefined, options: PlaceOptions): Promise<void> =>
  withApp(async (app) =>
    report(options, await relinkProject(app, app.machine.cwd, id), (project) =>
      stripControlChars(`${project.id} is now at ${project.root}.`),
    ),
  );
