import { checked, here, paint, report, withApp } from '../../cli/session';
import { shortPath } from '../../services/text/native-text';
import { inert } from '../../services/text/terminal';
import { SyncRequest, type SyncResult } from './schema';
import { sync } from './sync';

interface Options {
  readonly profile?: string;
  readonly project?: string;
  readonly personal?: boolean;
  readonly yes?: boolean;
  readonly restore?: boolean;
  readonly check?: boolean;
  readonly json?: boolean;
}

function syncText(
  { root, files, notes, written, current }: SyncResult,
  home: string,
  { restore, check }: Options,
): string {
  const coloured = (line: string) =>
    (line.startsWith('+') ? paint.green : line.startsWith('-') ? paint.red : paint.dim)(
      `    ${inert(line.replace(/\r$/, ''))}`,
    );
  const lines = files.flatMap(({ action, path, git, refusal, diff }) => [
    `${paint.bold(`${action} ${inert(shortPath(path, { home, root }))}`)}${git ? paint.dim('  (git would pick this up)') : ''}`,
    ...(refusal
      ? [paint.red(`    ${inert(refusal)}.`)]
      : written || check || !diff
        ? []
        : diff.split('\n').map(coloured)),
  ]);
  const outcome = current
    ? 'Everything is up to date.'
    : restore
      ? 'The files are back as they were.'
      : written
        ? 'Written. "bindery sync --restore" undoes it.'
        : check
          ? 'These files have drifted.'
          : files.some(({ refusal }) => refusal)
            ? 'Nothing can be written while a file is refused.'
            : 'Nothing is written yet: add --yes.';
  return [...lines, ...notes.map((note) => paint.yellow(inert(note))), outcome].join('\n');
}

export const syncCommand = (hosts: string[], options: Options): Promise<void> =>
  withApp(async (app) => {
    const { profile, personal, restore, yes } = options;
    const result = await sync(
      app,
      checked(SyncRequest, { hosts, profile, personal, restore, write: yes ?? restore, ...here(app, options) }),
    );
    report(options, result, () => syncText(result, app.machine.home, options));
    if ((options.check && !result.current) || result.files.some(({ refusal }) => refusal)) process.exitCode = 1;
  });
