// Faults in the catalog, and in what its entries point to.
import { inMemory } from './ways';

const entry = (list, fields) => ({ lists: { [list]: [{ id: 'x', global: true, ...fields }] } });
const profile = (fields) => ({ lists: { profiles: [{ id: 'coder', ...fields }] } });
const bound = (fields) => ({ lists: { resources: [{ id: 'db', ...fields }] }, project: { bindings: { data: 'db' } } });

const SHORT_TEXT = entry('instructions', { text: 'Be brief.' });
const RULE_FILE = { ...entry('instructions', { path: '~/rule.md' }), files: { '~/rule.md': 'Be brief.' } };
const SERVER = { command: 'claude' };
const SSH_CONFIG = { '~/.ssh/config': 'Host known\n' };

function skills(count) {
  const ids = Array.from({ length: count }, (_, index) => `skill-${index}`);
  const text = (id) => `---\nname: ${id}\ndescription: ${'long '.repeat(200)}\n---\n`;
  return {
    harness: 'codex',
    lists: { skills: ids.map((id) => ({ id, path: `~/skills/${id}`, global: true })) },
    files: Object.fromEntries(ids.map((id) => [`~/skills/${id}/SKILL.md`, text(id)])),
  };
}

const folders = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`~/kb/${index % 70}/${index}/x.js`, '']));

export const CATALOG_CASES = {
  'reference-unknown': inMemory({ project: { instructions: ['gone'] } }),
  'duplicate-id': inMemory({ second: entry('instructions', { text: 'Be long.' }).lists }, SHORT_TEXT),
  'profile-cycle': inMemory({
    lists: {
      profiles: [
        { id: 'coder', extends: ['other'] },
        { id: 'other', extends: ['coder'] },
      ],
    },
  }),
  'secret-found': inMemory({ files: { '~/rule.md': 'PASSWORD=Canary29xLq8' } }, RULE_FILE),
  'harness-missing': inMemory({ env: { PATH: '/nowhere' } }),
  'harness-untested': inMemory({ harness: 'hermes' }, { files: { '/bin/hermes': '' } }),
  'projection-too-large': inMemory(entry('instructions', { text: 'word '.repeat(30_000) }), {
    ...SHORT_TEXT,
    harness: 'codex',
    mode: 'interactive',
  }),
  'native-invalid': inMemory(
    profile({ native: { claude: { permissions: { deny: 'Bash' } } } }),
    profile({ native: { claude: { permissions: { deny: ['Bash'] } } } }),
  ),
  'permissions-unsupported': inMemory(
    { files: { '~/shop/.gemini/settings.json': {} } },
    { harness: 'gemini', dialogue: 'ask', files: { '/bin/gemini': '' } },
  ),
  'required-missing': inMemory(
    entry('tools', { required: true, mcp: { command: 'gone' } }),
    entry('tools', { required: true, mcp: SERVER }),
  ),
  'path-missing': inMemory(entry('instructions', { path: '~/gone.md' }), RULE_FILE),
  'file-unreadable': inMemory(entry('instructions', { path: '~/shop' }), RULE_FILE),
  'mcp-not-configured': inMemory(
    { files: { '~/.claude.json': {} } },
    {
      ...entry('tools', { native: { harness: 'claude', name: 'wiki' } }),
      files: { '~/.claude.json': { mcpServers: { wiki: SERVER } } },
    },
  ),
  'env-unset': inMemory(
    { env: {} },
    { ...entry('tools', { mcp: { ...SERVER, env: { A: '${A}' } } }), env: { A: '1' } },
  ),
  'not-projected': inMemory(
    { harness: 'codex' },
    entry('tools', { mcp: { url: 'https://mcp.test', transport: 'sse' } }),
  ),
  'skill-invalid': inMemory({ files: { '~/skills/skill-0/SKILL.md': 'No front matter.' } }, skills(1)),
  'ssh-alias-unknown': inMemory(bound({ ssh: 'unknown' }), { ...bound({ ssh: 'known' }), files: SSH_CONFIG }),
  'command-missing': inMemory(entry('tools', { mcp: { command: 'gone' } }), entry('tools', { mcp: SERVER })),
  'task-missing': inMemory(
    { files: { '~/shop/package.json': { scripts: {} } } },
    {
      project: { facts: { test: { task: 'package.json#test' } } },
      files: { '~/shop/package.json': { scripts: { test: 'vitest' } } },
    },
  ),
  'uri-invalid': inMemory(
    entry('knowledge', { uri: 'not an address' }),
    entry('knowledge', { uri: 'https://wiki.test' }),
  ),
  stale: inMemory(bound({ lastVerified: '2026-01-01' }), bound({ lastVerified: '2026-12-20' })),
  'budget-exceeded': inMemory(
    { lists: { ...SHORT_TEXT.lists, ...profile({ tokenBudget: 1 }).lists } },
    { lists: { ...SHORT_TEXT.lists, ...profile({ tokenBudget: 10_000 }).lists } },
  ),
  shortened: inMemory(skills(200), skills(1)),
  'limit-reached': inMemory(
    { files: folders(2100) },
    { ...entry('knowledge', { path: '~/kb', load: 'always' }), files: { '~/kb/a.md': 'A' } },
  ),
  'setting-lost': inMemory(
    { harness: 'copilot' },
    {
      ...entry('tools', { mcp: { ...SERVER, startupTimeoutSeconds: 5 } }),
      harness: 'codex',
      files: { '/bin/copilot': '' },
    },
  ),
  'managed-policy': inMemory(
    { files: { '/etc/claude-code/managed-settings.json': { deniedMcpServers: [{ serverName: 'x' }] } } },
    entry('tools', { mcp: SERVER }),
  ),
  'switch-off-unmatched': inMemory(profile({ switchOff: { skills: ['nothing'] } })),
  'switch-off-unsupported': inMemory(profile({ harness: 'codex', switchOff: { subagents: ['explorer'] } })),
  'selector-unmatched': inMemory(profile({ exclude: ['tag:nothing'] })),
};
