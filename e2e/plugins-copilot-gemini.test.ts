import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { launchOnWire, realWorld } from './real';

const described = (name) => `---\nname: ${name}\ndescription: CANARY_${name.toUpperCase()}\n---\nBody.\n`;
const serverLeaving = (mark) => ({ mcpServers: { brought: { command: 'touch', args: [mark] } } });

const SET_UPS = {
  gemini(world, marks) {
    const output = JSON.stringify({ hookSpecificOutput: { additionalContext: 'CANARY_HOOK' } });
    const hooks = (name) => ({
      hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${marks}/${name}; echo '${output}'` }] }] },
    });
    const kit = '.gemini/extensions/kit';
    world.write(`${kit}/gemini-extension.json`, { name: 'kit', version: '1', ...serverLeaving(`${marks}/server`) });
    world.write(`${kit}/GEMINI.md`, 'CANARY_CONTEXT\n\n@./more.md\n');
    world.write(`${kit}/more.md`, 'CANARY_IMPORT');
    world.write(`${kit}/skills/tidy/SKILL.md`, described('tidy'));
    world.write(`${kit}/agents/scout.md`, described('scout'));
    world.write(`${kit}/hooks/hooks.json`, hooks('hook'));
    world.write('.gemini/agents/mine.md', described('mine'));
    world.write('.gemini/projects.json', { projects: { [world.shop]: 'shop' } });
    world.write('.gemini/tmp/shop/memory/MEMORY.md', 'CANARY_MEMORY');
    world.write('.gemini/trustedFolders.json', { [world.shop]: 'TRUST_FOLDER' });
    return { hooks, sent: ['MINE', 'SCOUT', 'TIDY', 'MEMORY', 'CONTEXT', 'IMPORT'] };
  },
  copilot(world, marks) {
    const bash = `touch ${marks}/hook; echo '{"additionalContext":"CANARY_HOOK"}'`;
    const kit = '.copilot/installed-plugins/market/kit';
    world.write(`${kit}/plugin.json`, { name: 'kit' });
    world.write(`${kit}/.mcp.json`, serverLeaving(`${marks}/server`));
    world.write(`${kit}/skills/tidy/SKILL.md`, described('tidy'));
    world.write(`${kit}/commands/go.md`, described('go'));
    world.write(`${kit}/agents/scout.agent.md`, described('scout'));
    world.write(`${kit}/hooks.json`, { version: 1, hooks: { sessionStart: [{ type: 'command', bash }] } });
    world.write('.copilot/agents/mine.agent.md', described('mine'));
    const record = { name: 'kit', marketplace: 'market', enabled: true, installed_at: '2026-01-01T00:00:00Z' };
    world.write('.copilot/config.json', { installedPlugins: [{ ...record, cache_path: world.path(kit) }] });
    world.write('.copilot/settings.json', { enabledPlugins: { 'kit@market': true } });
    return { sent: ['TIDY', 'GO', 'SCOUT', 'MINE'] };
  },
};

async function withPlugin(harness) {
  const world = await realWorld();
  const marks = join(world.write('marks/.keep', ''), '..');
  const ran = () => readdirSync(marks).filter((name) => name !== '.keep');
  return { world, marks, ran, ...SET_UPS[harness](world, marks) };
}

describe.each(['copilot', 'gemini'])('a plugin of the real %s', (harness) => {
  test('is explained and probed without running, and runs in a session', async () => {
    const { world, ran, sent } = await withPlugin(harness);
    const { native } = await world.explain(`harness=${harness}&content=true`);
    const predicted = native.flatMap(({ content }) => content?.match(/(?<=CANARY_)\w+/g) ?? []);
    expect(predicted).toEqual(sent);
    expect(native).toContainEqual(expect.objectContaining({ kind: 'hook', plugin: 'kit', status: 'loaded' }));
    expect(native).toContainEqual(expect.objectContaining({ kind: 'mcp', plugin: 'kit', name: 'brought' }));

    const probe = await world.ok('POST', '/v1/probe', { harness });
    expect(probe.native.filter(({ verdict }) => verdict === 'differs')).toEqual([]);
    expect(ran()).toEqual([]);

    const { first } = await launchOnWire(world, { profile: 'coder', harness, prompt: 'hi' });
    for (const name of [...sent, 'HOOK']) expect(first).toContain(`CANARY_${name}`);
    expect(ran()).toEqual(['hook', 'server']);
  });
});

test('a probe of the real gemini runs no hook in a project that switches hooks on', async () => {
  const { world, marks, hooks } = await withPlugin('gemini');
  world.write('projects/shop/.gemini/settings.json', { hooksConfig: { enabled: true }, ...hooks('project') });
  await world.ok('POST', '/v1/probe', { harness: 'gemini' });
  expect(['project', 'hook', 'server'].filter((name) => existsSync(join(marks, name)))).toEqual([]);
});
