import { type CommandAction, type AddCommand, withViewerOptions } from '../../../core';

const actions = () => import('./actions');

export function routingCommands(command: AddCommand, action: CommandAction): void {
  withViewerOptions(command)(
    'route <text...>',
    'say which directives, skills and documents apply to a task',
    'route "Roll back the last deploy"',
  ).action(action(actions, 'routeCommand'));
}
