import { HARNESSES } from '@bindery/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mistypedFiles } from '../../../packages/engine/test/wrong-types';
import { VAULT } from './vault-world';
import { commitAll, storyManifest } from './home';
import { createWorld } from './world';

const { FUZZ_SEED = '1', FUZZ_RUNS = '15' } = process.env;
const SHOP = 'projects/shop';
const MARKDOWN =
  '---\nname: a\ndescription: b\npaths: ["src/**"]\ntags: [x]\n---\n# Title\nSee @other.md and `@no.md`.\n<!-- note -->\n## For Codex\n- [ ] staging is server-b\n  - Evidence: x\n## Handoff\n> text\n';
const SERVERS = '{"mcpServers": {"a": {"command": "a", "args": ["${A:-b}"], "env": {"B": "c"}}}}';

/** A sound file for each of our readers. */
const FILES = {
  '.ssh/config': 'Include conf.d/*\nHost server-a "b" *.c !d.c\n  HostName a\nMatch all\n',
  '.config/bindery/catalog.yaml': storyManifest
    .slice(0, storyManifest.indexOf('instructions:\n'))
    .replaceAll('server', 'mine'),
  '.claude/settings.json': '{"claudeMdExcludes": ["**/x.md"], "permissions": {"deny": []}}',
  '.codex/config.toml': 'project_doc_max_bytes = 20\n[mcp_servers.a]\ncommand = "a"\nargs = ["b"]\n',
  '.gemini/settings.json': '{"context": {"fileName": ["AGENTS.md"]}}',
  [`${SHOP}/.bindery.yaml`]:
    'version: 1\nproject:\n  facts: {a: {task: Makefile}, b: {task: justfile}, c: {task: compose.yaml}, d: {task: "package.json#test"}, e: {task: mise.toml}}\n',
  [`${SHOP}/Makefile`]: 'V := 1\ntest: a \\\n b\n\tpytest $(V)\ndefine x\nendef\n',
  [`${SHOP}/justfile`]: '# Tests\ntest a="b":\n  pytest\nalias t := test\n',
  [`${SHOP}/mise.toml`]: '[tasks.test]\nrun = ["a", "b"]\n',
  [`${SHOP}/package.json`]: '{"scripts": {"test": "vitest"}}',
  [`${SHOP}/compose.yaml`]: 'services:\n  db: &a\n    image: x\n    ports: !reset ["1:2"]\n  b: *a\n',
  [`${SHOP}/.mcp.json`]: SERVERS,
  [`${SHOP}/.cursor/mcp.json`]: SERVERS,
  [`${SHOP}/opencode.json`]:
    '{"instructions": ["docs/*.md"], "permission": {"edit": "ask"}, "mcp": {"a": {"type": "local", "command": ["a"]}}}',
  [`${SHOP}/.ruler/ruler.toml`]: '[mcp_servers.a]\ncommand = "a"\n',
  'agent/bundle.toml': 'id = "agent"\n[[knowledge]]\nid = "k"\npath = "k"\n',
  'agent/mcp.json': SERVERS,
  ...Object.fromEntries(
    [
      ...[
        'CLAUDE.md',
        'AGENTS.md',
        'GEMINI.md',
        '.claude/rules/a.md',
        '.claude/skills/a/SKILL.md',
        '.agents/skills/a/SKILL.md',
        '.rulesync/rules/a.md',
      ].map((name) => `${SHOP}/${name}`),
      ...['persona/IDENTITY.md', 'memory/user/core.md', 'memory/user/a.md', 'memory/user/b.md', 'tasks/a.md'].map(
        (name) => `${VAULT}/${name}`,
      ),
      'kb/a.md',
    ].map((path) => [path, MARKDOWN]),
  ),
};

const PIECES = [
  '\n',
  '\r',
  '\t',
  '\0',
  '\uFEFF',
  '---\n',
  '"',
  '[',
  ']',
  '{',
  '}',
  '*',
  '\\',
  '@',
  '#',
  ': ',
  '`',
  '%%',
  '- ',
  'null',
  '7',
  '[]',
  '{}',
  '部',
  '__proto__',
];
const FLOODS = ['[', '{', '> ', '- ', '*a', '`', '@a ', ' ', '\n', '<!--', '('].map((piece) => piece.repeat(3000));
const edit = fc.tuple(
  fc.nat(999),
  fc.nat(6),
  fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 12 }, fc.constantFrom(...FLOODS)),
);
const spoiled = (text) =>
  fc.array(edit, { maxLength: 3 }).map((edits) =>
    edits.reduce((now, [where, cut, piece]) => {
      const at = Math.floor((where / 1000) * now.length);
      return now.slice(0, at) + piece + now.slice(at + cut);
    }, text),
  );

const LOOP = 'version: 1\nname: &a [*a]\ntags: *a\nproject: &b {facts: *b}\nservices: {db: {ports: *a}}\n';
/** Each file as YAML that holds itself. */
const LOOPS = Object.fromEntries(
  Object.keys(FILES).map((path) => [path, path.endsWith('.md') ? `---\n${LOOP}---\n` : LOOP]),
);

const READS = [
  ...HARNESSES.map(({ id }) => ['GET', `/v1/explain?harness=${id}&content=true&prompt=a.md`]),
  ...['explain?task=a', 'freshness', 'search?q=title', 'memory/check', 'tasks', 'persona'].map((path) => [
    'GET',
    `/v1/${path}`,
  ]),
  ['POST', '/v1/import', { project: 'shop', dryRun: true }],
  ['POST', '/v1/sync', { hosts: ['cursor'] }],
  ['POST', '/v1/bundles/check', { path: '~/agent' }],
  ['POST', '/v1/memory/reflect'],
];

test('no damage to a file makes one of its readers fail or hang', async () => {
  const world = await createWorld();
  const homes = fc.record(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, spoiled(text)])));
  const faults = [];
  for (const [round, files] of [
    FILES,
    LOOPS,
    ...fc.sample(homes, { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS) }),
  ].entries()) {
    for (const [path, text] of Object.entries(files)) world.write(path, text);
    // Untracked task files would wait for approval, and never be compiled.
    if (!round) commitAll(world);
    for (const [method, url, body] of READS) {
      const { status } = await world
        .raw(method, url, { body, signal: AbortSignal.timeout(20_000) })
        .then(async (reply) => (await reply.text(), reply));
      if (status >= (round && !url.includes('harness=') ? 500 : 300)) faults.push(`${status} ${url} in round ${round}`);
    }
  }
  expect(faults).toEqual([]);
}, 600_000);

const SERVER = { a: { command: 'node', args: ['b'], env: { C: 'd' } } };
const IMPORT = ['POST', '/v1/import', { project: 'shop', adopt: ['all'], dryRun: true }];
const CHECK = ['POST', '/v1/bundles/check', { path: '~/agent' }];
const NOTE = { type: 'input', id: 'a', status: 'active', created: '2026-12-01', expires: '2027-01-01', sources: ['a'] };

test.each([
  [`${SHOP}/.ruler/ruler.toml`, { mcp_servers: SERVER }, IMPORT],
  [`${SHOP}/.rulesync/rules/a.md`, { targets: ['*'], globs: ['a'], description: 'd' }, IMPORT],
  [`${SHOP}/.cursor/mcp.json`, { mcpServers: SERVER }, ['POST', '/v1/sync', { hosts: ['cursor'] }]],
  ['agent/bundle.toml', { id: 'agent', knowledge: [{ id: 'k', path: 'k' }], native: { claude: { env: {} } } }, CHECK],
  ['agent/mcp.json', { mcpServers: { a: { ...SERVER.a, modeCompatibility: ['local'] } } }, CHECK],
  ['agent/policies/approval.json', { default: 'ask', deny: ['a'] }, CHECK],
  ['agent/policies/sandbox.json', { scope: 'thread', ttl: '1h', image: 'i' }, CHECK],
  ['agent/manifests/capabilities.json', { version: 1, tools: ['a'] }, CHECK],
  ['kb/a.md', { title: 't', type: 'runbook', tags: ['a'], date: '2026-12-01' }, ['GET', '/v1/search?q=text']],
  [`${VAULT}/memory/user/a.md`, NOTE, ['GET', '/v1/memory/check']],
  [`${VAULT}/memory/user/a.md`, NOTE, ['POST', '/v1/memory/maintain']],
  [`${VAULT}/tasks/a.md`, { status: 'open', project: 'shop', created: '2026-12-01' }, ['GET', '/v1/tasks']],
])(
  'no value of the wrong type in %s makes its reader fail (%#)',
  async (path, sound, request) => {
    const world = await createWorld();
    world.write('agent/bundle.toml', 'id = "agent"');
    const statuses = new Map();
    for (const text of mistypedFiles(path, sound)) {
      world.write(path, text);
      statuses.set(text, (await world.call(...request)).status);
    }
    expect([...statuses].filter(([, status], index) => status >= (index ? 500 : 300))).toEqual([]);
  },
  180_000,
);
