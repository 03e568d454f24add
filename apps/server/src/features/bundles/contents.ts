import { type Host, inherited, renderSections } from '@bindery/engine';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import type { CompiledView } from '../../core';
import { BundleFileCollector } from './export-files';
import { exportOnDemandEntries, type OnDemandEntries } from './export-on-demand';
import { exportMcpServers } from './export-servers';
import { exportProfileSettings } from './export-settings';
import { BUNDLE_FILE_NAMES } from './format';
import type { Bundle } from './read';

function manifestText(
  compiled: CompiledView,
  id: string,
  origin: Bundle | undefined,
  onDemand: OnDemandEntries,
): string {
  const manifest = {
    id,
    name: origin?.manifest?.name,
    version: origin?.manifest?.version,
    mode: compiled.view.items.some(({ localOnly }) => localOnly) ? 'local' : (origin?.mode ?? 'local'),
    ...exportProfileSettings(compiled),
    ...onDemand,
  };
  const filled = JSON.stringify(manifest, (_, value: unknown) =>
    Array.isArray(value) && !value.length ? undefined : value,
  );
  return `${stringify(JSON.parse(filled)).trimEnd()}\n`;
}

/** The files of a bundle that reproduces one View. `origin` is the bundle that its Profile came from, if any. */
export function collectBundleFiles(
  host: Host,
  compiled: CompiledView,
  id: string,
  origin: Bundle | undefined,
): BundleFileCollector {
  const output = new BundleFileCollector(host, compiled);
  const { payload, catalog, view } = compiled;
  const always = renderSections(
    payload.passages.filter(({ section }) => section !== 'pointers'),
    '',
  ).join('\n\n');
  if (always) output.files.set(BUNDLE_FILE_NAMES.agents, { data: `${always.replaceAll(`(${host.home}/`, '(~/')}\n` });
  const onDemand = exportOnDemandEntries(output, compiled);
  for (const { folder, path } of payload.skills) output.copy(path, join(BUNDLE_FILE_NAMES.skills, folder));
  const tools = exportMcpServers(output, compiled);
  for (const { name } of payload.variables) output.notes.push(`The project's variable ${name} is left out.`);

  const workspace = inherited(catalog, view.profile, 'workspace')?.value;
  if (workspace)
    output.addJson(BUNDLE_FILE_NAMES.sandbox, typeof workspace === 'string' ? { scope: workspace } : workspace);
  if (origin?.approval)
    output.addJson(BUNDLE_FILE_NAMES.approval, { default: origin.approval.default, deny: origin.approval.deny });
  output.addJson(BUNDLE_FILE_NAMES.capabilities, { version: origin?.manifest?.version ?? '1', tools });
  output.files.set(BUNDLE_FILE_NAMES.manifest, { data: manifestText(compiled, id, origin, onDemand) });
  return output;
}
