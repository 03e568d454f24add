import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { processIdentityOf } from '../src/system/process-table';
import { sseEvents } from './client';
import { GITHUB_TOKEN } from './home';
import { createWorld, serveInProcess } from './world';

const start = (world, prompt, more = {}) => world.ok('POST', '/v1/launches', { profile: 'coder', prompt, ...more });
const run = (world, prompt, more = {}) => world.launch({ profile: 'coder', prompt, ...more });
const typesOf = (events) => events.map(({ type }) => type);

async function startHanging(world, prompt = 'hang') {
  const record = await start(world, prompt);
  for await (const { type } of sseEvents(await world.raw('GET', `/v1/launches/${record.id}/events`)))
    if (type === 'run.message') break;
  return record;
}

const survivors = (world) => JSON.parse(readFileSync(world.path('pids'), 'utf8')).filter(processIdentityOf);

describe('before anything starts', () => {
  test('a dry run gives the View that explain gives, and leaves no record', async () => {
    const world = await createWorld();
    const reply = await world.call('POST', '/v1/launches', { profile: 'reviewer', dryRun: true });
    expect([reply.status, reply.body]).toEqual([200, { dryRun: true, ...(await world.explain('profile=reviewer')) }]);
    expect((await world.get('/v1/launches')).items).toEqual([]);
  });

  test('a warning blocks only a strict launch', async () => {
    const world = await createWorld();
    rmSync(`${world.shop}/docs`, { recursive: true });
    const statusWith = async (strict) =>
      (await world.call('POST', '/v1/launches?wait=true', { profile: 'coder', prompt: 'hi', strict })).status;
    expect([
      await statusWith(undefined),
      await statusWith(['env-unset']),
      await statusWith(['path-missing']),
      await statusWith(true),
    ]).toEqual([201, 201, 409, 409]);
    const { body } = await world.call('POST', '/v1/launches', { profile: 'coder', prompt: 'hi', strict: true });
    expect(body.detail).toMatch(/^This launch is strict, so a warning blocks it\. .*docs does not exist\.$/);
  });

  test('a missing harness says how to install it', async () => {
    const world = await createWorld({ env: { PATH: '/nowhere' } });
    const reply = await world.call('POST', '/v1/launches', { profile: 'reviewer', prompt: 'hi' });
    expect(reply).toMatchObject({
      status: 409,
      body: { code: 'harness-missing', fix: expect.stringContaining('@openai/codex') },
    });
  });

  test('launches beyond the cap are refused until one ends', async () => {
    const world = await createWorld({ server: { maxLaunches: 2 } });
    const replies = await Promise.all(
      [1, 2, 3].map(() => world.call('POST', '/v1/launches', { profile: 'coder', prompt: 'hang' })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 429]);
    await world.ok('POST', `/v1/launches/${replies.find(({ status }) => status === 201).body.id}/cancel`);
    expect((await run(world, 'hi')).status).toBe('succeeded');
  });

  test('a session is resumed by one launch at a time, on its own harness', async () => {
    const world = await createWorld();
    const { id } = await run(world, 'hi');
    const resume = async (more) =>
      (await world.call('POST', '/v1/launches', { resume: id, prompt: 'hang', ...more })).body;
    expect((await resume({ harness: 'codex' })).code).toBe('resume-impossible');
    expect((await resume()).status).toBe('running');
    expect((await resume()).code).toBe('session-busy');
  });
});

describe('a harness that', () => {
  test('ignores SIGTERM is killed on cancel, with every process that it started', async () => {
    const world = await createWorld();
    const { id } = await startHanging(world, 'stubborn');
    expect(survivors(world)).toHaveLength(3);
    expect((await world.ok('POST', `/v1/launches/${id}/cancel`)).status).toBe('cancelled');
    await expect.poll(() => survivors(world)).toEqual([]);
    expect(existsSync(`${world.stateDir}/runs/${id}`)).toBe(false);
  });

  test('outlasts its timeout is ended likewise', async () => {
    const world = await createWorld();
    expect(await run(world, 'stubborn', { timeoutSeconds: 3 })).toMatchObject({
      status: 'failed',
      error: { code: 'timeout' },
    });
    await expect.poll(() => survivors(world)).toEqual([]);
  });

  test('crashes fails with its last words, redacted', async () => {
    const world = await createWorld();
    const record = await run(world, 'crash');
    expect(record).toMatchObject({
      status: 'failed',
      exitCode: 3,
      delivered: false,
      error: { message: expect.stringContaining('out of cheese near [redacted]') },
    });
    expect((await world.call('POST', `/v1/launches/${record.id}/cancel`)).status).toBe(409);
  });

  test('exits 0 without an answer has failed', async () => {
    expect(await run(await createWorld(), 'silent')).toMatchObject({ status: 'failed', exitCode: 0 });
  });

  test('cannot be executed fails with a fix', async () => {
    const world = await createWorld();
    world.write('../fake/claude', '#!/no/such/interpreter\n', 0o755);
    expect(await run(world, 'hi')).toMatchObject({ status: 'failed', error: { code: 'launch-failed' } });
  });

  test.each(['garbage', 'endless 40'])('prints %s is survived', async (prompt) => {
    expect(await run(await createWorld(), prompt)).toMatchObject({ status: 'succeeded', result: 'done' });
  });

  test('floods loses only its oldest output, and the stream says so', async () => {
    const world = await createWorld();
    const events = await world.events((await run(world, 'flood 3')).id);
    expect(typesOf(events.slice(0, 3))).toEqual(['run.started', 'stream.gap', 'run.message']);
    expect(events[1].payload.missed + events.length - 3).toBe(60);
    expect(events.at(-2).payload.text).toMatch(/^59 /);
  });
});

describe('output', () => {
  test('replays from Last-Event-ID, redacted', async () => {
    const world = await createWorld();
    const { id, sessionId } = await run(world, 'leak');
    expect(await world.events(id, { 'last-event-id': '1' })).toMatchObject([
      { id: 2, v: 1, type: 'run.message', runId: id, sessionId, payload: { text: 'token [redacted]' } },
      { id: 3, type: 'run.ended', payload: { status: 'succeeded' } },
    ]);
    expect(await world.events(id, { 'last-event-id': '3' })).toEqual([]);
  });

  test('outlives the server only with keepTranscript, and a stop cancels what runs', async () => {
    const world = await createWorld();
    const [kept, unkept] = [
      await run(world, `leak 0 ${GITHUB_TOKEN}`, { keepTranscript: true }),
      await run(world, 'leak'),
    ];
    const running = await startHanging(world);
    await world.close();
    expect(readdirSync(`${world.stateDir}/runs`)).toEqual([]);

    const again = await serveInProcess(world);
    expect(await again.get(`/v1/launches/${kept.id}`)).toMatchObject({
      prompt: 'leak 0 [redacted]',
      result: 'token [redacted]',
    });
    expect(typesOf(await again.events(kept.id))).toEqual(['run.started', 'run.message', 'run.ended']);
    expect(await again.get(`/v1/launches/${unkept.id}`)).not.toHaveProperty('result');
    expect(typesOf(await again.events(unkept.id))).toEqual(['run.started', 'stream.gap', 'run.ended']);
    expect(await again.get(`/v1/launches/${running.id}`)).toMatchObject({
      status: 'cancelled',
      error: { code: 'server-stopped' },
    });
  });
});

test('records are listed newest first, filtered and paged', async () => {
  const world = await createWorld();
  const ids = [(await run(world, 'hi')).id, (await run(world, 'crash')).id, (await run(world, 'hi')).id];
  const first = await world.get('/v1/launches?status=succeeded&limit=1');
  const second = await world.get(`/v1/launches?status=succeeded&limit=1&cursor=${first.next}`);
  expect([first.items[0].id, second.items[0].id, second.next]).toEqual([ids[2], ids[0], null]);
  expect(first.items[0].viewId).toBe(second.items[0].viewId);
});

test('prune keeps an old launch whose session has a later one, and deletes the other old ones', async () => {
  const world = await createWorld();
  const [alone, sessionless, continued] = [
    await world.launch({ profile: 'coder' }),
    await world.launch({ profile: 'coder' }),
    await world.launch({ profile: 'coder' }),
  ];
  world.clock.advance(10 * 86_400_000);
  const [later, laterWithoutSession] = [
    await world.launch({ profile: 'coder' }),
    await world.launch({ profile: 'coder' }),
  ];
  const setSession = world.server.app.db.$client.prepare('UPDATE launches SET session_id = ? WHERE id = ?');
  setSession.run('alone', alone.id);
  for (const { id } of [continued, later]) setSession.run('continued', id);
  for (const { id } of [sessionless, laterWithoutSession]) setSession.run(null, id);
  expect(await world.ok('POST', '/v1/prune', { olderThan: '5d' })).toMatchObject({ launches: 2 });
  const { items } = await world.get('/v1/launches');
  expect(items.map(({ id }) => id)).toEqual([laterWithoutSession.id, later.id, continued.id]);
});
