import { type CommandAction, type AddCommand, HARNESS_OPTION, PROFILE_OPTION } from '../../core';

const actions = () => import('./server');

export function declareMcpCommands(command: AddCommand, action: CommandAction): void {
  command(
    'mcp',
    "serve Bindery's tools to an agent over stdio; a Profile with mcp: true starts this",
    'mcp --profile reviewer',
  )
    .option(...PROFILE_OPTION)
    .option(...HARNESS_OPTION)
    .option('--cwd <folder>', 'the folder whose project it serves')
    .action(action(actions, 'serveMcp'));
}
