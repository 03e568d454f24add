import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { splitFrontMatter } from '../../files/front-matter';
import { checkoutOf } from '../../files/git';
import { foldersDown, followLinks, isInside } from '../../files/paths';
import { lineFinder, withoutBom } from '../../files/text';
import { asString, asStrings, unique } from '../../files/values';
import { walkFiles } from '../../files/walk';
import { type NativeFileCollector, type RawNativeFile, loadedAs, reason } from '../../native/collector';
import { filesBelow } from '../../native/subfolders';
import type { Harness } from '../harness';
import { addExtensions, addLanguageServers } from './added-tools';
import { copilotHome, listedIn, settingsFiles } from './home';
import { addHooks } from './hooks';
import { listPlugins } from './plugins';
import { servers } from './servers';
import { listSkills } from './skills';
import { listSubagents } from './subagents';

const AGENT_FILES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];
const OWN_FILE = '.github/copilot-instructions.md';
const FILES_BETWEEN = [OWN_FILE, 'AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md', 'GEMINI.md'];
const MAX_HOPS = 8;

/** Only relative paths outside code are imported. */
function importsOf(
  findings: NativeFileCollector,
  root: string,
  path: string,
  text: string,
  trail: readonly string[],
): RawNativeFile[] {
  const { host } = findings;
  if (trail.length > MAX_HOPS) return [];
  const prose = text.replace(/(`{1,40}|^~{3,40})[^]*?\1/gm, (code) => code.replace(/[^\n]/g, ' '));
  const lineOf = lineFinder(text);
  return [...prose.matchAll(/(?<![^\s(>])@([^\s<]+)/g)].flatMap(({ 1: written = '', index }) => {
    if (isAbsolute(written)) return [];
    const target = resolve(dirname(path), written.replace(/(?<![.,:;!?)])[.,:;!?)]+$/, ''));
    const real = host.realpath(target);
    const source =
      real && isInside(real, root) && host.stat(real)?.kind === 'file' && !trail.includes(real)
        ? findings.text(target)
        : undefined;
    if (!real || source === undefined) return [];
    const importedBy = { path, line: lineOf(index) };
    const found: RawNativeFile = {
      path: target,
      kind: 'instructions',
      status: 'loaded',
      source,
      sent: withoutBom(source).trim(),
      importedBy,
      reason: reason('imported', `imported by ${findings.show(path)}:${importedBy.line}`),
    };
    return [found, ...importsOf(findings, root, target, source, [...trail, real])];
  });
}

export const native: Harness['native'] = ({ host, cwd }, findings) => {
  const root = checkoutOf(host, cwd).root;
  const ends = unique([root, cwd]);
  const between = foldersDown(root, cwd).slice(1, -1);
  const firstWith = new Map<string, string>();
  const load = (path: string, scope: string, importsWithin?: string) => {
    const source = findings.text(path);
    if (source === undefined) return;
    const sent = withoutBom(source).trim();
    const imports =
      importsWithin && basename(path) !== 'GEMINI.md'
        ? importsOf(findings, importsWithin, path, source, [followLinks(host, path)])
        : [];
    // Texts are compared with their imports put in.
    const expanded = [sent, ...imports.map((found) => found.path)].join('\0');
    const twin = firstWith.get(expanded);
    if (!sent || twin)
      return findings.add({
        path,
        status: 'ignored',
        reason: twin ? reason('duplicate', `the same text as ${findings.show(twin)}`) : reason('empty', 'empty'),
      });
    firstWith.set(expanded, path);
    findings.add({ path, source, sent, ...loadedAs(scope) });
    findings.files.push(...imports);
  };
  const loadRules = (folder: string, ending: string, scope: string) => {
    for (const path of walkFiles(host, folder, (name) => name.endsWith(ending), Infinity)) {
      const { applyTo, paths } = splitFrontMatter(findings.text(path) ?? '').fields;
      const globs = [asString(applyTo), ...asStrings([paths].flat())].flatMap((glob) => glob ?? []);
      if (globs.every((glob) => /^\*\*?(\/\*)?$/.test(glob))) load(path, scope);
      else findings.skip(path, 'lazy', reason('paths', 'listed by path, and loaded once a matching file is viewed'));
    }
  };

  const plugins = listPlugins(findings, cwd);
  listSkills(findings, cwd, plugins);
  load(join(copilotHome(host), 'copilot-instructions.md'), 'user', copilotHome(host));
  for (const folder of ends) load(join(folder, OWN_FILE), 'project', root);
  for (const folder of ends) for (const name of AGENT_FILES) load(join(folder, name), 'project', root);
  for (const folder of between) for (const name of FILES_BETWEEN) load(join(folder, name), 'project', root);
  loadRules(join(copilotHome(host), 'instructions'), '.instructions.md', 'user');
  for (const folder of ends) {
    loadRules(join(folder, '.github/instructions'), '.instructions.md', 'project');
    loadRules(join(folder, '.claude/rules'), '.md', 'project');
  }
  for (const folder of listedIn(host, 'COPILOT_CUSTOM_INSTRUCTIONS_DIRS'))
    loadRules(resolve(cwd, folder), '.instructions.md', 'user');
  for (const path of filesBelow(host, cwd, ['AGENTS.md']))
    findings.skip(path, 'lazy', reason('subfolder', 'loads once a file in its folder is viewed'));

  addHooks(findings, cwd, plugins);
  addExtensions(findings, cwd);
  addLanguageServers(findings, cwd);
  listSubagents(findings, cwd, plugins);
  findings.servers(servers(host, cwd));
  findings.configs(settingsFiles(host, cwd));
};
