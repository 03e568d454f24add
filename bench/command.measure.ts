import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { createHome } from '../apps/server/test/home';
import { CLI, mustRun, withStory } from '../e2e/command';
import { writeDailySetUp } from './daily-set-up';
import { bound, medians, ratio } from './fixtures';

const RULER = realpathSync(join(import.meta.dirname, '../e2e/node_modules/@intellectronica/ruler/dist/cli/index.js'));

/** One process in the story's project, to its end or to its first output. */
const timed =
  (home, program, args, { untilOutput = false, input = undefined, env = {} } = {}) =>
  async () => {
    const stdio = [input ? 'pipe' : 'ignore', 'pipe', 'ignore'];
    const child = spawn(program, args, { cwd: home.shop, env: { ...home.machine.env, ...env }, stdio });
    child.stdin?.end(input);
    let firstOutput;
    child.stdout.on('data', () => (firstOutput ??= performance.now()));
    const [code] = await once(child, 'close');
    if (code) throw new Error(`${args} ended with ${code}`);
    return untilOutput ? firstOutput : undefined;
  };

const UNCACHED = { env: { BINDERY_CACHE: '0' } };
/** Its first output marks the moment at which a harness has started. */
const QUICK_HARNESS = '#!/bin/sh\necho 2.1.358\n';

/** Edits a file before each run. */
const afterEdit = (home, file, run) => (round) => {
  home.append(file, `- Edit number ${round}.\n`);
  return run();
};

test("whole processes, on a daily user's set-up", async () => {
  const home = await withStory(await createHome());
  writeDailySetUp(home);
  home.write('../fake/claude', QUICK_HARNESS, 0o755);
  await mustRun(home, ['activate', 'bash']);
  const command = (args, options) => timed(home, process.execPath, [CLI, ...args], options);
  const node = timed(home, process.execPath, ['-e', '0']);
  const explain = command(['explain']);
  const run = command(['run', 'coder'], { untilOutput: true });
  const shim = timed(home, join(home.stateDir, 'shims/claude'), [], { untilOutput: true });

  const asked = await medians({ node, unchanged: explain }, 21);
  const started = await medians({ node, run, shim, afterLaunch: explain }, 21);
  const edited = await medians(
    {
      node,
      instructions: afterEdit(home, 'projects/shop/CLAUDE.md', explain),
      skill: afterEdit(home, '.claude/skills/review-billing/SKILL.md', explain),
      shim: afterEdit(home, 'projects/shop/.claude/rules/billing.md', shim),
      cold: command(['explain'], UNCACHED),
    },
    21,
  );
  console.table([
    ratio('explain, nothing changed', asked.unchanged, asked.node, 'at most 2'),
    ratio('explain, nothing changed but a launch', started.afterLaunch, started.node),
    ratio('explain after an edit of CLAUDE.md', edited.instructions, edited.node, 'at most 4.5'),
    ratio('explain after an edit of a skill', edited.skill, edited.node, 'at most 4.5'),
    ratio('run until the harness starts, nothing changed', started.run, started.node, 'at most 3.5'),
    ratio('A shim until the harness starts, nothing changed', started.shim, started.node, 'at most 3.5'),
    ratio('A shim until the harness starts, after an edit', edited.shim, edited.node),
    ratio('explain without the cache', edited.cold, edited.node),
  ]);
});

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
  home.write('../fake/claude', QUICK_HARNESS, 0o755);

  const node = (args, options) => timed(home, process.execPath, args, options);
  const ruler = node([RULER, 'apply', '--dry-run']);
  const explain = node([CLI, 'explain']);
  const same = await medians({ ruler, explain }, 21);
  const changed = await medians(
    {
      ruler,
      explain: afterEdit(home, 'projects/shop/CLAUDE.md', explain),
      run: afterEdit(home, 'projects/shop/CLAUDE.md', node([CLI, 'run', 'coder'], { untilOutput: true })),
      cold: node([CLI, 'explain'], UNCACHED),
    },
    21,
  );
  console.table([
    ratio('Ruler against explain, nothing changed', same.ruler, same.explain, 'at least 5'),
    ratio('Ruler against explain after an edit', changed.ruler, changed.explain, 'at least 3'),
    ratio('Ruler against explain without the cache', changed.ruler, changed.cold),
    ratio(
      'run, until the harness starts, against explain, each after an edit',
      changed.run,
      changed.explain,
      'at most 1.25',
    ),
  ]);
});

test('a shim and the hook, with 100 entries', async () => {
  const home = await createHome();
  await mustRun(home, ['apply', home.write('catalog.json', { version: 1, ...bound(100) })]);
  const harness = home.write('../fake/claude', QUICK_HARNESS, 0o755);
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
