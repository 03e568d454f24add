import { Argument } from 'commander';
import { type SubcommandAdder, JSON_OPTION, wholeNumberParser } from '../../core/commands/declare';
import { lazyActionWithApp, lazyActionWithoutApp } from '../actions';

export function declareSetUpCommands(command: SubcommandAdder): void {
  command('serve', 'serve the API and the dashboard on localhost', 'serve', 'serve --demo')
    .option('--port <number>', 'the port, or 0 for any free one', wholeNumberParser(0, 65535), 7777)
    .option('--demo', 'serve an example from a throwaway home, with a stand-in model')
    .option('--no-open', 'do not open a browser')
    .option('--require-token', 'ask for the token on reads too')
    .option('--max-launches <number>', 'how many launches may run at once (default: 16)', wholeNumberParser(1, 1000))
    .action(lazyActionWithoutApp(() => import('../serve'), 'serveCommand'));

  command('open', "open the running server's dashboard, unlocked", 'open').action(
    lazyActionWithoutApp(() => import('../serve'), 'openDashboardCommand'),
  );

  command('backup [file]', 'copy the store, also while it is in use', 'backup', 'backup ~/bindery.db')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../upkeep'), 'backUpStoreCommand'));

  command('prune', 'delete old launch records and history', 'prune --older-than 30d --yes')
    .option('--older-than <duration>', 'such as 30d', '90d')
    .option('--yes', 'delete; without this it only counts')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../upkeep'), 'pruneRecordsCommand'));

  command('completion', 'print completions for a shell', 'completion zsh >> ~/.zshrc')
    .addArgument(new Argument('<shell>').choices(['bash', 'zsh', 'fish']))
    .action(lazyActionWithoutApp(() => import('../completion'), 'printCompletionScriptCommand'));

  command('schema', 'print the JSON Schema of a catalog or a .bindery.yaml', 'schema project > bindery.schema.json')
    .addArgument(new Argument('<kind>').choices(['catalog', 'project']))
    .action(lazyActionWithoutApp(() => import('../manifest'), 'printJsonSchemaCommand'));
}
