import { Id } from '@bindery/schema';
import { Refusal } from '../system/user-error';
import { bindHere, bindingIn, unbind as unbindRole } from '../core/catalog/bindings';
import { choosePlace, NO_GUESSING } from '../core/view/place';
import { relink as relinkProject } from '../core/catalog/projects';
import { inert } from '../core/text/terminal';
import { checked, here, type PlaceOptions, report, withApp } from '../core/commands/output';

export const bind = (role: string, id: string, options: PlaceOptions & { note?: string }): Promise<void> =>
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

export const unbind = (role: string, options: PlaceOptions): Promise<void> =>
  withApp(async (app) => {
    const { id: project } = choosePlace(app, here(app, options), NO_GUESSING);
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

export const relink = (id: string | undefined, options: PlaceOptions): Promise<void> =>
  withApp(async (app) =>
    report(options, await relinkProject(app, app.machine.cwd, id), (project) =>
      inert(`${project.id} is now at ${project.root}.`),
    ),
  );
