import { dirname, join } from 'node:path';
import { readConfig } from '../../files/config';
import { ancestors, expandPath, followLinks, foldersDown } from '../../files/paths';
import { compareText } from '../../files/text';
import { unreadable } from '../../files/unreadable';
import { asString, asStrings, dig, unique } from '../../files/values';
import { type NativeFileCollector, reason } from '../../native/collector';
import { filesBelow } from '../../native/subfolders';
import { contextFilesOf, type Extension } from './extensions';
import { geminiHome, type Setup, UNTRUSTED } from './home';
import { type ContextFile, loadWithImports } from './imports';

/** Every settings file adds to this list. */
export const includedFolders = ({ host, cwd, files }: Setup): string[] =>
  files
    .flatMap(({ values }) => asStrings(dig(values, 'context', 'includeDirectories')))
    .map((folder) => expandPath(folder, dirname(geminiHome(host)), cwd));

function reportMissing(findings: NativeFileCollector, folder: string): void {
  const detail = 'is in context.includeDirectories but is missing, so Gemini CLI does not start';
  findings.diagnostics.push(unreadable(findings.host, folder, { problem: 'missing', detail }));
}

/** The name under which Gemini keeps this folder's state. */
export const projectId = ({ host, cwd }: Setup): string | undefined =>
  asString(dig(readConfig(host, join(geminiHome(host), 'projects.json'), 'json').values, 'projects', cwd));

function memoryFiles(setup: Setup, names: readonly string[]): string[] {
  const id = projectId(setup);
  if (!id) return [];
  const inMemory = (name: string) => join(geminiHome(setup.host), 'tmp', id, 'memory', name);
  return setup.host.stat(inMemory('MEMORY.md')) ? [inMemory('MEMORY.md')] : names.map(inMemory);
}

export function addContextFiles(findings: NativeFileCollector, setup: Setup, extensions: readonly Extension[]): void {
  const { host, cwd, settings } = setup;
  const home = geminiHome(host);
  const names = unique([...asStrings([dig(settings, 'context', 'fileName')].flat()), 'GEMINI.md']);
  const markers = asStrings(dig(settings, 'context', 'memoryBoundaryMarkers') ?? ['.git']);
  const rootOf = (folder: string) =>
    ancestors(folder).find((one) => markers.some((marker) => host.stat(join(one, marker)))) ?? folder;
  const fileAt = (path: string, why: ContextFile['reason'], more?: Partial<ContextFile>): ContextFile => ({
    path,
    within: rootOf(dirname(path)),
    reason: why,
    ...more,
  });
  const seen = new Set<string | undefined>([undefined]);
  const isNew = ({ path }: ContextFile) => !seen.has(host.realpath(path)) && seen.add(host.realpath(path));
  const byPath = (a: ContextFile, b: ContextFile) => compareText(a.path, b.path);
  const filesUpFrom = (folder: string, why: ContextFile['reason']) =>
    foldersDown(rootOf(folder), folder).flatMap((one) => names.map((name) => fileAt(join(one, name), why)));

  const included = includedFolders(setup);
  for (const folder of included) if (!host.stat(folder)) reportMissing(findings, folder);
  const users = names
    .map((name) => fileAt(join(home, name), reason('user', 'user instructions'), { inSystemPrompt: true }))
    .filter(isNew);
  const brought = extensions
    .flatMap((extension) =>
      contextFilesOf(extension).map((path) =>
        fileAt(path, reason('plugin', `instructions of the extension ${extension.name}`), { plugin: extension.name }),
      ),
    )
    .sort(byPath)
    .filter(isNew);
  // Of two paths to one file the upper one is kept, and then all are sent in order of path.
  const inProject = [
    ...filesUpFrom(cwd, reason('project', 'project instructions')),
    ...included
      .filter((folder) => host.stat(folder))
      .flatMap((folder) =>
        filesUpFrom(
          followLinks(host, folder),
          reason('project', 'instructions for a folder in context.includeDirectories'),
        ),
      ),
  ]
    .filter(isNew)
    .sort(byPath);
  const memories = memoryFiles(setup, names)
    .map((path) => fileAt(path, reason('memory', "Gemini CLI's memory of this project"), { inSystemPrompt: true }))
    .filter(isNew);

  for (const file of [...users, ...memories, ...brought, ...(setup.trusted ? inProject : [])])
    loadWithImports(findings, file);
  if (setup.trusted)
    for (const path of filesBelow(host, cwd, names))
      findings.skip(path, 'lazy', reason('subfolder', 'loads once a file in its folder is read'));
  else for (const { path } of inProject) findings.add({ path, ...UNTRUSTED });
}
