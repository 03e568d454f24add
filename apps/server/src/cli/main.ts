import { CommanderError } from 'commander';
import { createProgram } from './program';

const WRONG_USAGE = 2;

const program = createProgram(process.argv[2]);
let json = false;
program.hook('preAction', (_, command) => void (json = command.opts().json === true));
void program.parseAsync().catch(async (error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    return;
  }
  process.exitCode = 1;
  (await import('./failure')).reportFailure(error, json);
});
