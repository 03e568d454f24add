import { type SubcommandAdder, collectRepeatedOption, JSON_OPTION, PROJECT_OPTION } from '../../core/commands/declare';
import { lazyActionWithApp } from '../actions';

export function declareEntryCommands(declare: SubcommandAdder): void {
  const command: SubcommandAdder = (...declaration) =>
    declare(...declaration)
      .option(...PROJECT_OPTION)
      .option(...JSON_OPTION);

  command('ls [kind]', 'list the entries, and where each lives', 'ls', 'ls tools').action(
    lazyActionWithApp(() => import('../entries'), 'listEntriesCommand'),
  );

  command('show <key>', 'print one entry, and what uses it', 'show resource:server-a', 'show profile:coder').action(
    lazyActionWithApp(() => import('../entries'), 'showEntryCommand'),
  );

  command(
    'set <key> [field=value...]',
    'change some fields of an entry, or create it',
    'set resource:server-a facts.port=9090 purpose="Staging for the shop"',
    'set project:shop tools+=github knowledge-=old-wiki --unset facts.test',
    'set tool:docs mcp.command=npx mcp.args+=docs-mcp global=true',
    'set instruction:style path=~/notes/style.md --unset text',
  )
    .option('--unset <field>', 'remove a field; may be repeated', collectRepeatedOption)
    .action(lazyActionWithApp(() => import('../entries'), 'setEntryFieldsCommand'));

  command('edit <key>', 'change an entry as YAML, in $VISUAL or $EDITOR', 'edit profile:reviewer')
    .option('--discard', 'drop the text that an earlier edit left, and start from the entry')
    .action(lazyActionWithApp(() => import('../edit'), 'editEntryInEditorCommand'));

  command('rm <key>', 'remove an entry that nothing needs', 'rm resource:server-b').action(
    lazyActionWithApp(() => import('../entries'), 'removeEntryCommand'),
  );

  command('init', 'write a .bindery.yaml from what this repository has', 'init', 'init --yes')
    .option('--yes', 'write it; without this it only previews')
    .action(lazyActionWithApp(() => import('../init'), 'initProjectFileCommand'));
}
