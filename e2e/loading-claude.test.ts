import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launchOnWire, realWorld } from './real';

const skill = (name) => `---\nname: ${name}\ndescription: ${`About ${name}. `.repeat(30).trim()}\n---\n`;
const names = (prefix, length) => Array.from({ length }, (_, index) => `${prefix}${index}`);

/** A server with one tool and instructions, which leaves a file when it starts. */
const SERVER = `
require('fs').writeFileSync(process.env.HOME + '/started', '');
const results = {
  initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' }, instructions: 'SERVER_TEXT' },
  'tools/list': { tools: [{ name: 'SERVER_TOOL', inputSchema: { type: 'object' } }] },
};
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} }));
});`;

async function withServer() {
  const world = await realWorld();
  world.write('server.cjs', SERVER);
  return { world, server: { command: process.execPath, args: [world.path('server.cjs')] } };
}

test("Bindery's skills and the Profile's model decide which skills keep their descriptions", async () => {
  const world = await realWorld();
  for (const name of names('own', 2)) world.write(`.claude/skills/${name}/SKILL.md`, skill(name));
  world.write('.claude/skills/kit/.claude-plugin/plugin.json', { name: 'kit' });
  world.write('.claude/skills/kit/skills/late/SKILL.md', skill('late'));
  for (const name of names('added', 4)) world.write(`skills/${name}/SKILL.md`, skill(name));
  await world.apply({ skills: names('added', 4).map((id) => ({ id, path: `~/skills/${id}`, global: true })) });
  await world.patch('profiles/coder', { model: 'claude-sonnet-4-5' });
  const view = await world.explain();
  const { first } = await launchOnWire(world, { profile: 'coder' });

  const predicted = [
    ...view.items.filter(({ reason }) => /only its name/.test(reason.message)).map(({ text }) => text),
    ...view.native.filter(({ reason }) => reason.code === 'list-budget').map(({ name }) => `- ${name}`),
  ];
  expect(predicted).toEqual(first.match(/^- (own\d|bindery:\w+|kit:\w+)$/gm));
  expect(predicted).toEqual(expect.arrayContaining(['- bindery:added3', '- kit:late']));
  expect(view.diagnostics.filter(({ code }) => code === 'native-truncated')).toMatchObject([
    { message: expect.stringContaining(`${predicted.length} of 7 skills`) },
  ]);
});

test("a deny rule leaves a server's instructions, and a Profile that excludes it leaves nothing", async () => {
  const { world, server } = await withServer();
  world.write('.claude.json', { mcpServers: { mine: server } });
  world.write('.claude/settings.json', { permissions: { deny: ['mcp__mine'] } });
  const { native } = await world.explain();
  expect(native.find(({ name }) => name === 'mine')).toMatchObject({
    status: 'loaded',
    reason: { code: 'tools-denied' },
  });
  expect((await launchOnWire(world, { profile: 'coder' })).first.match(/SERVER_\w+/g)).toEqual(['SERVER_TEXT']);

  world.write('.claude/settings.json', {});
  await world.apply({ tools: [{ id: 'mine', native: { harness: 'claude', name: 'mine' } }] });
  await world.patch('profiles/coder', { exclude: ['tool:mine'] });
  expect((await launchOnWire(world, { profile: 'coder' })).first).not.toMatch(/SERVER_(TEXT|TOOL)/);
});

test("a plain probe does not start the servers of the session's agent, and a launch does", async () => {
  const { world, server } = await withServer();
  const servers = JSON.stringify([{ mine: server }]);
  world.write('.claude/agents/a.md', `---\nname: a\ndescription: A.\nmcpServers: ${servers}\n---\nPrompt.`);
  world.write('.claude/settings.json', { agent: 'a' });
  await world.ok('POST', '/v1/probe', { harness: 'claude' });
  expect(existsSync(world.path('started'))).toBe(false);
  expect((await launchOnWire(world, { profile: 'coder' })).first).toContain('SERVER_TOOL');
});
