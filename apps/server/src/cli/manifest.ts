import { type Applied, plural } from '@bindery/schema';
import { dirname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { App } from '../core/app';
import { jsonSchemaForEditors } from '../core/catalog/editor-schemas';
import { applyManifest, exportManifest, formatManifestAsYaml } from '../core/catalog/manifest';
import { diagnoseMissingPaths } from '../core/catalog/missing-paths';
import { stdoutPaint, print, printResult } from '../core/commands/output';
import { formatWrappedDiagnostics } from '../core/text/diagnostics-text';
import { formatTable } from '../core/text/terminal';
import { MAX_MANIFEST_BYTES } from '../sources/manifest';
import { readFileUpTo } from '../system/host';
import { UserError } from '../system/user-error';
import { ErrorWithFilePath } from './failure';
import { withApp } from './with-app';

function appliedText({ dryRun, created, updated, unchanged, deleted, dropped = [] }: Applied): string {
  const losses = new Map(dropped.map(({ key, fields }) => [key, ` drops ${fields.join(', ')}`]));
  const rows = [
    ...created.map((key) => [['+', stdoutPaint.green] as const, key]),
    ...updated.map((key) => [['~', stdoutPaint.yellow] as const, key + (losses.get(key) ?? '')]),
    ...deleted.map((key) => [['-', stdoutPaint.red] as const, key]),
  ];
  const counts = `${plural(created.length, 'entry', 'entries')} created, ${updated.length} updated, ${deleted.length} deleted, ${unchanged.length} unchanged.`;
  const remedy = dryRun ? 'To keep those fields, add them to the manifest.' : '"bindery undo" takes this back.';
  return [
    ...formatTable(rows, [], ''),
    ...(dropped.length ? [`A manifest replaces each of its entries whole. ${remedy}`] : []),
    dryRun ? `Dry run, so nothing was stored: ${counts}` : counts,
  ].join('\n');
}

function missingPathLines(
  { catalog, host }: Pick<App, 'catalog' | 'host'>,
  { dryRun, created, updated }: Applied,
): string[] {
  const written = new Set(dryRun ? [] : [...created, ...updated]);
  const warnings = catalog.stored
    .filter(({ key }) => written.has(key))
    .flatMap((one) => diagnoseMissingPaths(host, one));
  return formatWrappedDiagnostics(warnings, stdoutPaint);
}

async function readManifestFile(file: string): Promise<Uint8Array> {
  const bytes = file === '-' ? await buffer(process.stdin) : readFileUpTo(resolve(file), MAX_MANIFEST_BYTES);
  if (bytes instanceof Uint8Array) return bytes;
  throw new UserError('not-found', {
    code: 'file-unreadable',
    message: `${file} ${bytes.detail}.`,
    fix: 'Give a YAML or JSON manifest, or - for standard input.',
  });
}

export async function applyManifestCommand(
  file: string,
  options: { dryRun?: boolean; prune?: boolean; json?: boolean },
): Promise<void> {
  const bytes = await readManifestFile(file);
  await withApp((app) => {
    try {
      const applied = applyManifest(app, bytes, { ...options, folder: dirname(resolve(file)) });
      printResult(options, applied, () => [appliedText(applied), ...missingPathLines(app, applied)].join('\n'));
    } catch (error) {
      throw error instanceof UserError && error.faults[0].line ? new ErrorWithFilePath(file, error) : error;
    }
  });
}

export const printManifestCommand = (app: Pick<App, 'catalog'>, options: { json?: boolean }): void =>
  printResult(options, exportManifest(app), formatManifestAsYaml);

export const printJsonSchemaCommand = (kind: 'catalog' | 'project'): void =>
  print(JSON.stringify(jsonSchemaForEditors(kind), null, 2));
