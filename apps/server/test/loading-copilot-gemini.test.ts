import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { layOut, predict } from './layout';
import { createWorld } from './world';

const skill = (name, description = 'Tidies.') => `---\nname: ${name}\ndescription: ${description}\n---\n`;

function explained(harness, files, env = {}) {
  const texts = Object.entries(files).map(([path, one]) => [path, typeof one === 'string' ? one : JSON.stringify(one)]);
  const layout = { harness, files: Object.fromEntries(texts), cwd: 'repo', env };
  const root = layOut(layout);
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, one] of Object.entries(files)) if (Buffer.isBuffer(one)) writeFileSync(join(root, path), one);
  const { found, view } = predict(root, layout);
  return {
    of: (kind) => found.filter((one) => one.kind === kind),
    problems: view.diagnostics
      .filter(({ severity, code }) => severity !== 'info' && code !== 'harness-missing')
      .map(({ code }) => code),
  };
}

test('a broken Gemini extension is one diagnostic, and the others are explained', () => {
  const { of, problems } = explained('gemini', {
    'home/.gemini/extensions/bad/gemini-extension.json': '{',
    'home/.gemini/extensions/bad/skills/a/SKILL.md': skill('lost'),
    'home/.gemini/extensions/good/gemini-extension.json': { name: 'good', version: '1' },
    'home/.gemini/extensions/good/skills/a/SKILL.md': skill('kept'),
  });
  expect(problems).toEqual(['file-unreadable']);
  expect(of('skill')).toMatchObject([{ name: 'kept', plugin: 'good', status: 'loaded' }]);
});

test('a broken Copilot manifest is one diagnostic, and its plugin still loads', () => {
  const { of, problems } = explained('copilot', {
    'home/.copilot/config.json': { installedPlugins: [{ name: 'kit', marketplace: '', cache_path: '{ROOT}/kit' }] },
    'kit/plugin.json': '{',
    'kit/skills/a/SKILL.md': skill('kept'),
  });
  expect(problems).toEqual(['file-unreadable']);
  expect(of('skill')).toMatchObject([{ name: 'kept', plugin: 'kit', status: 'loaded' }]);
});

test.each([
  { harness: 'gemini', path: 'home/.gemini/agents/a.md', text: skill('a', 'Looks.\ncolor: red') },
  { harness: 'copilot', path: 'repo/.github/agents/a.md', text: skill('a', 'Use when: asked') },
])('a subagent that $harness drops is reported', ({ harness, path, text }) => {
  const { of, problems } = explained(harness, { [path]: text });
  expect(problems).toEqual(['subagent-invalid']);
  expect(of('subagent')).toMatchObject([{ status: 'ignored' }]);
});

test.each([
  { budget: '979', whole: 9 },
  { budget: '980', whole: 10 },
])('Copilot fits $whole skills in $budget characters, and names the rest', ({ budget, whole }) => {
  const names = Array.from({ length: 12 }, (_, index) => `s${100 + index}`);
  const files = Object.fromEntries(names.map((name) => [`repo/.github/skills/${name}/SKILL.md`, skill(name, '""')]));
  const sent = explained('copilot', files, { SKILL_CHAR_BUDGET: budget })
    .of('skill')
    .map((one) => one.sent);
  expect(sent.filter((text) => !text.startsWith('<skill>'))).toEqual(names.slice(whole));
});

test("only Gemini's hooks that run at the start are uncounted, and the model gets their additional context", () => {
  const group = (command, matcher = undefined) => ({ matcher, hooks: [{ type: 'command', command }] });
  const hooks = explained('gemini', {
    'home/.gemini/settings.json': {
      hooks: { SessionStart: [group('greet'), group('later', 'resume'), group('off')], AfterTool: [group('lint')] },
      hooksConfig: { disabled: ['off'] },
    },
  }).of('hook');
  expect(hooks.map(({ reason }) => reason.code)).toEqual(['start', 'event', 'disabled', 'event']);
  expect(hooks[0].hook.contextOf('{"hookSpecificOutput":{"additionalContext":"a <b>"}}')).toBe('a &lt;b&gt;');
  expect(hooks[0].hook.contextOf('plain')).toBe('');
});

test('a folder that Gemini may not trust gives nothing of its own', () => {
  const { of } = explained('gemini', {
    'home/.gemini/trustedFolders.json': { '{ROOT}': 'TRUST_FOLDER', '{ROOT}/repo': 'DO_NOT_TRUST' },
    'repo/GEMINI.md': 'Use tabs.',
    'repo/.gemini/skills/a/SKILL.md': skill('a'),
  });
  expect([...of('instructions'), ...of('skill')].map(({ status }) => status)).toEqual(['ignored', 'ignored']);
});

test('Copilot reads ~/.agents/skills only while COPILOT_HOME is unset', async () => {
  // A world for each, since a server's variables never change while it runs.
  async function namesWith(copilotHome) {
    const world = await createWorld();
    if (copilotHome) world.machine.env.COPILOT_HOME = world.path(copilotHome);
    world.write('.agents/skills/ship/SKILL.md', '---\nname: ship\ndescription: Ship a release\n---\n');
    return (await world.explain('harness=copilot')).native.map(({ name }) => name);
  }
  expect(await namesWith(undefined)).toContain('ship');
  expect(await namesWith('elsewhere')).not.toContain('ship');
});

// The results in the next three tests are those of the real programs.
const SAVED = {
  'a byte order mark': (text) => `\uFEFF${text}`,
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  'a trailing comma': (text) => text.replace(/}$/, ',}'),
  nothing: () => '',
};

test.each([
  ['a byte order mark', false],
  ['UTF-16', false],
  ['Latin-1', true],
])('a manifest or hook file saved with %s is read: %s', (form, isRead) => {
  const saved = (values) => SAVED[form](JSON.stringify({ description: 'café', ...values }));
  const gemini = explained('gemini', {
    'home/.gemini/extensions/kit/gemini-extension.json': saved({ name: 'kit', version: '1' }),
  });
  const copilot = explained('copilot', {
    'home/.copilot/hooks/a.json': saved({ version: 1, hooks: { sessionStart: [{ bash: 'date' }] } }),
  });
  expect(gemini.of('plugin')).toMatchObject([{ status: isRead ? 'loaded' : 'ignored' }]);
  expect(copilot.of('hook')).toHaveLength(isRead ? 1 : 0);
  for (const { problems } of [gemini, copilot]) expect(problems).toEqual(isRead ? [] : ['file-unreadable']);
});

test.each(Object.keys(SAVED))('settings saved with %s are reported if they stop Gemini', (form) => {
  const { of, problems } = explained('gemini', {
    'home/.gemini/settings.json': SAVED[form](JSON.stringify({ note: 'café', skills: { disabled: ['a'] } })),
    'home/.gemini/skills/a/SKILL.md': skill('a'),
  });
  expect(problems).toEqual(form === 'Latin-1' ? [] : ['file-unreadable']);
  expect(of('skill')).toMatchObject([{ status: form === 'nothing' ? 'loaded' : 'ignored' }]);
});

test('Copilot skips a quoted version, an unknown type of hook, and an agent that is not UTF-8', () => {
  const { of, problems } = explained('copilot', {
    'home/.copilot/hooks/a.json': { version: '1', hooks: { sessionStart: [{ bash: 'quoted' }] } },
    'home/.copilot/hooks/b.json': {
      version: 1,
      hooks: { sessionStart: [{ type: 'Command', bash: 'unknown' }, { bash: 'kept' }] },
    },
    'home/.copilot/agents/a.md': SAVED['Latin-1'](skill('a', 'café')),
  });
  expect(of('hook')).toMatchObject([{ summary: 'kept' }]);
  expect(problems.toSorted()).toEqual(['file-unreadable', 'subagent-invalid']);
});

test("Gemini's commands that give tools, and Copilot's extensions and language servers, are uncounted", () => {
  const uncounted = expect.any(String);
  const gemini = explained('gemini', {
    'home/.gemini/settings.json': { tools: { discoveryCommand: 'list --all' }, mcp: { serverCommand: 'serve' } },
  });
  expect(gemini.of('mcp')).toMatchObject([
    { name: 'discovered_tool', summary: 'list', uncounted },
    { name: 'mcp', summary: 'serve', uncounted },
  ]);
  const copilot = explained('copilot', {
    'home/.copilot/settings.json': { experimental: true },
    'home/.copilot/extensions/mine/extension.mjs': '',
    'repo/.github/lsp.json': { lspServers: { python: { command: 'pyright' } } },
  });
  expect(copilot.of('plugin')).toMatchObject([{ name: 'mine', uncounted }]);
  expect(copilot.of('config').filter((one) => one.uncounted)).toHaveLength(1);
});

test("Gemini's list of subagents follows the Profile's model", async () => {
  const world = await createWorld();
  world.write('.gemini/agents/a.md', skill('scout'));
  const lineWith = async (model) => {
    await world.apply({ profiles: [{ id: 'pilot', harness: 'gemini', model }] });
    const { native } = await world.ok('GET', '/v1/explain?profile=pilot&content=true');
    return native.find(({ kind }) => kind === 'subagent').content;
  };
  expect(await lineWith('gemini-2.5-pro')).toBe('- scout -> Tidies.');
  expect(await lineWith('gemini-3-pro-preview')).toContain('<name>scout</name>');
});

test("Gemini's hook that rewrites a request is not counted, rather than left for later", async () => {
  const world = await createWorld();
  world.machine.env.GEMINI_CLI_TRUST_WORKSPACE = 'true';
  world.write('.gemini/settings.json', { hooks: { BeforeModel: [{ hooks: [{ type: 'command', command: 'edit' }] }] } });
  expect((await world.explain('harness=gemini')).budget.uncounted).toContainEqual({
    source: expect.stringContaining('hook:BeforeModel'),
    why: expect.stringContaining('rewrite'),
  });
});
