import { asBinding, type LaunchRequest, shellWord } from '@bindery/schema';

export const asCurl = (request: LaunchRequest): string =>
  [
    `curl ${shellWord(`${location.host}/v1/launches?wait=true`)}`,
    '-H "Authorization: Bearer $(cat "${BINDERY_HOME:-$HOME/.local/share/bindery}/token")"',
    `-d ${shellWord(JSON.stringify(request))}`,
  ].join(' \\\n  ');

/** Whether the command's flags can say all of it. Only the API takes facts, a binding's note or a list of strict codes. */
function hasFlagsFor({ overlay = {}, strict, timeoutSeconds = 0, decisionTimeoutSeconds = 0 }: LaunchRequest): boolean {
  const { notes: _notes, bindings = {}, ...rest } = overlay;
  return (
    Object.values(rest).every((part) => !Object.keys(part ?? {}).length) &&
    Object.entries(bindings).every(([role, bound]) => typeof bound === 'string' && !role.includes('=')) &&
    !(Array.isArray(strict) && strict.length) &&
    [timeoutSeconds, decisionTimeoutSeconds].every(Number.isInteger)
  );
}

/** The same launch as a command, or undefined if no command is the same. */
export function asCommand(request: LaunchRequest): string | undefined {
  if (!hasFlagsFor(request)) return undefined;
  const { profile, project, cwd, harness, resume, base, workspace, task, overlay, strict, keepTranscript } = request;
  // The command takes a project or works where it is, and --project would move it to the project's root.
  const options = { project: cwd ? undefined : project, harness, model: request.model, resume, base, workspace, task };
  const switches = { strict: Array.isArray(strict) ? false : strict, 'keep-transcript': keepTranscript };
  const words = [
    ...['bindery', 'run', ...(profile ? [profile] : [])],
    ...Object.entries(options).flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
    ...(overlay?.notes ?? []).flatMap((note) => ['--note', note]),
    ...Object.entries(overlay?.bindings ?? {}).flatMap(([role, to]) => ['--bind', `${role}=${asBinding(to).resource}`]),
    ...Object.entries(switches)
      .filter(([, isOn]) => isOn || (isOn === false && resume))
      .map(([name, isOn]) => (isOn ? `--${name}` : `--no-${name}`)),
    ...(request.timeoutSeconds === undefined ? [] : ['--timeout', String(request.timeoutSeconds)]),
    ...(request.permissions ? ['--permissions', request.permissions] : []),
    ...(request.decisionTimeoutSeconds ? ['--decision-timeout', String(request.decisionTimeoutSeconds)] : []),
    ...['-p', request.prompt ?? ''],
  ];
  return `${cwd ? `cd ${shellWord(cwd)} && ` : ''}${words.map(shellWord).join(' ')}`;
}
