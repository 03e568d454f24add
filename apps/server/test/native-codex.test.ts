import { expect, test } from 'vitest';
import { knownToken } from './home';
import { codesOf, createWorld } from './world';

const CACHE = '.codex/plugins/cache/market';
const skill = (name) => `---\nname: ${name}\ndescription: Does ${name}\n---\n`;
const explain = (world) => world.explain('harness=codex&content=true');
const fates = (view, wanted) =>
  view.native.filter(({ kind }) => kind === wanted).map(({ name, status }) => `${name} ${status}`);

test('each broken plugin is one diagnostic, and a sound one is still explained with all that it brings', async () => {
  const world = await createWorld();
  const tables = ['broken', 'gone', 'kit'].map((name) => `[plugins."${name}@market"]`);
  world.write('.codex/config.toml', [...tables, '[plugins."off@market"]\nenabled = false'].join('\n'));
  world.write(`${CACHE}/broken/1.0.0/.codex-plugin/plugin.json`, '{"name":');
  world.write(`${CACHE}/broken/1.0.0/skills/lost/SKILL.md`, skill('lost'));
  world.write(`${CACHE}/kit/1.0.0/.codex-plugin/plugin.json`, { name: 'kit' });
  world.write(`${CACHE}/kit/1.0.0/skills/ship/SKILL.md`, skill('ship'));
  world.write(`${CACHE}/kit/1.0.0/.mcp.json`, { wiki: { command: 'cat' } });
  world.write(`${CACHE}/kit/1.0.0/hooks/hooks.json`, {
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'greet' }] }] },
  });
  const view = await explain(world);
  expect(codesOf(view).sort()).toEqual(['path-missing', 'plugin-invalid']);
  expect(fates(view, 'plugin')).toEqual(['kit loaded', 'broken ignored', 'gone missing', 'off ignored']);
  expect(view.native.filter(({ plugin }) => plugin === 'kit')).toMatchObject([
    { kind: 'skill', content: '- kit:ship: (file: r1/kit/1.0.0/skills/ship/SKILL.md)' },
    { kind: 'mcp', name: 'wiki', status: 'loaded' },
    { kind: 'hook', status: 'ignored', reason: { code: 'untrusted' } },
  ]);
});

test('a list of skills that is over its budget is one diagnostic', async () => {
  const world = await createWorld();
  world.write('.codex/config.toml', '[skills]\nmax_context_tokens = 24\nbundled.enabled = false');
  for (const name of ['a', 'b', 'c', 'd', 'e']) world.write(`.agents/skills/${name}/SKILL.md`, skill(name));
  const view = await explain(world);
  expect(fates(view, 'skill')).toEqual(['a loaded', 'b loaded', 'c loaded', 'd ignored', 'e ignored']);
  expect(view.diagnostics).toMatchObject([
    { code: 'native-truncated', message: expect.stringContaining('2 of the 5') },
  ]);
});

test('a role that Codex skips and a base prompt that is gone are reported', async () => {
  const world = await createWorld();
  world.write('.codex/config.toml', 'model_instructions_file = "gone.md"');
  world.write('.codex/agents/critic.toml', 'name = "critic"\ndescription = "Finds faults"');
  const view = await explain(world);
  expect(codesOf(view).sort()).toEqual(['path-missing', 'subagent-invalid']);
  expect(view.diagnostics.map(({ message }) => message).sort()).toEqual([
    'Codex skips the agent role in ~/.codex/agents/critic.toml: it has no developer_instructions.',
    'Codex will not start: its model_instructions_file, ~/.codex/gone.md, is missing.',
  ]);
});

test('a token in an approved command is hidden, and computed rules are not counted', async () => {
  const world = await createWorld();
  world.write('.codex/rules/a.rules', 'prefix_rule(["ls"])\nprefix_rule(["pwd"])');
  world.write('.codex/rules/b.rules', `prefix_rule(pattern=["login", "${knownToken()}"])`);
  world.write('.codex/rules/c.rules', 'for name in ["a", "b"]:\n  prefix_rule(pattern=[name])');
  const view = await explain(world);
  expect(JSON.stringify(view)).not.toContain(knownToken());
  expect(codesOf(view)).toEqual(['native-secret']);
  expect(view.budget.uncounted.map(({ why }) => why)).toContain('its rules are computed');
});

test('approved commands are not listed in a project marked untrusted', async () => {
  const world = await createWorld();
  world.write('.codex/rules/a.rules', 'prefix_rule(["ls"])');
  const listed = async () => (await explain(world)).native.find(({ path }) => path.endsWith('a.rules')).content;
  expect(await listed()).toContain('- ["ls"]');
  world.write('.codex/config.toml', `[projects."${world.shop}"]\ntrust_level = "untrusted"`);
  expect(await listed()).toBeUndefined();
});

test('a file that Codex cannot read as it is saved is named, and brings nothing', async () => {
  const world = await createWorld();
  const hooks = (more) =>
    JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command: 'x', ...more }] }] } });
  world.write('.codex/config.toml', '[plugins."marked@market"]\n[plugins."kit@market"]');
  world.write(`${CACHE}/marked/1.0.0/.codex-plugin/plugin.json`, '\uFEFF{"name": "marked"}');
  world.write(`${CACHE}/kit/1.0.0/.codex-plugin/plugin.json`, '{\r\n"name": "kit"}\r\n');
  world.write(`${CACHE}/kit/1.0.0/.mcp.json`, '\uFEFF{"wiki": {"command": "wiki"}}');
  world.write(`${CACHE}/kit/1.0.0/hooks/hooks.json`, `\uFEFF${hooks()}`);
  world.write('.codex/hooks.json', hooks({ timeout: '10' }));
  world.write('.codex/rules/a.rules', '\uFEFFprefix_rule(["ls"])');
  const view = await explain(world);
  expect(fates(view, 'plugin')).toEqual(['kit loaded', 'marked ignored']);
  expect([...fates(view, 'mcp'), ...fates(view, 'hook')]).toEqual([]);
  expect(view.diagnostics.map(({ message }) => message.replace(`~/${CACHE}/`, '')).sort()).toEqual([
    'Codex cannot read kit/1.0.0/.mcp.json as it is saved.',
    'Codex cannot read kit/1.0.0/hooks/hooks.json as it is saved.',
    'Codex cannot read ~/.codex/rules/a.rules as it is saved.',
    'Codex skips every hook in ~/.codex/hooks.json: a timeout is not a whole number.',
    'Codex skips the plugin marked@market: marked/1.0.0/.codex-plugin/plugin.json is not valid JSON.',
  ]);
});
