import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { trustHashOf } from '../packages/engine/src/harnesses/codex/hook-events';
import { realWorld } from './real';

const PLUGIN = '.codex/plugins/cache/market/kit/1.0.0';
const ran = (world) => readdirSync(world.home).filter((name) => name.startsWith('ran-'));

async function worldWithEverything() {
  const world = await realWorld();
  const hook = { type: 'command', command: `touch ${world.path('ran-hook')}; echo From the hook` };
  world.write(`${PLUGIN}/.codex-plugin/plugin.json`, { name: 'kit' });
  world.write(`${PLUGIN}/.mcp.json`, { mcpServers: { wiki: { command: 'touch', args: [world.path('ran-server')] } } });
  world.write(`${PLUGIN}/hooks/hooks.json`, { hooks: { SessionStart: [{ hooks: [hook] }] } });
  world.write(`${PLUGIN}/skills/ship/SKILL.md`, '---\ndescription: Ship a release\n---\n');
  world.write(
    '.codex/agents/critic.toml',
    'name = "critic"\ndescription = "Finds faults"\ndeveloper_instructions = "Look."',
  );
  world.write('.codex/memories/memory_summary.md', 'v1\nPrefers small commits.\n');
  world.write('.codex/rules/default.rules', 'prefix_rule(pattern=["git", "log"], decision="allow")\n');
  world.prepend(
    '.codex/config.toml',
    `features.memories = true
plugins."kit@market".enabled = true
hooks.state."kit@market:hooks/hooks.json:session_start:0:0".trusted_hash = "${trustHashOf('SessionStart', undefined, hook)}"
`,
  );
  return world;
}

test("a plain probe of Codex runs nothing of a plugin's, and a full one explains the request", async () => {
  const world = await worldWithEverything();
  const plain = await world.ok('POST', '/v1/probe', { harness: 'codex' });
  expect(plain.native.filter(({ verdict }) => verdict === 'differs')).toEqual([]);
  expect(plain.agrees).toBe(true);
  expect(ran(world)).toEqual([]);

  const { request } = await world.ok('POST', '/v1/probe', { harness: 'codex', full: true });
  expect(ran(world)).toEqual(['ran-hook', 'ran-server']);
  expect(request.unexplainedTokens, JSON.stringify(request)).toBeLessThan(10);
});
