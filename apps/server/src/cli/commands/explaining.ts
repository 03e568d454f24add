import { type AddCommand, HARNESS_OPTION, JSON_OPTION, lazily, PROFILE_OPTION, PROJECT_OPTION } from '../declare';

export function explaining(command: AddCommand): void {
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
    .action(lazily(() => import('../explain'), 'explain'));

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
    .action(lazily(() => import('../explain'), 'why'));

  command(
    'diff <a> <b>',
    'compare Profiles, harnesses or launches',
    'diff coder reviewer',
    'diff coder@claude coder@codex',
    'diff launch:ID now',
  )
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(() => import('../diff'), 'diff'));

  command(
    'probe [profile]',
    'check explain against the real harness, spending no tokens',
    'probe',
    'probe coder --harness codex',
  )
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option('--full', 'also run your hooks and MCP servers, and keep their sizes')
    .option('--dry-run', 'only say which side effects it would have')
    .option(...JSON_OPTION)
    .action(lazily(() => import('../probe'), 'probe'));

  command(
    'measure <tool>',
    'start one MCP server, and count the tokens of its tools and instructions',
    'measure github',
  )
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazily(() => import('../measure'), 'measure'));

  command('doctor', 'check the store, the harnesses and every reference', 'doctor')
    .option(...JSON_OPTION)
    .action(lazily(() => import('../doctor'), 'doctor'));
}
