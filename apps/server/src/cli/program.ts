import { Command, InvalidArgumentError } from 'commander';
import { VERSION } from '../system/package';

const JSON_OPTION = ['--json', 'print the HTTP shape'] as const;
const HARNESS_OPTION = ['--harness <id>', "use this harness instead of the Profile's"] as const;
const PROJECT_OPTION = ['--project <id>', 'act on this project instead of the current folder'] as const;

const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

/** A command's code is loaded only when it runs, since Bindery starts before every agent session. */
function lazily<Args extends unknown[]>(load: () => Promise<(...args: Args) => Promise<void>>) {
  return async (...args: Args) => (await load())(...args);
}

export function createProgram(): Command {
  const program = new Command('bindery')
    .description(
      'Bind resources to projects, launch any coding harness with them, and see exactly what the model gets.',
    )
    .version(VERSION)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  const command = (usage: string, description: string, ...examples: string[]) =>
    program
      .command(usage)
      .description(description)
      .addHelpText('after', `\nExamples:\n${examples.map((example) => `  bindery ${example}`).join('\n')}`);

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

  command(
    'explain [profile]',
    'show what the model would get in this folder, and why',
    'explain',
    'explain reviewer --content',
  )
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option('--item <key>', 'trace one item')
    .option('--content', 'add the exact text and command')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./explain')).explain));

  command(
    'why <name>',
    'trace a role, an entry or a native file from its source to its target',
    'why staging',
    'why AGENTS.md --harness codex',
  )
    .option('--profile <id>', 'the Profile (default: coder)')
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
    .action(lazily(async () => (await import('./explain')).diff));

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

  command('doctor', 'check the store, the harnesses and every reference', 'doctor')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./diagnose')).doctor));

  command('verify <id>', "confirm that a resource's facts hold today", 'verify server-a')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./diagnose')).verify));
  return program;
}
