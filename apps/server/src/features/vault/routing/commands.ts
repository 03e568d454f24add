import { type CommandAction, type AddCommand, withProfileAndProjectOptions } from '../../../core';

const actions = () => import('./actions');

export function declarePromptRoutingCommands(command: AddCommand, action: CommandAction): void {
  withProfileAndProjectOptions(command)(
    'route <text...>',
    'say which directives, skills and documents apply to a task',
    'route "Roll back the last deploy"',
  ).action(action(actions, 'routePromptCommand'));
}
