import type { Command } from 'commander';

let running = 'bindery';

const nameOf = (command: Command): string =>
  command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();

export function setCurrentCommandName(command: Command): void {
  running = nameOf(command);
}

/** As in "bindery bundle add". The arguments are left out, since the history stores this and they may hold a secret. */
export const currentCommandName = (): string => running;
