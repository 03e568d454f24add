import { type Command, InvalidArgumentError } from 'commander';
import {
  type SubcommandAdder,
  collectRepeatedOption,
  HARNESS_OPTION,
  JSON_OPTION,
  PROJECT_OPTION,
  wholeNumberParser,
} from '../../core/commands/declare';
import { lazyActionWithApp, addFeatureFlagsToCommand } from '../actions';

function addBinding(text: string, bindings: Record<string, string> = {}): Record<string, string> {
  const [, role, id] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!role || !id) throw new InvalidArgumentError('Write it as ROLE=ID.');
  return { ...bindings, [role]: id };
}

export function declareLaunchCommands(command: SubcommandAdder): void {
  const run = command(
    'run [profile] [args...]',
    'start a harness here with its View; what follows -- goes to the harness',
    'run coder',
    'run coder --bind staging=server-b -- --verbose',
    'git diff | bindery run reviewer -p "Review this"',
  )
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option('-p, --prompt <text>', 'run headless, and print the answer')
    .option('--note <text>', 'tell the model this, for this launch only', collectRepeatedOption)
    .option('--bind <role=id>', 'rebind a role, for this launch only', addBinding)
    .option('--model <name>', "use this model instead of the Profile's")
    .option('--resume <launch>', 'continue a past launch; last is the latest in this project');
  addFeatureFlagsToCommand(run)
    .option('--strict', 'let warnings block the launch')
    .option('--no-strict', 'with --resume: even if that launch was strict')
    .option('--keep-transcript', 'with -p: store the prompt and output')
    .option('--no-keep-transcript', 'with --resume: even if that launch kept its own')
    .option('--timeout <seconds>', 'with -p: end the launch after this long', wholeNumberParser(1, 604_800))
    .option('--permissions <mode>', 'with -p: ask before a call that needs permission, or deny it')
    .option('--decision-timeout <seconds>', 'with -p: deny a request after this long', wholeNumberParser(1, 604_800))
    .option('--dry-run', 'print the command instead of running it')
    .option(...JSON_OPTION)
    .action(async (_profile, _args, options: object, self: Command) => {
      // Commander drops the --, and only that says whether the first word is a Profile.
      const dashes = process.argv.indexOf('--');
      const extraArgs = dashes < 0 ? [] : process.argv.slice(dashes + 1);
      const [profile, stray] = self.args.slice(0, self.args.length - extraArgs.length);
      if (stray !== undefined)
        self.error(
          `error: unexpected argument '${stray}'. Give a prompt with -p, and the harness's arguments after --.`,
        );
      await lazyActionWithApp(() => import('../run'), 'runProfileCommand')(profile, extraArgs, options);
    });

  command('launches [launch]', 'list past launches, or show one', 'launches', 'launches --all')
    .option('--all', "every project's")
    .option('--search <words>', 'only those with these words in the title, the branch, a changed file or a thing used')
    .option(...PROJECT_OPTION)
    .option('--limit <number>', 'how many', wholeNumberParser(1, 1000), 20)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../launches'), 'showLaunchesCommand'));
}
