import { resolve } from 'node:path';
import type { Host } from '../../host';
import { type Arguments, asSessionId, type CommandLine, readArguments, wordsOf } from '../invocation';
import { latestRollout, type Rollout, rolloutOf } from './rollouts';

/** The servers among them learn each session's folder only later. */
const COMMANDS =
  wordsOf(`a agents app app-server apply archive cloud completion debug delete doctor exec-server execpolicy
  features help login logout mcp mcp-server migrate-nfs-db migrate-rollouts plugin queue remote-control sandbox unarchive
  update`);

const NO_SESSION = wordsOf('--version -V --help -h');

const VALUE_FLAGS =
  wordsOf(`-a --ask-for-approval --add-dir -C --cd -c --config --color --cyber-access-program --disable
  --enable -i --image --local-provider -m --model -o --output-last-message --output-schema -p --profile -s --sandbox
  --thread-source`);

function rolloutNamedBy(given: Arguments, named: string | undefined, host: Host, cwd: string): Rollout | undefined {
  const sessionId = asSessionId(named);
  if (!given.has('--last')) return sessionId ? rolloutOf(host, sessionId) : undefined;
  const takesAnyKind = given.words[0] !== 'resume' && given.words[0] !== 'fork';
  return latestRollout(host, {
    cwd: given.has('--all') ? undefined : cwd,
    onlyInteractive: !takesAnyKind && !given.has('--include-non-interactive'),
  });
}

export const commandLine: CommandLine = {
  syntax: { otherCommands: COMMANDS, otherFlags: NO_SESSION, valueFlags: VALUE_FLAGS },
  read(args, host, startedIn) {
    const given = readArguments(args, VALUE_FLAGS);
    const [first = ''] = given.words;
    const isExec = first === 'exec' || first === 'e';
    const [action, named] = given.words.slice(isExec ? 1 : 0);
    if (given.has(...NO_SESSION, '--remote', '--cloud') || COMMANDS.includes(first) || action === 'help')
      return undefined;
    const folder = given.valueOf('-C', '--cd');
    const cwd = resolve(startedIn, folder ?? '');
    const isHeadless = isExec || first === 'review';
    if (action !== 'resume' && action !== 'fork') return { cwd, isHeadless };
    const rollout = rolloutNamedBy(given, named, host, cwd);
    // Left to itself, a session goes on in the folder that it last had.
    const earlierFolder = folder === undefined && rollout?.cwd && host.stat(rollout.cwd) ? rollout.cwd : undefined;
    return {
      cwd: earlierFolder ?? cwd,
      isHeadless,
      sessionId: action === 'resume' ? rollout?.sessionId : undefined,
      continues: { transcript: rollout?.path },
    };
  },
};
