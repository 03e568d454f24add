import fc from 'fast-check';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SYNC_HOST_IDS } from '../src/features/sync/schema';
import { syncStateFolder } from '../src/features/sync/state';
import { snapshot } from './home';
import { CLAW, MCP, RULE, syncWorld, treeOf } from './sync-world';

describe('all or nothing', () => {
  test('sync then restore is byte-identical over arbitrary existing files', async () => {
    const world = await syncWorld();
    const text = fc
      .array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('\n', '\r\n', '\uFEFF', '<!-- bindery:end -->')))
      .map((parts) => parts.join(''));
    const json = fc
      .tuple(
        fc.constantFrom('', '\uFEFF', '// mine\r\n', '/* mine */'),
        fc.record({ mcpServers: fc.record({ mine: fc.jsonValue() }), other: fc.jsonValue() }, { requiredKeys: [] }),
        fc.constantFrom('', '\t', '    '),
      )
      .map(([lead, value, indent]) => lead + JSON.stringify(value, null, indent));
    const bytes = fc.uint8Array().map((array) => Buffer.from(array));
    const file = (usual) =>
      fc.option(fc.tuple(fc.oneof({ arbitrary: usual, weight: 12 }, text, bytes), fc.constantFrom(0o600, 0o666)));
    const existing = fc.record({
      [MCP]: file(json),
      'projects/shop/.vscode/mcp.json': file(json),
      'projects/shop/.cursor/rules/mine.mdc': file(text),
      'projects/shop/.clinerules': file(text),
      [CLAW]: file(text),
    });
    const statuses = new Set();
    await fc.assert(
      fc.asyncProperty(existing, async (files) => {
        for (const [path, given] of Object.entries(files))
          if (given) world.write(path, ...given);
          else fs.rmSync(world.path(path), { force: true });
        const before = treeOf(world.home);
        const { status } = await world.attempt({ hosts: ['cursor', 'cline', 'copilot', 'openclaw'], write: true });
        statuses.add(status);
        if (status === 200) {
          expect(world.read(CLAW).startsWith(String(files[CLAW]?.[0] ?? ''))).toBe(true);
          expect((await world.preview()).current).toBe(true);
          await world.restore();
        }
        expect(treeOf(world.home)).toEqual(before);
      }),
      { seed: 7, numRuns: 25 },
    );
    expect(statuses).toEqual(new Set([200, 409]));
  }, 90_000);

  test('a sync in which an earlier release was killed is undone, but for a file that was edited since', async () => {
    const world = await syncWorld();
    const [before, after] = ['old', 'new'].map((text) => Buffer.from(text).toString('base64'));
    const paths = [world.write('half/done', 'new'), world.write('half/edited', 'mine')];
    const files = [
      ...paths.map((path) => ({ path, before, after })),
      { path: world.write('half/made/a', 'new'), after },
    ];
    const folder = syncStateFolder(world.server.app, world.shop);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(join(folder, 'pending.json'), JSON.stringify({ files, folders: [world.path('half/made')] }));
    await world.sync('cursor');
    expect(snapshot(world.path('half'))).toEqual({ done: 'old', edited: 'mine' });
    expect([world.path('half/made'), join(folder, 'pending.json')].filter(fs.existsSync)).toEqual([]);
  });

  test('a preview writes nothing, and says what git would pick up', async () => {
    const world = await syncWorld();
    world.write('projects/shop/.gitignore', 'mcp.json\n');
    const before = treeOf(world.home);
    const { files, written } = await world.preview(...SYNC_HOST_IDS);
    expect([written, treeOf(world.home)]).toEqual([false, before]);
    expect(files.slice(0, 2)).toMatchObject([
      { path: world.path(RULE), action: 'create', git: true, diff: expect.stringContaining('+- staging is server-a') },
      { path: world.path(MCP), action: 'create', git: false },
    ]);
    expect((await world.anonymous.call('POST', '/v1/sync', { hosts: ['cursor'] })).status).toBe(401);
  });

  test('restore steps back one sync at a time, keeps a later edit, and accepts a file deleted by hand', async () => {
    const world = await syncWorld();
    const before = treeOf(world.home);
    await world.sync(...SYNC_HOST_IDS);
    const first = world.read(RULE);
    await world.patch('projects/shop', { facts: { test: 'tox' } });
    await world.sync();
    const second = world.read(RULE);
    world.append(RULE, 'mine');
    await world.expectRefusal({ restore: true }, 'has been edited');
    world.write(RULE, second);
    await world.restore();
    expect(world.read(RULE)).toBe(first);
    fs.rmSync(world.path(RULE));
    await world.restore();
    expect(treeOf(world.home)).toEqual(before);
    expect((await world.attempt({ restore: true, write: true })).status).toBe(404);
  });
});
