import { type LazyCommandActionFactory, type SubcommandAdder, withProfileAndProjectOptions } from '../../../core';

const actions = () => import('./actions');

export function declareSearchCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  withProfileAndProjectOptions(command)(
    'search <query...>',
    'search the knowledge and memory that a Profile may see',
    'search roll back',
    'search 部署 --source memory --since 2026-01-01',
  )
    .option('--step <step>', 'metadata or passages (default: passages)')
    .option('--source <source>', 'such as knowledge:runbooks, memory or memory:user')
    .option('--type <type>', 'as in the front matter')
    .option('--tag <tag>', 'as in the front matter')
    .option('--since <day>', 'from this day')
    .option('--until <day>', 'up to this day')
    .option('--limit <number>', 'how many, up to 50 (default: 10)')
    .action(action(actions, 'searchCommand'));
  withProfileAndProjectOptions(command)(
    'read <id>',
    'print a document that search found',
    'read knowledge:runbooks/rollback.md',
  )
    .option('--line <number>', 'where to start')
    .option('--offset <number>', 'or the character to start at')
    .action(action(actions, 'readDocumentCommand'));
}
