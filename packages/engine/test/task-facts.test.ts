import { describe, expect, test } from 'vitest';
import { declarationOf, readSshHosts } from '../src/checks/ssh';
import { lookUpTask, tasksIn } from '../src/tasks/task';
import { ask, itemOf, memoryHost, ROOT } from './ask';
import { COMPOSE_CASES } from './task-cases/compose';
import { JUST_CASES } from './task-cases/just';
import { MAKE_CASES } from './task-cases/make';
import { MISE_CASES } from './task-cases/mise';

const inProject = (files, save = (text) => text) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${ROOT}/${name}`, save(text)]));
const lookUp = (files, reference, more = {}) =>
  lookUpTask({ ...memoryHost(inProject(files)), ...more }, ROOT, reference);

const SAVED = [
  (text) => text,
  (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => text.trimEnd(),
];

describe.each([
  ['make', MAKE_CASES],
  ['just', JUST_CASES],
  ['mise', MISE_CASES],
  ['Compose', COMPOSE_CASES],
])('%s', (_, cases) => {
  test.each(cases)('%s', (_, files, facts) => {
    const [file] = Object.keys(files);
    for (const save of SAVED) {
      const host = memoryHost(inProject(files, save));
      const tasks = tasksIn(host, `${ROOT}/${file}`);
      expect(tasks.map(({ name }) => lookUpTask(host, ROOT, `${file}#${name}`).text)).toEqual(facts);
    }
  });
});

const scripts = (more = {}) => JSON.stringify({ scripts: { test: 'vitest', ...more } });

test.each([
  ['package.json', '{"packageManager": "pnpm@9.0.0"}', 'pnpm test'],
  ['package.json', '{"devEngines": {"packageManager": {"name": "yarn"}}}', 'yarn test'],
  ['pnpm-workspace.yaml', '', 'pnpm test'],
  ['bun.lock', '', 'bun run test'],
  ['../yarn.lock', '', 'npm test'],
])('a workspace package beside %s %s uses %s', (name, text, command) => {
  const files = { [`${ROOT}/apps/web/package.json`]: scripts(), [`${ROOT}/${name}`.replace('/shop/..', '')]: text };
  expect(lookUpTask(memoryHost(files), ROOT, 'apps/web/package.json#test').text).toBe(
    `${command} (in apps/web, runs vitest)`,
  );
});

test.each([
  ['package.json#test', { 'package.json': scripts({ pretest: 'tsc' }) }, 'npm test'],
  ['package.json#test', { 'package.json': scripts({ posttest: 'tsc' }) }, 'npm test'],
  ['package.json#a b', { 'package.json': scripts({ 'a b': 'x' }) }, "npm run 'a b' (runs x)"],
  ['justfile#_a', { justfile: '_a:\n  x' }, 'just _a (runs x)'],
  ['justfile#db', { justfile: 'mod db', 'db.just': 'up:\n  x\ndown n:\n  y' }, 'just db::up; just db::down N'],
  ['db.YML#a', { 'db.YML': 'services: {a: {image: x}}' }, 'Compose service a, image x'],
  ['Makefile#a', { Makefile: 'ifdef X\na:\n\tx\nendif' }, 'make a'],
  ['Makefile#a', { Makefile: 'SHELL := python3\na:\n\tprint(1)' }, 'make a'],
  ['Makefile#a', { Makefile: 'a:\n\tx\ninclude $(shell which more)' }, 'make a'],
  ['api/.config/mise.toml#a', { 'api/.config/mise.toml': 'tasks.a = "x"' }, 'mise run a (in api, runs x)'],
  ['.devcontainer.json#postCreateCommand', { '.devcontainer.json': '{"postCreateCommand": ["a", "b c"]}' }, "a 'b c'"],
])('%s of %j reads %s', (reference, files, text) => expect(lookUp(files, reference).text).toBe(text));

test.each([
  ['win32', 'win'],
  ['darwin', 'mac'],
  ['linux', 'tux'],
])('on %s, just runs %s', (platform, body) => {
  const justfile = '[windows]\na:\n  win\n[macos]\na:\n  mac\n[linux]\na:\n  tux\n';
  expect(lookUp({ justfile }, 'justfile#a', { platform }).text).toBe(`just a (runs ${body})`);
});

const chain = (length) =>
  Object.fromEntries(Array.from({ length }, (_, n) => [`${n}.mk`, `-include ${n + 1}.mk\nt${n}:`]));

test('a long chain of includes is read whole', () =>
  expect(lookUp(chain(300), '0.mk#t299').text).toBe('make -f 0.mk t299'));

test.each(
  [
    [{ Makefile: 'a:\n    go test\n' }, 'has a line that make cannot read (line 2)'],
    [{ Makefile: 'a:\nifdef X\n' }, 'has a conditional that never ends (line 2)'],
    [{ Makefile: 'include b.mk', 'b.mk': '\ndefine X\n' }, 'needs b.mk, which has a define that never ends (line 2)'],
    [chain(600), 'needs 500.mk, which goes past the limit of 500 included files (line 1)'],
    [{ justfile: 'a:\n  x\n# remark\n  y\n' }, 'has an indented line outside a recipe (line 4)'],
    [{ justfile: '\nv := "CANARY\na:\n' }, 'has a string that never ends (line 2)'],
    [{ justfile: 'a:\na:\n' }, 'defines a recipe a second time (line 2)'],
    [{ justfile: '\nmod db\n' }, 'names a file that does not exist (line 2)'],
    [{ justfile: "import 'justfile'" }, 'imports in a circle (line 1)'],
    [{ 'mise.toml': '', '.mise.toml': '\n[tasks' }, 'needs .mise.toml, which is not valid TOML (line 2)'],
    [{ 'package.json': '{\n"a": CANARY}' }, 'is not valid JSON (line 2)'],
    [{ 'compose.yaml': 'services:\n  a: {}\n  a: {}\n' }, 'is not valid YAML (line 3)'],
    [{ 'compose.yaml': 'x: 1\nservices: *gone\n' }, 'is not valid YAML (line 2)'],
    [{ 'compose.yaml': 'include:\n  - gone.yaml\n' }, 'names a file that does not exist (line 2)'],
    [{ 'compose.yaml': 'include: [compose.yaml]\n' }, 'includes files in a circle (line 1)'],
    [{ 'compose.yaml': 'services:\n  a: {extends: a}\n' }, 'extends in a circle, or more than 50 deep (line 2)'],
    [{ 'compose.yaml': 'services:\n  a: {extends: b}\n' }, 'extends a service that does not exist (line 2)'],
  ].map(([files, detail]) => [detail, files]),
)('a file is refused that %s', (detail, files) =>
  expect(lookUp(files, Object.keys(files)[0]).failure).toEqual({
    problem: 'unreadable',
    detail,
    fix: expect.any(String),
  }),
);

describe('a secret', () => {
  const viewOf = (files, task, env = {}) => ask({ files: inProject(files), project: { facts: { x: { task } } }, env });

  test.each([
    ['package.json#test', scripts({ test: 'vitest run DB_PASSWORD=CANARY' }), 'npm test'],
    ['Makefile#a', 'a:\n\tpsql postgres://app:CANARY@db.test/x', 'make a'],
    [
      '.devcontainer.json#onCreateCommand',
      '{"onCreateCommand": "PASSWORD=CANARY x"}',
      "the dev container's onCreateCommand",
    ],
  ])('in %s costs only the body', (task, text, fact) => {
    const view = viewOf({ [task.split('#')[0]]: text }, task);
    expect([itemOf(view, 'fact:x').text, view.diagnostics]).toEqual([`- x: ${fact}`, []]);
    expect(itemOf(view, 'fact:x').reason.message).toContain('seems to hold a secret');
    expect(JSON.stringify(view)).not.toContain('CANARY');
  });

  test('in .env or the shell is shown as its variable, whatever its name', () => {
    const files = {
      'compose.yaml':
        'services:\n  a: {image: "${HOST}/${OWN:-x}:${TAG}", ports: ["${DB_PASSWORD}:1", "${UNSET}:2", "$P:3"]}',
      '.env': 'HOST=CANARY\nDB_PASSWORD=4321\nTAG=${DB_PASSWORD}\nP=1',
    };
    expect(itemOf(viewOf(files, 'compose.yaml#a', { OWN: 'CANARY', P: '33' }), 'fact:x').text).toBe(
      '- x: Compose service a, image ${HOST}/${OWN}:${TAG}, ports ${DB_PASSWORD}:1 ${UNSET}:2 33:3',
    );
  });
});

// As `ssh -G` of OpenSSH 9 has it.
test.each([
  ['Match originalhost stg', ['stg', 'STG'], ['originalhost']],
  ['match user me OriginalHost="a,*.corp,!bad.corp" # b', ['a', 'x.corp'], ['me', 'bad.corp', 'b']],
  ['Match final host db? !host db1', ['db2'], ['db1', 'final']],
  ['Match !originalhost a\nMatch originalhost *\nMatch all\nMatch exec "true originalhost b"', [], ['a', 'b']],
])('%j declares %j', (config, known, unknown) => {
  const hosts = readSshHosts(memoryHost({ '~/.ssh/config': config }));
  expect([...known, ...unknown].filter((alias) => declarationOf(hosts, alias))).toEqual(known);
});

test('an SSH Include that is too deep is reported', () => {
  const files = Object.fromEntries(
    Array.from({ length: 20 }, (_, n) => [`~/.ssh/${n || 'config'}`, `Include ${n + 1}`]),
  );
  expect(readSshHosts(memoryHost(files)).unreadable).toEqual(['/home/me/.ssh/17']);
});
