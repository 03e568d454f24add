import fs, { cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { relinkProject } from '../src/core/catalog/projects';
import { cleanUpAbandonedAndExpired } from '../src/core/launch/clean-up';
import { profileChoicesAt, saveProfileChoice } from '../src/db/used-profiles';
import { commitAll, gitIn } from './home';
import { syncWorld, treeOf } from './sync-world';
import { claudeSession } from './transcripts';

async function movingWorld() {
  const world = await syncWorld();
  const moved = world.path('projects/store');
  const setServer = (arg) =>
    world.apply({ tools: [{ id: 'db', global: true, mcp: { command: 'node', args: [arg] } }] });
  await setServer('one');
  commitAll(world);
  return {
    ...world,
    moved,
    setServer,
    move: () => renameSync(world.shop, moved),
    relink: (cwd = moved) => world.ok('POST', '/v1/projects/shop/relink', { cwd }),
    run: (more = {}) => world.launch({ profile: 'coder', workspace: 'assistant', ...more }),
    restorable: async () => (await world.get('/v1/sync')).restorable,
  };
}

test("sync's state and backups follow a project that is relinked", async () => {
  const world = await movingWorld();
  const before = treeOf(world.shop);
  await world.sync('cursor');
  world.move();
  await world.relink();
  expect(await world.preview()).toMatchObject({ hosts: ['cursor'], current: true });
  await world.setServer('two');
  await world.sync();
  expect(world.read('projects/store/.cursor/mcp.json')).toContain('two');
  await world.restore();
  await world.restore();
  expect([treeOf(world.moved), existsSync(world.shop)]).toEqual([before, false]);
  expect(readdirSync(join(world.stateDir, 'sync'))).toHaveLength(1);
});

test('a relink catches up with a root that was edited, and keeps what was synced in between', async () => {
  const world = await movingWorld();
  const before = treeOf(world.shop);
  await world.sync('cursor');
  world.move();
  await world.patch('projects/shop', { root: world.moved });
  await world.sync('windsurf');
  await world.relink();
  await world.relink();
  expect([(await world.preview()).hosts.toSorted(), await world.restorable()]).toEqual([['cursor', 'windsurf'], 2]);
  expect([(await world.restore()).hosts, (await world.restore()).hosts]).toEqual([['windsurf'], ['cursor']]);
  expect(treeOf(world.moved)).toEqual(before);
});

test('a folder that is still there keeps its own backups and workspaces, until it is gone', async () => {
  const world = await movingWorld();
  await world.sync('cursor');
  await world.run();
  cpSync(world.shop, world.moved, { recursive: true });
  const state = async () => [await world.restorable(), (await world.get('/v1/workspaces')).items[0].repository];
  await world.relink();
  expect(await state()).toEqual([0, world.shop]);
  rmSync(world.shop, { recursive: true });
  await world.relink();
  expect(await state()).toEqual([1, world.moved]);
});

test('a workspace follows its repository, and is discarded without a trace', async () => {
  const world = await movingWorld();
  const { workspace } = await world.run();
  world.write(`../state/workspaces/${workspace.id}/work.txt`, 'mine');
  world.move();
  await world.relink();
  expect(gitIn(world, workspace.path, 'status', '--short')).toBe('?? work.txt\n');
  expect((await world.run()).workspace).toEqual(workspace);
  await world.ok('DELETE', `/v1/workspaces/${workspace.id}?force=true`);
  expect(gitIn(world, world.moved, 'branch', '--list', 'bindery/*')).toBe('');
  expect(gitIn(world, world.moved, 'worktree', 'list')).not.toContain(workspace.id);
});

test('a launch finds its workspace after a move without a relink', async () => {
  const world = await movingWorld();
  const { workspace } = await world.run();
  world.move();
  expect((await world.run({ cwd: world.moved })).workspace).toEqual(workspace);
  expect(gitIn(world, workspace.path, 'status', '--short')).toBe('');
});

test('a workspace that was kept only because its repository had moved expires after the relink', async () => {
  const world = await movingWorld();
  const { workspace } = await world.run();
  world.move();
  world.clock.advance(2 * 3600_000);
  await cleanUpAbandonedAndExpired(world.server.app);
  expect(existsSync(workspace.path)).toBe(true);
  await world.relink();
  await cleanUpAbandonedAndExpired(world.server.app);
  expect(existsSync(workspace.path)).toBe(false);
});

test('sessions from before the move, and a Profile chosen before the project was registered, stay with it', async () => {
  const world = await movingWorld();
  const { write, prompt, answer } = claudeSession(world, { cwd: `${world.shop}/docs` });
  write(prompt('Hello'), answer());
  const { db } = world.server.app;
  saveProfileChoice(db, { place: world.shop, harness: 'claude', profile: 'coder' });
  world.move();
  await world.relink();
  expect((await world.get('/v1/sessions?project=shop')).items).toMatchObject([{ title: 'Hello' }]);
  expect(profileChoicesAt(db, world.moved)).toMatchObject([{ profile: 'coder' }]);
});

test('a relink that fails at any step of moving the backups is finished by the next', async () => {
  const world = await movingWorld();
  await world.sync('cursor');
  await world.sync('windsurf');
  let failures = 0;
  for (let step = 0, from = world.shop; failures === step; step++) {
    const to = `${world.shop}-${step}`;
    renameSync(from, to);
    from = to;
    let calls = 0;
    for (const name of ['renameSync', 'rmSync']) {
      const real = fs[name];
      vi.spyOn(fs, name).mockImplementation((path, ...rest) => {
        if (String(path).includes('/sync/') && calls++ >= step) throw new Error('Stopped');
        return real(path, ...rest);
      });
    }
    syncBuiltinESMExports();
    await relinkProject(world.server.app, to, 'shop').catch(() => failures++);
    vi.restoreAllMocks();
    syncBuiltinESMExports();
    await world.relink(to);
    expect([await world.restorable(), (await world.preview()).current], `step ${step}`).toEqual([2, true]);
  }
  expect(failures).toBeGreaterThan(8);
});
