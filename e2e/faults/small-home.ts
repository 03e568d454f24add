import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeScratchFolder } from '../../apps/server/src/cli/demo/scratch-home';
import { mustRun } from '../command';

const MANIFEST = `version: 1
resources: [{id: box}]
projects: [{id: shop, root: ~/shop, facts: {test: pytest}}, {id: billing, root: ~/billing}]
profiles: [{id: coder, harness: claude}]`;

/** Far smaller than the story's, since it is read at every write. All that a command may change is below `root`. */
export async function smallHome(onTestFinished) {
  const scratch = makeScratchFolder('bindery-test-');
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const root = join(scratch, 'live');
  const [home, stateDir, shop, temporary] = ['home', 'state', 'home/shop', 'tmp'].map((name) => join(root, name));
  const path = (relative) => join(home, relative);
  function write(relative, text, mode = 0o644) {
    mkdirSync(dirname(path(relative)), { recursive: true });
    writeFileSync(path(relative), text, { mode });
  }
  const env = {
    HOME: home,
    PATH: `${path('bin')}:/usr/bin:/bin`,
    TMPDIR: temporary,
    BINDERY_HOME: stateDir,
    BINDERY_CACHE: '0',
  };
  execFileSync('git', ['init', '-q', '--template=', shop], { env, stdio: 'pipe' });
  for (const folder of [temporary, path('billing')]) mkdirSync(folder);
  const machine = { home, cwd: shop, env, now: () => new Date() };
  const made = { scratch, root, home, stateDir, shop, machine, clock: { now: new Date() }, path, write };
  await mustRun(made, ['apply', '-'], { input: MANIFEST });
  return made;
}
