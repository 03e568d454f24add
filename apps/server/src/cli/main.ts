import { CommanderError } from 'commander';
import { createCommanderProgram } from './program';

const WRONG_USAGE = 2;

function runCommand(name: string | undefined): void {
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

const [name, ...args] = process.argv.slice(2);

// The shims and the hook call the first two. A harness's arguments are not for Bindery's own parser.
if (name === '__shim') void import('./shim').then(({ launchFromShimCommand }) => launchFromShimCommand(args));
else if (name === '__hook')
  void import('./session-hook').then(({ answerSessionHookCommand }) => answerSessionHookCommand(args));
else runCommand(name);
