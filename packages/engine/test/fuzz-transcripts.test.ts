import { Usage } from '@bindery/schema';
import { expect, test } from 'vitest';
import { contextOf, harnessById, isTable, offeredIn, usageOf, usesOf } from '../src';
import { spoiledRuns } from './wrong-types';

const timestamp = '2026-12-25T12:00:00.000Z';
const HEADING = '# Context from Bindery';
const attachment = (fields) => ({ type: 'attachment', attachment: fields });
const item = (fields) => ({ type: 'event_msg', payload: { type: 'item_completed', item: { id: 'i', ...fields } } });
const call = (name, input) => ({ type: 'tool_use', id: name, name, input });
const spawn = { name: 'spawn_agent', parameters: { properties: { agent_type: { description: 'a: {\nb\n}' } } } };
const codexTokens = { input_tokens: 3, cached_input_tokens: 1, output_tokens: 1 };

/** Every kind of row that each format reads. */
const ROWS = {
  claude: [
    { type: 'queue-operation', timestamp },
    { type: 'user', uuid: 'u', cwd: '/a', gitBranch: 'b', version: '2', message: { content: [{ text: 'a' }] } },
    attachment({ type: 'skill_listing', names: ['a'], content: '- a: b' }),
    attachment({ type: 'agent_listing_delta', addedTypes: ['a'], addedLines: ['a'], builtInTypes: ['a'] }),
    attachment({ type: 'deferred_tools_delta', addedNames: ['mcp__a__b'], pendingMcpServers: ['c'] }),
    attachment({ type: 'instructions', files: [{ path: '/a', content: 'a' }] }),
    attachment({ type: 'hook_additional_context', content: [HEADING] }),
    {
      type: 'api-request-shape',
      shapeHash: 'h',
      shape: { system: [{ text: HEADING }], tools: [{ name: 'mcp__a__b' }] },
    },
    { type: 'api-request', shapeHash: 'h', querySource: 'sdk' },
    {
      type: 'assistant',
      timestamp,
      agentId: 'a',
      attributionSkill: 'b',
      message: {
        id: 'm',
        usage: { input_tokens: 1, output_tokens: 1 },
        content: [
          call('Skill', { skill: 'a' }),
          call('Write', { file_path: 'a' }),
          call('Bash', { command: 'cat a.md' }),
        ],
      },
    },
    { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: 'Write' }] } },
    { type: 'cost-state', totalCostUSD: 1, startTime: 1, modelUsage: { a: { inputTokens: 1 } } },
    { type: 'agent-setting', agentSetting: 'a' },
    { type: 'custom-title', customTitle: 'a' },
  ],
  codex: [
    {
      type: 'session_meta',
      timestamp,
      payload: { id: 's', cwd: '/a', git: { branch: 'b' }, source: { subagent: {} } },
    },
    {
      type: 'response_item',
      payload: { role: 'developer', content: [{ text: '<skills_instructions>\n- a: (file: b)' }] },
    },
    { type: 'response_item', payload: { type: 'additional_tools', tools: [{ name: 'mcp__a', tools: [spawn] }] } },
    { type: 'response_item', payload: { type: 'function_call', arguments: 'a.md' } },
    item({ type: 'UserMessage', content: [{ text: 'a' }] }),
    item({ type: 'CommandExecution', cwd: 'file:///a', command: ['a'], parsed_cmd: [{ path: 'a' }] }),
    item({ type: 'FileChange', status: 'completed', changes: { a: {} } }),
    { type: 'token_usage_record', payload: { usage: codexTokens } },
    { id: 's', thread_name: 'a', updated_at: timestamp },
  ],
  opencode: [
    { id: 'm', at: 2, sessionStart: 1, session: 's', role: 'user', agent: 'a', text: 'a', title: 'a', version: '1' },
    {
      at: 2,
      role: 'assistant',
      cost: 1,
      tokens: { input: 1, cache: { read: 1 } },
      calls: [{ tool: 'apply_patch', status: 'completed', input: { patchText: '*** Add File: a' } }, { tool: 'a_b' }],
    },
  ],
  copilot: [
    { type: 'session.start', timestamp, data: { version: 1, context: { cwd: '/a', branch: 'b' } } },
    { type: 'user.message', data: { content: 'a' } },
    { type: 'system.message', data: { content: '<skill><name>a</name></skill>' } },
    { type: 'session.usage_record', data: { usage: { inputTokens: 2, cacheReadTokens: 1 } } },
    { type: 'tool.execution_start', data: { toolName: 'view', arguments: { path: 'a' } } },
    { type: 'tool.execution_complete', data: { fileEdits: [{ path: 'a' }] } },
  ],
  gemini: [
    { sessionId: 's', startTime: timestamp },
    { type: 'user', content: [{ text: 'a' }] },
    { type: 'gemini', tokens: { input: 2, cached: 1 }, toolCalls: [{ name: 'read_file', args: { file_path: 'a' } }] },
    { $patch: { updates: [{ content: [{ text: '<session_context>' }] }] } },
    { $set: { summary: 'a' } },
  ],
};

function tally(format, rows) {
  const state = { notes: {} };
  const facts = rows.filter(isTable).flatMap((row) => format.readRow(row, state) ?? []);
  const offered = offeredIn(contextOf(facts), []);
  const uses = usesOf(facts, { home: '/home', offered, servers: () => [] });
  const texts = rows
    .filter(isTable)
    .flatMap((row) => ['prompt', 'title'].flatMap((fact) => format.textIn(row, fact) ?? []));
  return { usage: usageOf(facts), strings: [...[...offered, ...uses].map(({ name }) => name), ...texts], state };
}

test.each(Object.keys(ROWS))(
  "no wrong type or order in %s's transcript throws, or makes a count that is no count",
  (id) => {
    const format = harnessById(id).transcripts;
    expect(tally(format, ROWS[id]).usage.inputTokens).toBeGreaterThan(0);
    for (const rows of spoiledRuns(ROWS[id])) {
      const { usage, strings, state } = tally(format, rows);
      const isSound =
        Usage.nullable().safeParse(usage).success &&
        [...strings, state.cwd ?? '', state.sessionId ?? ''].every((one) => typeof one === 'string');
      expect(isSound, isSound ? '' : JSON.stringify(rows)).toBe(true);
    }
  },
);
