import { type Diagnostic, diagnostic } from '@bindery/schema';
import { join } from 'node:path';
import { withTilde } from '../../files/paths';
import { compareText } from '../../files/text';
import { asTable, dig, sortedEntries } from '../../files/values';
import type { Host } from '../../host';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import { type CodexConfig, setterOf, UNTRUSTED } from './config';
import { getsPluginGuide } from './models';
import { manifestIn, type Plugin, readPlugin } from './plugin-files';

export interface Plugins {
  readonly loaded: readonly Plugin[];
  readonly others: readonly RawNativeFile[];
  readonly diagnostics: readonly Diagnostic[];
}

const SEMVER = /^(\d+\.\d+\.\d+)(-[^+]+)?(\+.+)?$/;

function compareVersions(a: string, b: string): number {
  const [first, second] = [SEMVER.exec(a), SEMVER.exec(b)];
  if (!first || !second) return compareText(a, b);
  const byNumbers = (x = '', y = '') => x.localeCompare(y, 'en', { numeric: true });
  return byNumbers(first[1], second[1]) || Number(!first[2]) - Number(!second[2]) || byNumbers(a, b);
}

/** Of the installed versions Codex takes `local`, and otherwise the highest. */
function installedIn(host: Host, folder: string): string | undefined {
  const versions = host.list(folder).filter((name) => host.stat(join(folder, name))?.kind === 'directory');
  const version = versions.includes('local') ? 'local' : versions.sort(compareVersions).at(-1);
  return version && join(folder, version);
}

const nameOf = (id: string) => id.replace(/@[^@]*$/, '');

export function readPlugins(host: Host, config: CodexConfig): Plugins {
  const loaded: Plugin[] = [];
  const others: RawNativeFile[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const [id, settings] of sortedEntries(asTable(config.values.plugins))) {
    const listed = { kind: 'plugin', name: nameOf(id), path: setterOf(config, 'plugins', id)?.path ?? '' } as const;
    const off =
      (dig(config.values, 'features', 'plugins') === false && 'features.plugins = false') ||
      (dig(settings, 'enabled') === false && 'enabled = false');
    const [, name, market] = /^([\w-][\w.-]*)@([\w-][\w.-]*)$/.exec(id) ?? [];
    const root = !off && name && market && installedIn(host, join(config.home, 'plugins/cache', market, name));
    const manifest = root ? manifestIn(host, root) : undefined;
    if (off) others.push({ ...listed, status: 'ignored', reason: reason('disabled', off) });
    else if (!root) {
      others.push({ ...listed, status: 'missing', reason: reason('missing', 'enabled, and not installed') });
      diagnostics.push(
        diagnostic('path-missing', {
          message: `Codex's plugin ${id} is enabled, and not installed.`,
          fix: `Run codex plugin add ${id}, or remove its table from the file.`,
          location: { path: listed.path },
        }),
      );
    } else if (manifest?.state === 'read') loaded.push(readPlugin(host, id, root, manifest, asTable(settings)));
    else {
      const path = manifest?.path ?? join(root, '.codex-plugin/plugin.json');
      others.push({ ...listed, path, status: 'ignored', reason: reason('unreadable', 'it has no readable manifest') });
      diagnostics.push(
        diagnostic('plugin-invalid', {
          message: `Codex skips the plugin ${id}: ${withTilde(path, host.home)} is ${manifest ? 'not valid JSON' : 'missing'}.`,
          fix: `Repair the file and save it as UTF-8 without a BOM, or install the plugin again with codex plugin add ${id}.`,
          location: manifest?.diagnostics[0]?.location ?? { path },
        }),
      );
    }
  }
  return { loaded, others, diagnostics };
}

export function listPlugins(
  { loaded, others, diagnostics }: Plugins,
  config: CodexConfig,
  findings: NativeFileCollector,
): void {
  for (const [index, { name, manifest, files }] of loaded.entries()) {
    const hasGuide = index === 0 && getsPluginGuide(config.values);
    findings.add({
      kind: 'plugin',
      name,
      path: manifest.path,
      status: 'loaded',
      reason: reason('enabled', 'enabled'),
      ...(hasGuide && { uncounted: 'with any plugin, Codex gives this model its own guide to plugins' }),
    });
    findings.diagnostics.push(...files.flatMap((file) => file.diagnostics));
  }
  findings.files.push(...others);
  findings.diagnostics.push(...diagnostics);
  for (const { path, values } of config.skipped)
    for (const id of Object.keys(asTable(values.plugins)))
      findings.add({ kind: 'plugin', name: nameOf(id), path, ...UNTRUSTED });
}
