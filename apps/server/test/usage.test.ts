import { expect, test } from 'vitest';
import { claudeSession, writeDailySessions } from './transcripts';
import { createWorld } from './world';

const skillFile = (name, more = '') => `---\nname: ${name}\ndescription: Does ${name}\n${more}---\nBody.\n`;
const trim = (world, more = {}) => world.ok('POST', '/v1/trim', { profile: 'coder', project: 'shop', ...more });
const namesOf = (things) => things.map(({ list, name }) => `${list} ${name}`).sort();

async function worldWithSkills(...names) {
  const world = await createWorld();
  for (const name of names) world.write(`.claude/skills/${name}/SKILL.md`, skillFile(name));
  return world;
}

test('usage ranks by cost against use, within its days and its project', async () => {
  const world = await createWorld();
  writeDailySessions(world, 40, ['busy', 'idle'], (index) => (index % 10 ? [] : [['Skill', { skill: 'busy' }]]));
  const outside = claudeSession(world, { cwd: world.path('kb') });
  outside.write(outside.prompt('Elsewhere'), outside.answer(['mcp__wiki__find', {}]));
  const usage = await world.get('/v1/usage');
  expect(usage.items).toMatchObject([
    { kind: 'skill', name: 'idle', harness: 'claude', offered: 30, uses: 0, lastUsedAt: null },
    { kind: 'skill', name: 'busy', offered: 30, uses: 3, lastUsedAt: expect.stringMatching(/^2026-12-25/) },
    { kind: 'server', name: 'wiki', offered: 1, uses: 1, tokens: null },
  ]);
  expect(usage.total).toMatchObject({ sessions: 31, sessionsWithCost: 30, usage: { inputTokens: 3100, costUsd: 7.5 } });
  expect(usage.byDay).toHaveLength(30);
  expect(usage.byProject).toMatchObject([{ name: 'shop' }, { name: null, sessions: 1, usage: { costUsd: null } }]);
  expect((await world.get('/v1/usage?days=2&project=shop')).total.sessions).toBe(2);
  expect((await world.call('GET', '/v1/usage?harness=clade')).body.fix).toContain('claude');

  const first = await world.get('/v1/sessions?limit=30');
  const rest = await world.get(`/v1/sessions?cursor=${first.next}`);
  expect([first.items[0].title, rest.items.length, rest.items.at(-1).title]).toEqual(['Task 0', 11, 'Task 39']);
  expect(await world.ok('POST', '/v1/prune', { olderThan: '5d' })).toMatchObject({ sessions: 35 });
  expect((await world.get('/v1/sessions')).items).toHaveLength(6);
});

test('trim changes nothing without enough evidence', async () => {
  const world = await worldWithSkills('idle');
  writeDailySessions(world, 19, ['idle']);
  expect(await trim(world)).toMatchObject({ evidence: { sessions: 19, isEnough: false }, items: [], written: false });

  const hurried = await worldWithSkills('idle');
  for (let count = 0; count < 25; count++) writeDailySessions(hurried, 1, ['idle']);
  expect(await trim(hurried)).toMatchObject({ evidence: { days: 1, isEnough: false }, items: [], written: false });
});

test('trim previews, writes what it previewed, and can be undone', async () => {
  const world = await worldWithSkills('busy', 'idle', 'recent');
  writeDailySessions(world, 20, ['busy', 'idle', 'dataviz'], (index) =>
    index === 19 ? [['Skill', { skill: 'busy' }]] : [],
  );
  writeDailySessions(world, 3, ['recent']);
  const before = await world.explain();
  const preview = await trim(world, { dryRun: true });
  expect(preview).toMatchObject({ items: [{ list: 'skills', name: 'idle', offered: 20 }], written: false });
  expect((await world.explain()).digest).toBe(before.digest);

  expect(await trim(world)).toMatchObject({ items: preview.items, written: true });
  expect((await world.get('/v1/profiles/coder')).switchOff).toEqual({ skills: ['idle'] });
  expect(before.budget.total - (await world.explain()).budget.total).toBe(preview.savedTokens);
  expect(await trim(world)).toMatchObject({ items: [], written: false });
  await world.ok('POST', `/v1/history/${(await world.get('/v1/history')).items[0].id}/undo`);
  expect((await world.get('/v1/profiles/coder')).switchOff).toBeUndefined();
});

test('trim keeps a skill that was read in a session whose skills nothing lists', async () => {
  const world = await worldWithSkills('idle', 'read');
  writeDailySessions(world, 20, ['idle', 'read']);
  const { write, prompt, answer } = claudeSession(world);
  write(prompt('Hello'), answer(['Bash', { command: 'cd ~/.claude/skills/read && cat SKILL.md' }]));
  expect(namesOf((await trim(world, { dryRun: true })).items)).toEqual(['skills idle']);
});

test('a plugin goes only if nothing of it can have been at work', async () => {
  const world = await createWorld();
  const plugins = ['idle', 'hooked', 'typed', 'mixed'];
  for (const name of plugins) {
    world.write(`.claude/skills/${name}/.claude-plugin/plugin.json`, { name });
    world.write(`.claude/skills/${name}/skills/one/SKILL.md`, skillFile('one'));
  }
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] };
  world.write('.claude/skills/hooked/hooks/hooks.json', { hooks });
  world.write('.claude/skills/typed/skills/ship/SKILL.md', skillFile('ship', 'disable-model-invocation: true\n'));
  world.write('.claude/skills/mixed/skills/two/SKILL.md', skillFile('two'));
  const offered = [...plugins.map((name) => `${name}:one`), 'mixed:two'];
  writeDailySessions(world, 20, offered, (index) => (index ? [] : [['Skill', { skill: 'two' }]]));
  const { write, prompt } = claudeSession(world);
  write(prompt('<command-message>typed:ship</command-message>\n<command-name>/typed:ship</command-name>'));

  const { items, kept } = await trim(world, { dryRun: true });
  expect(namesOf(items)).toEqual([expect.stringMatching(/^plugins idle/)]);
  expect(namesOf(kept)).toEqual([expect.stringMatching(/^plugins hooked/), 'skills mixed:one', 'skills typed:one']);
});

test('a named item is switched off without evidence, unless the harness cannot or the Profile is in a file', async () => {
  const world = await worldWithSkills('idle');
  const switchOff = { skills: ['idle', 'dataviz', 'nothing'] };
  const { items, kept } = await trim(world, { switchOff });
  expect([namesOf(items), namesOf(kept)]).toEqual([['skills dataviz', 'skills idle'], ['skills nothing']]);

  world.write('.config/bindery/catalog.yaml', 'version: 1\nprofiles:\n  - id: filed\n');
  const { status, body } = await world.call('POST', '/v1/trim', { profile: 'filed', project: 'shop', switchOff });
  expect([status, body.detail]).toEqual([409, expect.stringContaining('catalog.yaml')]);
});
