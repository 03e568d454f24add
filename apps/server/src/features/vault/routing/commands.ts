import { type LazyCommandActionFactory, type SubcommandAdder, withProfileAndProjectOptions } from '../../../core';

const actions = () => import('./actions');

export function declarePromptRoutingCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  withProfileAndProjectOptions(command)(
    'route <text...>',
    'say which directives, skills and documents apply to a task',
    'route "Roll back the last deploy"',
  ).action(action(actions, 'routePromptCommand'));
}
