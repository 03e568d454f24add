import { asSessionId, type CommandLine, noticesFor, readArguments, wordsOf } from '../invocation';
import { latestTranscript, transcriptOf } from './transcripts';

const COMMANDS = wordsOf(`accept-program agents attach auth auto-mode daemon doctor gateway import install kill logs mcp
  plugin plugins purge rc remote-control respawn rm setup-token stop ultrareview update upgrade`);

const NO_SESSION = wordsOf('--version -v --help -h');

/** The session runs elsewhere, outlasts the command, learns its folder later, or is meant to go without additions. */
const OUT_OF_REACH = wordsOf('--bg --background --cloud --environment --desktop --tmux --await-claim --safe-mode');

const VALUE_FLAGS = wordsOf(`--add-dir --agent --agents --allowedTools --allowed-tools --append-system-prompt
  --append-system-prompt-file --debug-file --disallowedTools --disallowed-tools --effort --fallback-model --input-format
  --json-schema --mcp-config --model --name -n --output-format --permission-mode --plugin-dir --session-id
  --setting-sources --settings --system-prompt --system-prompt-file --tools`);

const LOSSES = {
  '--bare': 'Claude Code skips its own instruction files, plugins and hooks',
  '--disable-slash-commands': 'skills are off',
};

export const readClaudeArguments = (args: readonly string[]) => readArguments(args, VALUE_FLAGS);

export const commandLine: CommandLine = {
  syntax: {
    otherCommands: COMMANDS,
    otherFlags: [...NO_SESSION, ...OUT_OF_REACH],
    valueFlags: VALUE_FLAGS,
    promptFlags: ['-p', '--print'],
  },
  read(args, host, cwd) {
    const given = readClaudeArguments(args);
    const prints = given.has('-p', '--print');
    if (given.has(...NO_SESSION, ...OUT_OF_REACH) || (!prints && COMMANDS.includes(given.words[0] ?? '')))
      return undefined;
    const resumed = asSessionId(given.valueOf('-r', '--resume'));
    const takesLatest = given.has('-c', '--continue');
    const transcript = takesLatest ? latestTranscript(host, cwd) : resumed && transcriptOf(host, resumed);
    const sources = given.valueOf('--setting-sources')?.split(',');
    const skipsSources = sources && !['user', 'project', 'local'].every((source) => sources.includes(source));
    return {
      cwd,
      isHeadless: prints || given.has('--output-format'),
      sessionId: given.valueOf('--session-id') ?? (given.has('--fork-session') ? undefined : resumed),
      continues: takesLatest || given.has('-r', '--resume', '--from-pr') ? { transcript } : undefined,
      refusesServers: given.has('--strict-mcp-config') ? '--strict-mcp-config' : undefined,
      notices: noticesFor(given, {
        ...LOSSES,
        ...(skipsSources && { '--setting-sources': 'Claude Code skips its own files of the other sources' }),
      }),
    };
  },
};
