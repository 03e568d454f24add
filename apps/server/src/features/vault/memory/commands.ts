import {
  type LazyCommandActionFactory,
  type SubcommandAdder,
  collectRepeatedOption,
  subcommandAdderFor,
  wholeNumberParser,
  withJsonOption,
  withProfileAndProjectOptions,
} from '../../../core';

const SCOPE_OPTION = ['--scope <scope>', 'session, agent, project or user'] as const;

const actions = () => import('./actions');

export function declareMemoryCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  const subcommand = subcommandAdderFor(
    command(
      'memory',
      'what agents have learnt, in any harness',
      'memory add "Prefers small commits"',
      'memory reflect',
    ),
  );
  const viewerCommand = withProfileAndProjectOptions(subcommand);
  const jsonCommand = withJsonOption(subcommand);
  viewerCommand('add <text>', 'note an observation')
    .option(...SCOPE_OPTION)
    .option('--class <class>', 'insight, preference, procedure or tool-pattern')
    .option('--type <type>', 'input, episode, working, distilled or evidence')
    .option('--tag <tag>', 'repeat it for more', collectRepeatedOption)
    .option('--source <reference>', 'a path, a URL or a key; repeat it for more', collectRepeatedOption)
    .option('--ttl <duration>', 'when it expires, such as 30d')
    .option('--supersedes <id>', 'the note that this corrects; what you leave out is kept from it')
    .action(action(actions, 'memoryAddCommand'));
  viewerCommand('list', 'list the notes that a Profile may see here')
    .option(...SCOPE_OPTION)
    .option('--status <status>', 'active, promoted, superseded or archived')
    .option('--type <type>', 'only of this type')
    .option('--tag <tag>', 'only with this tag')
    .option('--limit <number>', 'how many', wholeNumberParser(1, 1000), 50)
    .action(action(actions, 'memoryListCommand'));
  viewerCommand('ingest <folder>', 'take observations from the list items of Markdown logs')
    .option(...SCOPE_OPTION)
    .action(action(actions, 'ingestLogsCommand'));
  jsonCommand('reflect', 'merge repeats, and promote them to the warm core').action(
    action(actions, 'consolidateNotesCommand'),
  );
  jsonCommand('promote <id>', 'make a note a line of the core, knowledge, a directive or a skill')
    .requiredOption('--to <what>', 'core, knowledge, directive or skill')
    .option('--name <id>', "the new entry's id")
    .option('--keyword <word>', 'when a directive applies; repeat it for more', collectRepeatedOption)
    .option('--yes', 'write; without this, anything but core only previews')
    .action(action(actions, 'memoryPromoteCommand'));
  jsonCommand('forget <id>', 'archive a note with its repeats, and withdraw what was made of it').action(
    action(actions, 'archiveNoteCommand'),
  );
  jsonCommand('restore <id>', 'take a note out of the archive, with all that went when it did').action(
    action(actions, 'memoryRestoreCommand'),
  );
  jsonCommand('maintain', 'archive what has expired or been superseded').action(
    action(actions, 'archiveOutdatedNotesCommand'),
  );
  jsonCommand('check', 'find missing metadata, dead references and secrets').action(
    action(actions, 'memoryCheckCommand'),
  );
}
