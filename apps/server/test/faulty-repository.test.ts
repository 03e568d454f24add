// What why, diff, doctor and import say of one repository with a few mistakes in it.
import { expect, test } from 'vitest';
import { mustRun } from '../../../e2e/command';
import { runDoctor } from '../src/core/checks/doctor';
import { skillText } from './set-up';
import { createWorld } from './world';

const SERVERS = { db: { command: 'sh' }, jira: { command: 'jira-mcpp', env: { TOKEN: '${UNSET_TOKEN}' } } };
const FILES = {
  'CLAUDE.md': 'Prices are in cents.',
  'AGENTS.md': 'Tests come first.',
  '.claude/skills/deploy/SKILL.md': skillText('deploy'),
  '.claude/skills/review/skill.md': skillText('review'),
  '.claude/agents/audit.md': '---\nname: auditor\n---\nAudit.',
  '.agents/skills/folder/SKILL.md': '---\nname: written\ndescription: [1]\n---\n',
  '.mcp.json': JSON.stringify({ mcpServers: SERVERS }),
};

async function faultyWorld() {
  const world = await createWorld({ story: false });
  for (const [path, text] of Object.entries(FILES)) world.write(`projects/shop/${path}`, text);
  return world;
}

test('why traces what a harness refuses, and does not suggest the name that it was given', async () => {
  const world = await faultyWorld();
  const why = async (query) =>
    (await world.get(`/v1/explain?cwd=${world.shop}&format=text&item=${query}`)).replace(/\s+/g, ' ');
  for (const name of ['review', 'skill:review', 'skill.md'])
    expect(await why(name)).toContain('does not take .claude/skills/review/skill.md for a skill. fix: Move it');
  for (const name of ['auditor', 'subagent:auditor', 'audit'])
    expect(await why(name)).toContain('audit.md is ignored: it has no description');
  for (const name of ['written', 'folder'])
    expect(await why(`${name}&harness=opencode`)).toContain('folder/SKILL.md is ignored');
  const fixOf = async (name) => (await world.call('GET', `/v1/explain?item=${name}`)).body.fix;
  expect(await fixOf('coder')).toBe('Run "bindery explain coder" to see what it gets.');
  expect(await fixOf('codr')).not.toContain('coder');
});

test.each([[[]], [['all']]])('diff and doctor tell of each imported server once, adopting %j', async (adopt) => {
  const world = await faultyWorld();
  await world.ok('POST', '/v1/import', { cwd: world.shop, adopt });
  const { changes, native } = await world.get('/v1/diff?a=coder@claude&b=coder@codex&project=shop');
  expect(changes.find(({ key }) => key === 'tool:jira').cause).toEqual({
    code: 'harness',
    message: 'Claude Code has it by itself; on Codex, tool:jira needs jira-mcpp, which is not on PATH',
  });
  expect(native.filter(({ change }) => change === 'removed').map(({ cause }) => cause.message)).toEqual(
    expect.arrayContaining([
      'Codex gets it from Bindery, as tool:db',
      'Codex gets it from Bindery, as skill:deploy',
      'only Claude Code loads it',
    ]),
  );
  const { app } = world.server;
  const { diagnostics, freshness } = await runDoctor({ ...app, machine: { ...app.machine, cwd: world.shop } });
  const told = [...diagnostics.map(({ message }) => message), ...freshness.map(({ evidence }) => evidence)];
  for (const lack of ['jira-mcpp', 'UNSET_TOKEN']) expect(told.filter((text) => text.includes(lack))).toHaveLength(1);
});

test('an import that only changes entries says so, names what is lost, and asks for no second binding', async () => {
  const world = await faultyWorld();
  await world.ok('POST', '/v1/import', { cwd: world.shop, all: true });
  await world.ok('PATCH', '/v1/projects/shop', { bindings: { staging: 'server-a' } });
  const text = await mustRun(world, ['import', '--project', 'shop', '--gaps-only', '--yes']);
  expect(text).toMatch(/^~ +instruction:shop-agents[^]*without instruction:shop-agents \(\d+\)/);
  expect(text).toMatch(/Changed 2 instructions\.[^]*Next: bindery run coder/);
  expect(text).not.toMatch(/^\+|Imported/m);
});
