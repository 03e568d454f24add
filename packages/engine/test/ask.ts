import { dirname } from 'node:path';
import { buildCatalog, explain, findSecretsByShape, harnessById, resolveProfile, sourceOf } from '../src';

export const HOME = '/home/me';
export const ROOT = `${HOME}/shop`;
const NOW = new Date('2026-12-25T12:00:00Z');

/** A machine of `files`, whose keys may start with ~. Both harnesses are installed on it. */
export function memoryHost(files = {}, env = {}) {
  const all = { '/bin/claude': '', '/bin/codex': '', '/bin/opencode': '', [`${ROOT}/.git/HEAD`]: '', ...files };
  const contents = new Map(Object.entries(all).map(([path, text]) => [path.replace(/^~/, HOME), Buffer.from(text)]));
  const folders = new Map();
  for (let path of contents.keys())
    for (; path !== '/'; path = dirname(path))
      folders.set(dirname(path), new Set([...(folders.get(dirname(path)) ?? []), path.split('/').at(-1)]));
  const stat = (path) => {
    if (contents.has(path)) return { kind: 'file', size: contents.get(path).length, executable: true };
    return folders.has(path) ? { kind: 'directory', size: 0, executable: true } : undefined;
  };
  return {
    home: HOME,
    env: { PATH: '/bin', ...env },
    platform: 'linux',
    node: '/bin/node',
    stat,
    read: (path) =>
      contents.get(path) ??
      (folders.has(path)
        ? { problem: 'unreadable', detail: 'is a folder' }
        : { problem: 'missing', detail: 'does not exist' }),
    realpath: (path) => (stat(path) ? path : undefined),
    list: (path) => [...(folders.get(path) ?? [])],
    findSecrets: findSecretsByShape,
  };
}

/** Explains `project` with the catalog `lists`. An overlay may have an `expiresAt`. */
export function explained({
  lists = {},
  second = undefined,
  project = {},
  overlays = [],
  profile = 'coder',
  harness = undefined,
  mode = undefined,
  dialogue = undefined,
  files = {},
  env = {},
  now = NOW,
  item = undefined,
  cwd = ROOT,
}) {
  const sources = [
    sourceOf(lists, { layer: 'user', source: 'catalog' }),
    ...(second ? [sourceOf(second, { layer: 'user', source: 'second' })] : []),
  ];
  const catalog = buildCatalog(sources);
  const resolved = resolveProfile(catalog, catalog.get('profiles', profile), harness);
  return explain({
    catalog,
    host: memoryHost(files, env),
    now,
    item,
    place: { id: 'shop', root: ROOT, cwd, reason: { code: 'named', message: 'named' } },
    profile: resolved,
    harness: harnessById(resolved.harness),
    mode,
    dialogue,
    layers: [
      { origin: { layer: 'project', source: 'project:shop' }, content: project },
      ...overlays.map(({ expiresAt, ...content }, index) => ({
        origin: { layer: 'session', source: `overlay:${index}` },
        content,
        expiresAt,
      })),
    ],
    knownVersion: () => undefined,
  });
}

export const ask = (given) => explained(given).view;

export const itemOf = (view, key) => view.items.find((item) => item.key === key);
export const codesOf = (view) => view.diagnostics.map(({ code }) => code);

/** Each item's inclusion, or for an omitted one its reason. */
export const fates = (view) =>
  Object.fromEntries(
    view.items.map(({ key, inclusion, reason }) => [key, inclusion === 'omitted' ? reason.code : inclusion]),
  );
