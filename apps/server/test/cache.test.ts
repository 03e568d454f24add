import fc from 'fast-check';
import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { closeApp, openApp, refreshCatalogSources } from '../src/core/app';
import { compileViewForLaunch } from '../src/core/view/for-launch';
import { NEVER_GUESS_PROJECT } from '../src/core/view/place';
import { FEATURE_HOOKS } from '../src/features';
import { CacheFolder } from '../src/system/cache/cache-folder';
import { knownToken } from './home';
import { createWorld } from './world';

/** Its `docs` is taken from Codex's own file, with values that must not be stored. */
async function worldWithBorrowedServer() {
  const world = await createWorld();
  await world.patch('tools/docs', { mcp: null, native: { harness: 'codex', name: 'docs' } });
  rewrite(world, '.codex/config.toml', 'plainvalue');
  return world;
}

/** What a new process would launch with. `wasKept` says that the engine did not run. */
async function launchView(world, request = {}, env = {}) {
  const app = openApp({ ...world.machine, env: { ...world.machine.env, ...env } }, FEATURE_HOOKS);
  try {
    await refreshCatalogSources(app);
    const compiles = vi.spyOn(app.cache, 'keeping');
    const launch = compileViewForLaunch(app, { profile: 'coder', cwd: world.shop, ...request }, NEVER_GUESS_PROJECT);
    const { plan, secretEnv, secrets } = launch.projectInto('/run');
    const answer = JSON.stringify({ view: launch.view, inputs: launch.recordInputs(), plan, secretEnv, secrets });
    return { answer, wasKept: !compiles.mock.calls.length };
  } finally {
    await closeApp(app);
  }
}

const freshAnswer = async (world, request) => (await launchView(world, request, { BINDERY_CACHE: '0' })).answer;

/** An answer about files that have only just changed is not kept. */
async function warmUp(world, request) {
  await sleep(25);
  await launchView(world, request);
}

const cacheFiles = ({ stateDir }) => readdirSync(join(stateDir, 'cache')).map((name) => join(stateDir, 'cache', name));

const skill = (word) => `---\nname: one\ndescription: Does ${word}\n---\n# Steps\n`;
const FILES = {
  'projects/shop/CLAUDE.md': (word) => `Use ${word}. See @more.md`,
  'projects/shop/more.md': (word) => `More on ${word}.`,
  'projects/shop/AGENTS.md': (word) => `Use ${word}.`,
  'projects/shop/.claude/rules/a.md': (word) => `---\npaths: ["${word}/**"]\n---\nA rule.`,
  'projects/shop/.bindery.yaml': (word) => `version: 1\nproject: {facts: {test: ${word}}}`,
  'projects/shop/.mcp.json': (word) => JSON.stringify({ mcpServers: { [word]: { command: 'node' } } }),
  '.claude.json': (word) => JSON.stringify({ mcpServers: { [word]: { command: 'node' } } }),
  '.claude/skills/one/SKILL.md': skill,
  '.agents/skills/one/SKILL.md': skill,
  '.codex/config.toml': (word) => `[mcp_servers.docs]\ncommand = "node"\nargs = ["${word}"]\nenv = { A = "${word}" }`,
  '.config/bindery/catalog.yaml': (word) => `version: 1\ninstructions: [{id: own, global: true, text: ${word}}]`,
  '.config/bindery/vault/persona/SOUL.md': (word) => `Be ${word}.`,
  'notes/conventions.md': (word) => `Prefer ${word}.`,
  '.ssh/config': (word) => `Host ${word}`,
};

/** The words have one length, and a file keeps its time, as when two edits fall into one millisecond. */
function rewrite(world, file, word) {
  const before = statSync(world.path(file), { throwIfNoEntry: false });
  world.write(file, FILES[file](word));
  if (before) utimesSync(world.path(file), before.atime, before.mtime);
}

const remove = (world, file) => rmSync(world.path(file), { force: true });

const CHANGES = {
  rewrite,
  remove,
  replaceByLink(world, file, word) {
    world.write(`${word}/${file}`, FILES[file](word));
    remove(world, file);
    world.link(file, `${word}/${file}`);
  },
  moveKnowledge(world) {
    const [from, to] = statSync(world.path('kb'), { throwIfNoEntry: false }) ? ['kb', 'gone'] : ['gone', 'kb'];
    renameSync(world.path(from), world.path(to));
  },
  editEntry: (world, _, word) => world.patch('resources/server-a', { purpose: word }),
  addOverlay: (world, _, word) => world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', notes: [word] }),
  passTime: (world, _, word) =>
    world.clock.advance({ alpha: 3_600_000, bravo: 86_400_000, delta: 40 * 86_400_000 }[word]),
  setVariable: (world, _, word) =>
    (world.machine.env.GITHUB_TOKEN = word === 'alpha' ? undefined : `CANARY-${word}-7f3a9c`),
  moveClaudeHome: (world, _, word) => (world.machine.env.CLAUDE_CONFIG_DIR = world.path(`${word}/.claude`)),
  updateHarness: (world) => world.append('../fake/claude', '\n'),
};

const oneOf = (table) => fc.constantFrom(...Object.keys(table));
const anyChange = fc.tuple(
  fc.oneof(fc.constant('rewrite'), oneOf(CHANGES)),
  oneOf(FILES),
  fc.constantFrom('alpha', 'bravo', 'delta'),
);

test.each([{ profile: 'coder' }, { profile: 'reviewer' }, { profile: undefined, harness: 'claude', via: 'hook' }])(
  'after any change, the answer for %o is what it would be without the cache',
  async (request) => {
    const world = await worldWithBorrowedServer();
    const steps = fc.sample(anyChange, {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: Number(process.env.FUZZ_RUNS ?? 25),
    });
    for (const step of steps) {
      await warmUp(world, request);
      expect(await launchView(world, request)).toEqual({ answer: await freshAnswer(world, request), wasKept: true });
      const [change, file, word] = step;
      await CHANGES[change](world, file, word);
      expect((await launchView(world, request)).answer, step.join(' ')).toBe(await freshAnswer(world, request));
    }
  },
  600_000,
);

test("a launch's record, and a variable or file that nothing reads, leave the answer in force", async () => {
  const world = await createWorld();
  await world.launch({ profile: 'coder' });
  await warmUp(world);
  await world.launch({ profile: 'coder' });
  world.write('projects/elsewhere/CLAUDE.md', 'Nothing reads this.');
  expect((await launchView(world, {}, { TMUX_PANE: '%7' })).wasKept).toBe(true);
});

test("of Claude Code's state, only the fields that are used end the answer", async () => {
  const world = await createWorld();
  const writeState = (numStarts, more) =>
    world.write('.claude.json', {
      numStarts,
      mcpServers: { wiki: { command: 'node' } },
      projects: { [world.shop]: { lastCost: numStarts, ...more } },
    });
  writeState(1);
  await warmUp(world);
  writeState(2);
  expect((await launchView(world)).wasKept).toBe(true);
  writeState(2, { disabledMcpServers: ['wiki'] });
  expect(await launchView(world)).toEqual({ answer: await freshAnswer(world), wasKept: false });
});

test('a variable that makes a text a secret ends the answer', async () => {
  const world = await createWorld();
  world.append('projects/shop/CLAUDE.md', 'Use Zx81-Qq77-Lm42 here.');
  await warmUp(world);
  expect((await launchView(world, {}, { DEPLOY_TOKEN: 'Zx81-Qq77-Lm42' })).answer).not.toContain('Zx81');
});

test('the cache is private, and holds no secret', async () => {
  const world = await worldWithBorrowedServer();
  const token = knownToken();
  world.write('projects/shop/CLAUDE.md', `See @more.md, and log in with ${token}`);
  world.write('.claude/skills/one/SKILL.md', skill(token));
  world.write('.claude/agents/a.md', '---\nname: a\ndescription: A\nmcpServers: [{x: {env: {A: plainvalue}}}]\n---\n');
  world.write('projects/shop/.bindery.yaml', `version: 1\nresources: [{id: unused, facts: {key: ${token}}}]`);
  await warmUp(world);
  expect(await launchView(world)).toMatchObject({ wasKept: true, answer: expect.stringContaining('plainvalue') });

  const kept = cacheFiles(world).map((path) => readFileSync(path, 'utf8'));
  for (const secret of [token, 'plainvalue', world.machine.env.GITHUB_TOKEN]) expect(kept.join()).not.toContain(secret);
  for (const path of [join(world.stateDir, 'cache'), ...cacheFiles(world)]) expect(statSync(path).mode & 0o077).toBe(0);
});

test.each([
  ['cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, -9))],
  ['changed', (path) => writeFileSync(path, readFileSync(path, 'utf8').replaceAll('Staging', 'Stagong'))],
  ['empty', (path) => writeFileSync(path, '')],
  ['unreadable', (path) => chmodSync(path, 0)],
])('a cache whose files are %s is ignored', async (_, damage) => {
  const world = await createWorld();
  await warmUp(world);
  cacheFiles(world).forEach((path) => damage(path));
  expect((await launchView(world)).answer).toBe(await freshAnswer(world));
});

test('the cache keeps its latest 400 files', async () => {
  const world = await createWorld({ story: false });
  const folder = CacheFolder.of(world.machine);
  for (let name = 0; name < 410; name++) folder.write(name, `Answer ${name}`);
  expect([cacheFiles(world).length, folder.read(0), folder.read(409)]).toEqual([400, undefined, 'Answer 409']);
});
