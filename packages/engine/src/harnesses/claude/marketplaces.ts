import { dirname, join, resolve } from 'node:path';
import { checkoutOf } from '../../files/git';
import { expandPath } from '../../files/paths';
import { asList, asString, asTable, dig, type Table } from '../../files/values';
import { claudeHome } from './home';
import { readPluginFile } from './plugin-manifest';
import type { Setup } from './setup';

export type PluginPlace = { readonly root: string; readonly entry: Table } | { readonly missing: string };

function matchesSource(rule: Table, source: Table): boolean {
  const test = (pattern: unknown, text: unknown) => {
    try {
      return typeof text === 'string' && new RegExp(asString(pattern) ?? '').test(text);
    } catch {
      return false;
    }
  };
  const host =
    source.source === 'github' ? 'github.com' : /(?:@|\/\/)([^/:@]+)[/:]/.exec(asString(source.url) ?? '')?.[1];
  if (rule.source === 'hostPattern') return test(rule.hostPattern, host);
  if (rule.source === 'pathPattern') return test(rule.pathPattern, source.path);
  return Object.entries(rule).every(([key, value]) => source[key] === value);
}

function isBlocked({ strictKnownMarketplaces: allowed, blockedMarketplaces: blocked }: Table, source: Table): boolean {
  const lists = (rules: unknown) => asList(rules).some((rule) => matchesSource(asTable(rule), source));
  return lists(blocked) || (Array.isArray(allowed) && !lists(allowed));
}

/** Finds the folder of NAME@MARKETPLACE. Each file of the plugin store is read once, and only when needed. */
export function pluginLocator({ host, cwd, findings, settings }: Setup): (id: string) => PluginPlace {
  const store = expandPath(host.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(claudeHome(host), 'plugins'), host.home, cwd);
  const files = new Map<string, Table | undefined>();
  const read = (path: string, kind?: 'manifest') => {
    if (!files.has(path)) files.set(path, readPluginFile(findings, path, kind));
    return files.get(path);
  };
  const { root, main } = checkoutOf(host, cwd);
  const appliesHere = ({ scope, projectPath }: Table) =>
    scope === 'user' || scope === 'managed' || [cwd, root, main].includes(asString(projectPath) ?? '');

  return (id) => {
    const [name = '', market = ''] = id.split('@');
    const known = asTable(dig(read(join(store, 'known_marketplaces.json')), market));
    const source = asTable(known.source ?? dig(settings.values, 'extraKnownMarketplaces', market, 'source'));
    const isLive = source.source === 'directory' || source.source === 'file';
    const written = asString(isLive ? source.path : known.installLocation);
    if (written === undefined) return { missing: `its marketplace ${market} is not added` };
    if (isBlocked(settings.managed, source)) return { missing: 'your administrator does not allow its marketplace' };
    const location = resolve(main, written);
    const isFile = host.stat(location)?.kind === 'file';
    const listing = read(isFile ? location : join(location, '.claude-plugin/marketplace.json'), 'manifest');
    const entry = asList(listing?.plugins)
      .map(asTable)
      .find((one) => one.name === name);
    if (!entry) return { missing: `its marketplace ${market} does not list it` };

    const installs = [dig(read(join(store, 'installed_plugins.json')), 'plugins', id)].flat().map(asTable);
    const folder =
      isLive && typeof entry.source === 'string'
        ? resolve(isFile ? dirname(dirname(location)) : location, entry.source)
        : asString(installs.find(appliesHere)?.installPath);
    return folder && host.stat(folder) ? { root: resolve(folder), entry } : { missing: 'it is not installed here' };
  };
}
