import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sseEvents } from '../apps/server/test/client';
import { createHome, snapshot } from '../apps/server/test/home';
import { bindery, serve, start, withStory } from './command';
import { AGENTS, realHome, textOf } from './real';
import { recordsOf } from './shell';
import { openTerminal, quit, settleIn } from './terminal';

describe.each(AGENTS)('bindery run with the real $harness', ({ profile, harness }) => {
  const mainTurn = (home, prompt) =>
    home.requests
      .map(textOf)
      .filter((text) => text.includes(prompt))
      .sort((a, b) => b.length - a.length)[0];

  test('is interactive, gives the main turn the binding, leaves the repository clean, and resumes', async () => {
    const home = await withStory(await realHome());
    settleIn(home);
    const terminal = await openTerminal(home);
    terminal.type(`bindery run ${profile} --note FIRST_NOTE -- FIRST_PROMPT\r`);
    await terminal.shows(/MOCK_OK/);
    await quit(terminal, home);
    expect(mainTurn(home, 'FIRST_PROMPT')).toMatch(/staging is server-a[^]*FIRST_NOTE/);

    const [record] = await recordsOf(home);
    expect(record).toMatchObject({ mode: 'interactive', harness, sessionId: expect.any(String) });
    home.script.push(...Array(3).fill({ text: 'SECOND_ANSWER' }));
    terminal.type(`bindery run --resume ${record.id} --bind staging=server-b -- SECOND_PROMPT\r`);
    await terminal.shows(/SECOND_ANSWER/);
    await quit(terminal, home);
    expect(mainTurn(home, 'SECOND_PROMPT')).toContain('FIRST_PROMPT');
    expect(mainTurn(home, 'SECOND_PROMPT')).toContain('staging is server-b');

    expect(
      execFileSync('git', ['status', '--porcelain', '--ignored'], {
        cwd: home.shop,
        env: home.machine.env,
        encoding: 'utf8',
      }),
    ).toBe('');
    expect(readdirSync(`${home.stateDir}/runs`)).toEqual([]);
    expect(JSON.stringify(snapshot(home.stateDir))).not.toContain('FIRST_PROMPT');
  });

  test('with -p, takes piped input and its own arguments, and prints only the answer', async () => {
    const home = await withStory(await realHome());
    const own =
      harness === 'claude'
        ? ['--append-system-prompt', 'MY_OWN', '--settings', '{"model": "claude-sonnet-4-5"}']
        : ['-c', 'developer_instructions="MY_OWN"'];
    const ran = await bindery(home, ['run', profile, '-p', 'Review this', '--', ...own], { input: 'PIPED_DIFF' });
    expect(ran).toMatchObject({
      code: 0,
      stdout: 'MOCK_OK\n',
      stderr: expect.stringMatching(new RegExp(`^bindery: ${profile} on .* in shop: `)),
    });
    for (const text of ['Review this\n\nPIPED_DIFF', 'MY_OWN', 'staging is server-a'])
      expect(textOf(home.requests[0])).toContain(text);
  });
});

test.each([
  [['--config=developer_instructions="MY_OWN"']],
  [['-cdeveloper_instructions=MY_OWN']],
  [['-c=developer_instructions=MY_OWN']],
  [['-c', ' developer_instructions = "MY_OWN"']],
  [['-c', 'developer_instructions=EARLIER', '--config', 'developer_instructions=MY_OWN']],
])("Codex gets the View beside the user's %j", async (own) => {
  const home = await withStory(await realHome());
  await bindery(home, ['run', 'reviewer', '-p', 'hi', '--', ...own]);
  expect(textOf(home.requests[0]).match(/EARLIER|MY_OWN|staging is \S+/g)).toEqual(['MY_OWN', 'staging is server-a']);
});

test("in a terminal, Claude Code's subagents get the text too", async () => {
  const home = await withStory(await realHome());
  settleIn(home);
  home.write('notes/conventions.md', `${'A long rule, to need several hooks.\n'.repeat(600)}LAST_RULE`);
  const delegate = { tool: 'Agent', input: { description: 'look', prompt: 'FOR_SUBAGENT', subagent_type: 'Explore' } };
  home.script.push(
    ...Array(4).fill((request) =>
      request.includes('staging is') && !request.includes('FOR_SUBAGENT') ? delegate : { text: 'ok' },
    ),
  );
  (await openTerminal(home)).type('bindery run coder -- MAIN_PROMPT\r');
  const subagent = () =>
    home.requests.map(textOf).find((text) => text.includes('FOR_SUBAGENT') && !text.includes('MAIN_PROMPT'));
  await expect.poll(subagent, { timeout: 60_000 }).toContain('staging is server-a');
  expect(subagent()).toContain('LAST_RULE');
});

describe('job control', () => {
  // Real harnesses draw over what they receive, so this one says it.
  const REPORTER = `#!/usr/bin/env node
if (process.argv.includes('--version')) process.exit(0);
console.log('started with ' + process.argv.at(-1));
process.on('SIGINT', () => console.log('got interrupt')).on('SIGCONT', () => console.log('got continue'));
process.stdout.on('resize', () => console.log('width ' + process.stdout.columns));
process.stdin.on('data', (line) => (String(line).startsWith('stop') ? process.kill(process.pid, 'SIGSTOP') : process.exit(Number(line))));
`;
  async function reporting() {
    const home = await withStory(await createHome());
    home.write('../fake/claude', REPORTER, 0o755);
    return home;
  }

  test('Ctrl-C, resizing, Ctrl-Z and the exit code pass through', async () => {
    const terminal = await openTerminal(await reporting());
    terminal.type("bindery run coder -- 'two words'\r");
    await terminal.shows(/bindery: coder on Claude Code[^]*started with two words/);
    terminal.type('\x03');
    await terminal.shows(/got interrupt/);
    terminal.resize(99, 50);
    await terminal.shows(/width 99/);
    for (const [round, keys] of ['\x1a', 'stop\r'].entries()) {
      terminal.type(keys);
      await terminal.shows(new RegExp(`(Stopped[^]*){${round + 1}}ready\\$`));
      terminal.type('fg; echo "exit $?"\r');
      await terminal.shows(new RegExp(`(got continue[^]*){${round + 1}}`));
    }
    terminal.type('7\r');
    await terminal.shows(/exit 7\n/);
  });

  test('a launch shows live in the server, which can cancel it and does not take it for lost', async () => {
    const home = await reporting();
    const first = await serve(home);
    const events = sseEvents(await first.raw('GET', '/v1/events'));
    const running = start(home, ['run', 'coder']);
    const { runId } = (await events.next()).value;
    await events.return();
    first.child.kill();
    await first.ended;

    const second = await serve(home);
    expect((await second.get(`/v1/launches/${runId}`)).status).toBe('running');
    expect((await second.ok('POST', `/v1/launches/${runId}/cancel`)).status).toBe('cancelled');
    expect((await running.ended).code).toBe(143);
  });

  test('a killed launch is cleared up at the next start', async () => {
    const home = await reporting();
    const running = start(home, ['run', 'coder']);
    await expect.poll(() => running.output.stdout, { timeout: 30_000 }).toContain('started');
    running.child.kill('SIGKILL');
    expect((await bindery(home, ['run', 'coder'], { input: '3' })).code).toBe(3);
    expect((await recordsOf(home)).map(({ status }) => status)).toEqual(['failed', 'lost']);
    expect(readdirSync(`${home.stateDir}/runs`)).toEqual([]);
  });
});

test('a new user needs import, bind and run, and their pasted token is nowhere in the state', async () => {
  const home = await realHome();
  home.write('.claude/CLAUDE.md', 'Answer in British English.');
  home.write('.claude.json', {
    mcpServers: {
      tracker: { command: home.path('bin/tiny-mcp'), args: ['tracker'], env: { GITHUB_TOKEN: 'CANARY_pasted' } },
    },
  });
  const outputs = [];
  for (const args of [
    ['import', '--yes'],
    ['bind', 'staging', 'server-a'],
    ['run', 'coder', '-p', 'hi'],
    ['run', 'reviewer', '-p', 'hi'],
  ])
    outputs.push(await bindery(home, args));

  expect(outputs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  for (const request of home.requests.map(textOf))
    for (const text of ['staging is server-a', 'Answer in British English.', `${home.shop}/docs`, 'mcp__tracker'])
      expect(request.split(text), text).toHaveLength(2);
  expect(home.requests).toHaveLength(2);
  // Each harness has a project file of its own, so neither gets the other's.
  expect(home.requests.map((request) => textOf(request).match(/Prices are integers|Every endpoint needs/g))).toEqual([
    ['Prices are integers'],
    ['Every endpoint needs'],
  ]);
  expect(JSON.stringify([outputs, snapshot(home.stateDir)])).not.toMatch(/CANARY_pasted|id_staging/);
});

test('bind registers a new repository, and usage mistakes say what to do', async () => {
  const home = await createHome();
  await bindery(home, ['apply', '-'], { input: 'version: 1\nresources: [{id: server-a}]' });
  expect(await bindery(home, ['bind', 'staging', 'server-x'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Did you mean "server-a"?'),
  });
  expect((await bindery(home, ['bind', 'staging', 'server-a'], { cwd: `${home.shop}/docs` })).stdout).toContain(
    'Registered ~/projects/shop as the project shop.',
  );
  expect((await bindery(home, ['run', '--dry-run', '--', '--verbose'])).stdout).toMatch(
    /^claude --append-system-prompt-file .* --verbose\n$/,
  );
  const merged = await bindery(home, [
    'run',
    '--harness',
    'codex',
    '--dry-run',
    '--',
    '-c',
    'developer_instructions=hello',
  ]);
  expect(merged.stdout.match(/developer_instructions=|hello/g)).toEqual(['developer_instructions=', 'hello']);
  await bindery(home, ['bind', 'staging', 'server-a', '--note', 'careful']);
  expect((await bindery(home, ['bind', 'staging', 'server-a'])).stdout).toContain('Its note: careful');
  expect((await bindery(home, ['run', 'coder', 'do it'])).code).toBe(2);
  expect((await bindery(home, ['explain'], { env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[');
  expect((await bindery(home, ['explain'], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } })).stdout).not.toContain('\x1b');
  expect((await bindery(home, ['unbind', 'staging'])).stdout).toBe('staging is no longer bound in shop.\n');
});

test('bash completes commands, flags and ids', async () => {
  const terminal = await openTerminal(await withStory(await createHome()));
  terminal.type('eval "$(bindery completion bash)"\rbindery exp\tl\trev\t--har\tcod\t');
  await terminal.shows(/bindery explain reviewer --harness codex/);
});
