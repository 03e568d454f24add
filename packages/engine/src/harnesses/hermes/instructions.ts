import { dirname, join } from 'node:path';
import { splitFrontMatter } from '../../files/front-matter';
import { checkoutOf } from '../../files/git';
import { foldersDown } from '../../files/paths';
import { unique } from '../../files/values';
import { type NativeFileCollector, reason } from '../../native/collector';
import { filesBelow } from '../../native/subfolders';
import type { ContextFile, ContextFiles } from './context-files';

const OWN_NAMES = ['.hermes.md', 'HERMES.md'];
const AGENTS_NAMES = ['AGENTS.override.md', 'AGENTS.md', 'agents.md'];
const CLAUDE_NAMES = ['CLAUDE.md', 'claude.md'];
const SUBFOLDER_NAMES = [...AGENTS_NAMES, ...CLAUDE_NAMES, '.cursorrules'];

const isFile = (file: ContextFile | undefined) => file !== undefined;

/** Hermes loads one kind of project file, and a file from each subfolder once the agent works there. */
export function findProjectFiles(findings: NativeFileCollector, files: ContextFiles, cwd: string): void {
  const { host } = findings;
  const existing = (folder: string, names: readonly string[]) =>
    names.map((name) => join(folder, name)).filter((path) => host.stat(path));
  function firstWithText([path, ...others]: readonly string[]): ContextFile | undefined {
    return path === undefined ? undefined : (files.read(path) ?? firstWithText(others));
  }
  function shadowRest(paths: readonly string[], winner: string): void {
    const isListed = (real: string | undefined) => findings.files.some(({ path }) => host.realpath(path) === real);
    for (const path of paths) if (!isListed(host.realpath(path))) findings.shadow(path, winner);
  }

  const folders = foldersDown(checkoutOf(host, cwd).root, cwd);
  const own = folders.toReversed().flatMap((folder) => existing(folder, OWN_NAMES));
  const agents = folders.map((folder) => existing(folder, AGENTS_NAMES));
  const claude = existing(cwd, CLAUDE_NAMES);
  const rules = host.list(join(cwd, '.cursor/rules')).filter((name) => name.endsWith('.mdc'));
  const cursor = existing(cwd, ['.cursorrules', ...rules.sort().map((name) => `.cursor/rules/${name}`)]);

  function load(found: readonly (ContextFile | undefined)[], capEach = true): string | undefined {
    const loaded = found.filter(isFile);
    files.loadJoined(loaded, { capEach });
    return loaded[0]?.path;
  }
  function loadOwn(): string | undefined {
    // Only the nearest is read, even if it is empty.
    const file = firstWithText(own.slice(0, 1));
    if (own[0] && !file) shadowRest(own, own[0]);
    return load([file && { ...file, text: splitFrontMatter(file.text).body.replace(/^\n+/, '') || file.text }]);
  }
  function loadAgents(): string | undefined {
    const chosen = agents.map(firstWithText).filter(isFile);
    const firstCopy = (file: ContextFile) => chosen.find(({ text }) => text === file.text) ?? file;
    const winner = load(unique(chosen.map(firstCopy)));
    for (const file of chosen) {
      shadowRest([file.path], firstCopy(file).path);
      shadowRest(existing(dirname(file.path), AGENTS_NAMES), file.path);
    }
    return winner;
  }
  const loadCursor = () =>
    load(
      cursor.map((path) => files.read(path)),
      false,
    );

  const winner = loadOwn() ?? loadAgents() ?? load([firstWithText(claude)]) ?? loadCursor();
  if (winner) shadowRest([...own, ...agents.flat(), ...claude, ...cursor], winner);

  for (const folder of unique(filesBelow(host, cwd, SUBFOLDER_NAMES).map(dirname))) {
    const paths = existing(folder, SUBFOLDER_NAMES);
    const file = firstWithText(paths);
    if (!file) continue;
    if (!files.listIfBlocked(file))
      findings.skip(file.path, 'lazy', reason('subfolder', 'loads once the agent works in its folder'));
    shadowRest(paths, file.path);
  }
}
