import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { layOut, predict } from '../apps/server/test/layout';
import { trustHashOf } from '../packages/engine/src/harnesses/codex/hook-events';
import { bindery } from './command';
import { observe } from './loading/observe';
import { realWorld, textOf } from './real';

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

const withIdsHidden = (text) => text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'ID');

test('a long output of a hook is sized as Codex cuts it', async () => {
  const hooks = [
    { command: "seq -f 'A%06g' 1250" },
    { command: "seq -f 'B%06g' 4000" },
    { command: "seq -f 'é%06g' 200", additionalContextLimit: 100 },
    { command: "seq -f 'D%06g' 50", additionalContextLimit: 5 },
    { command: "seq -f 'E%06g' 2000", additionalContextLimit: 0 },
  ].map((hook) => ({ type: 'command', ...hook }));
  const trust = hooks.map(
    (hook, index) =>
      `hooks.state."{ROOT}/home/.codex/hooks.json:session_start:0:${index}".trusted_hash = "${trustHashOf('SessionStart', undefined, hook)}"`,
  );
  const files = {
    'home/.codex/hooks.json': JSON.stringify({ hooks: { SessionStart: [{ hooks }] } }),
    'home/.codex/config.toml': trust.join('\n'),
  };
  const layout = { harness: 'codex', cwd: 'repo', files, env: { TMPDIR: '{ROOT}/repo' } };
  const root = layOut(layout);
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const predicted = predict(root, layout).found.flatMap(({ hook }) =>
    hook ? hook.contextOf(execSync(hook.command, { encoding: 'utf8' })) : [],
  );
  const request = withIdsHidden(await observe(root, layout));
  expect(predicted.map((text) => text.includes('tokens truncated'))).toEqual([false, true, true, true, false]);
  for (const text of predicted) expect(request).toContain(withIdsHidden(text));
});

test.each([
  { model: 'gpt-6.2-sol', skills: ['loaded'], role: 'loaded' },
  { model: 'gpt-5.5', skills: ['truncated'], role: 'lazy' },
])("explain follows a Profile's model, $model", async ({ model, skills, role }) => {
  const world = await realWorld({ story: false });
  world.prepend(
    '.codex/config.toml',
    'model = "gpt-6.3-astra"\nfeatures.omit_skill_descriptions = false\nskills.bundled.enabled = false\n',
  );
  world.write(
    '.codex/agents/critic.toml',
    'name = "critic"\ndescription = "Finds faults"\ndeveloper_instructions = "Look."',
  );
  for (let index = 0; index < 30; index++)
    world.write(`.agents/skills/s${index}/SKILL.md`, `---\ndescription: ${'word '.repeat(180)}\n---\n`);
  await world.ok('PUT', '/v1/profiles/chosen', { harness: 'codex', model });
  const { native } = await world.explain('profile=chosen&content=true');
  const statusesOf = (wanted) => [...new Set(native.filter(({ kind }) => kind === wanted).map(({ status }) => status))];
  expect([statusesOf('skill'), statusesOf('subagent')]).toEqual([skills, [role]]);
  await bindery(world, ['run', 'chosen', '-p', 'hi']);
  const request = textOf(world.requests[0]);
  for (const { content } of native.filter(({ kind }) => kind === 'skill')) expect(request).toContain(content);
  expect(request.includes('Finds faults')).toBe(role === 'loaded');
});

test.each([
  [['-p', 'work'], 'FROM_PROFILE'],
  [['--profile=work'], 'FROM_PROFILE'],
  [['-p', 'gone'], 'FROM_USER'],
  [['-p', 'work', '-C', '../other'], 'FROM_OTHER'],
])('with %j, Codex gets the View after the developer_instructions that it would have chosen', async (own, chosen) => {
  const world = await realWorld();
  world.prepend('.codex/config.toml', 'developer_instructions = "FROM_USER"\n');
  world.write(
    '.codex/work.config.toml',
    `developer_instructions = "FROM_PROFILE"\nprojects."${world.path('projects/other')}".trust_level = "trusted"`,
  );
  world.write('projects/other/.codex/config.toml', 'developer_instructions = "FROM_OTHER"');
  await bindery(world, ['run', 'reviewer', '-p', 'hi', '--', ...own]);
  expect(textOf(world.requests[0]).match(/FROM_\w+|staging is \S+/g)).toEqual([chosen, 'staging is server-a']);
});

test('--ignore-user-config does not bring the developer_instructions of that file back', async () => {
  const world = await realWorld();
  world.prepend('.codex/config.toml', 'developer_instructions = "FROM_USER"\n');
  const plan = async (...own) => (await bindery(world, ['run', 'reviewer', '--dry-run', '--', ...own])).stdout;
  expect(await plan('--json')).toContain('FROM_USER');
  expect((await plan('--ignore-user-config')).match(/FROM_USER|staging is/g)).toEqual(['staging is']);
});

test.each([
  ['.codex/config.toml', 'model = "QUOTED_LINE\n', /config\.toml:1:\d+: invalid basic string/, /Correct that line/],
  ['.codex/config.toml', 'model = 3\n', /config\.toml:1:\d+: .*expected a string/, /Correct that line/],
  ['.codex/config.toml', 'profile = "work"\n', /no longer supported/, /-p NAME/],
  ['.codex/rules/a.rules', 'prefix_rule(', /a\.rules:1: .*Parse error/, /Correct that line/],
])('a probe says why Codex does not start with %s holding %j', async (path, text, cause, fix) => {
  const world = await realWorld();
  world.write('.codex/rules/a.rules', '');
  world.prepend(path, text);
  const { code, stderr } = await bindery(world, ['probe', '--harness', 'codex']);
  expect(code).not.toBe(0);
  expect(stderr.replace(/\s+/g, ' ')).toMatch(cause);
  expect(stderr.replace(/\s+/g, ' ')).toMatch(fix);
  expect(stderr).not.toContain('QUOTED_LINE');
});
