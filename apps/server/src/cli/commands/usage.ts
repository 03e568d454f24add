import { DEFAULT_USAGE_DAYS, MAX_USAGE_DAYS } from '@bindery/schema';
import { type SubcommandAdder, JSON_OPTION, PROJECT_OPTION, wholeNumberParser } from '../../core/commands/declare';
import { lazyActionWithApp } from '../actions';

const PROJECT_FILTER = ['--project <id>', "only this project's"] as const;
const HARNESS_FILTER = ['--harness <id>', "only this harness's"] as const;

export function declareUsageCommands(command: SubcommandAdder): void {
  command(
    'sessions',
    "list your harnesses' sessions, also those without Bindery",
    'sessions',
    'sessions --harness codex',
  )
    .option(...PROJECT_FILTER)
    .option(...HARNESS_FILTER)
    .option('--limit <number>', 'how many', wholeNumberParser(1, 1000), 20)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../usage'), 'sessionListCommand'));

  command('usage', 'rank what sessions are offered by its cost and its use', 'usage', 'usage --days 90 --all')
    .option('--days <number>', 'how far back', wholeNumberParser(1, MAX_USAGE_DAYS), DEFAULT_USAGE_DAYS)
    .option(...PROJECT_FILTER)
    .option(...HARNESS_FILTER)
    .option('--all', 'list every item, also those that come with a harness')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../usage'), 'reportUsageCommand'));

  command(
    'trim <profile>',
    'switch off, in one Profile, what your sessions never use',
    'trim coder',
    'trim coder --yes',
  )
    .option('--yes', 'write; without this it only previews')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../usage'), 'trimProfileCommand'));
}
