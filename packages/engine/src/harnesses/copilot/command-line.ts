import { resolve } from 'node:path';
import { asSessionId, type CommandLine, noticesFor, readArguments, wordsOf } from '../invocation';

const COMMANDS =
  wordsOf(`app completion config help init instruction login lsp mcp memories plugin sandbox sessions skill
  update version workflow`);

const NO_SESSION = wordsOf('--version -v --help -h');

/** A server learns each session's folder only later, and a cloud session runs elsewhere. */
const OUT_OF_REACH = wordsOf('--acp --cloud --connect --headless --server --stdio');

const VALUE_FLAGS =
  wordsOf(`--add-dir --additional-mcp-config --agent -C -i --interactive --log-dir --log-level --mode --model
  -n --name -p --prompt --session-id`);

const LOSSES = { '--no-custom-instructions': "neither Bindery's text nor any instruction file is sent" };

export const readCopilotArguments = (args: readonly string[]) => readArguments(args, VALUE_FLAGS);

export const commandLine: CommandLine = {
  syntax: { otherCommands: COMMANDS, otherFlags: [...NO_SESSION, ...OUT_OF_REACH], valueFlags: VALUE_FLAGS },
  read(args, _, startedIn) {
    const given = readCopilotArguments(args);
    // A prompt needs a flag, so any first word is a command, perhaps of another program with this name.
    const isCommand = /^[^-]/.test(args[0] ?? '') || COMMANDS.includes(given.words[0] ?? '');
    if (isCommand || given.has(...NO_SESSION, ...OUT_OF_REACH)) return undefined;
    return {
      cwd: resolve(startedIn, given.valueOf('-C') ?? ''),
      isHeadless: given.has('-p', '--prompt'),
      sessionId: asSessionId(given.valueOf('-r', '--resume', '--session-id')),
      notices: noticesFor(given, LOSSES),
    };
  },
};
