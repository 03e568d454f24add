import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bindery, mustRun, withStory } from './command';
import { BIN, realHome, textOf } from './real';
import { countOf, inShell, recordsOf, takeMainRequest } from './shell';
import { openTerminal, settleIn } from './terminal';

const BINDING = 'staging is server-a';
const CODEX = 'codex exec --dangerously-bypass-hook-trust';

async function hookedHome(harness) {
  const home = await withStory(await realHome());
  await mustRun(home, ['hook', 'install', harness, '--yes']);
  return home;
}

describe.each([
  {
    harness: 'claude',
    begin: 'claude -p',
    resume: 'claude -p -c',
    fork: 'claude -p -c --fork-session',
    profile: 'coder',
  },
  {
    harness: 'codex',
    begin: CODEX,
    resume: `${CODEX} resume --last`,
    fork: `${CODEX} fork SESSION`,
    profile: 'reviewer',
  },
])('the hook of $harness', ({ harness, begin, resume, fork, profile }) => {
  async function timesGiven(home, command, { shim = false, part = BINDING } = {}) {
    const session = command.includes('SESSION') ? (await recordsOf(home))[0].sessionId : '';
    const { code, stderr, sent } = await inShell(home, `${command.replace('SESSION', session)} hi`, { bare: !shim });
    expect(code, stderr).toBe(0);
    return countOf(sent, part);
  }

  test('gives the text once, whichever way the session goes on, and then a change once', async () => {
    const home = await hookedHome(harness);
    expect(await timesGiven(home, begin)).toBe(1);
    expect(await recordsOf(home)).toMatchObject([{ via: 'hook', project: 'shop', sessionId: expect.any(String) }]);
    expect(await timesGiven(home, resume)).toBe(1);
    expect(await timesGiven(home, resume, { shim: true })).toBe(1);
    expect(await timesGiven(home, fork)).toBe(1);

    await mustRun(home, ['bind', 'staging', 'server-b']);
    const part = 'staging is server-b';
    expect(await timesGiven(home, resume, { part, shim: true })).toBe(1);
    expect(await timesGiven(home, resume, { part })).toBe(1);
  });

  test('adds nothing to a shim’s session, a launch or a probe', async () => {
    const home = await hookedHome(harness);
    expect(await timesGiven(home, begin, { shim: true })).toBe(1);
    expect(await timesGiven(home, resume)).toBe(1);
    const trust = harness === 'codex' ? ['--', '--dangerously-bypass-hook-trust'] : [];
    await mustRun(home, ['run', profile, '-p', 'hi', ...trust]);
    expect(countOf(takeMainRequest(home), BINDING)).toBe(1);
    expect(await timesGiven(home, `BINDERY_OFF=1 ${begin}`, { shim: true })).toBe(0);
    expect(JSON.parse(await mustRun(home, ['probe', profile, '--full', '--json'])).request.unexplainedTokens).toBe(0);
  });

  test('keeps within the limit, as explain says', async () => {
    const home = await hookedHome(harness);
    const long = (id) => ({ id, global: true, text: `${id}_START ${`${id} wörd. `.repeat(350)}${id}_END` });
    const instructions = [long('one'), long('two'), long('three'), { ...long('later'), load: 'on-demand' }];
    await mustRun(home, ['apply', '-'], { input: JSON.stringify({ version: 1, instructions }) });
    const view = JSON.parse(await mustRun(home, ['explain', '--via', 'hook', '--harness', harness, '--json']));
    const keysFor = (code) => view.items.filter(({ reason }) => reason.code === code).map(({ key }) => key);
    expect(keysFor('not-text')).toEqual(['tool:docs', 'tool:github']);
    expect(keysFor('hook-limit')).toEqual(['instruction:two']);

    const { sent } = await inShell(home, `${begin} hi`, { bare: true });
    const [path] = /\/\S+instruction-later\.md/.exec(sent);
    expect(sent).toContain(view.plan.text.trim().replace('/<run>/on-demand/instruction-later.md', path));
    await mustRun(home, ['run', profile, '-p', 'hi']);
    expect(readFileSync(path, 'utf8')).toContain('later_END');
  });
});

test('a Claude Code that a launched agent starts past the shim gets the text from the hook', async () => {
  const home = await hookedHome('claude');
  home.script.push({ tool: 'Bash', input: { command: `${BIN}/claude -p INNER </dev/null` } });
  await mustRun(home, ['run', 'coder', '-p', 'OUTER', '--', '--allowedTools', 'Bash']);
  expect(home.requests.map((request) => countOf(textOf(request), BINDING))).toEqual([1, 1, 1]);
  expect((await recordsOf(home)).map(({ via }) => via)).toEqual(['hook', undefined]);
});

test('Codex runs the hook only once the user has trusted it, as install and doctor say', async () => {
  const home = await withStory(await realHome());
  settleIn(home);
  expect(await mustRun(home, ['hook', 'install', 'codex', '--yes'])).toContain('/hooks');
  expect((await inShell(home, 'codex exec hi', { bare: true })).sent).not.toContain(BINDING);
  expect((await bindery(home, ['doctor'])).stdout).toMatch(/codex's hook +installed, but Codex will not run it/);

  const terminal = await openTerminal(home);
  terminal.type('codex --no-daemon\r');
  await terminal.shows(/Hooks need review/);
  // Codex drops a key that comes just as the question appears.
  function chooseTrust() {
    if (/› 1\. Review/.test(terminal.screen())) terminal.type('2');
    return terminal.screen();
  }
  await expect.poll(chooseTrust, { timeout: 60_000, interval: 500 }).toMatch(/› 2|Ask Codex/);
  terminal.type('\r');
  await expect
    .poll(() => readFileSync(home.path('.codex/config.toml'), 'utf8'), { timeout: 30_000 })
    .toContain('trusted_hash');
  expect(countOf((await inShell(home, 'codex exec hi', { bare: true })).sent, BINDING)).toBe(1);
  expect((await bindery(home, ['doctor'])).stdout).toMatch(/ok +codex's hook/);
});
