// The shell scripts that stand between a harness and Bindery. They are quick, and they work on when Bindery is gone.
import { findHarness, type Harness, HARNESSES, type Host, SESSION_HOOK_SCRIPT, SHIM_MARK } from '@bindery/engine';
import { shellWord } from '@bindery/schema';
import { dirname, join } from 'node:path';
import { replaceFileAtomically } from '../../system/atomic-file';
import {
  BINDERY_OFF_VARIABLE,
  STARTED_PROGRAMS_VARIABLE,
  STARTED_ARGS_PREFIX_LENGTH,
  ARGS_PREFIX_VARIABLE,
} from '../../system/launch-marks';
import { pathInBinderyPackage } from '../../system/package';

interface Installation {
  readonly host: Host;
  readonly stateDir: string;
}

/** The user's options for Node are meant for the harness and its commands, and could keep Bindery from starting. */
export const NODE_OPTIONS_VARIABLE = 'BINDERY_NODE_OPTIONS';

export const shimsDir = ({ stateDir }: Pick<Installation, 'stateDir'>): string => join(stateDir, 'shims');

export const hookScriptPath = ({ stateDir }: Pick<Installation, 'stateDir'>): string =>
  join(stateDir, SESSION_HOOK_SCRIPT);

export const HARNESSES_WITH_SHIM = HARNESSES.filter(({ commandLine }) => commandLine);

const binderyFunction = ({ host, stateDir }: Installation) => `# Returns only if Bindery is gone.
become_bindery() {
  node=${shellWord(host.node)} cli=${shellWord(pathInBinderyPackage('dist/cli.js'))}
  if [ -x "$node" ] && [ -f "$cli" ]; then set -- "$node" "$cli" "$@"
  elif command -v bindery >/dev/null; then set -- bindery "$@"
  else return; fi
  export BINDERY_HOME=${shellWord(stateDir)} ${NODE_OPTIONS_VARIABLE}="$NODE_OPTIONS" NODE_OPTIONS=
  exec "$@"
}`;

/** It reads arguments as `commandLine.read` does, and leaves what it is unsure of to that. */
export function shellTestForNonSessionCommand({ commandLine }: Harness): string {
  const { otherCommands = [], otherFlags = [], valueFlags = [], promptFlags = [] } = commandLine?.syntax ?? {};
  const branch = (words: readonly string[], action: string) =>
    words.length ? [`${words.join(' | ')}) ${action} ;;`] : [];
  const branches = [
    '--) break ;;',
    ...branch(otherFlags, 'return 0'),
    ...branch(promptFlags, 'first_word=prompt'),
    ...branch(valueFlags, '[ $# = 1 ] || shift'),
    '--* | -?) ;;',
    '-*) return 1 ;;',
    '*) first_word=${first_word:-=$1} ;;',
  ];
  return `is_no_session() {
  first_word=
  while [ $# != 0 ]; do
    case $1 in
      ${branches.join('\n      ')}
    esac
    shift
  done
  case $first_word in ${otherCommands.map((name) => `=${name}`).join(' | ')}) return 0 ;; esac
  return 1
}`;
}

function shimScript(installation: Installation, harness: Harness): string {
  const { command } = harness;
  const known = findHarness(installation.host, harness);
  return `#!/bin/sh
${SHIM_MARK} "bindery activate" writes it anew, and ${BINDERY_OFF_VARIABLE}=1 passes it by.

${binderyFunction(installation)}

${shellTestForNonSessionCommand(harness)}

# Sets "program" to the first ${command} on PATH that is neither this file nor in "tried".
find_program() {
  folders=$PATH:
  while [ -n "$folders" ]; do
    program=\${folders%%:*}/${command} folders=\${folders#*:}
    case $tried: in *:"$program":*) continue ;; esac
    if [ -f "$program" ] && [ -x "$program" ] && ! [ "$program" -ef "$0" ]; then return; fi
  done
  return 1
}

# What was started may be a wrapper that calls ${command} again, with those arguments. That call goes to the next program.
tried=
case $${STARTED_PROGRAMS_VARIABLE} in */${command})
  case " $* " in *" $${ARGS_PREFIX_VARIABLE}"*) [ -n "$${ARGS_PREFIX_VARIABLE}" ] || [ $# = 0 ] && tried=$${STARTED_PROGRAMS_VARIABLE} ;; esac
esac

# An editor may have a shorter PATH than the shell. And an agent may repeat its own command, which is allowed once.
find_program || { PATH=$PATH:${shellWord(known ? dirname(known) : '/usr/local/bin')}; find_program; } ||
  { [ "\${tried%%:*}" != again ] && [ -n "$tried" ] && tried=again && find_program; } ||
  { echo "bindery: ${command} is not installed: its shim is the only one on PATH." >&2; exit 127; }

if [ -z "$tried" ] && [ "\${${BINDERY_OFF_VARIABLE}:-0}" = 0 ] && ! is_no_session "$@"; then
  become_bindery __shim ${harness.id} "$program" "$@"
  echo "bindery: ${command} starts without its View, since Bindery is gone. Delete \${0%/*} to stop this." >&2
fi
export ${STARTED_PROGRAMS_VARIABLE}="$tried:$program" ${ARGS_PREFIX_VARIABLE}="$(printf %.${STARTED_ARGS_PREFIX_LENGTH}s "$*")"
exec "$program" "$@"
`;
}

const hookScript = (installation: Installation) => `#!/bin/sh
# Bindery's SessionStart hook. "bindery hook install" and "bindery activate" write it anew.

${binderyFunction(installation)}

[ "\${${BINDERY_OFF_VARIABLE}:-0}" != 0 ] || become_bindery __hook "$1"
exit 0
`;

/** Every new shell comes here, so nothing is written that is there already. */
function writeScript({ host }: Installation, path: string, script: string): void {
  const present = host.read(path, Infinity);
  const isCurrent = present instanceof Uint8Array && Buffer.from(script).equals(present) && host.stat(path)?.executable;
  if (!isCurrent) replaceFileAtomically(path, script, 0o755);
}

export const writeHookScript = (installation: Installation): void =>
  writeScript(installation, hookScriptPath(installation), hookScript(installation));

/** The scripts name this Node.js and this Bindery, so writing them again follows an upgrade of either. */
export function writeShims(installation: Installation): void {
  for (const harness of HARNESSES_WITH_SHIM)
    writeScript(installation, join(shimsDir(installation), harness.command), shimScript(installation, harness));
  if (installation.host.stat(hookScriptPath(installation))) writeHookScript(installation);
}
