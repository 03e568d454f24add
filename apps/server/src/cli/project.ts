import { Id } from '@bindery/schema';
import type { CatalogContext } from '../core/app';
import { bindHere } from '../core/catalog/bind-here';
import { bindingIn, unbind } from '../core/catalog/bindings';
import { relink } from '../core/catalog/projects';
import { placeFrom, type PlaceOptions, printResult, validateOptions } from '../core/commands/output';
import { stripControlChars } from '../core/text/terminal';
import { NO_GUESSING, resolveProject } from '../core/view/place';
import { UserError } from '../system/user-error';

export function bindCommand(
  app: CatalogContext,
  role: string,
  id: string,
  options: PlaceOptions & { note?: string },
): void {
  const resource = validateOptions(Id, id);
  const request = { ...placeFrom(app, options), role, resource, ...(options.note && { note: options.note }) };
  printResult(options, bindHere(app, request), ({ project, registered, replaced, note }) =>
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

export function unbindCommand(app: CatalogContext, role: string, options: PlaceOptions): void {
  const { id: project } = resolveProject(app, placeFrom(app, options), NO_GUESSING);
  if (project === null)
    throw new UserError('not-found', {
      code: 'project-unknown',
      message: 'No project holds this folder, so you have bound nothing here.',
      fix: 'Add --project ID. A binding in .bindery.yaml is removed by editing that file.',
    });
  unbind(app, project, role, {});
  const shared = bindingIn(app, project, role);
  printResult(options, { project, role }, () =>
    stripControlChars(
      shared
        ? `Your binding is gone. ${shared.file ?? '.bindery.yaml'} still binds ${role} to ${shared.resource}.`
        : `${role} is no longer bound in ${project}.`,
    ),
  );
}

export const relinkCommand = (app: CatalogContext, id: string | undefined, options: PlaceOptions): void =>
  printResult(options, relink(app, app.machine.cwd, id), (project) =>
    stripControlChars(`${project.id} is now at ${project.root}.`),
  );
