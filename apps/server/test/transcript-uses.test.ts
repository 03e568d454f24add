// Uses and offers that no plain tool call shows. The rows are cut down from those of the real programs.
import { harnessById } from '@bindery/engine';
import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asLines, claudeSession } from './transcripts';
import { createWorld } from './world';

const usedIn = ({ used }) => used.map(({ kind, name, count }) => `${kind} ${name} ${count}`);
const latestSession = async (world) => (await world.get('/v1/sessions')).items[0];
const deferred = (session, addedNames, pendingMcpServers = []) =>
  session.row('attachment', { attachment: { type: 'deferred_tools_delta', addedNames, pendingMcpServers } });

test.each([
  ['typed', []],
  ['called', [['Skill', { skill: 'audit' }]]],
])('a skill that runs in a subagent is used once when it is %s, and so is its agent', async (_, calls) => {
  const world = await createWorld();
  const { write, prompt, answer, file } = claudeSession(world);
  write(prompt('/audit now'), answer(...calls));
  const atWork = () => ({ ...answer(), agentId: 'a1', attributionSkill: 'audit' });
  world.write(file.replace('.jsonl', '/subagents/agent-a1.meta.json'), { agentType: 'scout' });
  world.write(file.replace('.jsonl', '/subagents/agent-a1.jsonl'), asLines([atWork(), atWork()]));
  expect(usedIn(await latestSession(world))).toEqual(['skill audit 1', 'subagent scout 1']);
});

test.each([
  ['claude', { type: 'agent-setting', agentSetting: 'scout' }],
  ['copilot', { type: 'subagent.selected', data: { agentName: 'scout' } }],
  ['opencode', { role: 'user', at: 1, agent: 'scout' }],
])('an agent that leads a session of %s is used', (harness, row) => {
  const facts = harnessById(harness).transcripts.readRow(row, { notes: {} });
  expect(facts.filter(({ type }) => type === 'use')).toMatchObject([{ kind: 'subagent', name: 'scout' }]);
});

test('a server’s name and a tool’s may both hold two underscores', async () => {
  const world = await createWorld();
  world.write('.claude.json', { mcpServers: { a__b: { command: 'x' }, 'Wiki (old)': { command: 'x' } } });
  const session = claudeSession(world);
  const tools = ['mcp__a__b__find', 'mcp__Wiki__old___find', 'mcp__hub__git__log', 'mcp__hub__mail__send'];
  session.write(session.prompt('Hi'), deferred(session, tools), session.answer(...tools.map((name) => [name, {}])));
  const { items } = await world.get('/v1/usage');
  expect(items.map(({ name, uses }) => `${name} ${uses}`).sort()).toEqual(['Wiki__old_ 1', 'a__b 1', 'hub 2']);
});

test.each([
  ['cd ~/skills/tidy && cat SKILL.md', ['~/skills/tidy/SKILL.md']],
  ['cat a.md; cd docs; cd old; head b.md', ['/shop/a.md', '/shop/docs/old/b.md']],
  ['cat "$HOME/My Skills/SKILL.md" \'/my notes/a.md\'', ['~/My Skills/SKILL.md', '/my notes/a.md']],
  ['git commit -m "Tell the secret in a.md"; cd /private; TOKEN=b.md curl https://x.test/c.md', ['/shop/a.md']],
])('the documents that a command names: %s', (command, paths) => {
  const row = { type: 'tool.execution_start', data: { toolName: 'bash', arguments: { command } } };
  const facts = harnessById('copilot').transcripts.readRow(row, { cwd: '/shop', notes: {} });
  expect(facts).toMatchObject(paths.map((path) => ({ type: 'read', path })));
});

test('a server that is still starting is no difference, until it has failed to', async () => {
  const world = await createWorld();
  const launch = await world.launch({ project: 'shop', profile: 'coder' });
  const at = Date.parse(launch.startedAt);
  world.server.app.db.$client.prepare('UPDATE launches SET ended_at = ?').run(new Date(at + 600_000).toISOString());
  const session = claudeSession(world, { id: launch.sessionId, at });
  const missing = async () =>
    (await world.get(`/v1/launches/${launch.id}`)).differences.filter(({ kind }) => kind === 'server');
  const asked = [session.prompt('Hi'), session.row('api-request-shape', { shape: {} })];
  const path = session.write(...asked, deferred(session, ['mcp__docs__find'], ['github']), session.answer());
  utimesSync(path, world.clock.now, world.clock.now);
  expect(await missing()).toEqual([]);
  session.append(deferred(session, []), session.answer());
  expect(await missing()).toMatchObject([{ name: 'github', delivered: false }]);
});

test('Codex’s terminal brings a server of its own, and /rename gives the title', async () => {
  const world = await createWorld();
  const timestamp = world.clock.now.toISOString();
  const text = '<tools>\n- mcp__codex_tui\n- mcp__docs\n</tools>';
  const rows = [
    { timestamp, type: 'session_meta', payload: { id: 's', cwd: world.shop } },
    { type: 'response_item', payload: { role: 'developer', content: [{ text }] } },
    { type: 'event_msg', payload: { type: 'user_message', message: 'Hello' } },
  ];
  world.write('.codex/sessions/2026/12/25/rollout-s.jsonl', asLines(rows));
  const named = (id, name) => ({ id, thread_name: name, updated_at: timestamp });
  world.write('.codex/session_index.jsonl', asLines([named('s', 'First'), named('s', 'Last'), named('gone', 'Gone')]));
  expect(await world.get('/v1/sessions')).toMatchObject({ items: [{ title: 'Last', project: 'shop' }], notices: [] });
  const { items } = await world.get('/v1/usage');
  expect(items.filter(({ builtIn }) => builtIn).map(({ name }) => name)).toEqual(['codex_tui']);
});

test('Copilot’s /compact is counted, and has no unknown row', async () => {
  const world = await createWorld();
  const compactionTokensUsed = { inputTokens: 110, cacheReadTokens: 10, outputTokens: 5 };
  const rows = [
    { type: 'user.message', id: 'a', timestamp: world.clock.now.toISOString(), data: { content: 'Hello' } },
    { type: 'model.turn_started', id: 'b' },
    { type: 'session.compaction_complete', id: 'c', data: { compactionTokensUsed } },
  ];
  world.write('.copilot/session-state/s/events.jsonl', asLines(rows));
  expect(await world.get('/v1/sessions')).toMatchObject({ items: [{ usage: { inputTokens: 100 } }], notices: [] });
});
