import { OwnFiles } from '@bindery/engine';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createFileSystemHost } from '../src/system/host';
import { createHome, gitIn } from './home';

const MANY = Array.from({ length: 200 }, (_, index) => `many/${index}.md`);
const TRACKED = ['.hidden/a.md', 'docs/知识 库.md', `docs/${'long'.repeat(50)}.md`, 'z.md', ...MANY];
const UNTRACKED = ['.env', 'docs/draft.md', 'removed.md'];

async function repository(...options) {
  const home = await createHome();
  const git = (...args) => gitIn(home, home.path('repo'), ...args);
  for (const name of [...TRACKED, 'removed.md']) home.write(`repo/${name}`, name);
  git('init', ...options);
  git('add', '.');
  git('commit', '-m', 'All');
  for (const name of UNTRACKED) home.write(`repo/${name}`, name);
  function ownAmong(names, folder = 'repo') {
    const own = new OwnFiles(
      createFileSystemHost(home.machine, () => []),
      home.path(folder),
    );
    return names.filter((name) => own.has(home.path(`${folder}/${name}`)));
  }
  return { ...home, git, ownAmong };
}

test.each([
  ['version 2', [], ['--index-version', '2']],
  ['version 3', [], ['--skip-worktree', 'z.md']],
  ['version 4', [], ['--index-version', '4']],
  ['two parts', [], ['--split-index']],
  ['SHA-256', ['--object-format=sha256'], ['--refresh']],
])("an index with %s gives git's own list", async (_, init, update) => {
  const { git, write, ownAmong } = await repository(...init);
  git('update-index', ...update);
  write('repo/added.md', '');
  git('add', 'added.md');
  git('rm', '--cached', 'removed.md', 'many/150.md');
  const listed = git('ls-files', '-z').split('\0').filter(Boolean);
  expect(ownAmong([...TRACKED, ...UNTRACKED, 'added.md']).sort()).toEqual(listed.sort());
});

test('a worktree and a submodule have their own index, and a nested clone is foreign', async () => {
  const { git, path, write, shop, ownAmong } = await repository();
  git('worktree', 'add', path('tree'));
  git('rm', '--cached', 'z.md');
  write('tree/.env', '');
  expect(ownAmong(['z.md', '.env'], 'tree')).toEqual(['z.md']);

  git('-c', 'protocol.file.allow=always', 'submodule', 'add', shop, 'lib/shop');
  git('clone', shop, 'clone');
  write('repo/lib/shop/.env', '');
  expect(ownAmong(['lib/shop/AGENTS.md', 'lib/shop/.env', 'clone/AGENTS.md'])).toEqual(['lib/shop/AGENTS.md']);
});

test('a folder of which git tracks nothing owns what is not hidden, and a broken index owns nothing', async () => {
  const { path, write, ownAmong } = await repository();
  const names = ['a.md', '.env', '.aws/credentials'];
  for (const name of names) write(`repo/unpacked/${name}`, '');
  expect(ownAmong(names, 'repo/unpacked')).toEqual(['a.md']);
  write('repo/.git/index', readFileSync(path('repo/.git/index')).subarray(0, 500));
  expect(ownAmong(TRACKED)).toEqual([]);
});
