import {
  expandPath,
  findSecretsInFile,
  followLinks,
  type Host,
  isLocalOnly,
  isMarkdown,
  lineFinder,
  readText,
  splitFrontMatter,
  startsAtProject,
  walkFiles,
} from '@bindery/engine';
import { keyOf, type Mode } from '@bindery/schema';
import { join, relative } from 'node:path';
import { type App, approvalStateOf, requireAbsolutePath } from '../../core';
import { BundleFolderReader } from './folder';
import { BUNDLE_FILE_NAMES, MAX_BUNDLE_FILES } from './format';
import { type Bundle, readBundle } from './read';
import type { BundleReport } from './schema';

export function buildBundleReport(
  app: Pick<App, 'db'>,
  { path, manifest, mode, entries, sensitive, diagnostics }: Bundle,
): BundleReport {
  return {
    id: manifest?.id ?? null,
    name: manifest?.name ?? null,
    path,
    harness: manifest?.harness ?? null,
    mode,
    valid: !diagnostics.some(({ severity }) => severity === 'error'),
    approved: approvalStateOf(app, { path, root: path, fields: sensitive }).approved,
    items: entries
      .slice(1)
      .map(({ list, entry }) => ({ key: keyOf(list, entry.id), localOnly: list === 'tools' && isLocalOnly(entry) })),
    diagnostics: [...diagnostics],
  };
}

function checkTexts(folder: BundleFolderReader): void {
  const { host, path } = folder;
  // These are checked field by field, where a waiver can apply.
  const parsed: readonly string[] = [BUNDLE_FILE_NAMES.manifest, BUNDLE_FILE_NAMES.mcp];
  const names = walkFiles(host, path, () => true, MAX_BUNDLE_FILES).map((file) => relative(path, file));
  for (const name of names.filter((one) => !parsed.includes(one))) {
    const text = readText(host, join(path, name));
    if (typeof text === 'string') {
      const lineOf = lineFinder(text);
      for (const { start, rule } of findSecretsInFile(host, join(path, name), text))
        folder.report('secret-found', name, lineOf(start), {
          message: `This seems to hold a secret (${rule}).`,
          fix: 'Remove it.',
        });
    } else if (isMarkdown(name))
      folder.report('manifest-invalid', name, undefined, { message: `This ${text.detail}.`, fix: 'Save it as UTF-8.' });
  }
}

function checkPaths(folder: BundleFolderReader, entries: Bundle['entries']): void {
  const { host, path } = folder;
  for (const { list, entry } of entries) {
    if (list !== 'skills' && list !== 'instructions' && list !== 'knowledge') continue;
    if (!entry.path || startsAtProject(entry.path)) continue;
    const file = join(expandPath(entry.path, host.home, path), list === 'skills' ? 'SKILL.md' : '');
    const text = list === 'skills' && readText(host, file);
    if (!host.stat(file))
      folder.report('path-missing', relative(path, file), undefined, {
        message: 'This does not exist.',
        fix: 'Add it.',
      });
    else if (typeof text === 'string' && !splitFrontMatter(text).fields.description)
      folder.report('skill-invalid', relative(path, file), 1, {
        message: 'This has no description.',
        fix: 'Start it with front matter that has a name and a description.',
      });
  }
}

/** Checks every file of the bundle, whereas a launch checks only the files that it sends. */
function readAndCheckBundle(host: Host, path: string, mode?: Mode): Bundle {
  const bundle = readBundle(host, path, mode);
  const folder = new BundleFolderReader(host, path);
  if (bundle.manifest) checkTexts(folder);
  checkPaths(folder, bundle.entries);
  folder.checkLink(BUNDLE_FILE_NAMES.user);
  return { ...bundle, diagnostics: [...bundle.diagnostics, ...folder.diagnostics] };
}

export function checkBundle(
  app: Pick<App, 'db' | 'files' | 'host' | 'machine'>,
  given: string,
  mode?: Mode,
): BundleReport {
  const named = requireAbsolutePath(app, given, 'path').replace(/\/bundle\.toml$/, '');
  return buildBundleReport(
    app,
    app.files.track(() => readAndCheckBundle(app.host, followLinks(app.host, named), mode)),
  );
}
