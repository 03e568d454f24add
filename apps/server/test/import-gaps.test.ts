import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runDoctor } from '../src/core/checks/doctor';
import { APP, skillText, withSetUp } from './set-up';
import { codesOf, createWorld, itemOf } from './world';

async function setUp(files) {
  const world = withSetUp(await createWorld({ story: false }));
  for (const [path, text] of Object.entries(files))
    world.write(path.startsWith('~/') ? path.slice(2) : `${APP}/${path}`, text);
  const marksOn = async (harness, folder) =>
    (await world.viewOn(harness, folder)).plan.text.match(/[A-Z]+_MARK/g)?.sort() ?? [];
  return { ...world, marksOn };
}
const keysOf = ({ offers }, kind) => offers.map(({ key }) => key).filter((key) => key.startsWith(kind));

test('each level is decided by itself, and at each launch', async () => {
  const world = await setUp({
    '~/.gemini/GEMINI.md': 'HOME_MARK',
    'CLAUDE.md': 'CLAUDE_MARK @docs/style.md',
    'docs/style.md': 'STYLE_MARK',
    'GEMINI.md': 'GEMINI_MARK',
    'apps/web/AGENTS.md': 'WEB_MARK',
  });
  await world.take();
  expect(await world.marksOn('codex')).toEqual(['CLAUDE_MARK', 'HOME_MARK', 'STYLE_MARK']);
  expect(await world.marksOn('claude')).toEqual(['HOME_MARK']);
  expect(await world.marksOn('claude', 'apps/web')).toEqual(['HOME_MARK', 'WEB_MARK']);
  expect(await world.marksOn('gemini')).toEqual([]);

  world.write(`${APP}/AGENTS.md`, 'Written later.');
  world.write('.codex/AGENTS.md', 'This too.');
  expect(await world.marksOn('codex')).toEqual([]);
  expect(itemOf(await world.viewOn('codex'), 'instruction:app-instructions').reason).toEqual({
    code: 'has-own',
    message: 'Codex has its own, ~/projects/app/AGENTS.md',
  });
  for (const name of ['AGENTS.md', 'CLAUDE.md', 'docs/style.md']) rmSync(`${world.app}/${name}`);
  expect(await world.marksOn('codex')).toEqual(['GEMINI_MARK']);
});

test.each([
  [
    'an untrusted project',
    'codex',
    (world) => world.merge('.codex/config.toml', { projects: { [world.app]: { trust_level: 'untrusted' } } }),
  ],
  [
    'claudeMdExcludes',
    'codex',
    (world) => world.merge('.claude/settings.json', { claudeMdExcludes: ['**/CLAUDE.md'] }),
  ],
  [
    'an empty override',
    'codex',
    (world) =>
      ['AGENTS.md', 'AGENTS.override.md'].map((name, empty) => world.write(`${APP}/${name}`, empty ? '' : 'x')),
  ],
  ["OpenCode's variable", 'opencode', (world) => (world.machine.env.OPENCODE_DISABLE_CLAUDE_CODE = '1')],
])('%s leaves no gap to fill', async (_, harness, switchOff) => {
  const world = await setUp({ 'CLAUDE.md': 'CLAUDE_MARK' });
  await world.take();
  switchOff(world);
  expect(await world.marksOn(harness)).toEqual([]);
});

test('the preview says what each harness gains, as explain then does', async () => {
  const world = await setUp({ 'CLAUDE.md': 'Keep every function short, and name it for what it returns.' });
  const before = await world.viewOn('codex');
  const { effect } = await world.take({ dryRun: true });
  expect((await world.take()).effect).toEqual(effect);
  const after = await world.viewOn('codex');
  expect(effect.find(({ harness }) => harness === 'codex')).toMatchObject({
    tokensBefore: before.budget.total,
    tokensAfter: after.budget.total,
    gains: [{ key: 'instruction:app-instructions' }],
  });
  expect(after.budget.total).toBeGreaterThan(before.budget.total);
  const [claude] = effect;
  expect([claude.gains, claude.tokensAfter]).toEqual([[], claude.tokensBefore]);
});

test('all gives everything, doctor advises on such a catalog, and only gapsOnly changes it', async () => {
  const world = await setUp({ 'CLAUDE.md': 'CLAUDE_MARK', 'AGENTS.md': 'AGENTS_MARK' });
  const advice = async () => (await runDoctor(world.server.app)).store.filter(({ state }) => state === 'note');
  await world.take({ all: true });
  const stored = await world.get('/v1/export');
  expect(stored.instructions[0]).toEqual({ id: 'app-agents', path: 'project:AGENTS.md', unlessLoaded: true });
  await world.take();
  expect(await world.get('/v1/export')).toEqual(stored);
  expect(await world.marksOn('codex')).toEqual(['CLAUDE_MARK']);
  expect(await advice()).toMatchObject([{ fix: expect.stringContaining('--gaps-only') }]);

  const { effect } = await world.take({ gapsOnly: true });
  expect(effect[1].loses).toMatchObject([{ key: 'instruction:app-instructions' }]);
  expect([await world.marksOn('codex'), await advice()]).toEqual([[], []]);
  await world.take({ all: true });
  expect(await world.get('/v1/export')).toEqual(stored);
  expect((await world.call('POST', '/v1/import', { all: true, gapsOnly: true })).status).toBe(422);
});

test('a project does not inherit the entry of another that was imported for every harness', async () => {
  const world = await setUp({ 'CLAUDE.md': 'CLAUDE_MARK', 'AGENTS.md': 'AGENTS_MARK' });
  await world.take({ cwd: world.shop, all: true });
  await world.take();
  expect(await world.marksOn('codex')).toEqual([]);
});

test('copies of a file, a rule, a skill and a server become one entry each', async () => {
  const rule = 'Name each column in a query, and never select all.';
  const world = await setUp({
    'CLAUDE.md': 'One text.\r\n',
    'GEMINI.md': 'One text.\n',
    '.claude/rules/sql.md': `---\npaths: db/**\n---\n${rule}`,
    '.cursor/rules/queries.mdc': `---\nglobs: db/**\n---\n${rule}`,
    ...Object.fromEntries(
      ['.claude', '.agents', '.rulesync', '~/.gemini'].map((folder) => [
        `${folder}/skills/ship/SKILL.md`,
        skillText('ship'),
      ]),
    ),
  });
  world.addServer('claude', 'github', { args: ['forge'] });
  world.addServer('codex', 'gh', { args: ['forge'] });
  const { offers } = await world.take();
  expect(
    offers
      .filter(({ picked }) => picked)
      .map(({ key }) => key)
      .sort(),
  ).toEqual(['instruction:app-instructions', 'instruction:app-sql', 'skill:ship', 'tool:github']);
  expect(itemOf(await world.viewOn('codex'), 'tool:github').nativeName).toBe('gh');
  expect(itemOf(await world.viewOn('claude'), 'instruction:app-sql').reason.code).toBe('already-loaded');
});

test('a catalog with an entry for each copy of a skill lists it once', async () => {
  const world = await setUp({ '~/a/ship/SKILL.md': skillText('ship'), '~/b/ship/SKILL.md': skillText('ship') });
  await world.apply({ skills: ['a', 'b'].map((id) => ({ id, path: `~/${id}/ship`, global: true })) });
  expect((await world.viewOn('codex')).plan.text.match(/- ship:/g)).toHaveLength(1);
});

test("Cursor's rules keep their ways of applying", async () => {
  const world = await setUp({
    '.cursor/rules/always.mdc': '---\ndescription: Style: short\nglobs:\nalwaysApply: true\n---\nALWAYS_MARK',
    '.cursor/rules/deep/scoped.mdc': '---\ndescription: a: b\nglobs: *.ts, src/**/*.{js,jsx}\n---\nScoped.',
    '.cursor/rules/listed.mdc': '---\nglobs:\n  - *.sql\n  - "db/**"\n---\nListed.',
    '.cursor/rules/asked.mdc': '---\ndescription: releases\n---\nAsked.',
    '.cursor/rules/manual.mdc': '---\nalwaysApply: false\n---\nManual.',
    '.cursor/rules/bindery.mdc':
      '---\nalwaysApply: true\n---\n<!-- bindery:begin 1 -->\nSynced.\n<!-- bindery:end -->\n',
    'apps/web/.cursor/rules/ui.mdc': '---\nglobs: ["*.tsx"]\n---\nNested.',
  });
  await world.take();
  const { instructions } = await world.get('/v1/export');
  expect(
    Object.fromEntries(instructions.map(({ id, globs, keywords, fillsGap }) => [id, globs ?? keywords ?? fillsGap])),
  ).toEqual({
    'app-always': 'cursor',
    'app-scoped': ['*.ts', 'src/**/*.{js,jsx}'],
    'app-listed': ['*.sql', 'db/**'],
    'app-asked': ['releases'],
    'app-apps-web-ui': ['apps/web/*.tsx'],
  });
  expect(await world.marksOn('codex')).toEqual(['ALWAYS_MARK']);
});

test('sync gives a host neither its own rules again, nor instructions where it has some', async () => {
  const world = await setUp({
    'CLAUDE.md': 'CLAUDE_MARK',
    '.cursor/rules/always.mdc': '---\nalwaysApply: true\n---\nALWAYS_MARK',
    '.cursor/rules/scoped.mdc': '---\nglobs: *.ts\n---\nScoped.',
  });
  await world.take();
  const previewFor = async (host) =>
    JSON.stringify(await world.ok('POST', '/v1/sync', { cwd: world.app, hosts: [host] }));
  expect(await previewFor('cursor')).not.toMatch(/_MARK|scoped/);
  expect(await previewFor('trae')).toMatch(/^(?=.*CLAUDE_MARK)(?=.*scoped)(?!.*ALWAYS_MARK)/);
});

test("Ruler's subagents and Rulesync's disabled servers stay out, and their skills and targets are kept", async () => {
  const world = await setUp({
    '.ruler/AGENTS.md': 'RULER_MARK',
    '.ruler/agents/auditor.md': 'Never edit files. AUDITOR_MARK',
    '.ruler/skills/ship/SKILL.md': skillText('ship'),
    '.rulesync/skills/audit/SKILL.md': skillText('audit'),
    'GEMINI.md': 'GEMINI_MARK',
    '.rulesync/rules/gemini.md': '---\ntargets: [geminicli]\n---\nGEMINI_MARK',
    '.rulesync/mcp.json': {
      mcpServers: {
        off: { command: 'node', disabled: true },
        db: { command: ['node', 'db.js'], disabledTools: ['drop'] },
      },
    },
  });
  const result = await world.take();
  expect([keysOf(result, 'skill'), keysOf(result, 'tool')]).toEqual([['skill:ship', 'skill:audit'], ['tool:db']]);
  expect((await world.get('/v1/tools/db')).mcp).toEqual({ command: 'node', args: ['db.js'], excludeTools: ['drop'] });
  expect([await world.marksOn('claude'), await world.marksOn('gemini')]).toEqual([['RULER_MARK'], ['RULER_MARK']]);
});

test('a secret in an imported file is hidden, and blocks neither the import nor a launch', async () => {
  const world = await setUp({ 'CLAUDE.md': 'CLAUDE_MARK\nDB_PASSWORD=CANARY\n' });
  world.prepend('.codex/config.toml', 'developer_instructions = "Use API_TOKEN=CANARY2"\n');
  await world.take();
  const { diagnostics, plan } = await world.viewOn('codex');
  expect(plan.text).toContain('CLAUDE_MARK');
  expect(JSON.stringify(plan)).not.toContain('CANARY');
  expect(diagnostics.filter(({ code }) => code === 'secret-found').map(({ severity }) => severity)).toEqual([
    'warning',
    'warning',
  ]);
  expect((await world.call('POST', '/v1/launches', { profile: 'reviewer', cwd: world.app, dryRun: true })).status).toBe(
    200,
  );
});

test('each unreadable source is named with its line and a fix, and the rest is imported', async () => {
  const world = await setUp({
    'CLAUDE.md': Buffer.from('Fine.\nCaf\xe9', 'latin1'),
    'GEMINI.md': 'GEMINI_MARK',
    '.mcp.json': '{\n"mcpServers": nope}',
    '.ruler/ruler.toml': '[mcp_servers.half]\nargs = ["x"]',
  });
  const { problems, applied } = await world.take();
  expect(problems).toEqual([
    expect.stringMatching(/\.mcp\.json is not valid JSON \(line 2\)\. Repair/),
    expect.stringMatching(/CLAUDE\.md is not UTF-8 .*\(line 2\)\. Repair/),
    expect.stringMatching(/^half in .*ruler\.toml is left out: one of command, url is required\. Add/),
  ]);
  expect(applied.created).toEqual(['instruction:app-gemini', 'project:app']);
});

test('undo takes an import back', async () => {
  const world = await setUp({ 'CLAUDE.md': 'CLAUDE_MARK' });
  await world.take();
  expect((await world.ok('POST', '/v1/history/latest/undo', { dryRun: true })).change).toBeNull();
  await world.ok('POST', '/v1/history/latest/undo');
  expect([await world.get('/v1/export'), codesOf(await world.viewOn('codex'))]).toEqual([
    { version: 1 },
    ['instructions-missing'],
  ]);
});

test.each([
  '| user | password |\n|--|--|\n| admin | `Canary29xLq8` |',
  '| Name | Value |\n|:--|--|\n| API token | Canary29xLq8 |\n',
  'Connect with root:Canary29xLq8@tcp(db.test:3306)/shop',
])('the secret in %j is hidden', async (text) => {
  const world = await setUp({
    'CLAUDE.md': `CLAUDE_MARK\n\n| Key | Token |\n|--|--|\n| GITHUB_TOKEN_2 | required |\n\n${text}`,
  });
  await world.take();
  const { plan } = await world.viewOn('codex');
  expect(plan.text).toMatch(/GITHUB_TOKEN_2 \| required[^]*\[redacted\]/);
  expect(plan.text).not.toContain('Canary');
});

test('a list item under another heading is no repeat, and a file that is gone is no fault', async () => {
  const item = '- run the database migrations before testing\n';
  const world = await setUp({
    '~/.claude/CLAUDE.md': `# Never\n${item}\n# Always\n${item}- sign`,
    'AGENTS.md': `# Always\n${item}`,
  });
  await world.take();
  expect((await world.viewOn('codex')).plan.text).toContain(`# Never\n${item}\n# Always\n- sign`);
  rmSync(world.path('.claude/CLAUDE.md'));
  expect(codesOf(await world.viewOn('codex'))).toEqual([]);
  expect((await world.get('/v1/freshness')).counts.missing).toBe(0);
});
