import { expandPath, withTilde } from '@bindery/engine';
import { type Mode, plural, shellWord } from '@bindery/schema';
import {
  type App,
  type CatalogContext,
  type Cell,
  diagnosticLines,
  paint,
  placeFrom,
  printResult,
  stripControlChars,
  table,
  tableOrMessage,
  validateOptions,
} from '../../core';
import { checkBundle } from './check';
import { exportBundle } from './export';
import { addBundle, listBundles, removeBundle } from './manage';
import { type BundleReport, ExportRequest } from './schema';

interface Options {
  readonly mode?: Mode;
  readonly id?: string;
  readonly project?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const fromHere = ({ machine }: Pick<App, 'machine'>, folder: string) => expandPath(folder, machine.home, machine.cwd);

const details = ({ items, diagnostics }: BundleReport) => [
  ...table(items.map(({ key, localOnly }): Cell[] => [key, [localOnly ? 'local only' : '', paint.dim]])),
  ...diagnosticLines(diagnostics, paint),
];

export function bundleCheckCommand(
  app: Pick<App, 'db' | 'files' | 'host' | 'machine'>,
  folder: string,
  options: Options,
): void {
  const bundle = checkBundle(app, fromHere(app, folder), options.mode);
  const verdict = `${bundle.id ?? folder} is ${bundle.valid ? '' : 'not '}a valid ${bundle.mode} bundle.`;
  printResult(options, bundle, () => [paint.bold(stripControlChars(verdict)), ...details(bundle)].join('\n'));
  if (!bundle.valid) process.exitCode = 1;
}

export const bundleAddCommand = (app: CatalogContext, folder: string, options: Options): void =>
  printResult(options, addBundle(app, fromHere(app, folder)), (bundle) =>
    [
      paint.bold(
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
    ...placeFrom(app, options),
  };
  printResult(options, exportBundle(app, validateOptions(ExportRequest, request)), ({ path, written, files, notes }) =>
    [
      paint.bold(
        stripControlChars(
          `${written ? 'Wrote' : 'Would write'} ${plural(files.length, 'file')} to ${withTilde(path, app.machine.home)}.`,
        ),
      ),
      ...table(files.map((file) => [file])),
      ...notes.map((note) => paint.yellow(stripControlChars(note))),
    ].join('\n'),
  );
}

const readiness = (approved: boolean): Cell => (approved ? ['ready', paint.green] : ['needs approval', paint.yellow]);

export const bundleListCommand = (app: Pick<App, 'db' | 'machine'>, options: Options): void =>
  printResult(options, { items: listBundles(app), next: null }, ({ items }) => {
    const rows = items.map(({ id, valid, approved, mode, path }): Cell[] => [
      id ?? '',
      valid ? readiness(approved) : ['invalid', paint.red],
      mode,
      withTilde(path, app.machine.home),
    ]);
    return tableOrMessage(rows, 'No bundle has been added.');
  });

export function bundleRemoveCommand(app: CatalogContext, id: string, options: Options): void {
  const path = removeBundle(app, id);
  printResult(options, { id, path }, () =>
    stripControlChars(
      `The bundle ${id} is forgotten, with any approval. Its folder is as it was: ${withTilde(path, app.machine.home)}`,
    ),
  );
}
