import { buildCatalog, explain, findSecretsByShape, harnessById, resolveProfile } from '@bindery/engine';
import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeScratchFolder } from '../src/cli/demo/scratch-home';
import { createFileSystemHost } from '../src/system/host';

/** Lays out a loading case: a new root with `home` and a git `repo`. `{ROOT}` in a file stands for that root. */
export function layOut({ files = {}, symlinks = {}, cwd }) {
  const root = makeScratchFolder('bindery-layout-');
  const place = (path) => (mkdirSync(dirname(join(root, path)), { recursive: true }), join(root, path));
  execFileSync('git', ['init', '-q', join(root, 'repo')], { env: { PATH: process.env.PATH } });
  for (const [path, text] of Object.entries(files)) writeFileSync(place(path), text.replaceAll('{ROOT}', root));
  for (const [path, target] of Object.entries(symlinks)) symlinkSync(join(root, target), place(path));
  for (const folder of ['home', ...(symlinks[cwd] ? [] : [cwd])]) mkdirSync(join(root, folder), { recursive: true });
  return root;
}

/** What explain says, with nothing configured. */
export function predict(root, { harness, cwd, env = {} }) {
  const catalog = buildCatalog([]);
  const folder = realpathSync(join(root, cwd));
  return explain({
    catalog,
    host: createFileSystemHost({ home: join(root, 'home'), env: withRoot(env, root) }, findSecretsByShape),
    now: new Date(0),
    place: { id: null, root: folder, cwd: folder, reason: { code: 'cwd', message: '' } },
    profile: resolveProfile(catalog, catalog.get('profiles', 'coder'), harness),
    harness: harnessById(harness),
    layers: [],
    knownVersion: () => undefined,
  });
}

export const withRoot = (env, root) =>
  Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value.replaceAll('{ROOT}', root)]));

export const canariesIn = (text) => [...new Set(text.match(/CANARY_[A-Z\d_]+/g))];
