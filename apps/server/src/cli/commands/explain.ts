import { Option } from 'commander';
import {
  type SubcommandAdder,
  HARNESS_OPTION,
  JSON_OPTION,
  PROFILE_OPTION,
  PROJECT_OPTION,
  wholeNumberParser,
} from '../../core/commands/declare';
import { lazyActionWithApp, lazyActionWithoutApp, addFeatureFlagsToCommand } from '../actions';

export function declareExplainCommands(command: SubcommandAdder): void {
  const explain = command(
    'explain [profile]',
    'show what the model would get in this folder, and why',
    'explain',
    'explain reviewer --content',
  )
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option('-p, --prompt <text>', 'as for a headless launch with this prompt')
    .addOption(new Option('--via <way>', 'as for a session that you start yourself').choices(['shim', 'hook']));
  addFeatureFlagsToCommand(explain)
    .option('--all', 'list everything, not just what fits one screen')
    .option('--item <key>', 'trace one item')
    .option('--content', 'add the exact text and command')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../explain'), 'explainCommand'));

  command(
    'why <name>',
    'trace a role, an entry, a native file or a plugin from source to target',
    'why staging',
    'why AGENTS.md --harness codex',
  )
    .option(...PROFILE_OPTION)
    .option(...HARNESS_OPTION)
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../explain'), 'traceItemCommand'));

  command(
    'diff <a> <b>',
    'compare Profiles, harnesses or launches',
    'diff coder reviewer',
    'diff coder@claude coder@codex',
    'diff launch:ID now',
  )
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../diff'), 'diffViewsCommand'));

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
    .action(lazyActionWithApp(() => import('../probe'), 'probeHarnessCommand'));

  command(
    'check',
    "find mistakes in this repository's agent files, for CI or a commit hook",
    'check --strict --max-tokens 8000',
    'check --harness claude codex --format github',
  )
    .option('--harness <id...>', 'check for these (default: those installed or set up here)')
    .option('--strict', 'fail on a warning too')
    .option('--max-tokens <n>', 'fail if the repository adds more to a request', wholeNumberParser(0, 100_000_000))
    .addOption(
      new Option('--format <format>', 'what to print (default: text)').choices(['text', 'json', 'github', 'sarif']),
    )
    .addOption(new Option('--json', 'the same as --format json').conflicts('format'))
    .action(lazyActionWithoutApp(() => import('../check'), 'checkRepositoryCommand'));

  command(
    'measure <tool>',
    'start one MCP server, and count the tokens of its tools and instructions',
    'measure github',
  )
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../measure'), 'measureToolCommand'));

  command('doctor', 'check the store, the harnesses and every reference', 'doctor')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../doctor'), 'doctorCommand'));
}
