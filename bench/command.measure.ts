import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { createHome } from '../apps/server/test/home';
import { CLI, mustRun } from '../e2e/command';
import { bound, medians, ratio } from './fixtures';

const RULER = realpathSync(join(import.meta.dirname, '../e2e/node_modules/@intellectronica/ruler/dist/cli/index.js'));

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

  const node = (args, untilOutput) => async () => {
    const child = spawn(process.execPath, args, {
      cwd: home.shop,
      env: home.machine.env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    let firstOutput;
    child.stdout.on('data', () => (firstOutput ??= performance.now()));
    const [code] = await once(child, 'close');
    if (code) throw new Error(`${args} ended with ${code}`);
    return untilOutput ? firstOutput : undefined;
  };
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
