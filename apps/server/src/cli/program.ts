import { Argument, Command, Help, InvalidArgumentError } from 'commander';
import { MODULE_COMMANDS } from '../modules/wiring';
import { VERSION } from '../system/package';
import {
  type AddCommand,
  collect,
  commandsOf,
  HARNESS_OPTION,
  JSON_OPTION,
  lazily,
  PROFILE_OPTION,
  PROJECT_OPTION,
  wholeNumber,
} from './declare';
import { writeOut } from './stdout';

function addBinding(text: string, bindings: Record<string, string> = {}): Record<string, string> {
  const [, role, id] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!role || !id) throw new InvalidArgumentError('Write it as ROLE=ID.');
  return { ...bindings, [role]: id };
}

function launching(command: AddCommand): void {
  command(
    'run [profile] [args...]',
    'start a harness here with its View; what follows -- goes to the harness',
    'run coder',
    'run coder --bind staging=server-b -- --verbose',
    'git diff | bindery run reviewer -p "Review this"',
  )
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option('-p, --prompt <text>', 'run headless, and print the answer')
    .option('--note <text>', 'tell the model this, for this launch only', collect)
    .option('--bind <role=id>', 'rebind a role, for this launch only', addBinding)
    .option('--resume <launch>', 'continue a past launch')
    .option('--base <alias>', 'fork a base session: default, an alias, or none')
    .option('--workspace [scope]', 'run in a leased git worktree: thread, assistant or none')
    .option('--task <id>', "give the agent this task's goal and latest handoff")
    .option('--strict', 'let warnings block the launch')
    .option('--keep-transcript', 'with -p: store the prompt and output')
    .option('--timeout <seconds>', 'with -p: end the launch after this long', wholeNumber(1, 604_800))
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
      await (await import('./run')).run(profile, extraArgs, options);
    });

  command('launches [launch]', 'list past launches, or show one', 'launches', 'launches --all')
    .option('--all', "every project's")
    .option(...PROJECT_OPTION)
    .option('--limit <number>', 'how many', wholeNumber(1, 1000), 20)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./launches')).launches));
}

function explaining(command: AddCommand): void {
  command(
    'explain [profile]',
    'show what the model would get in this folder, and why',
    'explain',
    'explain reviewer --content',
  )
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option('-p, --prompt <text>', 'as for a headless launch with this prompt')
    .option('--task <id>', 'as for a launch with this task')
    .option('--item <key>', 'trace one item')
    .option('--content', 'add the exact text and command')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./explain')).explain));

  command(
    'why <name>',
    'trace a role, an entry or a native file from source to target',
    'why staging',
    'why AGENTS.md --harness codex',
  )
    .option(...PROFILE_OPTION)
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./explain')).why));

  command(
    'diff <a> <b>',
    'compare Profiles, harnesses or launches',
    'diff coder reviewer',
    'diff coder@claude coder@codex',
    'diff launch:ID now',
  )
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./diff')).diff));

  command(
    'probe [profile]',
    'check explain against the real harness, spending no tokens',
    'probe',
    'probe coder --harness codex',
  )
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option('--dry-run', 'only say which side effects it would have')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./diagnose')).probe));

  command('measure <tool>', "start one MCP server, and count its tool list's tokens", 'measure github')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./diagnose')).measure));

  command('doctor', 'check the store, the harnesses and every reference', 'doctor')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./diagnose')).doctor));
}

function describing(command: AddCommand): void {
  command(
    'import',
    'take in the SSH hosts, servers, rules and tasks that you already have',
    'import',
    'import --yes --skip resource:github.com',
    'import --yes --adopt github',
  )
    .option('--yes', 'store it; without this it only previews')
    .option('--only <keys...>', 'import just these')
    .option('--skip <keys...>', 'leave these out')
    .option('--adopt [servers...]', "copy MCP servers' definitions instead of referring to them")
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./import')).importAll));

  command(
    'bind <role> <resource>',
    'give a resource a role here, registering this repository if it is new',
    'bind staging server-a',
  )
    .option('--note <text>', 'what the model should know about this role')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./project')).bind));

  command('unbind <role>', 'remove a binding', 'unbind staging')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./project')).unbind));

  command('verify <resource>', "confirm that a resource's facts hold today", 'verify server-a')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./diagnose')).verify));

  command(
    'allow [folder]',
    'review and approve what a .bindery.yaml or a bundle asks for',
    'allow',
    'allow ~/agents/triage --yes',
  )
    .option('--yes', 'approve without asking')
    .option('--revoke', 'withdraw the approval')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./project')).allow));

  command('relink [project]', 'tell Bindery that a project has moved to this folder', 'relink')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./project')).relink));

  command(
    'apply <file>',
    'store a manifest: all of it or nothing',
    'apply catalog.yaml --dry-run',
    'apply - --prune < catalog.yaml',
  )
    .option('--dry-run', 'show what would change')
    .option('--prune', 'delete stored entries that the manifest does not have')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./manifest')).apply));

  command('export', 'print everything stored, as a manifest', 'export > catalog.yaml')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./manifest')).exportAll));
}

function settingUp(command: AddCommand): void {
  command('serve', 'serve the API and the dashboard on localhost', 'serve', 'serve --demo')
    .option('--port <number>', 'the port, or 0 for any free one', wholeNumber(0, 65535), 7777)
    .option('--demo', 'serve an example from a throwaway home, with a stand-in model')
    .option('--no-open', 'do not open a browser')
    .option('--require-token', 'ask for the token on reads too')
    .option('--max-launches <number>', 'how many launches may run at once (default: 16)', wholeNumber(1, 1000))
    .action(lazily(async () => (await import('./serve')).serve));

  command('open', "open the running server's dashboard, unlocked", 'open').action(
    lazily(async () => (await import('./serve')).open),
  );

  command('backup [file]', 'copy the store, also while it is in use', 'backup', 'backup ~/bindery.db')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./upkeep')).backup));

  command('prune', 'delete old launch records', 'prune --older-than 30d --yes')
    .option('--older-than <duration>', 'such as 30d', '90d')
    .option('--yes', 'delete; without this it only counts')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./upkeep')).prune));

  command('completion', 'print completions for a shell', 'completion zsh >> ~/.zshrc')
    .addArgument(new Argument('<shell>').choices(['bash', 'zsh', 'fish']))
    .action(lazily(async () => (await import('./completion')).completion));

  command('schema', 'print the JSON Schema of a catalog or a .bindery.yaml', 'schema project > bindery.schema.json')
    .addArgument(new Argument('<kind>').choices(['catalog', 'project']))
    .action(lazily(async () => (await import('./manifest')).schema));
}

/** Declaring every command takes time, so it stops once `wanted` is among them. */
export function createProgram(wanted?: string): Command {
  const program = new Command('bindery')
    .description(
      'Bind resources to projects, launch any coding harness with them, and see exactly what the model gets.',
    )
    .version(VERSION)
    .configureOutput({ writeOut })
    .configureHelp({ subcommandTerm: (command) => new Help().subcommandTerm(command).replace(' [options]', '') })
    .showHelpAfterError('(add --help for usage)')
    .addHelpText(
      'after',
      '\nTo begin, in a repository:\n  bindery import --yes\n  bindery bind staging SSH-ALIAS\n  bindery run coder',
    )
    .exitOverride();
  for (const [heading, adders] of Object.entries({
    'Launch:': [launching],
    'Explain:': [explaining],
    'Describe:': [describing],
    ...MODULE_COMMANDS,
    'Set up:': [settingUp],
  })) {
    program.commandsGroup(heading);
    for (const add of adders) add(commandsOf(program));
    if (program.commands.some((command) => command.name() === wanted)) return program;
  }
  program
    .command('__complete [words...]', { hidden: true })
    .action(lazily(async () => (await import('./completion')).complete));
  return program;
}
