import { View } from '@bindery/schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ask, HOME } from './ask';
import { DEEP_LIST, mistypedFiles, SEEDED } from './wrong-types';

const SERVERS = { mcpServers: { db: { command: 'claude', args: ['${CLAUDE_PLUGIN_ROOT}/a'] } } };
const HOOKS = { hooks: { SessionStart: [{ matcher: 'startup', hooks: [{ type: 'command', command: 'echo a' }] }] } };
const SKILL = { name: 's', description: 'd' };
const CODEX = '~/.codex/plugins/cache/m/p/1.0.0';

/** For each harness, one plugin that loads. */
const PLUGINS = {
  claude: {
    '~/.claude/settings.json': { enabledPlugins: { 'p@m': true } },
    '~/.claude/plugins/known_marketplaces.json': { m: { source: { source: 'github' }, installLocation: `${HOME}/m` } },
    '~/.claude/plugins/installed_plugins.json': { plugins: { 'p@m': [{ scope: 'user', installPath: `${HOME}/p` }] } },
    '~/m/.claude-plugin/marketplace.json': { plugins: [{ name: 'p', source: './p', strict: true }] },
    '~/p/.claude-plugin/plugin.json': { name: 'p', version: '1', skills: './skills', dependencies: [{ name: 'p' }] },
    '~/p/.mcp.json': SERVERS,
    '~/p/hooks/hooks.json': HOOKS,
    '~/p/skills/s/SKILL.md': SKILL,
    '~/p/agents/a.md': { ...SKILL, tools: 'Read' },
  },
  codex: {
    '~/.codex/config.toml': { plugins: { 'p@m': { enabled: true, mcp_servers: { db: { enabled: true } } } } },
    [`${CODEX}/.codex-plugin/plugin.json`]: { name: 'p', skills: './skills', hooks: './h.json' },
    [`${CODEX}/.mcp.json`]: SERVERS,
    [`${CODEX}/h.json`]: HOOKS,
    [`${CODEX}/skills/s/SKILL.md`]: SKILL,
  },
  copilot: {
    '~/.copilot/config.json': { installedPlugins: [{ name: 'p', marketplace: '', cache_path: `${HOME}/p` }] },
    '~/p/plugin.json': { name: 'p', skills: ['skills'], agents: 'agents', hooks: 'h.json' },
    '~/p/.mcp.json': SERVERS,
    '~/p/h.json': { version: 1, hooks: { sessionStart: [{ type: 'command', bash: 'echo a' }] } },
    '~/p/skills/s/SKILL.md': SKILL,
  },
  gemini: {
    '~/.gemini/extensions/extension-enablement.json': { p: { overrides: ['/*'] } },
    '~/.gemini/extensions/p/.gemini-extension-install.json': { type: 'link', source: `${HOME}/p` },
    '~/p/gemini-extension.json': { name: 'p', version: '1', contextFileName: ['A.md'], ...SERVERS },
    '~/p/hooks/hooks.json': HOOKS,
    '~/p/skills/s/SKILL.md': SKILL,
  },
};

const PIECES = ['\n', '\0', '\uFEFF', '"', '\\', '../', '/', '@', '${', '(', '*', '部', '__proto__', '[', '{', '---\n'];
const edit = fc.tuple(fc.nat(999), fc.nat(6), fc.constantFrom(...PIECES), fc.constantFrom(1, 1, 1, 500));

describe.each(Object.entries(PLUGINS))('a plugin of %s', (harness, values) => {
  const texts = Object.entries(values).map(([path, sound]) => [path, [...mistypedFiles(path, sound)]] as const);
  const sound = Object.fromEntries(texts.map(([path, [text]]) => [path, text]));
  const viewWith = (files) => View.parse(ask({ harness, files: { ...sound, ...files } }));

  test('loads, and no value of the wrong type in its files spoils explain', () => {
    const loaded = viewWith({}).native.filter(({ status, kind }) => status !== 'ignored' || kind === 'hook');
    expect(loaded.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['plugin', 'skill', 'mcp', 'hook']));
    for (const [path, mistyped] of texts)
      for (const text of mistyped) expect(() => viewWith({ [path]: text }), `${path}: ${text}`).not.toThrow();
  });

  test('spoils no explain when its files are damaged or nested very deeply', () => {
    for (const [path, text] of Object.entries(sound)) {
      for (const nested of [text.replace(/\{/, `{"a":${DEEP_LIST},`), text.replace(/"[^"]*"(?=[,}\]])/, DEEP_LIST)])
        expect(() => viewWith({ [path]: nested }), path).not.toThrow();
      for (const [where, cut, piece, times] of fc.sample(edit, {
        seed: SEEDED.seed + text.length,
        numRuns: SEEDED.numRuns / 5,
      })) {
        const at = Math.floor((where / 1000) * text.length);
        const damaged = text.slice(0, at) + piece.repeat(times) + text.slice(at + cut);
        expect(() => viewWith({ [path]: damaged }), `${path}: ${damaged.slice(0, 200)}`).not.toThrow();
      }
    }
  });
});

const SAVED = {
  'a byte order mark': (text) => `\uFEFF${text}`,
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  CRLF: (text) => text.replaceAll(',', ',\r\n'),
  'a quoted version': (text) => text.replace('"version":1', '"version":"1"'),
  'a further hook without a command': (text) => text.replace('[{', '[{"type":"command"},{'),
  'a further server without a command': (text) => text.replace('"db":', '"other":{},"db":'),
  'no command': (text) => text.replace('"command":', '"cmd":'),
};

// But for CRLF and "no command", each row is what the real harness did with such a file.
test.each([
  ['claude', 'known_marketplaces.json', 'a byte order mark', 'skill', false],
  ['claude', 'installed_plugins.json', 'a byte order mark', 'skill', false],
  ['claude', 'marketplace.json', 'a byte order mark', 'skill', true],
  ['claude', 'marketplace.json', 'UTF-16', 'skill', false],
  ['claude', 'plugin.json', 'a byte order mark', 'skill', true],
  ['claude', 'plugin.json', 'UTF-16', 'skill', false],
  ['claude', '.mcp.json', 'a byte order mark', 'mcp', false],
  ['claude', '.mcp.json', 'a further server without a command', 'mcp', true],
  ['claude', '.mcp.json', 'no command', 'mcp', false],
  ['claude', 'hooks.json', 'a byte order mark', 'hook', false],
  ['claude', 'hooks.json', 'CRLF', 'hook', true],
  ['claude', 'hooks.json', 'no command', 'hook', false],
  ['copilot', 'h.json', 'a quoted version', 'hook', false],
  ['copilot', 'h.json', 'a further hook without a command', 'hook', false],
  ['copilot', '.mcp.json', 'a further server without a command', 'mcp', false],
])("with %s's %s saved with %s, whether the plugin's %s loads is %s", (harness, name, form, kind, loads) => {
  const files = Object.entries(PLUGINS[harness]).map(([path, values]) => {
    const [text] = mistypedFiles(path, values);
    return [path, path.endsWith(`/${name}`) ? SAVED[form](text) : text];
  });
  const { native } = ask({ harness, files: Object.fromEntries(files) });
  expect(native.some((file) => file.kind === kind && file.plugin && file.status === 'loaded')).toBe(loads);
});

test('a byte order mark makes Gemini skip the file that switches an extension off', () => {
  const statusWith = (start) =>
    ask({
      harness: 'gemini',
      files: {
        '~/.gemini/extensions/extension-enablement.json': `${start}{"p":{"overrides":["!/*"]}}`,
        '~/.gemini/extensions/p/gemini-extension.json': '{"name":"p","version":"1"}',
      },
    }).native.find(({ kind }) => kind === 'plugin').status;
  expect([statusWith(''), statusWith('\uFEFF')]).toEqual(['ignored', 'loaded']);
});
