import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { commitAll, createHome, gitIn } from '../../apps/server/test/home';
import { CLI, mustRun, withStory } from '../command';

const RUN = ['run', 'coder', '--workspace', 'assistant', '-p', 'hi'];

/** A filter holds up the first checkout at one file, and the whole process group is killed there. */
async function killedDuringCheckout() {
  const home = await withStory(await createHome());
  home.write('projects/shop/.gitattributes', 'middle.txt filter=hold\n');
  for (const name of ['middle.txt', 'zz-last.txt']) home.write(`projects/shop/${name}`, name);
  commitAll(home);
  const held = home.path('held');
  gitIn(home, home.shop, 'config', 'filter.hold.smudge', `mkdir '${held}' 2>/dev/null && sleep 60; cat`);
  const options = { cwd: home.shop, env: home.machine.env, detached: true, stdio: 'ignore' } as const;
  const child = spawn(process.execPath, [CLI, ...RUN], options);
  await vi.waitUntil(() => existsSync(held), 30_000).finally(() => process.kill(-Number(child.pid), 'SIGKILL'));
  await once(child, 'close');
  const [{ path }] = JSON.parse(await mustRun(home, ['workspace', 'list', '--json'])).items;
  expect([existsSync(join(path, 'CLAUDE.md')), existsSync(join(path, 'zz-last.txt'))]).toEqual([true, false]);
  return { home, path };
}

test('a workspace whose checkout was killed is made again by the next launch', async () => {
  const { home, path } = await killedDuringCheckout();
  await mustRun(home, RUN);
  expect([existsSync(join(path, 'zz-last.txt')), gitIn(home, path, 'status', '--short')]).toEqual([true, '']);
  expect(gitIn(home, home.shop, 'worktree', 'list')).not.toContain('locked');
});

test('prune takes such a workspace, and leaves nothing of it', async () => {
  const { home } = await killedDuringCheckout();
  expect(await mustRun(home, ['workspace', 'prune', '--dry-run'])).toContain('Would remove 1 workspace');
  await mustRun(home, ['workspace', 'prune']);
  expect(readdirSync(join(home.stateDir, 'workspaces'))).toEqual([]);
  expect(gitIn(home, home.shop, 'worktree', 'list') + gitIn(home, home.shop, 'branch')).not.toContain('bindery/');
});
