import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { knownToken, snapshot } from '../apps/server/test/home';
import { itemOf } from '../apps/server/test/world';
import { httpWitness, stdioWitness } from './mcp-servers';
import { launchOnWire, realWorld, textOf } from './real';
import { openTerminal } from './terminal';

const STORY = [
  'staging is server-a',
  'memory: 2 GB',
  'Do not run large models or high-memory services on server-a.',
  'Write commit subjects in the imperative.',
];
const USERS_RULE = 'Answer in British English.';
const PROJECTS_RULE = 'Ship on Tuesdays only.';
/** Each of these means something to at least one harness. */
const AWKWARD = 'ask @ops or @../outside.txt @.env {file:../outside.txt} ${HOME} `a` ```b``` ` 部署';

/** The instruction files that each harness loads by itself. */
const HARNESSES = [
  { harness: 'claude', users: '.claude/CLAUDE.md', projects: 'CLAUDE.md' },
  { harness: 'codex', users: '.codex/AGENTS.md', projects: 'AGENTS.md' },
  { harness: 'opencode', users: '.config/opencode/AGENTS.md', projects: 'AGENTS.md' },
  { harness: 'copilot', users: '.copilot/copilot-instructions.md', projects: '.github/copilot-instructions.md' },
  { harness: 'gemini', users: '.gemini/GEMINI.md', projects: 'GEMINI.md' },
];

/** The story, with a Profile named after the harness, a skill, and the harness's own instruction files. */
async function worldFor({ harness, users, projects }, options = {}) {
  const world = await realWorld({ quickStart: false, ...options });
  world.write(users, USERS_RULE);
  world.write(`projects/shop/${projects}`, PROJECTS_RULE);
  world.write('skills/ship/SKILL.md', '---\nname: ship\ndescription: Ship a release\n---\nSKILL_BODY\n');
  await world.apply({
    profiles: [{ id: harness, harness }],
    skills: [{ id: 'ship', path: '~/skills/ship', global: true }],
  });
  return world;
}
const setupOf = (name) => HARNESSES.find(({ harness }) => harness === name);
const verdicts = (checks) => Object.fromEntries(checks.map(({ subject, verdict }) => [subject, verdict]));

describe.each(HARNESSES)('the real $harness conforms', (setup) => {
  const { harness } = setup;

  test("it gets the View beside its own files, changes none of the user's, and resumes", async () => {
    const world = await worldFor(setup);
    world.write('projects/outside.txt', 'OUTSIDE_TEXT');
    await world.patch('resources/server-a', { purpose: AWKWARD });
    // OpenCode notes the project's id in .git.
    const repository = () => snapshot(world.shop, /^\.git\/opencode$/);
    const before = { repository: repository(), home: snapshot(world.home) };
    const prompt = '--help FIRST_QUESTION "quoted"';
    const { record, first } = await launchOnWire(world, { profile: harness, prompt }, [{ text: 'FIRST_ANSWER' }]);

    const view = await world.get(`/v1/views/${record.viewId}`);
    for (const told of [...STORY, AWKWARD, 'Ship a release', USERS_RULE, PROJECTS_RULE, prompt, view.plan.text.trim()])
      expect(first).toContain(told);
    expect(first).not.toMatch(/server-b|OUTSIDE_TEXT|SKILL_BODY/);
    expect(record).toMatchObject({ harness, delivered: true, result: 'FIRST_ANSWER', denials: [], notices: [] });

    const resumed = await launchOnWire(world, { resume: record.id, overlay: { notes: ['A_NOTE'] } });
    for (const told of [...STORY, 'FIRST_QUESTION', 'FIRST_ANSWER', 'A_NOTE']) expect(resumed.first).toContain(told);
    expect(resumed.record).toMatchObject({ sessionId: record.sessionId, resumedFrom: record.id, result: 'MOCK_OK' });

    expect(repository()).toEqual(before.repository);
    for (const [path, content] of Object.entries(before.home))
      expect(readFileSync(world.path(path), 'latin1'), path).toBe(content);
    expect(readdirSync(`${world.stateDir}/runs`)).toEqual([]);
  });

  test('a probe agrees with explain, while the provider gets nothing', async () => {
    const world = await worldFor(setup);
    world.write('projects/shop/style.md', 'Indent with tabs.');
    world.append(
      `projects/shop/${setup.projects}`,
      `\nFollow @${harness === 'copilot' ? '..' : '.'}/style.md in new code.\n`,
    );
    const before = snapshot(world.shop, /^\.git\//);
    const probe = await world.ok('POST', '/v1/probe', { harness });

    expect(verdicts(probe.items)).toMatchObject({ 'binding:staging': 'agrees', 'skill:ship': 'agrees' });
    for (const path of [world.path(setup.users), `${world.shop}/${setup.projects}`])
      expect(probe.native).toContainEqual(
        expect.objectContaining({ subject: path, observed: 'sent', verdict: 'agrees' }),
      );
    expect([...probe.items, ...probe.native].filter(({ verdict }) => verdict === 'differs')).toEqual([]);
    expect(probe.agrees).toBe(true);
    expect(world.model.contacts()).toBe(0);
    expect(readdirSync(world.home).filter((name) => name.startsWith('mcp-'))).toEqual([]);
    expect(snapshot(world.shop, /^\.git\//)).toEqual(before);
  });
});

describe.each([
  { harness: 'opencode', joint: '_', read: (filePath) => ({ tool: 'read', input: { filePath } }) },
  { harness: 'copilot', joint: '-', read: (path) => ({ tool: 'view', input: { path } }) },
])('the real $harness', ({ harness, joint, read }) => {
  test('gives MCP servers their values, calls an approved tool and reads knowledge', async () => {
    const variables = { A: 'CANARY_a', OTHER: 'CANARY_other "quoted"', T: 'CANARY_bearer' };
    const world = await worldFor(setupOf(harness), { env: variables });
    const { command, seen } = stdioWitness(world);
    const { url, headers } = await httpWitness();
    const env = { A: '${A}', B: '${B:-eu}', TOKEN: '${OTHER}', MODE: 'ro' };
    const sent = { Authorization: 'Bearer ${T}', 'X-Mode': 'ro', 'X-Price': '$A' };
    await world.patch('tools/docs', { autoApprove: true });
    await world.apply({
      tools: [
        { id: 'plain', global: true, mcp: { command, args: ['plain', 'two words'], env } },
        { id: 'literal', global: true, mcp: { command, args: ['literal', '$(id)', '$A'], env: { PRICE: '$A' } } },
        { id: 'moved', global: true, mcp: { command, args: ['moved'], cwd: 'project:docs' } },
        { id: 'wiki', global: true, mcp: { url, headers: sent } },
      ],
    });
    let held;
    const callDocs = () => ((held = snapshot(world.stateDir)), { tool: `docs${joint}docs_lookup`, input: {} });
    const { record, first, last } = await launchOnWire(world, { profile: harness }, [
      callDocs,
      read(world.path('kb/oom.md')),
    ]);

    for (const name of ['docs', 'github', 'plain', 'wiki']) expect(first).toContain(`${name}${joint}${name}_lookup`);
    expect(seen('plain')).toMatchObject({
      args: ['plain', 'two words'],
      env: { A: 'CANARY_a', B: 'eu', TOKEN: 'CANARY_other "quoted"', MODE: 'ro' },
    });
    expect(seen('literal')).toMatchObject({ args: ['literal', '$(id)', '$A'], env: { PRICE: '$A' } });
    expect(seen('moved').cwd).toBe(`${world.shop}/docs`);
    expect(headers.at(-1)).toMatchObject({ authorization: 'Bearer CANARY_bearer', 'x-mode': 'ro', 'x-price': '$A' });
    expect(JSON.stringify(held)).not.toContain('CANARY_');

    expect(last).toMatch(/No results\.[^]*The image worker was killed twice\./);
    const results = (await world.events(record.id)).filter(({ type }) => type === 'run.tool_result');
    expect(results.map(({ payload }) => payload.ok)).toEqual([true, true]);
    expect(record).toMatchObject({ denials: [], notices: [] });
  });
});

describe('the real gemini', () => {
  test("is given the View's MCP servers, and reads knowledge", async () => {
    const world = await worldFor(setupOf('gemini'));
    const { record, first, last } = await launchOnWire(world, { profile: 'gemini' }, [
      { tool: 'read_file', input: { file_path: world.path('kb/oom.md') } },
    ]);
    const view = await world.get(`/v1/views/${record.viewId}`);

    for (const item of ['tool:docs', 'tool:github']) expect(itemOf(view, item).target).toContain('ACP');
    expect(first).toContain('docs_lookup');
    expect(last).toContain('The image worker was killed twice.');
    expect(record.denials).toEqual([]);
  });

  test('is not told to trust a repository that has Gemini settings of its own', async () => {
    const world = await worldFor(setupOf('gemini'));
    world.write('projects/shop/.gemini/settings.json', {});
    expect(await world.launch({ profile: 'gemini' })).toMatchObject({
      status: 'failed',
      error: { code: 'folder-untrusted' },
    });
    expect(world.requests).toEqual([]);
  });
});

describe.each([
  { harness: 'opencode', prompt: '--prompt FIRST_PROMPT' },
  { harness: 'copilot', prompt: '-i FIRST_PROMPT' },
  // Gemini's list flags would take a bare prompt for one more folder.
  { harness: 'gemini', prompt: 'FIRST_PROMPT' },
])('in a terminal, the real $harness', ({ harness, prompt }) => {
  test("gets the View and the user's own arguments", async () => {
    const world = await worldFor(setupOf(harness));
    world.write('.copilot/config.json', { trustedFolders: [world.shop] });
    world.write('.gemini/trustedFolders.json', { [world.shop]: 'TRUST_FOLDER' });
    const terminal = await openTerminal(world);
    terminal.type(`bindery run ${harness} --note A_NOTE -- ${prompt}\r`);
    await terminal.shows(/MOCK_OK/);

    // A harness may also ask for a title.
    const turn = () => world.requests.map(textOf).find((text) => text.includes(PROJECTS_RULE));
    await expect.poll(turn, { timeout: 30_000 }).toContain('FIRST_PROMPT');
    for (const told of ['staging is server-a', 'A_NOTE', USERS_RULE]) expect(turn()).toContain(told);
  });
});

describe('a fake Hermes', () => {
  // Follows Hermes's documentation, so this shows what Bindery passes and reads, and not what Hermes does.
  const FAKE = `#!/usr/bin/env node
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { env, argv } = process;
if (argv.includes('--version')) return console.log('Hermes Agent v0.1.0');
const home = env.HERMES_HOME ?? env.HOME + '/.hermes';
const system = env.HERMES_EPHEMERAL_SYSTEM_PROMPT;
const files = [home + '/SOUL.md', 'AGENTS.md'].filter(existsSync).map((path) => readFileSync(path, 'utf8'));
const url = /base_url"?: *"([^"]+)/.exec(readFileSync(home + '/config.yaml', 'utf8'))[1];
const query = readFileSync(0, 'utf8');
writeFileSync(env.HOME + '/../seen.json', JSON.stringify({ args: argv.slice(2), system, query }));
const messages = [{ role: 'system', content: [...files, system].join('\\n') }, { role: 'user', content: query }];
fetch(url + '/chat/completions', { method: 'POST', body: JSON.stringify({ messages }) })
  .then(() => console.log(JSON.stringify({ type: 'result', session_id: '20261225_abc', exit_code: 0, text: 'First line\\n\\nSecond line' })));
`;
  async function hermesWorld() {
    const world = await worldFor(
      { harness: 'hermes', users: '.hermes/SOUL.md', projects: 'AGENTS.md' },
      { bin: undefined },
    );
    world.write('../fake/hermes', FAKE, 0o755);
    world.write(
      '.hermes/config.yaml',
      `model:\n  base_url: "${world.model.url}/v1"\nagent:\n  system_prompt: USERS_PROMPT\n`,
    );
    return { ...world, seen: () => JSON.parse(readFileSync(`${world.root}/seen.json`, 'utf8')) };
  }

  test("gets the View after the user's own prompt, and the session to resume", async () => {
    const world = await hermesWorld();
    const before = snapshot(world.home);
    const { record } = await launchOnWire(world, { profile: 'hermes', prompt: 'Review this' });
    const view = await world.get(`/v1/views/${record.viewId}`);

    expect(world.seen()).toEqual({
      args: ['chat', '--cli', '--quiet', '--format=stream-json', '--query-file=-'],
      query: 'Review this',
      system: `USERS_PROMPT\n\n${view.plan.text}`,
    });
    for (const told of [...STORY, 'Ship a release']) expect(world.seen().system).toContain(told);
    expect(record).toMatchObject({ result: 'First line\n\nSecond line', sessionId: '20261225_abc' });

    await launchOnWire(world, { resume: record.id, prompt: '--help' });
    expect([world.seen().query, ...world.seen().args.slice(-2)]).toEqual(['--help', '--resume', '20261225_abc']);
    expect(snapshot(world.home)).toEqual(before);
  });

  test("gets the user's own prompt whole, while a secret in it is neither stored nor shown", async () => {
    const world = await hermesWorld();
    world.append('.hermes/config.yaml', `    and ${knownToken()}\n`);
    const { record } = await launchOnWire(world, { profile: 'hermes', prompt: 'Review this' });

    expect(world.seen().system).toContain(`USERS_PROMPT and ${knownToken()}\n\n`);
    const kept = [await world.get(`/v1/views/${record.viewId}`), record, snapshot(world.stateDir)];
    expect(JSON.stringify(kept)).not.toContain(knownToken());
  });

  test('is probed from another home, while the provider gets nothing', async () => {
    const world = await hermesWorld();
    const probe = await world.ok('POST', '/v1/probe', { harness: 'hermes' });

    expect(verdicts(probe.items)).toMatchObject({ 'binding:staging': 'agrees' });
    expect(verdicts(probe.native)).toMatchObject({ [world.path('.hermes/SOUL.md')]: 'agrees' });
    expect(probe.agrees).toBe(true);
    expect(world.model.contacts()).toBe(0);
  });
});
