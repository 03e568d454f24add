import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { APP, skillText } from '../apps/server/test/set-up';
import { bindery } from './command';
import { textOf } from './real';
import { realSetUp } from './set-up';

/** Runs a command with `folder` laid over /etc, for it alone. */
const overEtc = (folder) => [
  'unshare',
  '--mount',
  'sh',
  '-c',
  'mount -t overlay etc -o "lowerdir=$0:/etc" /etc && exec "$@"',
  folder,
];
const [program, ...args] = overEtc(import.meta.dirname);
const mayMount = spawnSync(program, [...args, 'true']).status === 0;

/** Launches with two servers, a skill and a note, on a machine whose /etc also holds what `filesFor` gives. */
async function launchManaged(harness, filesFor) {
  const world = await realSetUp();
  const server = (name) => ({ id: name, global: true, mcp: { command: world.command, args: [name] } });
  world.write('skills/ship/SKILL.md', skillText('ship', 'SKILL_MARK'));
  await world.apply({
    tools: [server('one'), server('two')],
    skills: [{ id: 'ship', path: '~/skills/ship', global: true }],
    instructions: [{ id: 'rule', text: 'TEXT_MARK', global: true }],
  });
  for (const [path, content] of Object.entries(filesFor(world))) world.write(`etc/${path}`, content);
  const run = (...words) =>
    bindery(world, [...words, '--harness', harness, '--json'], {
      cwd: world.path(APP),
      through: overEtc(world.path('etc')),
    });
  const { stdout, stderr } = await run('run', '-p', 'hi');
  const record = JSON.parse(stdout || JSON.stringify({ stderr }));
  expect(record).toMatchObject({ status: 'succeeded' });
  const got = [...new Set(textOf(world.requests[0]).match(/[A-Z]+_MARK/g)), ...world.starts().map(({ name }) => name)];
  const told = record.notices
    .filter(({ code }) => code === 'managed-policy')
    .map(({ message }) => message)
    .join('\n');
  return { got: got.sort(), told, run };
}

const SETTINGS = 'claude-code/managed-settings.d/10-policy.json';

describe.runIf(mayMount)('on a managed machine', () => {
  test("the real claude starts with only the administrator's servers, and so does a probe", async () => {
    const { got, told, run } = await launchManaged('claude', ({ command }) => ({
      'claude-code/managed-mcp.json': { mcpServers: { theirs: { command, args: ['theirs'] } } },
      'claude-code/CLAUDE.md': 'FILE_MARK',
      'claude-code/.claude/skills/audit/SKILL.md': skillText('audit', 'AUDIT_MARK'),
      [SETTINGS]: { claudeMd: 'KEY_MARK' },
    }));
    expect(got).toEqual(['AUDIT_MARK', 'FILE_MARK', 'KEY_MARK', 'SKILL_MARK', 'TEXT_MARK', 'theirs']);
    expect(told).toMatch(/tool:one, tool:two .*managed-mcp\.json/);
    const probe = JSON.parse((await run('probe')).stdout);
    expect(probe.agrees).toBe(true);
    expect(probe.native.filter(({ observed }) => observed === 'sent')).toHaveLength(3);
  });

  test.each([
    [() => ({ disableSideloadFlags: true }), ['TEXT_MARK'], /skill:ship, tool:one, tool:two .*disableSideloadFlags/],
    [() => ({ strictPluginOnlyCustomization: ['skills'] }), ['TEXT_MARK', 'one', 'two'], /keep skill:ship from/],
    [() => ({ allowedMcpServers: [{ serverName: 'one' }] }), ['SKILL_MARK', 'TEXT_MARK', 'one'], /keep tool:two from/],
    [
      ({ command }) => ({ deniedMcpServers: [{ serverCommand: [command, 'one'] }] }),
      ['SKILL_MARK', 'TEXT_MARK', 'two'],
      /keep tool:one from/,
    ],
  ])(
    'the real claude gets what the settings allow, and the record says what not (%#)',
    async (settings, arrives, says) => {
      const { got, told } = await launchManaged('claude', (world) => ({ [SETTINGS]: settings(world) }));
      expect([got, told]).toEqual([arrives, expect.stringMatching(says)]);
    },
  );

  test("the real codex gets the administrator's instructions and servers, and the record says what it lacks", async () => {
    const { got, told } = await launchManaged('codex', ({ command }) => ({
      'codex/managed_config.toml': 'developer_instructions = "ADMIN_MARK"',
      'codex/requirements.toml': `[mcp_servers.one]\nidentity = { command = "${command}" }`,
    }));
    expect(got).toEqual(['ADMIN_MARK', 'one']);
    expect(told).toMatch(/instruction:rule, skill:ship .*developer_instructions[^]*tool:two .*requirements\.toml/);
  });

  test('the real opencode is not given a server that the administrator switches off, under any name', async () => {
    const { got, told } = await launchManaged('opencode', () => ({
      'opencode/opencode.json': { $schema: 'https://opencode.ai/config.json', mcp: { two: { enabled: false } } },
    }));
    expect([got, told]).toEqual([['SKILL_MARK', 'TEXT_MARK', 'one'], expect.stringContaining('tool:two')]);
  });
});
