import { parse } from 'jsonc-parser';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bindery } from '../../../e2e/command';
import { editMcpServersInJson } from '../src/features/sync/edit-servers';
import { editMarkedBlock } from '../src/features/sync/edits';
import { SYNC_HOST_IDS } from '../src/features/sync/schema';
import { syncHosts } from '../src/features/sync/sync';
import { CLAW, MCP, RULE, syncWorld, treeOf } from './sync-world';
import { GITHUB_TOKEN, knownToken, snapshot } from './home';
import { codesOf } from './world';

describe("the user's text", () => {
  test.each([
    ['a foreign rule', RULE, 'Mine.', 'did not write it'],
    ['a foreign server', MCP, '{"mcpServers": {"docs": {"command": "mine"}}}', 'is not from Bindery'],
    ['broken JSON', MCP, '{"mcpServers": {', 'not valid JSON'],
    ['a null table', MCP, '{"mcpServers": null}', 'not valid JSON'],
    ['a repeated key', MCP, '{"mcpServers": {}, "mcpServers": {}}', 'twice'],
    ['UTF-16', CLAW, Buffer.from('\uFEFFMine.', 'utf16le'), 'not UTF-8'],
    ['a folder in place of a file', `${MCP}/inside`, '', 'Repair it'],
    ['a file too large to read', CLAW, 'x'.repeat(5_000_000), 'Repair it'],
    ['a file in place of a folder', 'projects/shop/.cursor', '', 'a file stands'],
    ['half a block', CLAW, '<!-- bindery:begin abc -->\nMine.', 'damaged'],
    ["a file near the host's cap", CLAW, 'x'.repeat(19_900), 'the host reads 20000'],
  ])('%s stops the whole sync', async (_, path, content, cause) => {
    const world = await syncWorld();
    world.write(path, content);
    await world.expectRefusal({ hosts: ['trae', 'cursor', 'openclaw'] }, cause);
  });

  test.each([
    [RULE, 'pytest', 'tox'],
    [RULE, 'alwaysApply: true', 'alwaysApply: false'],
    [CLAW, 'pytest', 'tox'],
    [MCP, 'tiny-mcp', 'my-mcp'],
  ])('an edit to its own text in %s (%s) is never overwritten', async (path, from, to) => {
    const world = await syncWorld();
    await world.sync('cursor', 'openclaw');
    world.write(path, world.read(path).replace(from, to));
    await world.expectRefusal({}, 'has been edited');
  });

  test('a block is replaced between the text around it, whatever the line endings', async () => {
    const world = await syncWorld();
    world.write(CLAW, 'Above.\r\n');
    await world.sync('openclaw');
    world.append(CLAW, 'Below.');
    await world.patch('projects/shop', { facts: { test: 'tox' } });
    await world.sync();
    expect(world.read(CLAW)).toMatch(/^Above\.\r\n\r\n<!-- bindery:begin[^]*test: tox\r\n[^]*end -->\r\nBelow\.$/);
    const once = editMarkedBlock('Mine.\r\n', 'a\r\nb\n');
    expect(editMarkedBlock(once['text'], 'a\r\nb\n')).toEqual(once);
    expect(editMarkedBlock('', '')).toEqual({ text: '' });
  });

  test('comments and other keys in shared JSON outlast adding and removing servers', async () => {
    const world = await syncWorld();
    const mine = '    // About mine\n    "mine": {"command": "x", "env": {"PIN": "hunter2"}} // Beside it\n';
    const original = `// Top\n{\n  "mcpServers": {\n${mine}  },\n  /* End */ "other": 1,\n}\n`;
    world.write(MCP, original);
    expect(JSON.stringify(await world.sync('cursor'))).not.toContain('hunter2');
    expect(world.read(MCP)).toContain(mine);
    expect(Object.keys(parse(world.read(MCP)).mcpServers).sort()).toEqual(['docs', 'github', 'mine']);
    await world.patch('profiles/coder', { exclude: ['tool:*'] });
    await world.sync();
    expect(world.read(MCP)).toBe(original);
  });

  test('removing a server keeps the comments beside it, and is refused for one inside it', () => {
    const written = editMcpServersInJson(undefined, 's', { a: { x: 1 } }, {}).owned;
    expect(editMcpServersInJson('{"s": {"b": 1, // Why\n"a": {"x": 1}}}', 's', {}, written)).toMatchObject({
      text: '{"s": {"b": 1 // Why\n}}',
    });
    expect(editMcpServersInJson('{"s": {"a": {/* Why */ "x": 1}}}', 's', {}, written)).toEqual({
      refusal: expect.stringContaining('comment'),
    });
  });

  test('a symlink stays one, and one that leads out or nowhere is refused', async () => {
    const world = await syncWorld();
    world.write('projects/shop/shared.json', '{}');
    world.link(MCP, 'projects/shop/shared.json');
    await world.sync('cursor');
    expect(world.read('projects/shop/shared.json')).toContain('tiny-mcp');
    await world.restore();
    expect([fs.readlinkSync(world.path(MCP)), world.read(MCP)]).toEqual([`${world.shop}/shared.json`, '{}']);

    world.link('projects/shop/.trae', 'notes');
    world.link('projects/shop/.clinerules', 'notes/conventions.md');
    world.link('projects/shop/.catpaw', 'projects/shop/nowhere');
    world.link('projects/shop/.windsurf', 'projects/shop/.git');
    for (const host of ['trae', 'cline', 'catpaw', 'windsurf'])
      await world.expectRefusal({ hosts: [host] }, 'broken or leads out');
  });

  test('restore does not follow a link that was made after the sync', async () => {
    const world = await syncWorld();
    await world.sync('cursor');
    fs.renameSync(`${world.shop}/.cursor`, world.path('moved'));
    world.link('projects/shop/.cursor', 'moved');
    await world.expectRefusal({ restore: true }, 'has been edited');
  });
});

describe('what is synced', () => {
  test("rules take each host's activation mode, and go when they leave the View", async () => {
    const world = await syncWorld();
    const onDemand = { global: true, load: 'on-demand' };
    await world.apply({
      instructions: [
        { id: 'sql', text: 'Name every index.', globs: ['db/*.sql'], ...onDemand },
        { id: '发布', text: 'Tag first.', keywords: ['release'], ...onDemand },
        { id: '回滚', text: 'Revert first.', keywords: ['rollback'], ...onDemand },
      ],
    });
    await world.sync(...SYNC_HOST_IDS);
    const rule = (folder, text) => Object.values(snapshot(join(world.shop, folder))).find((one) => one.includes(text));
    expect(rule('.cursor', 'every index')).toContain('globs: db/*.sql\nalwaysApply: false');
    expect(rule('.windsurf', 'every index')).toContain('trigger: glob');
    expect(rule('.windsurf', 'Tag first')).toContain('trigger: model_decision');
    expect(rule('.catpaw', 'Revert first')).toContain('ruleType: Model Request');
    expect(rule('.clinerules', 'every index')).toContain('paths:\n  - db/*.sql');
    expect(rule('.github', 'every index')).toContain('applyTo: db/*.sql');
    expect(world.read(CLAW)).toContain('Name every index.');

    await world.ok('DELETE', '/v1/instructions/sql');
    await world.sync();
    expect(rule('.cursor', 'every index')).toBeUndefined();
  });

  test("a rule over the host's cap is refused", async () => {
    const world = await syncWorld();
    await world.apply({ instructions: [{ id: 'long', text: 'Be brief. '.repeat(1300), global: true }] });
    await world.expectRefusal({ hosts: ['windsurf'] }, 'the host reads 12000');
  });

  test('no overlay and no secret is synced', async () => {
    const world = await syncWorld();
    const overlay = { notes: ['OVERLAY note'], facts: { test: 'OVERLAY fact' }, bindings: { staging: 'server-b' } };
    await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '2h', ...overlay });
    expect(JSON.stringify(await world.explain('content=true'))).toContain('OVERLAY');
    const result = await world.sync(...SYNC_HOST_IDS);
    const everything = JSON.stringify([result, snapshot(world.home), snapshot(join(world.stateDir, 'sync'))]);
    expect(everything).not.toMatch(new RegExp(`OVERLAY|staging is server-b|${GITHUB_TOKEN}`));
    expect(parse(world.read(MCP)).mcpServers.github.env).toEqual({ GITHUB_TOKEN: '${env:GITHUB_TOKEN}' });
    expect(result.notes).toContain('tool:github is not synced: Trae cannot express its variables.');

    world.append('notes/conventions.md', `Use ${knownToken()}\n`);
    await world.expectRefusal({}, 'secret-found');
  });

  test.each([
    { command: 'sh', env: { PIN: 'hunter2' } },
    { command: 'sh', args: ['--pin', 'hunter2'] },
    { type: 'http', url: 'http://127.0.0.1/hunter2/mcp' },
  ])("a server's values in another harness's file are not copied: %j", async (wiki) => {
    const world = await syncWorld();
    world.write('.claude.json', { mcpServers: { wiki } });
    await world.apply({ tools: [{ id: 'wiki', native: { harness: 'claude', name: 'wiki' }, global: true }] });
    const result = await world.sync('cursor');
    expect(JSON.stringify([result, snapshot(world.shop)])).not.toContain('hunter2');
    expect(result.notes.join()).toContain('tool:wiki is not synced');
  });

  test("a harness's persona and memory are synced only when the catalog names them", async () => {
    const world = await syncWorld();
    world.write('.hermes/SOUL.md', 'My persona.');
    world.write('.hermes/memories/MEMORY.md', 'My memory.');
    await world.patch('profiles/coder', { harness: 'hermes' });
    await world.sync('cursor');
    expect(world.read(RULE)).not.toMatch(/My persona|My memory/);
    await world.apply({ instructions: [{ id: 'soul', path: '~/.hermes/SOUL.md', global: true }] });
    await world.sync();
    expect(world.read(RULE).match(/My persona|My memory/g)).toEqual(['My persona']);
  });

  test('drift shows in freshness and in a preview', async () => {
    const world = await syncWorld();
    const rows = async () => (await world.get('/v1/freshness')).items.filter(({ check }) => check === 'sync');
    expect(await rows()).toEqual([]);
    await world.sync('cursor');
    expect(await rows()).toMatchObject([{ subject: 'cursor', state: 'fresh' }]);
    world.append('notes/conventions.md', 'Rebase.\n');
    expect(await rows()).toMatchObject([{ state: 'stale', fix: 'Run: bindery sync cursor --project shop --yes' }]);
    expect((await world.preview()).current).toBe(false);
    await world.sync();
    expect(await rows()).toMatchObject([{ state: 'fresh' }]);
  });

  test('explain warns when a launched harness would also load a synced block', async () => {
    const world = await syncWorld();
    world.link('projects/shop/.clinerules', 'projects/shop/CLAUDE.md');
    expect(codesOf(await world.explain())).not.toContain('synced-loaded');
    await world.sync('cline');
    expect(codesOf(await world.explain())).toContain('synced-loaded');
    expect(codesOf(await world.explain('profile=reviewer'))).not.toContain('synced-loaded');
  });
});

test('two syncs at once are both remembered', async () => {
  const world = await syncWorld();
  const hosts = ['cursor', 'trae'];
  await Promise.all(hosts.map((host) => syncHosts(world.server.app, { project: 'shop', hosts: [host], write: true })));
  const { items } = await world.get('/v1/freshness');
  expect(items.filter(({ check }) => check === 'sync').map(({ subject }) => subject)).toEqual(hosts);
});

test('the command writes only with --yes, and --check fails on drift', async () => {
  const world = await syncWorld();
  const run = (...args) => bindery(world, ['sync', ...args]);
  const before = treeOf(world.home);
  expect(await run('cursor')).toMatchObject({ code: 0, stdout: expect.stringContaining('add --yes') });
  expect(treeOf(world.home)).toEqual(before);
  await run('cursor', '--yes');
  expect((await run('--check')).code).toBe(0);
  await world.patch('projects/shop', { facts: { test: 'tox' } });
  expect(await run('--check')).toMatchObject({ code: 1, stdout: expect.stringContaining('drifted') });
  expect((await run('--restore')).code).toBe(0);
  expect(treeOf(world.home)).toEqual(before);
}, 90_000);

test("a preview of JSON on one line shows none of the user's values", async () => {
  const world = await syncWorld();
  world.write(MCP, '{"mcpServers":{"mine":{"command":"x","args":["CANARY"]}}}');
  const { diff } = (await world.preview('cursor')).files.find(({ path }) => path.endsWith('mcp.json'));
  expect(diff).toContain('"docs"');
  expect(diff).not.toContain('CANARY');
});
