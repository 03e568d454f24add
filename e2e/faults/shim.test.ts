// A shim is never in the way. The harness here is a script that tells how it was started.
import Sqlite from 'better-sqlite3';
import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createHome, storyManifest } from '../../apps/server/test/home';
import { bindery, mustRun, onPath, withStory } from '../command';
import { inShell, recordsOf, startShell } from '../shell';

const WITNESS = `#!/bin/sh
case $* in
  --version) echo 2.1.358 ;;
  *wait) trap 'echo caught; exit 7' TERM INT HUP; echo waiting; while :; do sleep 0.1; done ;;
  *die) kill -TERM $$ ;;
  *) case $* in *--append-system-prompt-file*) printf 'View ' ;; *) printf 'bare ' ;; esac
     for last do :; done; printf '%s\\n' "$last$NODE_OPTIONS"; cat; exit 3 ;;
esac
`;

async function witnessedHome() {
  const home = await withStory(await createHome());
  home.write('../fake/claude', WITNESS, 0o755);
  return home;
}

test.each(['bash', 'zsh', 'fish'])('%s puts the shims first once, in a folder of any name', async (shell) => {
  const home = await witnessedHome();
  const env = { BINDERY_HOME: home.path(`it's $HOME [a*] "b" \\ é`) };
  await mustRun(home, ['apply', '-'], { input: storyManifest, env });
  const again = shell === 'fish' ? 'bindery activate fish | source' : `eval "$(bindery activate ${shell})"`;
  const { stdout, stderr } = await inShell(home, `${again}; printenv PATH; claude -p hi`, { shell, env });
  expect([stdout, stderr]).toEqual([`${env.BINDERY_HOME}/shims:${onPath(home)}\nView hi\n`, '']);
});

test('arguments, input, options for Node and the exit code pass through', async () => {
  const home = await witnessedHome();
  const script = `printf 'in\\0put' | NODE_OPTIONS=--require=./gone claude -p -- '-a "b" $c\n*'`;
  expect(await inShell(home, script)).toMatchObject({
    code: 3,
    stdout: 'View -a "b" $c\n*--require=./gone\nin\0put',
    stderr: '',
  });
  expect(await recordsOf(home)).toMatchObject([{ status: 'failed', exitCode: 3 }]);
});

test('signals pass through, and so does a death by one', async () => {
  const home = await witnessedHome();
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    const { child, ended } = startShell(home, 'exec claude wait');
    await once(child.stdout, 'data');
    child.kill(signal);
    expect(await ended).toMatchObject({ code: 7, stdout: 'waiting\ncaught\n', stderr: '' });
  }
  expect(await inShell(home, 'exec claude die')).toMatchObject({ signal: 'SIGTERM', stderr: '' });
  expect((await recordsOf(home)).map(({ exitCode }) => exitCode)).toEqual([143, 7, 7, 7]);
});

test('what is no session passes by, silently and unrecorded', async () => {
  const home = await witnessedHome();
  const script =
    'claude --version; claude mcp list; claude --verbose auth login; claude -p -h; BINDERY_OFF=1 claude hi';
  const { stdout, stderr } = await inShell(home, script);
  expect([stdout, stderr]).toEqual(['2.1.358\nbare list\nbare login\nbare -h\nbare hi\n', '']);
  expect(await recordsOf(home)).toEqual([]);
});

test.each([
  ['a link to it', (shims) => `ln -s ${shims}/claude ~/more/claude`],
  ['a copy of it', (shims) => `cp ${shims}/claude ~/more/claude`],
  [
    'the shims of another home',
    () => `BINDERY_HOME=~/other bindery activate bash >/dev/null; cp ~/other/shims/claude ~/more`,
  ],
  ['a wrapper that calls it', (shims) => `printf '#!/bin/sh\\n${shims}/claude --verbose "$@"' > ~/more/claude`],
  ['a wrapper that searches PATH', () => `printf '#!/bin/sh\\nexec claude "$@"' > ~/more/claude`],
])('a shim never starts itself through %s', async (_, make) => {
  const home = await witnessedHome();
  const shims = `${home.stateDir}/shims`;
  const setUp = `mkdir ~/more; ${make(shims)}; chmod +x ~/more/claude; PATH=${shims}:~/more:$PATH`;
  const { stdout, stderr } = await inShell(home, `${setUp}; claude mcp list; claude -p hi; bindery run coder -- run`);
  expect(stdout).toBe('bare list\nView hi\nView run\n');
  expect(stderr.split('\n').filter((line) => line && !line.includes('coder on Claude Code'))).toEqual([]);
  expect(await recordsOf(home)).toHaveLength(2);
});

test('a script of the user’s that calls bindery run is not taken for the harness', async () => {
  const home = await witnessedHome();
  home.write('more/claude', '#!/bin/sh\nexec bindery run coder --harness claude -- "$@"\n', 0o755);
  expect((await inShell(home, 'PATH=~/more:$PATH; claude hi', { bare: true })).stdout).toBe('View hi\n');
});

test('it follows a harness that has moved, works with an editor’s short PATH, and says when there is none', async () => {
  const home = await witnessedHome();
  await mustRun(home, ['activate', 'bash']);
  const call = (path) => inShell(home, `PATH=${path}/usr/bin:/bin ${home.stateDir}/shims/claude hi`, { bare: true });
  expect((await call('')).stdout).toBe('View hi\n');
  renameSync(`${home.root}/fake`, home.path('newer'));
  expect((await call('~/newer:')).stdout).toBe('View hi\n');
  expect(await call('')).toMatchObject({
    code: 127,
    stderr: expect.stringMatching(/^bindery: claude is not installed/),
  });
});

test.each([
  { store: 'damaged', stdout: 'bare hi\n', says: /without its View\. .* is damaged/ },
  { store: 'locked for writing', stdout: 'View hi\n', says: /without a record\. Another program has kept .* locked/ },
  { store: 'locked altogether', stdout: 'bare hi\n', says: /without its View\. Another program has kept .* locked/ },
])('with a store that is $store, the harness starts, and one line says why', async ({ store, stdout, says }) => {
  const home = await witnessedHome();
  const path = `${home.stateDir}/bindery.db`;
  if (store === 'damaged') writeFileSync(path, 'x'.repeat(9000));
  else {
    const other = new Sqlite(path);
    onTestFinished(() => void other.close());
    if (store === 'locked altogether') other.pragma('locking_mode = EXCLUSIVE');
    other.exec('BEGIN EXCLUSIVE');
  }
  const ended = await inShell(home, 'claude hi');
  expect(ended).toMatchObject({ code: 3, stdout, stderr: expect.stringMatching(/^bindery: [^\n]+\n$/) });
  expect(ended.stderr).toMatch(says);
});

test('it starts the harness bare when Bindery is gone, or the folder is', async () => {
  const home = await witnessedHome();
  const inDeleted = await inShell(home, 'mkdir gone; cd gone; rmdir ../gone; claude hi');
  expect(inDeleted).toMatchObject({ stdout: 'bare hi\n', stderr: expect.stringContaining('no longer exists') });
  const shim = `${home.stateDir}/shims/claude`;
  writeFileSync(shim, readFileSync(shim, 'utf8').replace('dist/cli.js', 'gone.js'));
  const ended = await inShell(home, `${shim} hi`, { bare: true, env: { PATH: home.machine.env.PATH } });
  expect(ended).toMatchObject({ code: 3, stdout: 'bare hi\n', stderr: expect.stringContaining('Bindery is gone') });
});

test('a Profile’s workspace is not dropped in silence', async () => {
  const home = await witnessedHome();
  await mustRun(home, ['apply', '-'], { input: 'version: 1\nprofiles: [{id: apart, workspace: thread}]' });
  expect((await bindery(home, ['use', 'apart'])).stderr).toContain('bindery run apart');
  expect(await inShell(home, 'claude hi')).toMatchObject({
    stdout: 'View hi\n',
    stderr: expect.stringContaining('The workspace of apart is not used'),
  });
  await mustRun(home, ['use', '--clear']);
  expect((await inShell(home, 'claude hi')).stderr).toBe('');
});

test('doctor says when another program comes first on PATH', async () => {
  const home = await witnessedHome();
  expect((await inShell(home, 'bindery doctor')).stdout).toMatch(/ok +claude's shim +comes first/);
  const { code, stdout } = await inShell(home, `PATH=${home.root}/fake:$PATH bindery doctor`);
  expect(code).toBe(1);
  expect(stdout).toMatch(/broken +claude's shim +\S+\/fake\/claude comes first on PATH/);
});
