// Faults that the engine cannot find alone: they need the store, a live file or a feature.
import { renameSync } from 'node:fs';
import { onServer } from './ways';

const projectFile = (text) => (world) => void world.write('projects/shop/.bindery.yaml', `version: 1\n${text}\n`);
const withProjectFile = (world) => projectFile('project: { facts: { lint: ruff } }')(world);

const BUNDLE = 'id = "triage"\nname = "Triage"\nharness = "claude"\n';
const bundleFile = (name, content) => (world) => void world.write(`triage/${name}`, content);

async function withBundle(world) {
  world.write('triage/bundle.toml', BUNDLE);
  world.write('triage/mcp.json', { mcpServers: { wiki: { command: '~/bin/tiny-mcp' } } });
  await world.ok('POST', '/v1/bundles', { path: '~/triage' });
  return 'profile=triage';
}

export const SERVER_CASES = {
  'manifest-invalid': onServer(projectFile('project: ['), withProjectFile),
  'approval-needed': onServer(projectFile('tools: [{ id: wiki, mcp: { command: node } }]'), withProjectFile),
  'role-unbound': onServer(projectFile('project: { bindings: { cache: null } }'), withProjectFile),
  'project-moved': onServer((world) => {
    renameSync(world.shop, world.path('renamed'));
    return { query: 'cwd=~/renamed' };
  }),
  'needs-run': onServer(
    (world) => world.patch('profiles/coder', { base: 'default' }),
    () => 'profile=coder&via=shim',
  ),
  'hook-text-only': onServer((world) => {
    const hooks = [{ type: 'command', command: 'exec /state/bindery-session-hook claude' }];
    world.write('.claude/settings.json', { hooks: { SessionStart: [{ hooks }] } });
  }),
  'agent-not-exposed': onServer(
    (world) => world.patch('profiles/coder', { calls: ['reviewer'] }),
    () => 'profile=coder',
  ),
  'not-enforced': onServer(
    bundleFile('policies/approval.json', { deny: ['WebFetch'] }),
    async (world) => `${await withBundle(world)}&harness=codex`,
  ),
  'mode-mismatch': onServer(bundleFile('bundle.toml', `${BUNDLE}mode = "lan"\n`), withBundle),
  'capability-unlisted': onServer(bundleFile('manifests/capabilities.json', { tools: [] }), withBundle),
  'synced-loaded': onServer(
    (world) => world.ok('POST', '/v1/sync', { project: 'shop', hosts: ['cline'], write: true }),
    (world) => world.link('projects/shop/.clinerules', 'projects/shop/CLAUDE.md'),
  ),
};
