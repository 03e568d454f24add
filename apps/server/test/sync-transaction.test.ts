import fc from 'fast-check';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SYNC_HOST_IDS } from '../src/features/sync/schema';
import { SyncJournal } from '../src/features/sync/transaction';
import { createHome, snapshot } from './home';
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

  test.each(['commit', 'restore'])('a failure or a kill at any step of a %s leaves all old or all new', async (act) => {
    const { root, write } = await createHome();
    const [target, backups, killed] = ['target', 'backups', 'killed'].map((name) => join(root, name));
    const changes = [
      ['updated', 'old', 'new'],
      ['deleted', 'old', undefined],
      [`deep/er/a${'-long'.repeat(20)}`, undefined, 'new'],
      [`deep/er/b${'-long'.repeat(20)}`, undefined, 'new'],
    ].map(([name, before, after]) => {
      if (before) write(`../target/${name}`, before, 0o666);
      return { path: join(target, name), before: before && Buffer.from(before), after: after && Buffer.from(after) };
    });
    const original = treeOf(target);
    if (act === 'restore') new SyncJournal(backups).commit(changes);
    const start = treeOf(target);

    let failAt = 0;
    for (; ; failAt++) {
      let step = 0;
      const failing =
        (name) =>
        (...args) => {
          if (step++ !== failAt) return fs[name](...args);
          // What a kill here would leave on disk.
          for (const folder of ['target', 'backups'].filter((one) => fs.existsSync(join(root, one))))
            fs.cpSync(join(root, folder), join(killed, folder), { recursive: true });
          throw new Error('disk full');
        };
      const names = ['mkdirSync', 'renameSync', 'rmSync', 'writeFileSync'];
      const history = new SyncJournal(backups, {
        ...fs,
        ...Object.fromEntries(names.map((name) => [name, failing(name)])),
      });
      try {
        if (act === 'commit') history.commit(changes);
        else history.restore();
        break;
      } catch (error) {
        expect(String(error)).toContain('No file was changed: disk full');
      }
      expect(treeOf(target), `failure at ${failAt}`).toEqual(start);

      for (const folder of [target, backups]) fs.rmSync(folder, { recursive: true, force: true });
      fs.cpSync(killed, root, { recursive: true });
      fs.rmSync(killed, { recursive: true });
      new SyncJournal(backups).recover();
      expect(treeOf(target), `kill at ${failAt}`).toEqual(start);
    }
    expect(failAt).toBeGreaterThan(10);
    if (act === 'restore') expect(treeOf(target)).toEqual(original);
    else expect(Object.values(snapshot(target))).toEqual(['new', 'new', 'new']);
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
