import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { createHome } from '../apps/server/test/home';
import { CLI, mustRun } from '../e2e/command';
import { bound, medians, ratio } from './fixtures';

const RULER = realpathSync(join(import.meta.dirname, '../e2e/node_modules/@intellectronica/ruler/dist/cli/index.js'));

/** One process in the story's project, to its end or to its first output. */
const timed =
  (home, program, args, { untilOutput = false, input = undefined } = {}) =>
  async () => {
    const stdio = [input ? 'pipe' : 'ignore', 'pipe', 'ignore'];
    const child = spawn(program, args, { cwd: home.shop, env: home.machine.env, stdio });
    child.stdin?.end(input);
    let firstOutput;
    child.stdout.on('data', () => (firstOutput ??= performance.now()));
    const [code] = await once(child, 'close');
    if (code) throw new Error(`${args} ended with ${code}`);
    return untilOutput ? firstOutput : undefined;
  };

test('whole processes, with 100 entries and no server', async () => {
  const home = await createHome();
  const manifest = bound(100);
  await mustRun(home, ['apply', home.write('catalog.json', { version: 1, ...manifest })]);
  home.write('projects/shop/.ruler/ruler.toml', '');
  for (const { id, purpose, facts } of manifest.resources)
    home.write(
      `projects/shop/.ruler/${id}.md`,
      `# ${id}\n${purpose}\n- cpu: ${facts.cpu}\n- memory: ${facts.memory}\n`,
    );
  // Its first output marks the moment at which a harness has started.
  home.write('../fake/claude', '#!/bin/sh\necho 2.1.358\n', 0o755);

  const node = (args, untilOutput) => timed(home, process.execPath, args, { untilOutput });
  const { bare, ruler, explain, run, withFile } = await medians(
    {
      bare: node(['-e', '0']),
      ruler: node([RULER, 'apply', '--dry-run']),
      explain: node([CLI, 'explain']),
      run: node([CLI, 'run', 'coder'], true),
      async withFile() {
        const path = home.write('projects/shop/.bindery.yaml', 'version: 1\nproject: {facts: {test: pytest}}\n');
        await node([CLI, 'explain'])();
        rmSync(path);
      },
    },
    21,
  );
  console.table([
    ratio('Ruler against bindery explain', ruler, explain, 'at least 3'),
    ratio('bindery run, until the harness starts, against explain', run, explain, 'at most 1.25'),
    ratio('bindery explain against node -e 0', explain, bare),
    ratio('bindery explain with a .bindery.yaml against without', withFile, explain),
  ]);
});

test('a shim and the hook, with 100 entries', async () => {
  const home = await createHome();
  await mustRun(home, ['apply', home.write('catalog.json', { version: 1, ...bound(100) })]);
  const harness = home.write('../fake/claude', '#!/bin/sh\necho 2.1.358\n', 0o755);
  await mustRun(home, ['activate', 'bash']);
  await mustRun(home, ['hook', 'install', 'codex', '--yes']);
  const shim = join(home.stateDir, 'shims/claude');
  const start = JSON.stringify({ cwd: home.shop, source: 'startup' });

  const { node, bare, passing, passingLate, run, session, hook } = await medians(
    {
      node: timed(home, process.execPath, ['-e', '0']),
      bare: timed(home, harness, ['mcp', 'list']),
      passing: timed(home, shim, ['mcp', 'list']),
      passingLate: timed(home, shim, ['--verbose', 'mcp', 'list']),
      run: timed(home, process.execPath, [CLI, 'run', 'coder']),
      session: timed(home, shim, []),
      hook: timed(home, join(home.stateDir, 'bindery-session-hook'), ['claude'], { input: start }),
    },
    21,
  );
  console.table([
    ratio('What a shim adds to claude mcp list, against node -e 0', passing - bare, node, 'at most 1.5'),
    ratio('The same with a flag before mcp', passingLate - bare, node, 'at most 1.5'),
    ratio('A session through a shim against bindery run', session, run, 'at most 1'),
    ratio('The hook against bindery run', hook, run, 'at most 1'),
  ]);
});
