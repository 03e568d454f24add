import { type AddCommand, asViewer, lazily } from '../../../core';

const actions = () => import('./actions');

export function routingCommands(command: AddCommand): void {
  asViewer(command)(
    'route <text...>',
    'say which directives, skills and documents apply to a task',
    'route "Roll back the last deploy"',
  ).action(lazily(actions, 'route'));
}
