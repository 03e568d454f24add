import { View } from '@bindery/schema';
import { expect, test } from 'vitest';
import { ask, ROOT } from './ask';
import { mistypedFiles } from './wrong-types';

const STDIO = { command: 'claude', args: ['a'], env: { A: 'b' }, cwd: 'docs' };
const REMOTE = { type: 'http', url: 'https://mcp.test', headers: { A: 'b' } };
const SERVERS = { a: STDIO, b: REMOTE };
const SKILL = { name: 's', description: 'd', 'disable-model-invocation': false, when_to_use: 'w', paths: ['src/**'] };

/** Each file, with the harness that reads it and sound values. */
test.each([
  ['~/.claude.json', 'claude', { mcpServers: SERVERS, projects: { [ROOT]: { disabledMcpServers: ['b'] } } }],
  [
    '~/.claude/settings.json',
    'claude',
    { claudeMdExcludes: ['**/x.md'], skillOverrides: { s: 'off' }, autoMemoryDirectory: '~/m' },
  ],
  ['~/.claude/skills/s/SKILL.md', 'claude', SKILL],
  ['~/.claude/rules/r.md', 'claude', { paths: ['src/**'] }],
  ['~/.agents/skills/s/SKILL.md', 'codex', SKILL],
  [
    '~/.codex/config.toml',
    'codex',
    {
      developer_instructions: 'Mine',
      project_doc_max_bytes: 20,
      project_doc_fallback_filenames: ['TEAM.md'],
      project_root_markers: ['.git'],
      projects: { [ROOT]: { trust_level: 'trusted' } },
      mcp_servers: {
        a: { ...STDIO, env_vars: ['B'] },
        b: { url: REMOTE.url, http_headers: { A: 'b' }, env_http_headers: { B: 'C' } },
      },
    },
  ],
  [
    '~/shop/opencode.json',
    'opencode',
    {
      instructions: ['*.md'],
      permission: { edit: 'ask' },
      mcp: { a: { command: ['claude'], environment: { A: 'b' } }, b: REMOTE },
    },
  ],
  ['~/.copilot/mcp-config.json', 'copilot', { mcpServers: SERVERS }],
  ['~/.copilot/instructions/i.instructions.md', 'copilot', { applyTo: '**' }],
  ['~/.gemini/settings.json', 'gemini', { context: { fileName: ['AGENTS.md'] }, mcpServers: SERVERS }],
  [
    '~/.hermes/config.yaml',
    'hermes',
    {
      context_file_max_chars: 5,
      display: { personality: 'mine' },
      agent: { system_prompt: 'Mine', personalities: { mine: { system_prompt: 'Mine', tone: 'dry' } } },
      skills: { disabled: ['a'], external_dirs: ['b'] },
      mcp_servers: SERVERS,
    },
  ],
  ['~/shop/package.json', 'claude', { packageManager: 'pnpm@9', scripts: { test: 'vitest' } }],
  ['~/shop/mise.toml', 'claude', { tasks: { a: 'one', b: { run: ['two'], description: 'd' } } }],
  ['~/shop/compose.yaml', 'claude', { services: { db: { image: 'x', ports: ['1:2', { published: 3, target: 4 }] } } }],
  [
    '~/shop/.devcontainer.json',
    'claude',
    { image: 'x', dockerComposeFile: ['c.yaml'], forwardPorts: [1], postCreateCommand: ['a'] },
  ],
])(
  'no value of the wrong type in %s spoils explain',
  (path, harness, sound) => {
    const tools = Object.keys(SERVERS).map((name) => ({ id: name, global: true, native: { harness, name } }));
    const project = { facts: { f: { task: path } } };
    for (const text of mistypedFiles(path, sound))
      for (const launched of new Set([harness, 'claude'])) {
        const files = { '~/shop/AGENTS.md': 'Some rules', [path]: text };
        expect(() => View.parse(ask({ lists: { tools }, project, harness: launched, files })), text).not.toThrow();
      }
  },
  180_000,
);
