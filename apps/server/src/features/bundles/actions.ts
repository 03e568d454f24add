import { expandPath, withTilde } from '@bindery/engine';
import { type Mode, plural, shellWord } from '@bindery/schema';
import {
  type App,
  type AppWithCatalog,
  type TableCell,
  formatWrappedDiagnostics,
  stdoutPaint,
  placeRequestFromOptions,
  printResult,
  stripControlChars,
  formatTable,
  formatTableOrEmptyMessage,
  validateCommandOptions,
} from '../../core';
import { checkBundle } from './check';
import { exportBundle } from './export';
import { addBundle, listBundles, removeBundle } from './manage';
import { type BundleReport, BundleExportRequest } from './schema';

interface Options {
  readonly mode?: Mode;
  readonly id?: string;
  readonly project?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const fromHere = ({ machine }: Pick<App, 'machine'>, folder: string) => expandPath(folder, machine.home, machine.cwd);

const details = ({ items, diagnostics }: BundleReport) => [
  ...formatTable(
    items.map(({ key, localOnly }): TableCell[] => [key, [localOnly ? 'local only' : '', stdoutPaint.dim]]),
  ),
  ...formatWrappedDiagnostics(diagnostics, stdoutPaint),
];

export function bundleCheckCommand(
  app: Pick<App, 'db' | 'files' | 'host' | 'machine'>,
  folder: string,
  options: Options,
): void {
  const bundle = checkBundle(app, fromHere(app, folder), options.mode);
  const verdict = `${bundle.id ?? folder} is ${bundle.valid ? '' : 'not '}a valid ${bundle.mode} bundle.`;
  printResult(options, bundle, () => [stdoutPaint.bold(stripControlChars(verdict)), ...details(bundle)].join('\n'));
  if (!bundle.valid) process.exitCode = 1;
}

export const bundleAddCommand = (app: AppWithCatalog, folder: string, options: Options): void =>
  printResult(options, addBundle(app, fromHere(app, folder)), (bundle) =>
    [
      stdoutPaint.bold(
        stripControlChars(`${bundle.id} is now a Profile, read from ${withTilde(bundle.path, app.machine.home)}.`),
      ),
      ...details(bundle),
      ...(bundle.seeded ? ['Its USER.md is now a note in your memory: see "bindery memory list".'] : []),
      stripControlChars(
        bundle.approved
          ? `Next: bindery run ${shellWord(bundle.id ?? '')}`
          : `It asks for things that need your approval. Next: bindery allow ${shellWord(folder)}`,
      ),
    ].join('\n'),
  );

export function bundleExportCommand(app: App, profile: string, folder: string, options: Options): void {
  const request = {
    profile,
    path: fromHere(app, folder),
    id: options.id,
    dryRun: options.dryRun,
    ...placeRequestFromOptions(app, options),
  };
  printResult(
    options,
    exportBundle(app, validateCommandOptions(BundleExportRequest, request)),
    ({ path, written, files, notes }) =>
      [
        stdoutPaint.bold(
          stripControlChars(
            `${written ? 'Wrote' : 'Would write'} ${plural(files.length, 'file')} to ${withTilde(path, app.machine.home)}.`,
          ),
        ),
        ...formatTable(files.map((file) => [file])),
        ...notes.map((note) => stdoutPaint.yellow(stripControlChars(note))),
      ].join('\n'),
  );
}

const readiness = (approved: boolean): TableCell =>
  approved ? ['ready', stdoutPaint.green] : ['needs approval', stdoutPaint.yellow];

export const bundleListCommand = (app: Pick<App, 'db' | 'machine'>, options: Options): void =>
  printResult(options, { items: listBundles(app), next: null }, ({ items }) => {
    const rows = items.map(({ id, valid, approved, mode, path }): TableCell[] => [
      id ?? '',
      valid ? readiness(approved) : ['invalid', stdoutPaint.red],
      mode,
      withTilde(path, app.machine.home),
    ]);
    return formatTableOrEmptyMessage(rows, 'No bundle has been added.');
  });

export function bundleRemoveCommand(app: AppWithCatalog, id: string, options: Options): void {
  const path = removeBundle(app, id);
  printResult(options, { id, path }, () =>
    stripControlChars(
      `The bundle ${id} is forgotten, with any approval. Its folder is as it was: ${withTilde(path, app.machine.home)}`,
    ),
  );
}
