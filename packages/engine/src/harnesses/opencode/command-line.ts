import { resolve } from 'node:path';
import { type CommandLine, readArguments, wordsOf } from '../invocation';

/** The servers among them learn each session's folder only later. */
const COMMANDS = wordsOf(`acp agent attach auth completion db debug export generate github import mcp models plug plugin
  providers serve session stats uninstall upgrade web`);

const NO_SESSION = wordsOf('--version -v --help -h --get-yargs-completions');

const VALUE_FLAGS =
  wordsOf(`--agent --attach --command --cors --dir -f --file --format --hostname --log-level --mdns-domain
  -m --model -p --password --port --prompt --replay-limit -s --session --title -u --username --variant`);

export const commandLine: CommandLine = {
  syntax: { otherCommands: COMMANDS, otherFlags: [...NO_SESSION, '--attach'], valueFlags: VALUE_FLAGS },
  read(args, _, startedIn) {
    const given = readArguments(args, VALUE_FLAGS);
    const [first = ''] = given.words;
    if (given.has(...NO_SESSION, '--attach') || COMMANDS.includes(first)) return undefined;
    const isRun = first === 'run';
    const folder = isRun || first === 'pr' ? given.valueOf('--dir') : first;
    return {
      cwd: resolve(startedIn, folder ?? ''),
      isHeadless: isRun && !given.has('-i', '--interactive'),
      sessionId: given.has('--fork') ? undefined : given.valueOf('-s', '--session'),
    };
  },
};
