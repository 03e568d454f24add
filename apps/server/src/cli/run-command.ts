import { CommanderError } from 'commander';
import { createCommanderProgram } from './program';

const WRONG_USAGE = 2;

export function parseAndRunCommand(name: string | undefined): void {
  const program = createCommanderProgram(name);
  let json = false;
  program.hook('preAction', (_, command) => void (json = command.opts().json === true));
  void program.parseAsync().catch(async (error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
      return;
    }
    process.exitCode = 1;
    (await import('./failure')).printCommandFailure(error, json);
  });
}
