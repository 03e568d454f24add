import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bindery, mustRun } from '../../../e2e/command';
import { commitAll, gitIn } from './home';
import { RULE, syncWorld, treeOf } from './sync-world';
import { createWorld } from './world';

test('a sync writes, and a restore undoes, only what was previewed', async () => {
  const world = await syncWorld();
  const stale = await world.preview('cursor');
  await world.patch('projects/shop', { facts: { test: 'tox' } });
  await world.expectRefusal({ hosts: ['cursor'], hash: stale.hash }, 'sync-changed');
  const { hash } = await world.preview('cursor');
  expect((await world.attempt({ hosts: ['cursor'], write: true, hash })).status).toBe(200);

  const undoing = (await world.attempt({ restore: true })).body;
  expect(undoing.hosts).toEqual(['cursor']);
  await world.expectRefusal({ restore: true, hosts: ['cline'] }, 'was for cursor, not for cline');
  await world.sync('cline');
  await world.expectRefusal({ restore: true, hash: undoing.hash }, 'sync-changed');
  await world.restore();
  world.write(RULE, 'Mine now.');
  expect((await world.attempt({ restore: true })).body.files[0]).toMatchObject({ action: 'refuse', diff: '' });
});

test('sync takes the named one of two projects with one root, and its restore can be previewed', async () => {
  const world = await syncWorld();
  await world.apply({ projects: [{ id: 'shop-prod', root: '~/projects/shop', facts: { stage: 'production' } }] });
  const run = (...args) => mustRun(world, ['sync', '--project', 'shop-prod', ...args], { cwd: world.home });
  expect(await run('cursor', '--yes')).toContain('"bindery sync --restore --project shop-prod" undoes it');
  expect(world.read(RULE)).toContain('stage: production');
  const before = treeOf(world.home);
  expect(await run('--restore', '--dry-run')).toMatch(/delete \S+bindery.mdc[^]*would undo the last sync of cursor/);
  expect(treeOf(world.home)).toEqual(before);
  expect(await run('--restore')).toContain('delete .cursor/rules/bindery.mdc');
  expect(existsSync(world.path(RULE))).toBe(false);
}, 90_000);

async function withWorkspaces() {
  const world = await createWorld();
  commitAll(world);
  await world.apply({ projects: [{ id: 'blog', root: '~/projects/shop/docs' }] });
  const lease = async (project) =>
    (await world.launch({ profile: project === 'shop' ? 'coder' : 'writer', project, workspace: 'assistant' }))
      .workspace;
  await world.apply({ profiles: [{ id: 'writer' }] });
  return { world, shop: await lease('shop'), blog: await lease('blog') };
}

test('a prune or a discard is refused once a workspace holds something that was not shown', async () => {
  const { world, shop, blog } = await withWorkspaces();
  const { removed: ids } = await world.ok('POST', '/v1/workspaces/prune', { dryRun: true });
  expect(ids.toSorted()).toEqual([shop.id, blog.id].sort());
  writeFileSync(`${shop.path}/notes.txt`, 'work');
  expect((await world.call('POST', '/v1/workspaces/prune', { ids })).body.code).toBe('workspace-changed');

  const { hash, work } = await world.get(`/v1/workspaces/${shop.id}`);
  expect(work).toEqual([{ kind: 'untracked', name: 'notes.txt' }]);
  gitIn(world, shop.path, 'commit', '--allow-empty', '-m', 'New work');
  expect((await world.call('DELETE', `/v1/workspaces/${shop.id}?force&hash=${hash}`)).body).toMatchObject({
    code: 'workspace-changed',
    detail: expect.stringContaining('1 untracked path, 1 unmerged commit'),
  });
  expect(await world.get('/v1/workspaces?limit=1')).toMatchObject({ total: 2, items: [{ state: 'leased' }] });
  expect([existsSync(shop.path), existsSync(blog.path)]).toEqual([true, true]);
});

test('the workspace commands name what they remove, and keep to --project', async () => {
  const { world, shop, blog } = await withWorkspaces();
  const run = (...args) => mustRun(world, ['workspace', ...args]);
  expect(await run('prune', '--project', 'blog', '--dry-run')).toContain(`Would remove 1 workspace:\n${blog.id}`);
  expect(await run('prune', '--project', 'blog')).toContain(`Removed 1 workspace:\n${blog.id}`);
  expect([existsSync(shop.path), existsSync(blog.path)]).toEqual([true, false]);

  writeFileSync(`${shop.path}/notes.txt`, 'work');
  gitIn(world, shop.path, 'commit', '--allow-empty', '-m', 'New work');
  expect((await bindery(world, ['workspace', 'discard', shop.id, '--force', '--project', 'blog'])).code).not.toBe(0);
  const named = /commit +\w+ New work\n +untracked +notes.txt/;
  expect(await run('discard', shop.id, '--force', '--dry-run')).toMatch(named);
  expect(await run('discard', shop.id, '--force')).toMatch(named);
  expect(existsSync(shop.path)).toBe(false);
}, 90_000);
