import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanUpAbandonedAndExpired } from '../src/core/launch/clean-up';
import { commitAll, gitIn, snapshot } from './home';
import { createWorld, serveInProcess } from './world';

async function leasingWorld(workspace) {
  const world = await createWorld();
  world.write('projects/shop/.gitignore', '*.log\n');
  commitAll(world);
  await world.patch('profiles/coder', { workspace });
  return {
    ...world,
    run: (more) => world.launch({ profile: 'coder', ...more }),
    states: async () => (await world.get('/v1/workspaces')).items.map(({ state }) => state),
    wait(minutes) {
      world.clock.advance(minutes * 60_000);
      return cleanUpAbandonedAndExpired(world.server.app);
    },
  };
}

test("a thread workspace has the project's View, is gone after its launch, and comes back for a resume", async () => {
  const world = await leasingWorld('thread');
  const before = snapshot(world.shop, /^\.git\//);
  const [first, second] = await Promise.all([world.run({ cwd: `${world.shop}/docs` }), world.run()]);
  expect(first).toMatchObject({
    status: 'succeeded',
    project: 'shop',
    cwd: `${first.workspace.path}/docs`,
    askedIn: `${world.shop}/docs`,
  });
  expect(second.workspace.path).not.toBe(first.workspace.path);
  expect((await world.get(`/v1/views/${first.viewId}`)).plan.text).toContain(`${first.workspace.path}/docs`);
  expect([
    await world.states(),
    existsSync(first.workspace.path),
    gitIn(world, world.shop, 'branch', '--list', 'bindery/*'),
  ]).toEqual([[], false, '']);
  expect(snapshot(world.shop, /^\.git\//)).toEqual(before);
  expect((await world.launch({ resume: first.id })).cwd).toBe(first.cwd);
  expect((await world.run({ workspace: 'none' })).cwd).toBe(world.shop);
});

test('launches in workspaces share one stored View, and each is served with its own folder', async () => {
  const world = await leasingWorld('thread');
  const launches = [await world.run(), await world.run()];
  const stored = world.server.app.db.$client.prepare('SELECT id FROM views').pluck().all();
  expect(stored).toHaveLength(1);
  for (const launch of launches) {
    const { id, viewId, digest, workspace } = launch;
    const reply = await world.call('GET', `/v1/views/${viewId}?content=true`);
    expect(reply.body).toMatchObject({ digest, project: { cwd: workspace.path }, plan: { cwd: workspace.path } });
    expect(reply.text).not.toContain('bindery-blank');
    expect(launch).not.toHaveProperty('viewValues');
    expect((await world.events(id))[0].payload.viewId).toBe(viewId);
  }
  const { a, b } = await world.get(`/v1/diff?a=launch:${launches[0].id}&b=launch:${launches[1].id}`);
  expect([a.project.cwd, b.project.cwd]).toEqual(launches.map(({ cwd }) => cwd));
  expect((await world.call('GET', `/v1/views/${stored[0]}`)).status).toBe(404);
});

test('an assistant workspace is reused until it has been idle an hour, or is a day old', async () => {
  const world = await leasingWorld('assistant');
  const { workspace } = await world.run();
  await world.wait(59);
  expect((await world.run()).workspace).toEqual(workspace);
  await world.wait(59);
  expect(await world.states()).toEqual(['leased']);
  await world.wait(1);
  expect([await world.states(), existsSync(workspace.path)]).toEqual([[], false]);

  await world.patch('profiles/coder', { workspace: { scope: 'assistant', idle: '20h' } });
  await world.run();
  await world.wait(19 * 60);
  await world.run();
  await world.wait(5 * 60);
  expect(await world.states()).toEqual([]);
});

test('a lease survives a restart, and expires while no server runs', async () => {
  const world = await leasingWorld({ cleanOnExit: false });
  const { workspace } = await world.run();
  await world.close();
  const restart = async () => {
    const { anonymous, close } = await serveInProcess(world);
    const { items } = await anonymous.get('/v1/workspaces');
    await close();
    return items;
  };
  expect(await restart()).toMatchObject([{ id: workspace.id, state: 'leased', expiresAt: '2026-12-25T12:05:00.000Z' }]);
  world.clock.now = new Date('2026-12-25T12:05:00Z');
  expect(await restart()).toEqual([]);
});

test('nothing removes a running workspace, and a second launch cannot share it', async () => {
  const world = await leasingWorld('assistant');
  const { id, workspace } = await world.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'hang' });
  await world.wait(48 * 60);
  await world.ok('POST', '/v1/workspaces/prune');
  expect((await world.call('DELETE', `/v1/workspaces/${workspace.id}?force`)).body.code).toBe('workspace-busy');
  expect((await world.call('POST', '/v1/launches', { profile: 'coder', prompt: 'x' })).body.code).toBe(
    'workspace-busy',
  );
  await world.ok('POST', `/v1/launches/${id}/cancel`);

  await world.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'hang', workspace: 'none', cwd: workspace.path });
  await world.ok('POST', '/v1/workspaces/prune');
  expect([await world.states(), existsSync(workspace.path)]).toEqual([['running'], true]);
});

const commit = (git) => git('commit', '--allow-empty', '-m', 'work');
test.each([
  ['1 uncommitted change', (_, write) => write('AGENTS.md')],
  ['1 uncommitted change', (git, write) => [write('new.txt'), git('add', '.')]],
  ['1 untracked path', (git, write) => [git('config', 'status.showUntrackedFiles', 'no'), write('new.txt')]],
  ['1 ignored path', (_, write) => write('build.log')],
  [
    '1 file that git is told not to watch',
    (git, write) => [git('update-index', '--assume-unchanged', 'AGENTS.md'), write('AGENTS.md')],
  ],
  ['1 unmerged commit', commit],
  ['1 unmerged commit', (git) => [git('switch', '--detach'), commit(git)]],
  ['1 unmerged commit', (git) => [git('switch', '-c', 'feature'), commit(git)]],
  ['1 unmerged commit', (git, _, path) => [commit(git), rmSync(path, { recursive: true })]],
  ['files that git could not check', (_, write) => write('.git')],
  ['files that git could not check', (_, __, path) => rmSync(join(path, '.git'))],
])('a workspace with %s outlasts expiry and prune, until it is discarded (%#)', async (work, make) => {
  const world = await leasingWorld('assistant');
  const { id, path } = (await world.run()).workspace;
  make(
    (...args) => gitIn(world, path, ...args),
    (name) => writeFileSync(join(path, name), 'work'),
    path,
  );
  const files = () => existsSync(path) && snapshot(path);
  const before = files();
  await world.wait(61);
  expect(await world.ok('POST', '/v1/workspaces/prune')).toMatchObject({
    removed: [],
    kept: [{ state: 'kept', keptFor: [expect.stringContaining(work)] }],
  });
  expect((await world.call('DELETE', `/v1/workspaces/${id}`)).body.code).toBe('workspace-kept');
  expect(files()).toEqual(before);
  await world.ok('DELETE', `/v1/workspaces/${id}?force`);
  expect([await world.states(), existsSync(path)]).toEqual([[], false]);
});

test('a forced discard that fails says why, and can be tried again', async () => {
  const world = await leasingWorld('assistant');
  const { id } = (await world.run()).workspace;
  const folder = `${world.stateDir}/workspaces`;
  renameSync(folder, `${folder}-aside`);
  writeFileSync(folder, '');
  const { body } = await world.call('DELETE', `/v1/workspaces/${id}?force`);
  expect([body.code, body.detail]).toEqual(['workspace-kept', expect.stringContaining('ENOTDIR')]);
  rmSync(folder);
  await world.ok('DELETE', `/v1/workspaces/${id}?force`);
  expect(await world.states()).toEqual([]);
});

test('a folder deleted by hand comes back with its commits, and once those are merged, prune takes it', async () => {
  const world = await leasingWorld('assistant');
  const { id, path, branch } = (await world.run()).workspace;
  commit((...args) => gitIn(world, path, ...args));
  rmSync(path, { recursive: true });
  expect((await world.run()).cwd).toBe(path);
  expect(gitIn(world, path, 'log', '-1', '--format=%s')).toBe('work\n');
  gitIn(world, world.shop, 'merge', branch);
  expect((await world.ok('POST', '/v1/workspaces/prune')).removed).toEqual([id]);
});

test('a launch that cannot have a workspace says why, and leaves none behind', async () => {
  const world = await createWorld();
  const refusal = async (cwd) =>
    (await world.call('POST', '/v1/launches', { profile: 'coder', prompt: 'x', workspace: 'thread', cwd })).body.detail;
  expect(await refusal(world.path('kb'))).toContain('in no repository');
  world.write('projects/shop/new/file', '');
  expect(await refusal(`${world.shop}/new`)).toContain('new is not committed');
  expect((await world.get('/v1/workspaces')).items).toEqual([]);
});

test('held files are named as they are, and a quote in its name hides no unwatched one', async () => {
  const world = await leasingWorld('assistant');
  world.write('projects/shop/say "hi".txt', 'old');
  commitAll(world);
  const { id, path } = (await world.run()).workspace;
  gitIn(world, path, 'update-index', '--assume-unchanged', 'say "hi".txt');
  for (const name of ['say "hi".txt', 'größe 1.txt']) writeFileSync(join(path, name), 'work');
  expect((await world.get(`/v1/workspaces/${id}`)).work).toEqual([
    { kind: 'untracked', name: 'größe 1.txt' },
    { kind: 'unwatched', name: 'say "hi".txt' },
  ]);
});

test.each([
  ['remove', [], false],
  ['remove', ['mine.txt'], true],
  ['discard', ['mine.txt'], false],
])('after a %s that was killed half way, with %j added, work is kept: %s', async (step, added, isKept) => {
  const world = await leasingWorld('assistant');
  const { path } = (await world.run()).workspace;
  writeFileSync(`${path}.unfinished`, step);
  rmSync(join(path, 'CLAUDE.md'));
  for (const name of added) writeFileSync(join(path, name), 'mine');
  expect((await world.run()).workspace.path).toBe(path);
  expect(gitIn(world, path, 'status', '--short')).toBe(isKept ? ' D CLAUDE.md\n?? mine.txt\n' : '');
  expect(existsSync(`${path}.unfinished`)).toBe(false);
});

test('no agent runs in a workspace that git no longer knows', async () => {
  const world = await leasingWorld('assistant');
  const { id, path } = (await world.run()).workspace;
  rmSync(join(world.shop, '.git/worktrees', id, 'index'));
  await expect(world.run()).rejects.toThrow(`workspace discard ${id} --force`);
  expect(existsSync(join(path, 'CLAUDE.md'))).toBe(true);
});
