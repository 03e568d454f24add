import { type AddCommand, asViewer, lazily } from '../../cli/declare';

export function routingCommands(command: AddCommand): void {
  asViewer(command)(
    'route <text...>',
    'say which directives, skills and documents apply to a task',
    'route "Roll back the last deploy"',
  ).action(lazily(async () => (await import('./actions')).route));
}
