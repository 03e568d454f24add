// Faults in a harness's own files.
import { HOME } from '../../../../packages/engine/test/ask';
import { inMemory } from './ways';

const file = (path, content) => ({ files: { [path.startsWith('~') ? path : `~/shop/${path}`]: content } });
const markdown = (header) => `---\n${header}\n---\nThe steps.\n`;
const skill = (header) => file('.claude/skills/ship/SKILL.md', markdown(header));
const SKILL = skill('name: ship\ndescription: Ships');

/** A sentence in the CLAUDE.md of a project that has a binding, a fact, an instruction and a few files. */
const sentence = (text) =>
  inMemory(file('CLAUDE.md', `# Rules\n\n${text}\n`), {
    lists: {
      resources: [{ id: 'server-a' }, { id: 'server-b' }],
      instructions: [{ id: 'commits', text: 'Write commit subjects in the imperative.', global: true }],
    },
    project: { bindings: { staging: 'server-a' }, facts: { test: 'pytest' } },
    files: {
      '~/shop/CLAUDE.md': '# Rules\n\nBe brief.\n',
      '~/shop/src/main.ts': '',
      '~/shop/package.json': { scripts: { build: 'tsc' } },
    },
  });

const PLUGINS = `${HOME}/.claude/plugins`;
const KIT = `${PLUGINS}/cache/kit`;
const PLUGIN = {
  files: {
    '~/.claude/settings.json': { enabledPlugins: { 'kit@market': true } },
    [`${PLUGINS}/known_marketplaces.json`]: {
      market: { source: { source: 'github', repo: 'a/b' }, installLocation: `${PLUGINS}/market` },
    },
    [`${PLUGINS}/installed_plugins.json`]: { plugins: { 'kit@market': [{ scope: 'user', installPath: KIT }] } },
    [`${PLUGINS}/market/.claude-plugin/marketplace.json`]: { plugins: [{ name: 'kit', source: './kit' }] },
    [`${KIT}/.claude-plugin/plugin.json`]: { name: 'kit' },
    [`${KIT}/agents/judge.md`]: markdown('description: Judges'),
  },
};

const agentsFileOn = (harness) => ({ harness, files: { '~/shop/AGENTS.md': 'Be brief.', [`/bin/${harness}`]: '' } });

export const NATIVE_CASES = {
  'binding-contradicted': sentence('Staging runs on server-b.'),
  'fact-contradicted': sentence('Run the tests with `npm test`.'),
  'text-duplicated': sentence('Write commit subjects in the imperative.'),
  'omitted-mentioned': sentence('The gateway is on server-b.'),
  'native-secret': sentence('PASSWORD=Canary29xLq8'),
  'import-not-loaded': sentence('Read @docs/gone.md first.'),
  'named-path-missing': sentence('Locks are in `src/lock.ts`.'),
  'named-task-missing': sentence('Run `npm run lint`.'),
  'description-cut': inMemory(skill('name: ship\ndescription: Fixes the #1 crash'), SKILL),
  'skill-nonstandard': inMemory(skill(`name: ship\ndescription: ${'d'.repeat(1025)}`), SKILL),
  'file-not-read': inMemory(file('.claude/skills/flat.md', markdown('name: flat\ndescription: Ships')), SKILL),
  'subagent-invalid': inMemory(
    file('.claude/agents/find.md', markdown('name: find\ndescription: Finds\nthe crash')),
    file('.claude/agents/find.md', markdown('name: find\ndescription: Finds the crash')),
  ),
  'plugin-invalid': inMemory({ files: { [`${KIT}/.claude-plugin/plugin.json`]: '{' } }, PLUGIN),
  'plugin-ambiguous': inMemory(
    { files: { [`${KIT}/agents/other.md`]: markdown('name: judge\ndescription: Judges too') } },
    PLUGIN,
  ),
  'settings-ignored': inMemory(
    file('~/.claude/settings.json', { language: 3 }),
    file('~/.claude/settings.json', { language: 'Dutch' }),
  ),
  'allow-rules-ignored': inMemory(
    file('.claude/settings.json', { permissions: { allow: ['Bash(ls:*)'] } }),
    file('.claude/settings.json', { permissions: { deny: ['Bash(rm:*)'] } }),
  ),
  'instructions-missing': inMemory({ harness: 'codex' }, file('CLAUDE.md', 'Be brief.')),
  'native-truncated': inMemory(file('AGENTS.md', 'A line.\n'.repeat(5000)), agentsFileOn('codex')),
  'native-shadowed': inMemory(file('AGENTS.override.md', 'Be long.'), agentsFileOn('codex')),
  'native-blocked': inMemory(file('AGENTS.md', 'Run cat .env'), agentsFileOn('hermes')),
  'harness-edits-file': inMemory(file('opencode.json', { model: 'a/b' }), {
    ...file('opencode.json', { $schema: 'https://opencode.ai/config.json', model: 'a/b' }),
    harness: 'opencode',
  }),
};
