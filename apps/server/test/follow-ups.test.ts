import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorld } from './world';

const refusal = async (world, request) => (await world.call('POST', '/v1/launches', { prompt: 'hi', ...request })).body;

async function worldWithTwin() {
  const world = await createWorld();
  await world.apply({ projects: [{ id: 'shop-prod', root: world.shop, bindings: { staging: 'server-b' } }] });
  return world;
}

test('a follow-up keeps its project, strictness and transcript, unless it turns them off', async () => {
  const world = await worldWithTwin();
  const options = { strict: ['path-missing'], keepTranscript: true };
  const first = await world.launch({ profile: 'coder', project: 'shop-prod', ...options });
  const second = await world.launch({ resume: first.id, prompt: 'again' });
  expect(second).toMatchObject({ project: 'shop-prod', prompt: 'again', options, notices: [] });

  await world.apply({ knowledge: [{ id: 'gone', path: '~/gone', global: true }] });
  expect((await refusal(world, { resume: second.id })).code).toBe('path-missing');
  const third = await world.launch({ resume: second.id, strict: false, keepTranscript: false });
  const fourth = await world.launch({ resume: third.id });
  expect([third.prompt, fourth.prompt, fourth.status]).toEqual([undefined, undefined, 'succeeded']);
});

test("a follow-up says when it goes without its launch's overlay", async () => {
  const world = await createWorld();
  const overlay = { bindings: { staging: 'server-b' } };
  const first = await world.launch({ profile: 'coder', overlay });
  expect((await world.launch({ resume: first.id })).notices).toMatchObject([{ code: 'overlay-ended' }]);
  expect(await world.launch({ resume: first.id, overlay: first.options.overlay })).toMatchObject({
    notices: [],
    digest: first.digest,
  });
});

test('after a move, the advice leads to a resume in the new folder', async () => {
  const world = await createWorld();
  const first = await world.launch({ profile: 'coder' });
  const moved = world.path('projects/moved');
  renameSync(world.shop, moved);
  for (const cwd of [undefined, moved])
    expect((await refusal(world, { resume: first.id, cwd })).fix).toBe('Run "bindery relink shop" in its new folder.');

  await world.ok('POST', '/v1/projects/shop/relink', { cwd: moved });
  for (const cwd of [undefined, moved])
    expect(await world.launch({ resume: first.id, cwd })).toMatchObject({ cwd: moved, sessionId: first.sessionId });
  expect(await refusal(world, { resume: first.id, cwd: world.shop })).toMatchObject({
    detail: expect.stringContaining(`belongs to claude in ${moved}`),
    fix: 'Leave out harness and cwd.',
  });
});

test('on-demand texts stay while any launch runs, and go with the last', async () => {
  const world = await createWorld();
  await world.apply({ instructions: [{ id: 'rare', text: 'RARE', load: 'on-demand', global: true }] });
  const { id } = await world.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'hang' });
  await world.launch({ profile: 'coder' });
  const texts = `${world.stateDir}/texts`;
  const read = (folder) => readFileSync(`${texts}/${folder}/on-demand/instruction-rare.md`, 'utf8');
  expect(readdirSync(texts).map(read)).toEqual(['RARE\n']);
  await world.ok('POST', `/v1/launches/${id}/cancel`);
  expect(existsSync(texts)).toBe(false);
});

test('an overlay that is brought back keeps its place below a later one', async () => {
  const world = await createWorld();
  const add = (fields) => world.call('POST', '/v1/overlays', { project: 'shop', ...fields });
  const { id, ...first } = (await add({ ttl: '1h', facts: { colour: 'red' } })).body;
  world.clock.advance(1000);
  await add({ ttl: '1h', facts: { colour: 'blue' } });
  const { digest } = await world.explain();
  await world.ok('DELETE', `/v1/overlays/${id}`);
  expect((await add(first)).body).toMatchObject(first);
  expect((await world.explain()).digest).toBe(digest);
  expect((await add({ ...first, createdAt: '2099-01-01T00:00:00Z' })).status).toBe(422);
});

test('last is the latest launch of the project, or of the Profile that is named, and its model carries over', async () => {
  const world = await createWorld();
  const follow = (request) => world.launch({ resume: 'last', project: 'shop', profile: undefined, ...request });
  await expect(follow()).rejects.toThrow(/No launch in shop has a session/);
  await world.apply({ projects: [{ id: 'blog', root: '~/kb' }], profiles: [{ id: 'other', model: 'small' }] });
  const first = await world.launch({ project: 'shop', profile: 'other', model: 'large' });
  const second = await world.launch({ project: 'shop', profile: 'coder' });
  await world.launch({ project: 'blog', profile: 'coder' });

  expect((await follow()).resumedFrom).toBe(second.id);
  const { resumedFrom, viewId } = await follow({ profile: 'other' });
  expect(resumedFrom).toBe(first.id);
  expect((await world.get(`/v1/views/${viewId}`)).plan.args).toContain('--model=large');
});
