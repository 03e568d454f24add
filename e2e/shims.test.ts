import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commitAll, gitIn, knownToken } from '../apps/server/test/home';
import { mustRun, withStory } from './command';
import { AGENTS, realHome, textOf } from './real';
import { countOf, inShell, recordsOf, startShell, takeMainRequest } from './shell';
import { openTerminal, quit, settleIn } from './terminal';

const BINDING = 'staging is server-a';
const DEPLOY = 'Deploy with scripts/ship';
const storyHome = async () => withStory(await realHome());
const apply = (home, manifest) => mustRun(home, ['apply', '-'], { input: JSON.stringify({ version: 1, ...manifest }) });

describe('a plain command after activate', () => {
  test.each([
    { harness: 'claude', shell: 'bash', command: 'claude -p ASKED', resume: 'claude -p -c AGAIN' },
    { harness: 'codex', shell: 'zsh', command: 'codex exec ASKED', resume: 'codex exec resume --last AGAIN' },
    { harness: 'opencode', shell: 'fish', command: 'opencode run ASKED', resume: 'opencode run -c AGAIN' },
    { harness: 'copilot', shell: 'zsh', command: 'copilot -s -p ASKED', resume: 'copilot -s --continue -p AGAIN' },
    {
      harness: 'gemini',
      shell: 'fish',
      command: 'gemini --skip-trust -p ASKED',
      resume: 'gemini --skip-trust -r latest -p AGAIN',
    },
  ])('$command in $shell gets the View once, also when resumed', async ({ harness, shell, command, resume }) => {
    const home = await storyHome();
    const first = await inShell(home, command, { shell });
    expect([first.code, first.stdout.trim()]).toEqual([0, 'MOCK_OK']);
    expect(first.stderr).not.toContain('bindery:');
    expect(first.sent).toContain('ASKED');
    expect(countOf(first.sent, BINDING)).toBe(1);

    const second = await inShell(home, resume, { shell });
    expect(second.sent).toMatch(/ASKED[^]*AGAIN/);
    expect(countOf(second.sent, BINDING)).toBe(1);
    const record = { harness, via: 'shim', mode: 'headless', profile: 'no-profile', status: 'succeeded', exitCode: 0 };
    const sessionId = expect.any(String);
    expect(await recordsOf(home)).toMatchObject([record, { ...record, sessionId }]);
    expect(gitIn(home, home.shop, 'status', '--porcelain', '--ignored')).toBe('');
    expect(readdirSync(`${home.stateDir}/runs`)).toEqual([]);
  });

  test('the Profile is the one in use for that harness, and the user’s own flags win', async () => {
    const home = await storyHome();
    await apply(home, {
      profiles: [{ id: 'terse', harness: 'codex', model: 'profile-model', exclude: ['fact:test'] }],
    });
    expect((await inShell(home, 'codex exec hi')).sent).toContain(DEPLOY);
    await mustRun(home, ['use', 'reviewer']);
    expect((await inShell(home, 'codex exec hi')).sent).not.toContain(DEPLOY);
    expect((await inShell(home, 'BINDERY_PROFILE=terse claude -p hi')).sent).toContain('pytest');
    expect((await inShell(home, 'BINDERY_PROFILE=terse codex exec hi')).sent).toContain('profile-model');
    const own = await inShell(home, 'echo PIPED | BINDERY_PROFILE=terse codex exec -m own-model -');
    expect(own.sent).toMatch(/own-model[^]*PIPED/);
    const profiles = (await recordsOf(home)).map(({ profile }) => profile);
    expect(profiles).toEqual(['terse', 'terse', 'no-profile', 'reviewer', 'no-profile']);
  });

  test.each([
    'codex exec -C projects/shop hi',
    'codex --cd=projects/shop exec hi',
    'copilot -C projects/shop -p hi',
    'opencode run --dir projects/shop hi',
  ])('%s gets the View of that folder', async (command) => {
    const home = await storyHome();
    expect(countOf((await inShell(home, command, { cwd: home.home })).sent, BINDING)).toBe(1);
    expect(await recordsOf(home)).toMatchObject([{ project: 'shop', cwd: home.shop, status: 'succeeded' }]);
  });

  test.each([
    { command: 'claude -p ASKED', resume: (id) => `claude -p --resume ${id} AGAIN` },
    { command: 'codex exec ASKED', resume: (id) => `cd ..; codex exec --skip-git-repo-check resume ${id} AGAIN` },
  ])('a session of $command that is resumed after a change gets the new View', async ({ command, resume }) => {
    const home = await storyHome();
    await inShell(home, command);
    const [{ sessionId }] = await recordsOf(home);
    await mustRun(home, ['bind', 'staging', 'server-b']);
    expect(countOf((await inShell(home, resume(sessionId))).sent, 'staging is server-b')).toBe(1);
    expect((await recordsOf(home))[0]).toMatchObject({ sessionId, project: 'shop' });

    await mustRun(home, ['run', '--resume', 'last', '--model', 'other-model', '-p', 'THIRD']);
    const third = takeMainRequest(home);
    expect(third).toMatch(/other-model[^]*ASKED[^]*AGAIN[^]*THIRD/);
    expect(countOf(third, 'staging is server-b')).toBe(1);
  });

  test.each([
    { command: 'claude -p ASKED', none: 'claude -p hi --no-session-persistence' },
    { command: 'copilot --trust-folder -p ASKED', none: 'copilot --mistyped' },
  ])('--resume last goes on from $command, since $none leaves no session', async ({ command, none }) => {
    const home = await storyHome();
    const { code, sent } = await inShell(home, `${command}; ${none}; bindery run --resume last -p AGAIN`);
    expect(code).toBe(0);
    expect(sent).toMatch(/ASKED[^]*AGAIN/);
    expect(countOf(sent, BINDING)).toBe(1);
  });

  test('copilot --worktree, which takes no session id, gets the View', async () => {
    const home = await storyHome();
    commitAll(home);
    const { code, sent } = await inShell(home, 'copilot -w feature -p hi');
    expect([code, countOf(sent, BINDING)]).toEqual([0, 1]);
  });

  test('gemini starts with a folder that has a comma in its name, and can read it', async () => {
    const home = await storyHome();
    const note = home.write('Notes, old/note.md', 'OLD_NOTE');
    await apply(home, { knowledge: [{ id: 'old', path: home.path('Notes, old'), global: true }] });
    home.script.push({ tool: 'read_file', input: { file_path: note } });
    expect((await inShell(home, 'gemini --skip-trust -p hi')).sent).toContain('OLD_NOTE');
    expect(readdirSync(home.path('Notes, old'))).toEqual(['note.md']);
  });

  test('a session that an agent starts gets its own View, once', async () => {
    const home = await storyHome();
    home.script.push({ tool: 'bash', input: { command: 'opencode run --title t INNER </dev/null', description: 'x' } });
    const { child, ended } = startShell(home, 'opencode run --title t OUTER');
    child.stdin.end();
    await ended;
    expect(home.requests.map((request) => countOf(textOf(request), BINDING))).toEqual([1, 1, 1]);
    expect((await recordsOf(home)).map(({ status }) => status)).toEqual(['succeeded', 'succeeded']);
  });

  test('a View with errors starts with the rest, and says so in one line', async () => {
    const home = await storyHome();
    home.write('notes/conventions.md', `CONVENTION with ${knownToken()}`);
    const { code, stdout, stderr, sent } = await inShell(home, 'BINDERY_PROFILE=codr claude -p hi');
    expect([code, stdout]).toEqual([0, 'MOCK_OK\n']);
    expect(stderr).toMatch(/^bindery: claude starts with part of its View\. [^\n]+\n$/);
    expect(sent).toContain(BINDING);
    expect(sent).not.toContain('CONVENTION');
    const [{ notices }] = await recordsOf(home);
    expect(notices.map(({ code }) => code).sort()).toEqual(['reference-unknown', 'secret-found']);
  });

  test('a whole table after the user’s -c does not replace the View’s', async () => {
    const home = await storyHome();
    home.script.push({ tool: 'exec', input: 'text(ALL_TOOLS.map(({ name }) => name).join(" "))' });
    const own = `mcp_servers={own={command="${home.path('bin/tiny-mcp')}",args=["own"],required=true}}`;
    const { sent } = await inShell(home, `codex exec -c '${own}' hi`);
    for (const server of ['own', 'github']) expect(sent).toContain(`mcp__${server}__`);
  });

  test('--strict-mcp-config keeps the View’s servers out, and a file from <( ) arrives', async () => {
    const home = await storyHome();
    const own = JSON.stringify({ mcpServers: { own: { command: home.path('bin/tiny-mcp'), args: ['own'] } } });
    const script = `claude -p hi --verbose --output-format stream-json --strict-mcp-config --mcp-config <(echo '${own}')`;
    const { stdout } = await inShell(home, script, { shell: 'zsh' });
    const started = stdout.split('\n').find((line) => line.includes('"subtype":"init"'));
    expect(JSON.parse(started).mcp_servers.map(({ name }) => name)).toEqual(['own']);
  });
});

describe.each(AGENTS)('plain $harness in a terminal', ({ harness }) => {
  test('gets the View once, ends on Ctrl-C, and is recorded with its session', async () => {
    const home = await storyHome();
    settleIn(home);
    const terminal = await openTerminal(home);
    terminal.type(`eval "$(bindery activate bash)"; ${harness} TYPED_PROMPT\r`);
    await terminal.shows(/MOCK_OK/);
    await quit(terminal, home);
    expect(countOf(takeMainRequest(home), BINDING)).toBe(1);
    const record = { via: 'shim', mode: 'interactive', sessionId: expect.any(String), title: 'TYPED_PROMPT' };
    expect(await recordsOf(home)).toMatchObject([{ ...record, delivered: true, differences: [] }]);
  });
});
