import { Option } from 'commander';
import {
  type LazyCommandActionFactory,
  type SubcommandAdder,
  subcommandAdderFor,
  JSON_OPTION,
  PROJECT_OPTION,
} from '../../core';

const actions = () => import('./actions');

export function declareBundleCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  const bundle = subcommandAdderFor(
    command(
      'bundle',
      'an agent as one portable folder',
      'bundle export coder ~/agents/coder',
      'bundle add ~/agents/triage',
    ),
  );
  bundle('check <folder>', 'validate a bundle', 'bundle check . --mode hosted')
    .addOption(
      new Option('--mode <mode>', 'check it for this mode instead of its own').choices(['local', 'lan', 'hosted']),
    )
    .option(...JSON_OPTION)
    .action(action(actions, 'bundleCheckCommand'));
  bundle('add <folder>', 'make a bundle a Profile, by reference')
    .option(...JSON_OPTION)
    .action(action(actions, 'bundleAddCommand'));
  bundle('export <profile> <folder>', "write a Profile's View here as a bundle, without secrets")
    .option('--id <id>', "the bundle's id (default: the Profile's)")
    .option('--dry-run', 'only list the files')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(action(actions, 'bundleExportCommand'));
  bundle('list', 'list the bundles that have been added')
    .option(...JSON_OPTION)
    .action(action(actions, 'bundleListCommand'));
  bundle('remove <id>', 'forget a bundle, leaving its folder')
    .option(...JSON_OPTION)
    .action(action(actions, 'bundleRemoveCommand'));
}
