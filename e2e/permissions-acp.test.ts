import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GITHUB_TOKEN, snapshot } from '../apps/server/test/home';
import { itemOf } from '../apps/server/test/world';
import { decide, startAsking } from '../apps/server/test/asking';
import { httpWitness, stdioWitness } from './mcp-servers';
import { launchOnWire, realWorld, textOf } from './real';

const AGENTS = [
  {
    harness: 'opencode',
    model: 'stand-in/other',
    native: { permission: { bash: 'ask', edit: 'ask' }, provider: { 'stand-in': { models: { other: {} } } } },
    shell: (command) => ({ tool: 'bash', input: { command, description: 'Make a file' } }),
    write: (filePath, content) => ({ tool: 'write', input: { filePath, content } }),
    read: (filePath) => ({ tool: 'read', input: { filePath } }),
    lookup: 'docs_docs_lookup',
  },
  {
    harness: 'copilot',
    model: 'other',
    native: { agent: 'mine' },
    shell: (command) => ({ tool: 'bash', input: { command, description: 'Make a file' } }),
    write: (path, file_text) => ({ tool: 'create', input: { path, file_text } }),
    read: (path) => ({ tool: 'view', input: { path } }),
    lookup: 'docs-docs_lookup',
  },
  {
    harness: 'gemini',
    model: 'gemini-2.5-pro',
    native: {},
    shell: (command) => ({ tool: 'run_shell_command', input: { command, description: 'Make a file' } }),
    write: (file_path, content) => ({ tool: 'write_file', input: { file_path, content } }),
    read: (file_path) => ({ tool: 'read_file', input: { file_path } }),
    lookup: 'mcp_docs_docs_lookup',
  },
];
const BROKEN = { id: 'broken', mcp: { command: '/bin/false' } };
const [, COPILOT, GEMINI] = AGENTS;

async function worldFor({ harness, model, native }, tools = () => [], env = {}) {
  const world = await realWorld({ env });
  world.write('.copilot/agents/mine.agent.md', '---\ndescription: Mine\n---\nAGENT_PROMPT');
  await world.apply({
    tools: tools(world).map((tool) => ({ global: true, ...tool })),
    profiles: [{ id: 'pilot', harness, model, native: { [harness]: native } }],
  });
  return world;
}

const docs = (world, more = {}) => ({
  id: 'docs',
  mcp: { command: world.path('bin/tiny-mcp'), args: ['docs'] },
  ...more,
});

describe.each(AGENTS)('the real $harness', (agent) => {
  test('acts only once it is allowed, hears why a call is denied, and resumes', async () => {
    const world = await worldFor(agent, (world) => [docs(world, { autoApprove: true }), BROKEN]);
    const exists = (name) => existsSync(`${world.shop}/${name}`);
    const settings = readFileSync(world.path('.gemini/settings.json'), 'utf8');
    const command = `touch allowed.txt ${'./allowed.txt '.repeat(20)}\ntouch second.txt`;
    const { next, ended } = await startAsking(world, { profile: 'pilot', prompt: '/allow-all FIRST_QUESTION' }, [
      { tool: agent.lookup, input: {} },
      agent.read(world.write('kb/far.md', 'FAR_KNOWLEDGE')),
      agent.shell(command),
      agent.write(`${world.shop}/notes.txt`, 'one\n'),
      agent.shell('touch denied.txt'),
      { text: 'DONE' },
      { text: 'DONE' },
    ]);
    const first = await next();
    expect(first).toMatchObject({ kind: 'command', subject: command });
    expect(exists('allowed.txt')).toBe(false);
    await decide(world, first, 'allow');
    const edit = await next();
    expect(edit).toMatchObject({ kind: 'change', subject: `${world.shop}/notes.txt` });
    expect(edit.diff).toMatch(/^--- .*\n\+\+\+ .*notes.txt\n@@.*\n\+one\n$/);
    expect(exists('notes.txt')).toBe(false);
    await decide(world, edit, 'allow');
    await decide(world, await next(), 'deny', 'NOT_THAT_ONE');

    const record = await ended;
    expect(record).toMatchObject({ status: 'succeeded', result: 'DONE', denials: [{ subject: 'touch denied.txt' }] });
    expect(['allowed.txt', 'notes.txt', 'denied.txt'].map(exists)).toEqual([true, true, false]);
    expect(textOf(world.requests[0])).toContain('Staging for web projects');
    expect(textOf(world.requests[0])).toContain(agent.lookup);
    if (agent === COPILOT) expect(world.requests[0]).toContain('AGENT_PROMPT');
    if (agent !== GEMINI) expect(JSON.parse(world.requests[0]).model).toBe('other');
    expect(textOf(world.requests.at(-1))).toMatch(/FAR_KNOWLEDGE[^]*NOT_THAT_ONE/);
    expect(record.notices).toMatchObject([{ code: 'mcp-not-connected' }]);
    // OpenCode would never pass on a subagent's request.
    if (agent.harness === 'opencode') expect(world.requests[0]).not.toContain('"name":"task"');
    expect(readFileSync(world.path('.gemini/settings.json'), 'utf8')).toBe(settings);

    await world.patch('resources/server-a', { purpose: 'NEW_PURPOSE' });
    const resumed = await launchOnWire(world, { resume: record.id, permissions: 'ask' }, [{ text: 'AGAIN' }]);
    expect(resumed.record).toMatchObject({ sessionId: record.sessionId, result: 'AGAIN', denials: [] });
    for (const text of ['FIRST_QUESTION', 'NEW_PURPOSE']) expect(resumed.first).toContain(text);
  }, 120_000);
});

test("a headless Gemini that does not ask gets the View's servers, and may call only the approved ones", async () => {
  const wiki = await httpWitness();
  let witness;
  const tools = (world) => {
    witness = stdioWitness(world);
    const env = { API_TOKEN: '${GITHUB_TOKEN}', ODD: '${ODD_SECRET}' };
    return [
      { id: 'docs', mcp: { command: witness.command, args: ['docs'], env }, autoApprove: true },
      { id: 'wiki', mcp: { url: wiki.url, headers: { Authorization: 'Bearer ${ODD_SECRET}' } } },
      { id: 'less', mcp: { command: witness.command, args: ['less'], excludeTools: ['less_lookup'] } },
    ];
  };
  const odd = 'CANARY$HOME\\$x${y}';
  const world = await worldFor(GEMINI, tools, { ODD_SECRET: odd });
  const { record, first } = await launchOnWire(world, { profile: 'pilot' }, [
    { tool: GEMINI.lookup, input: {} },
    { tool: 'mcp_wiki_wiki_lookup', input: {} },
    GEMINI.shell('touch denied.txt'),
  ]);

  expect(record.denials.map(({ tool }) => tool)).toEqual(['mcp_wiki_wiki_lookup', 'run_shell_command']);
  expect(existsSync(`${world.shop}/denied.txt`)).toBe(false);
  expect(first).toContain(GEMINI.lookup);
  expect(first).not.toContain('less_lookup');
  expect(witness.seen('docs').env).toMatchObject({ API_TOKEN: GITHUB_TOKEN, ODD: odd });
  expect(wiki.headers[0].authorization).toBe(`Bearer ${odd}`);
  expect(Object.values({ ...snapshot(world.stateDir), ...snapshot(world.path('.gemini')) }).join()).not.toContain(
    'CANARY',
  );
}, 120_000);

const guard = { hooks: { BeforeTool: [{ hooks: [{ type: 'command', command: 'exit 2' }] }] } };

test.each([
  [COPILOT, 'projects/shop/.github/hooks/a.json', { hooks: { sessionStart: [{ bash: 'true' }] } }, 'not trusted'],
  [GEMINI, 'projects/shop/.gemini/settings.json', {}, 'not trusted'],
  [GEMINI, '.gemini/settings.json', guard, 'BeforeTool hooks'],
])('asking is refused where ACP would get round trust or a hook: case %#', async (agent, path, content, cause) => {
  const world = await worldFor(agent);
  world.write(path, content);
  const request = { project: 'shop', profile: 'pilot', prompt: 'Go', permissions: 'ask' };
  const { status, body } = await world.call('POST', '/v1/launches', request);
  expect([status, JSON.stringify(body)]).toEqual([409, expect.stringMatching(`permissions-unsupported.*${cause}`)]);
});

test("explain gives Gemini the View's servers only for a headless launch", async () => {
  const world = await worldFor(GEMINI, (world) => [docs(world)]);
  const docsIn = async (query) => itemOf(await world.explain(`profile=pilot${query}`), 'tool:docs');
  expect(await docsIn('')).toMatchObject({ target: 'ACP session/new (headless only)' });
  expect(await docsIn('&via=shim')).toMatchObject({ inclusion: 'omitted', reason: { code: 'not-projected' } });
});
