import { execFileSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { knownToken, snapshot } from './home';
import { codesOf, createWorld, itemOf } from './world';

const SHOP = 'projects/shop';
const fileOf = (view, ending) => view.native.find(({ path }) => path.endsWith(`/${ending}`));
const raised = (view, wanted) => view.diagnostics.filter(({ code }) => code === wanted);

test('Codex cuts a Chinese AGENTS.md by bytes, and explain shows what is lost', async () => {
  const world = await createWorld();
  world.write(`${SHOP}/AGENTS.md`, 'x'.repeat(32_764));
  world.write(`${SHOP}/api/AGENTS.md`, '每个接口都需要测试\n第二行');
  const view = await world.explain(`profile=reviewer&cwd=${world.shop}/api&content=true`);
  expect(fileOf(view, 'api/AGENTS.md')).toMatchObject({
    status: 'truncated',
    content: '每\uFFFD',
    cut: { line: 1, sentBytes: 4, lostBytes: 33 },
  });
  expect(raised(view, 'native-truncated')).toMatchObject([{ message: expect.stringContaining('4 of its 37 bytes') }]);
});

test('each import is listed with its line and whether it loads', async () => {
  const world = await createWorld();
  world.write(
    `${SHOP}/CLAUDE.md`,
    '@gone.md\n\n@team notes/a.md\n\nSee @ops.md, then ship.\nAsk @alice about @types/node.\n\n见@说明.md',
  );
  for (const name of ['team notes/a.md', 'ops.md', '说明.md']) world.write(`${SHOP}/${name}`, 'text');
  const view = await world.explain();
  const imports = view.native
    .filter(({ importedBy }) => importedBy)
    .map(({ path, importedBy, status }) => [path.slice(world.shop.length + 1), importedBy.line, status]);
  expect(imports).toEqual([
    ['gone.md', 1, 'missing'],
    ['team', 3, 'missing'],
    ['ops.md', 5, 'loaded'],
    ['alice', 6, 'missing'],
    ['types/node.', 6, 'missing'],
    ['说明.md', 8, 'ignored'],
  ]);
  expect(raised(view, 'import-not-loaded').map(({ location }) => location.line)).toEqual([1, 3, 8]);
});

test('in a monorepo package, Claude Code gets none of the shared rules, with nothing configured', async () => {
  const world = await createWorld({ story: false });
  world.write(`${SHOP}/CLAUDE.md`, '@AGENTS.md\n');
  world.write(`${SHOP}/pkg/index.ts`, '');
  expect(codesOf(await world.explain(`cwd=${world.shop}`))).toEqual([]);
  expect(raised(await world.explain(`cwd=${world.shop}/pkg`), 'import-not-loaded')).toMatchObject([
    { message: expect.stringContaining('outside the working folder') },
  ]);
});

test('each harness says what shadows what', async () => {
  const world = await createWorld();
  world.write(`${SHOP}/AGENTS.override.md`, 'Override');
  const fates = async (harness) => {
    const view = await world.explain(`harness=${harness}`);
    expect(codesOf(view)).toEqual(['native-shadowed']);
    return ['CLAUDE.md', 'AGENTS.md', 'AGENTS.override.md']
      .map((name) => fileOf(view, name))
      .map(({ status, reason }) => (status === 'shadowed' ? reason.message.replace(/~.*\//, '') : status));
  };
  expect(await fates('claude')).toEqual(['loaded', 'shadowed by CLAUDE.md', 'ignored']);
  expect(await fates('codex')).toEqual(['ignored', 'shadowed by AGENTS.override.md', 'loaded']);
  expect(await fates('opencode')).toEqual(['shadowed by AGENTS.md', 'loaded', 'ignored']);
});

test('a worktree inside the repository has the same bindings and its own files', async () => {
  const world = await createWorld();
  execFileSync('git', ['worktree', 'add', '-q', '--detach', 'tree'], { cwd: world.shop, env: world.machine.env });
  const view = await world.explain(`cwd=${world.shop}/tree`);
  expect(itemOf(view, 'binding:staging').inclusion).toBe('always');
  expect(view.native.filter(({ status }) => status === 'loaded').map(({ path }) => path)).toEqual([
    `${world.shop}/tree/CLAUDE.md`,
  ]);
});

test.each([
  ['{"mcpServers":{"no', ['file-unreadable']],
  ['{}{}', ['file-unreadable']],
  ['', []],
])('~/.claude.json holding %j never fails explain', async (text, codes) => {
  const world = await createWorld();
  world.write('.claude.json', text);
  expect(codesOf(await world.explain()).filter((code) => code !== 'native-shadowed')).toEqual(codes);
});

test('opencode.json is read whole, with its values hidden and a warning that OpenCode edits it', async () => {
  const world = await createWorld();
  world.write(
    `${SHOP}/opencode.json`,
    '{ // mine\n"mcp": {"wiki": {"type": "remote", "url": "https://u:CANARY@wiki.test//CANARY?a=CANARY", "headers": {"X": "CANARY"},},},\n/* end */}',
  );
  const view = await world.explain('harness=opencode&content=true');
  expect(view.native.find(({ kind }) => kind === 'mcp')).toMatchObject({
    name: 'wiki',
    status: 'loaded',
    summary: 'https://wiki.test X=[hidden]',
  });
  expect(codesOf(view)).toContain('harness-edits-file');
  expect(JSON.stringify(view)).not.toContain('CANARY');
});

test('a native server that is deleted by hand never comes back', async () => {
  const world = await createWorld();
  world.write('.claude.json', { mcpServers: { wiki: { command: 'node' } } });
  await world.apply({ tools: [{ id: 'wiki', global: true, native: { harness: 'claude', name: 'wiki' } }] });
  await world.launch({ profile: 'coder' });
  world.write('.claude.json', {});
  const view = await world.explain('profile=reviewer');
  expect([codesOf(view), itemOf(view, 'tool:wiki').inclusion]).toEqual([['mcp-not-configured'], 'omitted']);
});

test('a link is followed, and a loop, a FIFO and a huge file are refused at once', async () => {
  const world = await createWorld();
  world.write('dotfiles/claude.md', 'Linked');
  world.link('.claude/CLAUDE.md', 'dotfiles/claude.md');
  world.link(`${SHOP}/CLAUDE.local.md`, `${SHOP}/CLAUDE.local.md`);
  truncateSync(world.write(`${SHOP}/.claude/CLAUDE.md`, ''), 2 ** 30);
  execFileSync('mkfifo', [world.path('projects/CLAUDE.md')]);
  const view = await world.explain('content=true');
  expect(view.native[0].content).toBe('Linked');
  expect(raised(view, 'file-unreadable').map(({ message }) => message.replace(/^\S+ /, ''))).toEqual([
    'is not a regular file.',
    'is larger than 4 MiB.',
    'is a loop of links.',
  ]);
});

test('a skill with a BOM or a colon is read, with a warning for the harness that will not', async () => {
  const world = await createWorld();
  for (const root of ['.claude', '.agents']) {
    world.write(`${root}/skills/bom/SKILL.md`, '\uFEFF---\r\nname: bom\r\ndescription: Saved on Windows\r\n---\r\n');
    world.write(`${root}/skills/ship/SKILL.md`, '---\nname: ship\ndescription: Ship it: build, then tag\n---\n');
  }
  const [claude, codex] = [await world.explain('content=true'), await world.explain('profile=reviewer')];
  expect(claude.native.filter(({ kind }) => kind === 'skill').map(({ content }) => content)).toEqual([
    '- bom: Saved on Windows',
    '- ship: Ship it: build, then tag',
  ]);
  expect(codex.diagnostics).toMatchObject([
    { code: 'skill-invalid', message: expect.stringContaining('byte order mark') },
    { code: 'description-cut', location: { line: 3 } },
  ]);
  expect(fileOf(codex, 'ship/SKILL.md').status).toBe('loaded');
});

test.each([
  ['claude', 'CLAUDE_CONFIG_DIR', 'elsewhere/CLAUDE.md'],
  ['codex', 'CODEX_HOME', 'elsewhere/AGENTS.md'],
  ['opencode', 'XDG_CONFIG_HOME', 'elsewhere/opencode/AGENTS.md'],
])('%s honours %s', async (harness, variable, file) => {
  const world = await createWorld();
  world.machine.env[variable] = world.path('elsewhere');
  const path = world.write(file, 'Mine');
  expect((await world.explain(`harness=${harness}`)).native[0]).toMatchObject({ path, status: 'loaded' });
});

test('auto memory is cut at 200 lines, and files in subfolders are lazy', async () => {
  const world = await createWorld();
  world.write(`.claude/projects/${world.shop.replace(/[^a-z\d]/gi, '-')}/memory/MEMORY.md`, 'line\n'.repeat(250));
  world.write(`${SHOP}/docs/CLAUDE.md`, 'Later');
  const view = await world.explain();
  expect(fileOf(view, 'MEMORY.md')).toMatchObject({ status: 'truncated', cut: { line: 201 } });
  expect(fileOf(view, 'docs/CLAUDE.md')).toMatchObject({ status: 'lazy', tokens: 0 });
});

describe('native text', () => {
  test('is given only with content=true, also from a stored View', async () => {
    const world = await createWorld();
    const { viewId } = await world.launch({ profile: 'coder' });
    world.write(`${SHOP}/CLAUDE.md`, 'Edited since');
    expect(JSON.stringify([await world.explain(), await world.get(`/v1/views/${viewId}`)])).not.toMatch(
      /Prices are|Edited since/,
    );
    expect(fileOf(await world.get(`/v1/views/${viewId}?content=true`), 'CLAUDE.md').content).toBe(
      'Prices are integers in cents.',
    );
  });

  test('with a secret is a native-secret warning, and is redacted even where a cut halves it', async () => {
    const world = await createWorld();
    world.write(`${SHOP}/CLAUDE.md`, 'Fine\n@.env');
    world.write(`${SHOP}/.env`, 'NOTE=CANARY_one\nexport MORE="CANARY\ntwo"');
    world.write(`${SHOP}/AGENTS.md`, `Use ${knownToken('CANARYw5k4aXcaT4fNP0UcnZwJUVFk6LO0pI')}`);
    await world.patch('profiles/reviewer', { native: { codex: { project_doc_max_bytes: 30 } } });
    const views = [await world.explain('content=true'), await world.explain('profile=reviewer&content=true')];
    expect(views.map((view) => raised(view, 'native-secret').map(({ location }) => location.line))).toEqual([
      [1, 2],
      [1],
    ]);
    expect((await world.launch({ profile: 'coder' })).status).toBe('succeeded');
    world.server.app.cache.save();
    expect(JSON.stringify([views, snapshot(world.stateDir)])).not.toContain('CANARY');
  });
});

test('a version outside the tested range is harness-untested, and still launches', async () => {
  const world = await createWorld({ env: { FAKE_VERSION: '3.0.0' } });
  const { status, diagnostics } = await world.launch({ profile: 'coder', strict: true });
  expect([status, diagnostics.at(-1)]).toMatchObject(['succeeded', { code: 'harness-untested', severity: 'info' }]);
});

test('the budget adds up, and budget-exceeded names the largest parts', async () => {
  const world = await createWorld();
  world.write(`${SHOP}/CLAUDE.md`, 'A long rule. '.repeat(300));
  await world.patch('profiles/coder', { tokenBudget: 1000 });
  const view = await world.explain();
  expect(view.budget.parts.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(view.budget.total);
  expect(raised(view, 'budget-exceeded')).toMatchObject([
    { fix: expect.stringMatching(/largest: ~\/projects\/shop\/CLAUDE.md/) },
  ]);
});
