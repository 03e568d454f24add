import { asSessionId, type CommandLine, readArguments, wordsOf } from '../invocation';

const COMMANDS = wordsOf('extension extensions gemma hook hooks mcp models skill skills');

const NO_SESSION = wordsOf(
  '--version -v --help -h --list-extensions -l --list-models --list-sessions --delete-session',
);

/** A server learns each session's folder only later. */
const OUT_OF_REACH = wordsOf('--acp --experimental-acp');

const VALUE_FLAGS = wordsOf(`--approval-mode -e --extensions -i --prompt-interactive --include-directories -m --model -o
  --output-format -p --prompt --policy --session-file --session-id`);

export const commandLine: CommandLine = {
  syntax: { otherCommands: COMMANDS, otherFlags: [...NO_SESSION, ...OUT_OF_REACH], valueFlags: VALUE_FLAGS },
  read(args, _, cwd) {
    const given = readArguments(args, VALUE_FLAGS);
    if (given.has(...NO_SESSION, ...OUT_OF_REACH) || COMMANDS.includes(given.words[0] ?? '')) return undefined;
    return {
      cwd,
      isHeadless: given.has('-p', '--prompt'),
      sessionId: asSessionId(given.valueOf('-r', '--resume', '--session-id')),
    };
  },
};
