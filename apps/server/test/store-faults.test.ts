// The store fails while a request or a launch is under way.
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { mustRun, start, withStory } from '../../../e2e/command';
import { createHome } from './home';
import { createWorld } from './world';

/** Returns the function that unlocks it. */
function lockStore({ stateDir }) {
  const other = new Sqlite(`${stateDir}/bindery.db`);
  other.exec('BEGIN IMMEDIATE');
  onTestFinished(() => void other.close());
  return () => other.close();
}

function fillStore({ server }) {
  const { $client: store } = server.app.db;
  store.pragma(`max_page_count = ${store.pragma('page_count', { simple: true })}`);
  return () => store.pragma('max_page_count = 100000');
}

const SLOW = { timeout: 30_000 };

test('only the write waits for a locked store', async () => {
  const world = await createWorld();
  const unlock = lockStore(world);
  let isAnswered = false;
  const writing = world.call('PUT', '/v1/resources/x', { type: 'server' }).finally(() => (isAnswered = true));
  for (const path of ['/v1/health', '/v1/explain?profile=coder', '/v1/health']) await world.get(path);
  await world.ok('POST', '/v1/auth/codes');
  expect(isAnswered).toBe(false);
  unlock();
  expect((await writing).status).toBe(201);
});

test('a write that waits in vain says why', async () => {
  const world = await createWorld({ server: { lockWaitMs: 50 } });
  lockStore(world);
  expect(await world.call('PUT', '/v1/resources/x', {})).toMatchObject({ status: 503, body: { code: 'store-busy' } });
});

test.each([
  ['locked', lockStore],
  ['full', fillStore],
])(
  'a store that is %s as a launch ends costs no answer, and gets the record later',
  async (cause, spoil) => {
    const world = await createWorld();
    const ending = world.launch({ profile: 'coder', prompt: 'wait', keepTranscript: true });
    await expect.poll(async () => (await world.get('/v1/launches')).items[0]?.sessionId, SLOW).toBeTruthy();
    const mend = spoil(world);
    world.write('go', '');
    const answer = await ending;
    expect(answer).toMatchObject({
      status: 'succeeded',
      result: expect.stringMatching(/^word word/),
      notices: [{ code: 'record-unsaved', message: expect.stringContaining(cause) }],
    });
    mend();
    await expect
      .poll(() => world.get(`/v1/launches/${answer.id}`), SLOW)
      .toMatchObject({ status: 'succeeded', result: answer.result, delivered: true, notices: [] });
    expect(await (await world.raw('GET', `/v1/launches/${answer.id}/events`)).text()).toMatch(
      /run.message[^]*run.ended/,
    );
  },
  60_000,
);

test('run prints its answer though the store is locked, and the next command closes the record', async () => {
  const home = await withStory(await createHome());
  const latest = async () => JSON.parse(await mustRun(home, ['launches', '--json'])).items[0];
  const { child, ended } = start(home, ['run', 'coder', '-p', 'wait']);
  child.stdin.end();
  await expect.poll(async () => (await latest())?.sessionId, SLOW).toBeTruthy();
  const unlock = lockStore(home);
  home.write('go', '');
  expect(await ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^word word/),
    stderr: expect.stringContaining('its record could not be closed yet'),
  });
  unlock();
  expect(await latest()).toMatchObject({ status: 'succeeded', delivered: true, exitCode: 0 });
}, 60_000);
