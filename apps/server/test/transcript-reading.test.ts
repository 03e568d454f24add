import Sqlite from 'better-sqlite3';
import { appendFileSync, mkdirSync, readdirSync, rmSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { readTranscripts } from '../src/core/usage/reading/read';
import { knownToken } from './home';
import { asLines, claudeSession } from './transcripts';
import { createWorld } from './world';

const ONE_ANSWER = { inputTokens: 100, cachedInputTokens: 10, outputTokens: 5, costUsd: null };
const codesIn = ({ notices }) => notices.map(({ code }) => code);

test('a half-written line waits, and only new bytes are read', async () => {
  const world = await createWorld();
  const { write, prompt, answer, file } = claudeSession(world);
  const path = write(prompt('Café ☕'), answer());
  const next = Buffer.from(asLines([{ ...answer(), note: '订单' }]));
  appendFileSync(path, next.subarray(0, -5));
  const early = await world.get('/v1/sessions');
  expect(early.items).toMatchObject([{ title: 'Café ☕', usage: ONE_ANSWER, branch: 'main', project: 'shop' }]);
  expect(early.notices).toMatchObject([{ code: 'transcript-unfinished', message: expect.stringContaining(file) }]);

  appendFileSync(path, next.subarray(-5));
  const progress = [];
  await readTranscripts(world.server.app, { onProgress: ({ doneBytes }) => progress.push(doneBytes) });
  await readTranscripts(world.server.app, { onProgress: ({ doneBytes }) => progress.push(doneBytes) });
  expect(progress).toEqual([next.length]);
  expect(await world.get('/v1/sessions')).toMatchObject({ items: [{ usage: { inputTokens: 200 } }], notices: [] });
});

test('a huge line, a damaged one, an unknown row and a newer format are counted, and the rest is read', async () => {
  const world = await createWorld();
  const { write, append, prompt, answer, row } = claudeSession(world);
  const path = write(prompt('Hello'), row('hologram'), row('hologram'));
  truncateSync(path, statSync(path).size + 100 * 1024 * 1024);
  appendFileSync(path, '\n{"type":\n[]\n\n');
  append({ ...answer(), version: '3.0.0' });
  await readTranscripts(world.server.app);
  const { items, notices } = await world.get('/v1/sessions');
  expect(items).toMatchObject([{ title: 'Hello', usage: ONE_ANSWER }]);
  expect(notices.map(({ message }) => message.split(':')[0])).toEqual([
    'Skipped 1 row of more than 8 MiB',
    'Skipped 2 damaged rows',
    'Skipped 2 rows of an unknown kind',
    'Read 1 transcript in a newer format only as far as it is understood',
  ]);
});

test('counts outlive the file, and a title does not', async () => {
  const world = await createWorld();
  const { write, prompt, answer, row } = claudeSession(world);
  const path = write(prompt(`Use ${knownToken()}\n now`), answer(['Skill', { skill: 'tidy' }]), row('hologram'));
  expect((await world.get('/v1/sessions')).items[0].title).toMatch(/^Use \[redacted\S*\] now$/);
  rmSync(path);
  expect(await world.get('/v1/sessions')).toMatchObject({
    items: [{ title: null, usage: ONE_ANSWER, used: [{ kind: 'skill', name: 'tidy', count: 1 }] }],
    notices: [],
  });
});

test('a file that is written anew is read anew, and nothing in it counts twice', async () => {
  const world = await createWorld();
  const { write, prompt, answer, id } = claudeSession(world);
  const [question, first] = [prompt('First'), answer()];
  write(question, first);
  await world.get('/v1/sessions');
  write({ type: 'custom-title', customTitle: 'Early', sessionId: id }, question, first, answer());
  expect((await world.get('/v1/sessions')).items).toMatchObject([{ title: 'Early', usage: { inputTokens: 200 } }]);
});

test('what a format does not give is unknown, and a session without a question is not listed', async () => {
  const world = await createWorld();
  const silent = claudeSession(world);
  silent.write(silent.prompt('Hello'), silent.row('assistant', { message: { id: 'a', content: [] } }));
  const empty = claudeSession(world);
  empty.write(empty.skills('tidy'), empty.prompt('<command-name>/clear</command-name>'));
  expect((await world.get('/v1/sessions')).items).toMatchObject([{ sessionId: silent.id, usage: null }]);
  expect((await world.get('/v1/usage')).total).toEqual({ sessions: 1, sessionsWithCost: 0, usage: null });
});

test.each([
  ['is known', true, 0.5],
  ['is gone', false, null],
])('a fork whose original %s has only its own tokens and cost', async (_, keepsOriginal, costUsd) => {
  const world = await createWorld();
  const original = claudeSession(world);
  const shared = [original.prompt('Original'), original.answer()];
  if (keepsOriginal) original.write(...shared, original.cost(2));
  const fork = claudeSession(world, { at: world.clock.now.getTime() - 60_000 });
  const queued = { ...fork.row('queue-operation'), uuid: undefined };
  fork.write(queued, ...shared, fork.prompt('Fork'), fork.answer(), fork.cost(2.5));
  expect((await world.get('/v1/sessions')).items[0]).toMatchObject({
    title: 'Fork',
    usage: { ...ONE_ANSWER, costUsd },
  });
});

test('tokens that only the running total has are added, and none counts twice', async () => {
  const world = await createWorld();
  const { write, append, prompt, answer, cost, file } = claudeSession(world);
  const total = (usd, inputTokens) => ({
    ...cost(usd),
    modelUsage: { large: { inputTokens, outputTokens: 1 }, small: { cacheCreationInputTokens: 30 } },
  });
  const usage = async () => (await world.get('/v1/sessions')).items[0].usage;
  write(prompt('Hello'), answer(), total(1, 200));
  world.write(file.replace('.jsonl', '/subagents/agent-late.jsonl'), asLines([answer()]));
  expect(await usage()).toEqual({ inputTokens: 230, cachedInputTokens: 20, outputTokens: 10, costUsd: 1 });
  append(prompt('Resumed'), answer(), total(2, 350));
  expect(await usage()).toMatchObject({ inputTokens: 380, costUsd: 2 });
});

test('a failed write changes no file, and a session after /clear belongs to the launch that ran', async () => {
  const world = await createWorld();
  const launch = await world.launch({ project: 'shop', profile: 'coder' });
  const start = Date.parse(launch.startedAt);
  const times = { mode: 'interactive', ended_at: new Date(start + 600_000).toISOString() };
  world.server.app.db.$client.prepare('UPDATE launches SET mode = :mode, ended_at = :ended_at').run(times);
  const sessions = [launch.sessionId, undefined].map((id, index) =>
    claudeSession(world, { id, at: start + index * 60_000 }),
  );
  const elsewhere = claudeSession(world, { cwd: world.path('kb'), at: start });
  const later = claudeSession(world, { at: start + 700_000 });
  for (const [index, { write, prompt, answer, row }] of [...sessions, elsewhere, later].entries()) {
    const asked = prompt(`Prompt ${index}`);
    const edits = answer(['Edit', { file_path: `kept${index}.txt` }], ['Write', { file_path: 'denied.txt' }]);
    const content = edits.message.content.map(({ id }, at) => ({
      type: 'tool_result',
      tool_use_id: id,
      is_error: at > 0,
    }));
    utimesSync(write(asked, edits, row('user', { message: { content } })), world.clock.now, world.clock.now);
  }
  const record = await world.get(`/v1/launches/${launch.id}`);
  expect(record).toMatchObject({
    title: 'Prompt 0',
    changedFiles: ['kept0.txt', 'kept1.txt'],
    usage: { inputTokens: 200 },
  });

  const open = await world.anonymous.get(`/v1/launches/${launch.id}`);
  expect([open.title, open.changedFiles, open.usage]).toEqual([undefined, undefined, record.usage]);
  expect((await world.get('/v1/launches?q=PROMPT+kept1')).items).toHaveLength(1);
  expect((await world.get('/v1/launches?q=wombat')).items).toEqual([]);
  expect((await world.anonymous.get('/v1/launches?q=prompt')).items).toEqual([]);
});

test("a headless launch that has yet to name its session does not take another's in its folder", async () => {
  const world = await createWorld();
  const launch = await world.launch({ project: 'shop', profile: 'coder' });
  const { $client: store } = world.server.app.db;
  store.prepare("UPDATE launches SET status = 'running', session_id = NULL, ended_at = NULL").run();
  const other = claudeSession(world, { at: Date.parse(launch.startedAt) });
  utimesSync(other.write(other.prompt('Not ours'), other.answer()), world.clock.now, world.clock.now);
  expect(await world.get(`/v1/launches/${launch.id}`)).toMatchObject({ usage: null });
  expect((await world.get('/v1/sessions')).items).toMatchObject([{ title: 'Not ours', launches: [] }]);
});

test('an older Codex, which only repeats its running total, is counted once for each request', async () => {
  const world = await createWorld();
  const row = (type, payload) => ({ timestamp: world.clock.now.toISOString(), type, payload });
  const count = (total) =>
    row('event_msg', {
      type: 'token_count',
      info: {
        total_token_usage: { total_tokens: total },
        last_token_usage: { input_tokens: 110, cached_input_tokens: 10, output_tokens: 5 },
      },
    });
  const asked = row('event_msg', { type: 'user_message', message: 'Hello' });
  const rows = [row('session_meta', { id: 'old', cwd: world.shop }), asked, count(115), count(115), count(230)];
  world.write('.codex/sessions/2026/12/25/rollout-old.jsonl', asLines(rows));
  expect((await world.get('/v1/sessions')).items).toMatchObject([{ title: 'Hello', usage: { inputTokens: 200 } }]);
});

test("OpenCode's database is tried again after a lock or a changed layout, and is left as it was", async () => {
  const world = await createWorld();
  const folder = world.path('.local/share/opencode');
  mkdirSync(folder, { recursive: true });
  const own = new Sqlite(`${folder}/opencode.db`);
  onTestFinished(() => own.close());
  own.exec('CREATE TABLE session (id, parent_id, directory, title, version, time_created)');
  expect(codesIn(await world.get('/v1/usage'))).toEqual(['transcript-newer']);

  const now = world.clock.now.getTime();
  const data = JSON.stringify({ role: 'assistant', cost: 0.5, tokens: { input: 7, output: 1, reasoning: 2 } });
  own.exec(`
    CREATE TABLE message (id, session_id, time_created, time_updated, data); CREATE TABLE part (id, message_id, data);
    INSERT INTO session VALUES ('s', NULL, '/', 'Title', '1.19.5', ${now}); INSERT INTO part VALUES ('p', 'm7', '{"cut');
    WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 450)
    INSERT INTO message SELECT 'm' || i, 's', ${now}, ${now}, '${data}' FROM n;
    BEGIN EXCLUSIVE`);
  expect(codesIn(await world.get('/v1/usage'))).toEqual(['transcript-locked']);
  own.exec('COMMIT; PRAGMA journal_mode = WAL').close();
  const { total, notices } = await world.get('/v1/usage');
  expect([total.usage, notices]).toMatchObject([{ inputTokens: 3150, outputTokens: 1350, costUsd: 225 }, []]);
  expect(readdirSync(folder)).toEqual(['opencode.db']);
});

test('a locked store fails no page, and the counts follow later', async () => {
  const world = await createWorld();
  const { write, prompt, answer } = claudeSession(world);
  write(prompt('Hello'), answer());
  const other = new Sqlite(`${world.stateDir}/bindery.db`).exec('BEGIN IMMEDIATE');
  expect(codesIn(await world.get('/v1/sessions'))).toEqual(['counts-behind']);
  other.close();
  expect(await world.get('/v1/sessions')).toMatchObject({ items: [{ usage: ONE_ANSWER }], notices: [] });
});
