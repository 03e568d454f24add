// The expected texts are what Claude Code 2.1.358 sent for the same files.
import { describe, expect, test } from 'vitest';
import { codesOf, explained, HOME, ROOT } from './ask';

const json = JSON.stringify;
const markdown = (fields, body = 'Body.') => `---\n${fields}\n---\n${body}\n`;
const hooks = (command, event = 'SessionStart') => ({ [event]: [{ hooks: [{ type: 'command', command }] }] });
const explain = (files, env = {}) => explained({ harness: 'claude', files, env });
const sentOf = ({ found }) => found.flatMap(({ sent }) => sent ?? []);
const fatesOf = ({ found }, kind) =>
  found.filter((one) => one.kind === kind).map(({ name, status, reason }) => `${name} ${status} ${reason.code}`);

const SETTINGS = '~/.claude/settings.json';
const MANAGED = '/etc/claude-code/managed-settings.json';
const STORE = `${HOME}/.claude/plugins`;
const KIT = `${STORE}/cache/kit`;
const MANIFEST = `${KIT}/.claude-plugin/plugin.json`;
const LISTING = `${STORE}/market/.claude-plugin/marketplace.json`;
const SETUP = {
  [SETTINGS]: json({ enabledPlugins: { 'kit@market': true }, hooks: hooks('mine') }),
  '~/.claude/agents/mine.md': markdown('name: mine\ndescription: Mine.'),
  [`${STORE}/known_marketplaces.json`]: json({
    market: { source: { source: 'github', repo: 'a/b' }, installLocation: `${STORE}/market` },
  }),
  [`${STORE}/installed_plugins.json`]: json({ plugins: { 'kit@market': [{ scope: 'user', installPath: KIT }] } }),
  [LISTING]: json({ plugins: [{ name: 'kit', source: './kit' }] }),
  [MANIFEST]: json({ name: 'kit' }),
  [`${KIT}/skills/ship/SKILL.md`]: markdown('description: Ship.'),
  [`${KIT}/agents/judge.md`]: markdown('description: Judge.\ntools: Read'),
  [`${KIT}/hooks/hooks.json`]: json({ hooks: { ...hooks('greet'), ...hooks('guard', 'PreToolUse') } }),
  [`${KIT}/.mcp.json`]: json({ db: { command: 'db' } }),
};
const MINE = '- mine: Mine. (Tools: All tools)';
const ALL = ['- kit:judge: Judge. (Tools: Read)', MINE, '- kit:ship: Ship.'];

describe('a plugin', () => {
  test('is listed with all that it brings', () => {
    const result = explain(SETUP);
    expect(sentOf(result)).toEqual(ALL);
    expect(
      result.view.native.filter(({ plugin }) => plugin === 'kit').map(({ name, status }) => [name, status]),
    ).toEqual([
      ['SessionStart', 'loaded'],
      ['PreToolUse', 'lazy'],
      ['plugin:kit:db', 'loaded'],
      ['kit:judge', 'loaded'],
      ['kit:ship', 'loaded'],
    ]);
    expect(codesOf(result.view)).toEqual([]);
  });

  test("is switched off by the project's settings", () => {
    const result = explain({
      ...SETUP,
      '~/shop/.claude/settings.json': json({ enabledPlugins: { 'kit@market': false } }),
    });
    expect(sentOf(result)).toEqual([MINE]);
    expect(result.found.find(({ kind }) => kind === 'plugin')).toMatchObject({
      path: `${ROOT}/.claude/settings.json`,
      reason: { code: 'disabled' },
    });
  });

  test.each([
    [MANIFEST, '{"name":', [MINE]],
    [MANIFEST, json({ name: 'kit', agents: './agents' }), [MINE]],
    [MANIFEST, json({ name: 'kit', dependencies: ['gone'] }), [MINE]],
    [LISTING, '{', [MINE]],
    [`${STORE}/installed_plugins.json`, '{', [MINE]],
    [`${KIT}/hooks/hooks.json`, '{', ALL],
  ])('with %s holding %s gives one diagnostic', (path, text, sent) => {
    const result = explain({ ...SETUP, [path]: text });
    expect(sentOf(result)).toEqual(sent);
    expect(result.view.diagnostics).toMatchObject([{ code: 'plugin-invalid', location: { path } }]);
  });
});

test('one mistyped value loses a whole settings file, and nothing else', () => {
  const result = explain({ ...SETUP, [SETTINGS]: json({ enabledPlugins: { 'kit@market': true }, language: 3 }) });
  expect(sentOf(result)).toEqual([MINE]);
  expect(codesOf(result.view)).toEqual(['settings-ignored']);
});

test.each([
  [{ allowManagedHooksOnly: true }, ALL, ['theirs']],
  [{ strictPluginOnlyCustomization: true }, ALL.filter((line) => line !== MINE), ['theirs', 'greet']],
  [{ strictKnownMarketplaces: [] }, [MINE], ['mine', 'theirs']],
])("an administrator's %j holds", (managed, sent, commands) => {
  const result = explain({ ...SETUP, [MANAGED]: json({ ...managed, hooks: hooks('theirs') }) });
  expect(sentOf(result)).toEqual(sent);
  expect(result.found.flatMap(({ hook }) => hook?.command ?? [])).toEqual(commands);
});

test.each([
  ['description: Ship it: now', 'Ship it: now', 'Ship it: now'],
  ['description: Paint it #ff0000', 'Paint it', 'Paint it'],
  ['description: |\n  One\n  two', 'One two', 'One\ntwo\n'],
  ['description: One\ntwo', 'Body.', undefined],
  ['description: One\nmeta:\n  key: a (e.g: b)', 'Body.', undefined],
])('front matter with %j is read as Claude Code reads it', (fields, ofSkill, ofAgent) => {
  const text = markdown(`name: a\n${fields}`);
  expect(sentOf(explain({ '~/.claude/skills/a/SKILL.md': text }))).toEqual([`- a: ${ofSkill}`]);
  expect(sentOf(explain({ '~/.claude/agents/a.md': text }))).toEqual(
    ofAgent ? [`- a: ${ofAgent} (Tools: All tools)`] : [],
  );
});

test('a rule with paths stays lazy beside a description with a colon', () => {
  const { found } = explain({ '~/shop/.claude/rules/r.md': markdown('description: Style: short\npaths: ["src/**"]') });
  expect(found.map(({ status }) => status)).toEqual(['lazy']);
});

test('a long list of skills loses descriptions, with one warning', () => {
  const skills = Array.from({ length: 150 }, (_, index) => [
    `~/shop/.claude/skills/s${String(index).padStart(3, '0')}/SKILL.md`,
    markdown(`description: ${'x'.repeat(index === 149 ? 5 : 400)}`),
  ]);
  const result = explain(Object.fromEntries(skills));
  expect(sentOf(result).filter((line) => line.includes(':'))).toHaveLength(57);
  expect(sentOf(result).slice(-2)).toEqual(['- s148', '- s149: xxxxx']);
  expect(result.view.diagnostics.filter(({ code }) => code === 'native-truncated')).toMatchObject([
    { message: expect.stringContaining('93 of 150 skills') },
  ]);
});

test("the agent setting sends that agent's prompt, and its tools decide which lists remain", () => {
  const result = explain({
    [SETTINGS]: json({ agent: 'reader', outputStyle: 'Learning' }),
    '~/.claude/agents/reader.md': markdown('name: reader\ndescription: Reads.\ntools: Read', 'Only read.'),
    '~/.claude/skills/a/SKILL.md': markdown('description: A.'),
  });
  expect(sentOf(result)).toEqual(['Only read.']);
  expect(fatesOf(result, 'skill')).toEqual(['a ignored agent']);
  expect(result.view.budget.uncounted).toHaveLength(1);
});

test('two subagents of one name in a plugin get a warning that names both', () => {
  const result = explain({ ...SETUP, [`${KIT}/agents/other.md`]: markdown('name: judge\ndescription: Other.') });
  expect(fatesOf(result, 'subagent')).toContain('kit:judge shadowed shadowed');
  expect(result.view.diagnostics.filter(({ code }) => code === 'plugin-ambiguous')).toMatchObject([
    { message: expect.stringMatching(/2 subagents named kit:judge: .*judge\.md, .*other\.md/) },
  ]);
});

test("a marketplace's hooks replace the plugin's own for the same event", () => {
  const { found } = explain({
    ...SETUP,
    [LISTING]: json({ plugins: [{ name: 'kit', source: './kit', hooks: hooks('listed') }] }),
  });
  expect(found.filter(({ kind }) => kind === 'hook').map(({ summary }) => summary)).toEqual([
    'mine',
    'guard',
    'listed',
  ]);
});

test("a hook's JSON context is counted with its label", () => {
  const { hook } = explain(SETUP).found.find(({ kind }) => kind === 'hook');
  expect(hook.contextOf(json({ hookSpecificOutput: { additionalContext: 'Hi.' } }))).toBe(
    'SessionStart hook additional context: Hi.',
  );
});

test.each(['mcp__plugin_kit_db', 'mcp__plugin_kit_db__*', 'mcp__*'])('%s takes only the tools of a server', (rule) => {
  const result = explain({ ...SETUP, '~/shop/.claude/settings.json': json({ permissions: { deny: [rule] } }) });
  expect(fatesOf(result, 'mcp')).toEqual(['plugin:kit:db loaded tools-denied']);
});

test.each([
  ['~', 'a', ['db shadowed shadowed', 'db loaded agent']],
  ['~', undefined, ['db loaded user', 'db lazy subagent']],
  ['~/shop', 'a', ['db loaded user', 'db ignored untrusted']],
])("an agent's own server, from %s with the agent setting %s", (folder, agent, fates) => {
  const result = explain({
    [SETTINGS]: json({ agent }),
    '~/.claude.json': json({ mcpServers: { db: { command: 'db' } } }),
    [`${folder}/.claude/agents/a.md`]: markdown('name: a\ndescription: A.\nmcpServers: [db, {db: {command: other}}]'),
  });
  expect(fatesOf(result, 'mcp')).toEqual(fates);
});

test('an import that is too deep gets no warning if AGENTS.md reaches it in fewer hops', () => {
  const chain = [1, 2, 3, 4].map((hop) => [`~/shop/h${hop}.md`, `@h${hop + 1}.md`]);
  const result = explain({
    ...Object.fromEntries(chain),
    '~/shop/h4.md': 'Deep.',
    '~/.claude/CLAUDE.md': '@~/shop/AGENTS.md',
    '~/shop/AGENTS.md': '@h1.md',
  });
  expect(result.found.filter(({ path }) => path.endsWith('h4.md'))).toMatchObject([{ sent: 'Deep.' }]);
  expect(codesOf(result.view)).not.toContain('import-not-loaded');
});
