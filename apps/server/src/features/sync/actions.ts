import { withTilde } from '@bindery/engine';
import { shellWord } from '@bindery/schema';
import {
  type App,
  stdoutPaint,
  placeRequestFromOptions,
  printResult,
  shortenPath,
  stripControlChars,
  validateCommandOptions,
} from '../../core';
import { SyncRequest, type SyncResult } from './schema';
import { syncHosts } from './sync';

interface Options {
  readonly profile?: string;
  readonly project?: string;
  readonly personal?: boolean;
  readonly yes?: boolean;
  readonly restore?: boolean;
  readonly dryRun?: boolean;
  readonly check?: boolean;
  readonly json?: boolean;
}

function outcomeOf({ root, hosts, files, written, current }: SyncResult, home: string, options: Options): string {
  const { restore, check, project } = options;
  if (current) return 'Everything is up to date.';
  const which = stripControlChars(`${hosts.length ? `of ${hosts.join(', ')} ` : ''}in ${withTilde(root, home)}`);
  if (restore) return written ? `The last sync is undone: that ${which}.` : `This would undo the last sync ${which}.`;
  if (written)
    return `Written. "bindery sync --restore${project === undefined ? '' : ` --project ${shellWord(project)}`}" undoes it.`;
  if (check) return 'These files have drifted.';
  return files.some(({ refusal }) => refusal)
    ? 'Nothing can be written while a file is refused.'
    : 'Nothing is written yet: add --yes.';
}

function diffLine(line: string): string {
  const colour = { '+': stdoutPaint.green, '-': stdoutPaint.red }[line.charAt(0)] ?? stdoutPaint.dim;
  return colour(`    ${stripControlChars(line.replace(/\r$/, ''))}`);
}

function syncText(result: SyncResult, home: string, options: Options): string {
  const { root, files, notes, written } = result;
  const lines = files.flatMap(({ action, path, git, refusal, diff }) => {
    const heading = `${stdoutPaint.bold(`${action} ${stripControlChars(shortenPath(path, { home, root }))}`)}${git ? stdoutPaint.dim('  (git would pick this up)') : ''}`;
    if (refusal) return [heading, stdoutPaint.red(`    ${stripControlChars(refusal)}.`)];
    return written || options.check || !diff ? [heading] : [heading, ...diff.split('\n').map(diffLine)];
  });
  return [
    ...lines,
    ...notes.map((note) => stdoutPaint.yellow(stripControlChars(note))),
    outcomeOf(result, home, options),
  ].join('\n');
}

export function syncHostsCommand(app: App, hosts: string[], options: Options): void {
  const { profile, personal, restore, yes, dryRun } = options;
  const result = syncHosts(
    app,
    validateCommandOptions(SyncRequest, {
      hosts,
      profile,
      personal,
      restore,
      write: !dryRun && (yes ?? restore),
      ...placeRequestFromOptions(app, options),
    }),
  );
  printResult(options, result, () => syncText(result, app.machine.home, options));
  if ((options.check && !result.current) || result.files.some(({ refusal }) => refusal)) process.exitCode = 1;
}
