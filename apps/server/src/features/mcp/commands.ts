import { Option } from 'commander';
import {
  type App,
  type LazyCommandActionFactory,
  type SubcommandAdder,
  HARNESS_OPTION,
  PROFILE_OPTION,
} from '../../core';
import { serveAgentOverMcp } from '../agents';

const serve = async (app: App, { agent, ...options }: { agent?: string; cwd?: string }) =>
  agent === undefined ? (await import('./server')).serveMcp(app, options) : serveAgentOverMcp(app, agent, options.cwd);

export function declareMcpCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  command(
    'mcp',
    "serve Bindery's tools to an agent over stdio; a Profile with mcp: true starts this",
    'mcp --profile reviewer',
    'mcp --agent reviewer',
  )
    .option(...PROFILE_OPTION)
    .option(...HARNESS_OPTION)
    .option('--cwd <folder>', 'the folder whose project it serves')
    .addOption(
      new Option('--agent <profile>', 'serve only the tool ask, which calls this exposed Profile').conflicts([
        'profile',
        'harness',
      ]),
    )
    .action(action(() => Promise.resolve({ serve }), 'serve'));
}
