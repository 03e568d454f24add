import { type LaunchRequest, shellWord } from '@bindery/schema';

export const asCurl = (request: LaunchRequest): string =>
  [
    `curl ${shellWord(`${location.host}/v1/launches?wait=true`)}`,
    '-H "Authorization: Bearer $(cat "${BINDERY_HOME:-$HOME/.local/share/bindery}/token")"',
    `-d ${shellWord(JSON.stringify(request))}`,
  ].join(' \\\n  ');

export function asCommand({
  profile = '',
  project,
  harness,
  resume,
  base,
  workspace,
  task,
  overlay,
  strict,
  keepTranscript,
  prompt = '',
}: LaunchRequest): string {
  const options = { project, harness, resume, base, workspace, task, note: overlay?.notes?.[0] };
  const flags = Object.entries(options).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
  return [
    'bindery',
    'run',
    profile,
    ...flags,
    ...(strict ? ['--strict'] : []),
    ...(keepTranscript ? ['--keep-transcript'] : []),
    '-p',
    prompt,
  ]
    .map(shellWord)
    .join(' ');
}
