import { join } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { followLinks } from '../../files/paths';
import { unreadable } from '../../files/unreadable';
import { asString, asStrings, asTable, dig, isTable, mapValues, type Table } from '../../files/values';
import type { Host } from '../../host';
import { switchedOff } from '../../native/dropped';
import { type NativeFileCollector, reason } from '../../native/collector';
import { readStrictJson } from '../utf8-json';
import { geminiHome, type Setup } from './home';

export const INSTALL_RECORD = '.gemini-extension-install.json';
export const ENABLEMENT = 'extensions/extension-enablement.json';

export interface Extension {
  readonly name: string;
  readonly folder: string;
  /** Its folder in ~/.gemini/extensions, which for a linked one holds only its record and settings. */
  readonly installedAt: string;
  /** With its variables filled in. */
  readonly manifest: ConfigFile;
  /** The setting that switches it off. */
  readonly offBy: string | undefined;
  readonly fill: (text: string) => string;
}

export function fillAll(value: unknown, fill: Extension['fill']): unknown {
  if (typeof value === 'string') return fill(value);
  if (Array.isArray(value)) return value.map((member) => fillAll(member, fill));
  return isTable(value) ? mapValues(value, (member) => fillAll(member, fill)) : value;
}

function matchesPattern(pattern: string, text: string): boolean {
  try {
    return new RegExp(pattern).test(text);
  } catch {
    return false;
  }
}

function blockedBy({ host, settings }: Setup, { source, type }: Table): string | undefined {
  const allowed = asStrings(dig(settings, 'security', 'allowedExtensions'));
  if (allowed.length)
    return typeof source === 'string' && allowed.some((pattern) => matchesPattern(pattern, followLinks(host, source)))
      ? undefined
      : 'not listed in security.allowedExtensions';
  const isRemote = type === 'git' || type === 'github-release';
  return isRemote && dig(settings, 'security', 'blockGitExtensions') ? 'security.blockGitExtensions is on' : undefined;
}

/** The last rule that covers the folder decides. A rule is `/folder/` or `/folder/*`, with `!` for off. */
function isOffIn(cwd: string, rules: readonly string[]): boolean {
  const here = join(cwd, '/');
  const covers = (rule: string) => (rule.endsWith('*') ? here.startsWith(rule.slice(0, -1)) : here === rule);
  return rules.findLast((rule) => covers(rule.replace(/^!/, '')))?.startsWith('!') ?? false;
}

function readManifest(host: Host, folder: string): ConfigFile {
  const file = readStrictJson(host, join(folder, 'gemini-extension.json'));
  const { name, version } = file.values;
  if (file.state === 'broken' || (version && /^[a-z\d-]+$/i.test(asString(name) ?? ''))) return file;
  const fault = file.state === 'missing' ? 'is missing' : 'needs a version, and a name of letters, digits and dashes';
  const detail = `${fault}, so Gemini CLI skips this extension`;
  const diagnostics = [unreadable(host, file.path, { problem: 'unreadable', detail })];
  return { ...file, state: 'broken', values: {}, diagnostics };
}

const readEnablement = (host: Host) => readStrictJson(host, join(geminiHome(host), ENABLEMENT));

function installedExtensions(setup: Setup): Extension[] {
  const { host, cwd } = setup;
  const root = join(geminiHome(host), 'extensions');
  const entries = [...host.list(root)]
    .sort()
    .filter((entry) => !entry.endsWith('.lock') && host.stat(join(root, entry))?.kind === 'directory');
  const enablement = entries.length ? readEnablement(host).values : {};
  return entries.map((entry) => {
    const record = readConfig(host, join(root, entry, INSTALL_RECORD), 'json').values;
    const folder = (record.type === 'link' && asString(record.source)) || join(root, entry);
    const variables = { extensionPath: folder, workspacePath: cwd, '/': '/', pathSeparator: '/' };
    const fill = (text: string) =>
      text.replace(/\$\{(.*?)\}/g, (all, key: string) => asString(dig(variables, key)) ?? all);
    const file = readManifest(host, folder);
    const name = asString(file.values.name) ?? entry;
    const isOff = isOffIn(cwd, asStrings(dig(enablement, name, 'overrides')));
    const offBy = blockedBy(setup, record) ?? (isOff ? 'off in extension-enablement.json' : undefined);
    return {
      name,
      folder,
      installedAt: join(root, entry),
      fill,
      offBy,
      manifest: { ...file, values: asTable(fillAll(file.values, fill)) },
    };
  });
}

export const activeExtensions = (setup: Setup): Extension[] =>
  installedExtensions(setup).filter(({ manifest, offBy }) => manifest.state === 'read' && !offBy);

export const contextFilesOf = ({ folder, manifest }: Extension): string[] =>
  asStrings([manifest.values.contextFileName || 'GEMINI.md'].flat())
    .filter((name) => !name.startsWith('/') && !name.includes('..'))
    .map((name) => join(folder, name));

export function listExtensions(findings: NativeFileCollector, setup: Setup, off: readonly string[] = []): void {
  for (const { name, manifest, offBy } of installedExtensions(setup).filter((one) => !off.includes(one.name))) {
    const plugin = { kind: 'plugin', name, path: manifest.path } as const;
    if (offBy) findings.add({ ...plugin, ...switchedOff(offBy) });
    else if (manifest.state === 'read')
      findings.add({ ...plugin, status: 'loaded', reason: reason('enabled', 'an enabled extension') });
    else {
      findings.add({ ...plugin, status: 'ignored', reason: reason('unreadable', 'its manifest cannot be used') });
      findings.diagnostics.push(...manifest.diagnostics);
    }
  }
  findings.configs([readEnablement(setup.host)]);
}
