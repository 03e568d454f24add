// Every figure is compared with the stand-in model's own count.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { snapshot } from '../apps/server/test/home';
import { mustRun, withStory } from './command';
import { countTokens } from './counting-model';
import { realHome } from './real';
import { inShell, recordsOf } from './shell';

const described = (name, more = '') => `---\nname: ${name}\ndescription: Does ${name}\n${more}---\nThe body.\n`;
const call = (tool, input = {}) => ({ tool, input });
const script = (code) => call('exec', `text(await tools.${code})`);

const HARNESSES = {
  claude: {
    own: { '.claude/agents/scout.md': described('scout') },
    run: 'claude -p "PARENT task" --allowedTools Write mcp__docs',
    resume: 'claude -p -c AGAIN',
    fork: () => 'claude -p -c --fork-session FORKED',
    turns: ({ note, file }) => [
      call('Skill', { skill: 'tidy' }),
      call('Read', { file_path: note }),
      call('mcp__docs__docs_lookup'),
      call('Write', { file_path: file, content: 'x' }),
      call('Agent', { description: 'd', prompt: 'CHILD', subagent_type: 'scout', run_in_background: false }),
    ],
  },
  codex: {
    own: { '.codex/agents/scout.toml': 'name = "scout"\ndescription = "Scouts"\ndeveloper_instructions = "Look."\n' },
    run: 'codex exec -s danger-full-access "PARENT task"',
    resume: 'codex exec resume --last AGAIN',
    fork: (session) => `codex exec fork ${session} FORKED`,
    turns: ({ note, skill }) => [
      script(`exec_command({cmd: "cat ${skill}"})`),
      script(`exec_command({cmd: "cat ${note}"})`),
      script('mcp__docs__docs_lookup({})'),
      script('apply_patch("*** Begin Patch\\n*** Add File: new.txt\\n+x\\n*** End Patch")'),
      call('collaboration.spawn_agent', { task_name: 'a', message: 'CHILD', agent_type: 'scout', fork_turns: 'none' }),
      call('collaboration.wait_agent', { timeout_ms: 60_000 }),
    ],
  },
  opencode: {
    own: { '.config/opencode/agents/scout.md': described('scout', 'mode: subagent\n') },
    run: 'opencode run --title Named PARENT task',
    resume: 'opencode run -c AGAIN',
    fork: () => 'opencode run -c --fork FORKED',
    turns: ({ note, file }) => [
      call('skill', { name: 'tidy' }),
      call('read', { filePath: note }),
      call('docs_docs_lookup'),
      call('write', { filePath: file, content: 'x' }),
      call('task', { description: 'd', prompt: 'CHILD', subagent_type: 'scout' }),
    ],
  },
  copilot: {
    own: { '.copilot/agents/scout.agent.md': described('scout') },
    run: 'copilot -s --allow-all-tools -p "PARENT task"',
    resume: 'copilot -s --continue -p AGAIN',
    turns: ({ note, file }) => [
      call('skill', { skill: 'tidy' }),
      call('view', { path: note }),
      call('docs-docs_lookup'),
      call('create', { path: file, file_text: 'x' }),
      call('task', { description: 'd', name: 'n', prompt: 'CHILD', agent_type: 'scout', mode: 'sync' }),
    ],
  },
  gemini: {
    own: { '.gemini/agents/scout.md': described('scout') },
    run: 'GEMINI_CLI_TRUST_WORKSPACE=true gemini --yolo -p "PARENT task"',
    resume: 'gemini --skip-trust -r latest -p AGAIN',
    turns: ({ note, file }) => [
      call('activate_skill', { name: 'tidy' }),
      call('read_file', { file_path: note }),
      call('mcp_docs_docs_lookup'),
      call('write_file', { file_path: file, content: 'x' }),
      call('invoke_agent', { prompt: 'CHILD', agent_name: 'scout' }),
    ],
  },
};

async function homeWithSkills(own = {}) {
  const home = await withStory(await realHome());
  for (const folder of ['.claude', '.agents'])
    for (const name of ['tidy', 'idle']) home.write(`${folder}/skills/${name}/SKILL.md`, described(name));
  for (const [path, text] of Object.entries(own)) home.write(path, text);
  const settings = JSON.parse(readFileSync(home.path('.gemini/settings.json'), 'utf8'));
  const docs = { command: home.path('bin/tiny-mcp'), args: ['docs'] };
  home.write('.gemini/settings.json', { ...settings, mcpServers: { docs } });
  return home;
}

const json = async (home, ...args) => JSON.parse(await mustRun(home, [...args, '--json']));
const sum = (usages, name) => usages.reduce((total, usage) => total + usage[name], 0);

test.each(Object.keys(HARNESSES))(
  '%s: tools, a subagent, a resume and a fork each count once',
  async (harness) => {
    const { own, run, resume, fork, turns } = HARNESSES[harness];
    const home = await homeWithSkills(own);
    const model = countTokens(home);
    const paths = {
      note: home.path('kb/oom.md'),
      file: `${home.shop}/new.txt`,
      skill: home.path('.agents/skills/tidy/SKILL.md'),
    };
    model.turns.push(...turns(paths).map((turn) => ({ ...turn, preface: 'An answer in two parts.' })));
    const served = [];
    async function launch(command) {
      expect((await inShell(home, command)).code).toBe(0);
      served.push(model.take());
      const [record] = await recordsOf(home);
      expect(record).toMatchObject({ usage: served.at(-1), delivered: true, branch: 'master' });
      expect(record.differences ?? []).toEqual([]);
      return record;
    }

    const first = await launch(run);
    expect(first).toMatchObject({ title: 'PARENT task', changedFiles: ['new.txt'] });
    expect(first.used).toEqual([
      { kind: 'knowledge', name: 'shared-dev-kb', key: 'knowledge:shared-dev-kb', count: 1 },
      { kind: 'server', name: 'docs', count: 1, ...(harness !== 'gemini' && { key: 'tool:docs' }) },
      { kind: 'skill', name: 'tidy', count: 1 },
      { kind: 'subagent', name: 'scout', count: 1 },
    ]);
    const second = await launch(resume);
    expect(second).toMatchObject({ title: 'AGAIN', used: [], changedFiles: [] });
    const [session] = (await json(home, 'sessions')).items;
    expect(session).toMatchObject({ harness, project: 'shop', launches: [first.id, second.id], used: first.used });
    expect([first.sessionId, second.sessionId]).toEqual([session.sessionId, session.sessionId]);
    if (fork) expect(await launch(fork(session.sessionId))).toMatchObject({ title: 'FORKED', used: [] });

    const { total, items, notices } = await json(home, 'usage');
    expect(notices).toEqual([]);
    for (const name of Object.keys(served[0])) expect(total.usage[name]).toBe(sum(served, name));
    const offered = fork ? 2 : 1;
    expect(items.find(({ name }) => name === 'tidy')).toMatchObject({ harness, offered, uses: 1 });
    expect(items.find(({ name }) => name === 'idle')).toMatchObject({ offered, uses: 0, lastUsedAt: null });
    const costs = (await recordsOf(home)).map(({ usage }) => usage.costUsd);
    // Each of Claude Code's later launches made one request, and the first made seven.
    if (harness === 'claude') expect(costs.map((cost) => Math.round(costs[2] / cost))).toEqual([6, 7, 1]);
    else expect(costs.filter((cost) => cost !== null)).toEqual([]);
  },
  180_000,
);

test('sessions without Bindery are counted on the first day, and nothing of theirs is changed or kept', async () => {
  const home = await homeWithSkills();
  const model = countTokens(home);
  const served = {};
  for (const [harness, command] of Object.entries({
    claude: 'claude -p "Wombats in $GITHUB_TOKEN"; claude -p -c --fork-session /tidy',
    codex: "codex exec 'Wombats, by $tidy'",
    opencode: 'opencode run --title Wombats hi',
  })) {
    await inShell(home, command, { bare: true });
    served[harness] = model.take();
  }
  const before = snapshot(home.home, /node_modules|\.cache/);
  const { items } = await json(home, 'sessions');
  const tidy = [{ kind: 'skill', name: 'tidy', count: 1 }];
  expect(items).toMatchObject([
    { harness: 'opencode', title: 'Wombats', usage: served.opencode, used: [] },
    { harness: 'codex', title: 'Wombats, by $tidy', usage: served.codex, used: tidy },
    { harness: 'claude', title: '/tidy', used: tidy },
    { harness: 'claude', title: expect.stringMatching(/^Wombats in \[redacted/), project: 'shop', launches: [] },
  ]);
  expect(
    sum(
      items.slice(2).map(({ usage }) => usage),
      'inputTokens',
    ),
  ).toBe(served.claude.inputTokens);
  expect(snapshot(home.home, /node_modules|\.cache/)).toEqual(before);
  expect(Object.values(snapshot(home.stateDir)).join()).not.toContain('Wombats');
}, 180_000);

test('a scripted launch has its figures at once, and says what did not arrive', async () => {
  const home = await homeWithSkills();
  const model = countTokens(home);
  for (const profile of ['coder', 'reviewer'])
    expect(await json(home, 'run', profile, '-p', 'Hello')).toMatchObject({
      title: 'Hello',
      usage: model.take(),
      differences: [],
    });
  await inShell(home, 'claude -p Narrow --setting-sources user');
  const [{ id, differences }] = await recordsOf(home);
  expect(differences).toEqual([{ kind: 'instructions', name: `${home.shop}/CLAUDE.md`, delivered: false }]);
  expect(await mustRun(home, ['launches', id])).toMatch(/transcript lacks \S+CLAUDE.md/);
});
