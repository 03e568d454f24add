import { expect, test } from 'vitest';
import { ask, codesOf, fates, HOME, ROOT } from './ask';

const described = (name, about = 'Prepares a release of the shop.') =>
  `---\nname: ${name}\ndescription: ${about}\n---\n`;
const KIT = '~/.claude/skills/kit';
const CLAUDE = {
  '~/.claude/skills/ship/SKILL.md': described('ship'),
  '~/.claude/skills/lint/SKILL.md': described('lint'),
  '~/.claude/agents/critic.md': described('critic'),
  '~/.claude.json': JSON.stringify({ mcpServers: { wiki: { command: 'wiki' } } }),
  [`${KIT}/.claude-plugin/plugin.json`]: '{"name":"kit"}',
  [`${KIT}/skills/tidy/SKILL.md`]: described('tidy'),
  [`${KIT}/hooks/hooks.json`]: '{"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"hello"}]}]}}',
};

const viewOf = (switchOff, { files = {}, lists = {}, profile = {}, ...rest } = {}) =>
  ask({
    lists: { ...lists, profiles: [{ id: 'coder', switchOff, ...profile }] },
    files: { ...CLAUDE, ...files },
    ...rest,
  });
const named = (view, name) => view.native.find((file) => file.name === name);
const offIn = (view) => view.native.filter(({ reason }) => reason.code === 'switched-off');
const offNames = (view) =>
  offIn(view)
    .map(({ name }) => name)
    .sort();
const messagesOf = (view, wanted) =>
  view.diagnostics.filter(({ code }) => code === wanted).map(({ message, fix }) => `${message} ${fix}`);
const settingsOf = ({ plan }) => JSON.parse(plan.files.find(({ path }) => path === 'settings.json').content);

test('what is switched off stays listed with its saving, and the total falls by it', () => {
  const full = viewOf(undefined);
  const lean = viewOf({ skills: ['ship'], plugins: ['kit'], subagents: ['critic'], servers: ['wiki'] });
  expect(offNames(lean)).toEqual(['SessionStart', 'critic', 'kit:tidy', 'kit@skills-dir', 'ship', 'wiki']);
  for (const file of offIn(lean))
    expect(file).toMatchObject({ status: 'ignored', tokens: 0, saved: named(full, file.name).tokens });
  expect(lean.native.map(({ path }) => path)).toEqual(full.native.map(({ path }) => path));
  expect(full.budget.total - lean.budget.total).toBe(offIn(lean).reduce((sum, { saved }) => sum + saved, 0));
  expect([lean.budget.uncounted, lean.plan.grants, codesOf(lean)]).toEqual([[], [], []]);
  expect(lean.digest).not.toBe(full.digest);
  expect(viewOf({ skills: [] }).digest).toBe(full.digest);
});

test("lists add up through extends, and join the Profile's own deny rules", () => {
  const profiles = [
    { id: 'base', switchOff: { skills: ['ship'] }, native: { claude: { permissions: { deny: ['Bash'] } } } },
    { id: 'coder', extends: 'base', switchOff: { skills: ['lint'], subagents: ['Explore'] } },
  ];
  expect(settingsOf(ask({ lists: { profiles }, files: CLAUDE }))).toEqual({
    skillOverrides: { lint: 'off', ship: 'off' },
    permissions: { deny: ['Bash', 'Agent(Explore)'] },
  });
});

test('room that is freed in a full list goes to other descriptions', () => {
  const about = 'Long words. '.repeat(40);
  const files = Object.fromEntries(
    ['a', 'b'].map((name) => [`~/.claude/skills/${name}/SKILL.md`, described(name, about)]),
  );
  const given = { files, env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '1100', CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: '1' } };
  const [full, lean] = [viewOf({}, given), viewOf({ skills: ['a'] }, given)];
  expect([named(full, 'b').reason.code, named(lean, 'b').reason.code]).toEqual(['list-budget', 'listed']);
  expect(full.budget.total - lean.budget.total).toBeLessThan(named(lean, 'a').saved / 10);
  expect(codesOf(lean)).not.toContain('native-truncated');
});

test("the catalog's copy does not bring back what is switched off", () => {
  const lists = {
    skills: [{ id: 'ship', path: `${HOME}/.claude/skills/ship`, global: true }],
    tools: [{ id: 'wiki', native: { harness: 'claude', name: 'wiki' }, autoApprove: true, global: true }],
  };
  const view = viewOf({ skills: ['ship'], servers: ['wiki'] }, { lists });
  expect(fates(view)).toEqual({ 'skill:ship': 'switched-off', 'tool:wiki': 'switched-off' });
  expect(view.plan.grants).toEqual([]);
});

test('what the user has switched off already stays as it is', () => {
  const files = {
    '~/.claude/settings.json': '{"skillOverrides":{"ship":"off"},"enabledPlugins":{"kit@skills-dir":false}}',
  };
  const [full, lean] = [viewOf({}, { files }), viewOf({ skills: ['ship'], plugins: ['kit'] }, { files })];
  expect([lean.native, lean.diagnostics, lean.plan]).toEqual([full.native, full.diagnostics, full.plan]);
});

test('a name that matches nothing is reported with the nearest, and is not passed on', () => {
  const view = viewOf({ skills: ['shpi', 'tidy', 'dataviz'], subagents: ['x)'] });
  expect(messagesOf(view, 'switch-off-unmatched')).toEqual([
    expect.stringMatching(/"shpi".*Did you mean "ship"/),
    expect.stringMatching(/"tidy".*Did you mean "kit:tidy"/),
    expect.stringContaining('"x)"'),
  ]);
  expect(settingsOf(view)).toEqual({ skillOverrides: { dataviz: 'off' } });
  expect(codesOf(viewOf({ skills: ['shpi'] }, { harness: 'hermes' }))).not.toContain('switch-off-unmatched');
});

const OPENCODE_SHIP = { skills: ['ship'] };

test.each([
  ['claude', { skills: ['kit:tidy'] }, {}, /only with the whole plugin/],
  [
    'claude',
    { skills: ['ship'] },
    { '/etc/claude-code/managed-settings.json': '{"skillOverrides":{"ship":"on"}}' },
    /outranks/,
  ],
  [
    'claude',
    { subagents: ['critic'] },
    { '/etc/claude-code/managed-settings.json': '{"allowManagedPermissionRulesOnly":true}' },
    /administrator/,
  ],
  [
    'codex',
    { subagents: ['critic'] },
    { '~/.codex/agents/critic.toml': 'name = "critic"\ndescription = "Finds"\ndeveloper_instructions = "Look."' },
    /no such switch/,
  ],
  [
    'opencode',
    OPENCODE_SHIP,
    { [`${ROOT}/opencode.json`]: '{"permission":{"skill":{"ship":"ask","*":"allow"}}}' },
    /outranks/,
  ],
  ['copilot', { skills: ['ship'] }, { '~/.copilot/skills/ship/SKILL.md': described('ship') }, /no such switch/],
  [
    'gemini',
    { servers: ['wiki'] },
    {
      '~/.gemini/settings.json': '{"mcpServers":{"wiki":{"command":"wiki"}}}',
      '~/.gemini/trustedFolders.json': `{"${ROOT}":"TRUST_FOLDER"}`,
    },
    /instructions/,
  ],
])('%s says that it cannot switch off %j, which stays loaded', (harness, switchOff, files, why) => {
  const view = viewOf(switchOff, { harness, files });
  expect(named(view, Object.values(switchOff).flat()[0]).status).toBe('loaded');
  expect(messagesOf(view, 'switch-off-unsupported')).toEqual([expect.stringMatching(why)]);
  expect(view.budget.total).toBe(viewOf({}, { harness, files }).budget.total);
});

test("OpenCode keeps the user's plain rule for skills, and gets none beside a plain deny", () => {
  const configOf = (permission, switchOff) => {
    const files = { [`${ROOT}/opencode.json`]: JSON.stringify({ permission }) };
    return viewOf(switchOff, { harness: 'opencode', files }).plan.env.OPENCODE_CONFIG_CONTENT;
  };
  expect(configOf({ skill: 'ask' }, OPENCODE_SHIP)).toBe('{"permission":{"skill":{"*":"ask","ship":"deny"}}}');
  expect(configOf('deny', { subagents: ['explore'] })).toBeUndefined();
});
