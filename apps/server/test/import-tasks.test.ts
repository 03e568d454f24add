import { expect, test } from 'vitest';
import { knownToken, snapshot } from './home';
import { createWorld, itemOf } from './world';

async function imported(files) {
  const world = await createWorld({ story: false });
  for (const [name, text] of Object.entries(files))
    world.write(`projects/shop/${name}`, text, String(text).startsWith('#!') ? 0o755 : 0o644);
  const result = await world.ok('POST', '/v1/import', { cwd: world.shop });
  const { facts = {} } = await world.get('/v1/projects/shop');
  return { world, ...result, references: Object.values(facts).map(({ task }) => task) };
}

const RULE = 'test:\n\tgo test\n';
const MISE = 'tasks.test = "go test"';

test.each([
  [{ GNUmakefile: RULE, makefile: 'lint:\n\tx\n', Makefile: 'build:\n\tx\n' }, ['GNUmakefile#test']],
  [{ makefile: RULE }, ['makefile#test']],
  [{ '.justfile': `${RULE}[private]\nlint:\n\tx\n` }, ['.justfile#test']],
  [{ JUSTFILE: RULE }, ['JUSTFILE#test']],
  [{ 'mise.toml': '[tools]', '.config/mise/config.toml': MISE }, ['.config/mise/config.toml#test']],
  [{ 'mise.local.toml': MISE, 'mise/config.toml': MISE }, ['mise/config.toml#test']],
  [{ 'mise-tasks/test': '#!/bin/sh\n', 'mise-tasks/lint': 'not executable' }, ['mise-tasks/test#test']],
  [{ 'mise.ci.toml': MISE }, []],
])('import of %j offers %j', async (files, references) => {
  expect(await imported(files)).toMatchObject({ references, problems: [] });
});

test('a broken task file is skipped with its line and fix, and the rest is imported', async () => {
  const { problems, references } = await imported({
    'package.json': '{\n"scripts": {',
    justfile: RULE,
    Makefile: 'lint:\n    go vet\n',
  });
  expect(references).toEqual(['justfile#test']);
  expect(problems).toEqual([
    'package.json is not valid JSON (line 2), so its tasks are skipped: correct its syntax.',
    'Makefile has a line that make cannot read (line 2), so its tasks are skipped: start each command with a tab.',
  ]);
});

test('a task that seems to hold a secret is imported, and launches without its body', async () => {
  const scripts = { test: 'DB_PASSWORD=CANARY vitest run', build: `publish ${knownToken()}` };
  const { world } = await imported({ 'package.json': { scripts } });
  const view = await world.explain();
  expect(['fact:test', 'fact:build'].map((key) => itemOf(view, key).text)).toEqual([
    '- test: npm test',
    '- build: npm run build',
  ]);
  expect((await world.launch({ profile: 'coder' })).status).toBe('succeeded');
  expect(JSON.stringify([view, snapshot(world.stateDir)])).not.toMatch(/CANARY|ghp_/);
});

test('an alias of Match originalhost is imported, and a name of Match host is not', async () => {
  const world = await createWorld({ story: false });
  world.write('.ssh/config', 'Match originalhost stg,*.corp\nMatch host db.example.test\n');
  await world.ok('POST', '/v1/import', { cwd: '~' });
  expect((await world.get('/v1/export')).resources).toEqual([{ id: 'stg', type: 'server', ssh: 'stg' }]);
});

test("a fact says where its command runs, and npm's placeholder is no test", async () => {
  const world = await createWorld({ story: false });
  world.write('projects/shop/package.json', { scripts: { test: 'echo "Error: no test specified" && exit 1' } });
  world.write('projects/shop/Makefile', 'test:\n\tpytest\n');
  await world.ok('POST', '/v1/import', { cwd: world.shop });
  expect((await world.explain()).plan.text).toContain('- test: make test (runs pytest)');
  expect((await world.explain(`cwd=${world.shop}/docs`)).plan.text).toContain(
    "make test (in the project's root, runs pytest)",
  );
});
