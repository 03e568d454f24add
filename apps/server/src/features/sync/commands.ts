import { Option } from 'commander';
import { type LazyCommandActionFactory, type SubcommandAdder, JSON_OPTION, PROJECT_OPTION } from '../../core';

const actions = () => import('./actions');

export function declareSyncCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  command(
    'sync [hosts...]',
    'write the View as files for cursor, windsurf, trae, catpaw, cline, copilot or openclaw',
    'sync cursor',
    'sync cursor cline --yes',
    'sync --check',
  )
    .option('--profile <id>', "the Profile (default: the host's last, else coder)")
    .option(...PROJECT_OPTION)
    .option('--personal', 'add the persona and memory')
    .option('--no-personal', 'take them out again')
    .option('--yes', 'write; without this it only previews')
    .addOption(new Option('--restore', 'undo the last sync here').conflicts('check'))
    .addOption(new Option('--dry-run', 'only preview, also with --restore').conflicts('yes'))
    .addOption(new Option('--check', 'exit 1 if a file has drifted').conflicts('yes'))
    .option(...JSON_OPTION)
    .action(action(actions, 'syncHostsCommand'));
}
