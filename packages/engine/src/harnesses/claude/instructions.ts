import { dirname, join } from 'node:path';
import { checkoutOf } from '../../files/git';
import { foldersDown, followLinks, isInside } from '../../files/paths';
import { asStrings, dig, type Table } from '../../files/values';
import { type NativeFileCollector, type RawNativeFile, type NativeContext, reason } from '../../native/collector';
import { filesBelow } from '../../native/subfolders';
import { claudeHome, managedDir, readState } from './home';
import { whyNotImported } from './import-refusals';
import { InstructionLoader, type Origin } from './imports';

const PROJECT_FILES = ['CLAUDE.md', '.claude/CLAUDE.md'];
const AGENTS_FILES = ['AGENTS.md', '.claude/AGENTS.md'];

const ownerOf = (path: string) => dirname(path).replace(/\/\.claude(\/.*)?$/, '');

/** The folder that a file counts as lying in: that of the top of its chain of imports. A deferred rule ends the chain. */
function placeOf({ host, files }: NativeFileCollector, file: RawNativeFile): string {
  const chain = new Set<RawNativeFile>();
  let path = file.path;
  for (let link: RawNativeFile | undefined = file; link?.importedBy && !chain.has(link);) {
    chain.add(link);
    path = link.importedBy.path;
    link = files.find((one) => one.status === 'loaded' && host.realpath(one.path) === host.realpath(path));
  }
  return ownerOf(path);
}

/** In the directory's own order, as Claude Code reads them. */
function loadRules(
  findings: NativeFileCollector,
  loader: InstructionLoader,
  folder: string,
  scope: Origin['scope'],
  visited = new Set<string>(),
): void {
  const { host } = findings;
  const real = host.realpath(folder);
  if (real === undefined || visited.has(real)) return;
  visited.add(real);
  const origin = { scope, isRule: true };
  for (const name of host.list(real)) {
    const path = join(real, name);
    const target = followLinks(host, path);
    const isLink = target !== path || real !== folder;
    const isFolder = host.stat(path)?.kind === 'directory';
    const refusal = isLink && host.stat(path)?.kind === 'file' ? whyNotImported(host, target, 0, true) : undefined;
    if (!isFolder && !name.endsWith('.md'))
      findings.skip(path, 'ignored', reason('file-type', 'a rule must end in .md'));
    else if (isLink && !loader.mayReach(target, origin))
      findings.add({
        path: join(folder, name),
        status: 'ignored',
        reason: reason('external', 'a link out of the working folder, and external imports are not approved'),
      });
    else if (refusal) findings.skip(path, 'ignored', refusal.why);
    else if (isFolder) loadRules(findings, loader, target, scope, visited);
    else loader.load(loader.isExcluded(join(folder, name), origin) ? join(folder, name) : target, origin);
  }
}

export function findInstructions(
  { host, cwd }: NativeContext,
  settings: Table,
  mode: unknown,
  findings: NativeFileCollector,
): void {
  const externalApproved = dig(readState(host, cwd).project, 'hasClaudeMdExternalIncludesApproved') === true;
  const loader = new InstructionLoader(findings, {
    cwd,
    excludes: asStrings(settings.claudeMdExcludes),
    externalApproved,
  });
  loader.load(join(managedDir(host), 'CLAUDE.md'), { scope: 'managed' });
  loadRules(findings, loader, join(managedDir(host), '.claude/rules'), 'managed');
  const folders = foldersDown('/', cwd).slice(1);
  if (mode === 'managed-only') {
    for (const path of [claudeHome(host), ...folders].map((folder) => join(folder, 'CLAUDE.md')))
      findings.skip(path, 'ignored', reason('disabled', 'instructionFiles is managed-only'));
    return;
  }
  loader.load(join(claudeHome(host), 'CLAUDE.md'), { scope: 'user' });
  loadRules(findings, loader, join(claudeHome(host), 'rules'), 'user');

  const { root, main } = checkoutOf(host, cwd);
  const isAboveWorktree = (folder: string) => isInside(root, main) && isInside(folder, main) && !isInside(folder, root);
  const start = findings.files.length;
  for (const folder of folders) {
    if (isAboveWorktree(folder))
      findings.skip(join(folder, 'CLAUDE.md'), 'ignored', reason('worktree', 'a worktree has its own copy'));
    else {
      for (const name of PROJECT_FILES) loader.load(join(folder, name), { scope: 'project' });
      loadRules(findings, loader, join(folder, '.claude/rules'), 'project');
    }
    loader.load(join(folder, 'CLAUDE.local.md'), { scope: 'local' });
  }

  const rivals = folders.flatMap((folder) =>
    [...(isAboveWorktree(folder) ? [] : PROJECT_FILES), 'CLAUDE.local.md'].map((name) => join(folder, name)),
  );
  const usersOwn = host.realpath(join(claudeHome(host), 'CLAUDE.md'));
  // A file counts if it has text, even where a rule has imported it and its `paths` defer it.
  const withText = findings.files.filter(({ source }) => source).map(({ path }) => host.realpath(path));
  const counts = (path: string) =>
    !loader.isExcluded(path, { scope: 'project' }) &&
    host.realpath(path) !== usersOwn &&
    withText.includes(host.realpath(path));
  const winner = rivals.findLast((path) => host.stat(path) && counts(path));
  loader.startSecondPass();
  for (const folder of folders.filter((one) => !isAboveWorktree(one))) {
    // Each AGENTS.md is sent before the first file that belongs to a deeper folder.
    const deeper = findings.files.findIndex((file, index) => {
      const place = index >= start && file.status === 'loaded' && placeOf(findings, file);
      return place && place !== folder && isInside(place, folder);
    });
    const before = findings.files.length;
    for (const path of AGENTS_FILES.map((name) => join(folder, name))) {
      if (mode === 'claude-md-and-agents-md' || (mode !== 'claude-md' && !winner))
        loader.load(path, { scope: 'project' });
      else if (loader.has(path)) continue;
      else if (winner && mode !== 'claude-md') findings.shadow(path, winner);
      else findings.skip(path, 'ignored', reason('disabled', 'instructionFiles is claude-md'));
    }
    if (deeper >= 0) findings.files.splice(deeper, 0, ...findings.files.splice(before));
  }
  loader.finish();

  for (const path of filesBelow(host, cwd, ['CLAUDE.md', 'CLAUDE.local.md', ...(winner ? [] : ['AGENTS.md'])]))
    if (!loader.has(path)) findings.skip(path, 'lazy', reason('subfolder', 'loads once a file in its folder is read'));
}
