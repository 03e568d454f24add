import { dirname, isAbsolute } from 'node:path';
import { expandPath } from '../../files/paths';
import { asString, asTable, dig, type Table } from '../../files/values';
import { type NativeFileCollector, reason } from '../../native/collector';
import { layersOf, type OpenCodeConfig } from './config';
import { substitute, withVariables } from './substitute';

/** Other folders that the model is told about. One without a description is not mentioned. */
export function findReferences(
  config: OpenCodeConfig,
  settings: Table,
  cwd: string,
  findings: NativeFileCollector,
): void {
  const { host } = findings;
  const references = new Map(
    layersOf(config, settings).flatMap(({ path, values }) =>
      Object.entries(asTable(values.references ?? values.reference)).map(
        ([name, value]) => [name, { path, value }] as const,
      ),
    ),
  );
  for (const [name, { path, value }] of [...references].sort(([a], [b]) => a.localeCompare(b, 'en'))) {
    const [folder, description] = [asString(dig(value, 'path')), asString(dig(value, 'description'))];
    if (description === undefined) continue;
    const { sent, ...rest } = substitute(findings, description, path);
    const place = folder && expandPath(withVariables(host, folder), host.home, isAbsolute(path) ? dirname(path) : cwd);
    // A repository's place depends on where OpenCode clones it.
    const head = place ? `<name>${name}</name>\n    <path>${place}</path>\n    ` : '';
    findings.add({
      ...rest,
      path,
      name: `references.${name}`,
      kind: 'config',
      status: 'loaded',
      reason: reason('settings', 'its description is sent'),
      sent: sent === undefined ? undefined : `${head}<description>${sent}</description>`,
    });
  }
}
