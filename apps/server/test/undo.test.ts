import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { historyWorld } from './history-world';

describe('undo without an id', () => {
  test('walks back, and a redo is the next thing that it takes', async () => {
    const world = await historyWorld({ story: false });
    const purpose = async () => (await world.get('/v1/resources/a')).purpose;
    for (const text of ['one', 'two', 'three']) await world.change('PUT', 'resources/a', { purpose: text });
    expect(await world.undo()).toMatchObject({ undone: { id: 3, undoneBy: 4 }, change: { kind: 'undo', undoes: 3 } });
    await world.undo();
    expect(await purpose()).toBe('one');
    expect(await world.tryUndo(4)).toMatchObject({ code: 'undo-conflict', blockedBy: [5] });
    expect((await world.undo(5)).change).toMatchObject({ id: 6, kind: 'redo' });
    await world.undo(4);
    expect(await purpose()).toBe('three');
    expect((await world.changes()).flatMap(({ id, undoneBy }) => (undoneBy ? id : []))).toEqual([5, 4]);

    for (const id of [7, 6, 1]) expect((await world.undo()).undone.id).toBe(id);
    expect(await world.exported()).toEqual({ version: 1 });
    expect(await world.tryUndo()).toMatchObject({ status: 404, code: 'nothing-to-undo' });
    expect(await world.tryUndo(2)).toMatchObject({ code: 'already-undone', fix: expect.stringContaining('undo 9') });
  });

  test('takes a change each when several arrive at once', async () => {
    const world = await historyWorld({ story: false });
    for (const id of 'abcd') await world.change('PUT', `resources/${id}`, {});
    const undos = await Promise.all([world.undo(), world.undo(), world.undo()]);
    expect(undos.map(({ undone }) => undone.id).sort()).toEqual([2, 3, 4]);
  });

  test('removes all that an import added', async () => {
    const world = await historyWorld({ story: false });
    await world.ok('POST', '/v1/import', { cwd: world.shop });
    expect((await world.exported()).projects).toHaveLength(1);
    await world.undo();
    expect(await world.exported()).toEqual({ version: 1 });
  });
});

describe('undo of an older change', () => {
  test('keeps later changes to other entries, fields, names and members', async () => {
    const world = await historyWorld({ story: false });
    await world.change('PUT', 'resources/a', { purpose: 'Old', tags: ['x', 'y'] });
    const id = await world.change('PUT', 'resources/a', { purpose: 'New', tags: ['y', 'z'], facts: { one: 1 } });
    await world.patch('resources/a', { name: 'Later', tags: ['y', 'z', 'later'], facts: { constructor: 2 } });
    await world.change('PUT', 'resources/b', {});
    await world.undo(id);
    expect((await world.exported()).resources).toEqual([
      { id: 'a', purpose: 'Old', name: 'Later', tags: ['x', 'y', 'later'], facts: { constructor: 2 } },
      { id: 'b' },
    ]);
    await world.undo(id + 1);
    expect(await world.get('/v1/resources/a')).toEqual({ id: 'a', purpose: 'Old', tags: ['x', 'y'] });
  });

  const server = (mcp) => ['PUT', 'tools/t', { mcp }];
  const patch = (body) => ['PATCH', 'resources/server-b', body];
  const bind = ['PUT', 'projects/shop/bindings/extra', { resource: 'new' }];
  test.each([
    ['the same field', 'name of resource:server-b', [patch({ name: 'A' }), patch({ name: 'B' })]],
    ['the same member', 'tags of resource:server-b', [patch({ tags: ['a'] }), patch({ tags: ['b'] })]],
    [
      'an entry that it created',
      'name of resource:new',
      [
        ['PUT', 'resources/new', {}],
        ['PUT', 'resources/new', { name: 'N' }],
      ],
    ],
    [
      'a deletion',
      'resource:server-b, which has been deleted',
      [patch({ name: 'A' }), ['DELETE', 'resources/server-b']],
    ],
    [
      'an entry made anew',
      'resource:server-b',
      [
        ['DELETE', 'resources/server-b'],
        ['PUT', 'resources/server-b', {}],
      ],
    ],
    ['arguments', 'mcp.args', [[], ['a'], ['a', 'b']].map((args) => server({ command: 'c', args }))],
    [
      'a field that needs it',
      'do not fit',
      [server({ url: 'http://localhost' }), server({ command: 'c' }), server({ command: 'c', cwd: '/' })],
    ],
    ['a new reference', 'remove resource:new, which project:shop uses', [['PUT', 'resources/new', {}], bind]],
    [
      'a reference to what is gone',
      'referring to resource:new',
      [['PUT', 'resources/new', {}], bind, ['DELETE', bind[1]], ['DELETE', 'resources/new']],
    ],
  ])('stops at %s, names the later change, and works once that is undone', async (_, text, writes) => {
    const world = await historyWorld();
    const [ids, states] = [[], []];
    for (const write of writes) {
      states.push(await world.exported());
      ids.push(await world.change(...write));
    }
    const [own, later] = ids.slice(-2);
    const before = [await world.exported(), await world.changes()];
    const problem = await world.tryUndo(own);
    expect(problem).toMatchObject({ status: 409, code: 'undo-conflict', blockedBy: [later] });
    expect(problem.detail).toContain(text);
    expect(problem.detail).toContain(`later change ${later} (API: `);
    expect([await world.exported(), await world.changes()]).toEqual(before);
    await world.undo(later);
    await world.undo(own);
    expect(await world.exported()).toEqual(states.at(-2));
  });

  test('stops at later changes that happen to end on the same value', async () => {
    const world = await historyWorld();
    for (const name of ['A', 'B', 'A']) await world.patch('resources/server-b', { name });
    expect((await world.tryUndo(2)).blockedBy).toEqual([4, 3]);
  });

  test('stops at an overlay that uses the entry, and at a cycle of Profiles', async () => {
    const world = await historyWorld();
    const id = await world.change('PUT', 'resources/new', {});
    await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', bindings: { extra: 'new' } });
    expect(await world.tryUndo(id)).toMatchObject({ blockedBy: [], fix: expect.stringMatching(/^Delete overlay:/) });

    await world.apply({ profiles: [{ id: 'a', extends: 'b' }, { id: 'b' }] });
    const parted = await world.change('PUT', 'profiles/a', {});
    await world.change('PUT', 'profiles/b', { extends: 'a' });
    expect(await world.tryUndo(parted)).toMatchObject({ status: 409, code: 'profile-cycle' });
  });

  test.each(['0', '99', 'x', '1.5', '-1'])('does not know the id %s', async (id) =>
    expect(await (await historyWorld()).tryUndo(id)).toMatchObject({ status: 404, code: 'change-unknown' }),
  );
});

describe('a bundle', () => {
  async function withBundle() {
    const world = await historyWorld();
    world.write('triage/bundle.toml', 'id = "triage"');
    const add = () => world.change('POST', 'bundles', { path: '~/triage' });
    const added = async () => (await world.get('/v1/bundles')).items.map(({ id }) => id);
    return { ...world, add, added, id: await add() };
  }

  test('is added and removed in the history, and both can be undone', async () => {
    const world = await withBundle();
    expect(await world.add()).toBe(world.id);
    expect((await world.changes())[0].entries).toEqual([{ key: 'bundle:~/triage', action: 'created', fields: [] }]);
    await world.ok('DELETE', '/v1/bundles/triage');
    await world.ok('POST', '/v1/history/latest/undo?dryRun');
    expect(await world.added()).toEqual([]);
    await world.undo();
    expect(await world.added()).toEqual(['triage']);
    await world.undo();
    expect(await world.added()).toEqual([]);
  });

  test('stays while a later change uses it, and does not come back over a Profile of its id', async () => {
    const world = await withBundle();
    const user = await world.change('PUT', 'profiles/mine', { extends: 'triage' });
    expect((await world.tryUndo(world.id)).blockedBy).toEqual([user]);
    await world.undo(user);
    const removal = await world.change('DELETE', 'bundles/triage');
    await world.change('PUT', 'profiles/triage', {});
    expect(await world.tryUndo(removal)).toMatchObject({ status: 409, code: 'duplicate-id' });
    expect(await world.added()).toEqual([]);
  });
});

test('after any mix of edits and undos, no undo touches another field, and walking back empties the catalog', async () => {
  const id = fc.constantFrom('a', 'b');
  const word = fc.constantFrom('x', 'y', 'z');
  const maybe = (value) => fc.option(value, { freq: 3 });
  const body = fc.oneof(
    fc.record({ name: maybe(word) }),
    fc.record({ tags: maybe(fc.uniqueArray(word, { minLength: 1 })) }),
    fc.record({ facts: fc.dictionary(word, word, { minKeys: 1, maxKeys: 1 }) }),
  );
  const step = fc.oneof(
    { arbitrary: fc.record({ id, body }), weight: 5 },
    { arbitrary: fc.record({ undo: fc.nat(6) }), weight: 5 },
    fc.record({ id }),
  );
  let olderUndone = 0;
  for (const steps of fc.sample(fc.array(step, { minLength: 40, maxLength: 40 }), { seed: 1, numRuns: 6 })) {
    const world = await historyWorld({ story: false });
    const fieldsOf = async (change) =>
      (await world.get(`/v1/history/${change}`)).items.flatMap(({ key, fields }) =>
        fields.map(({ field }) => `${key} ${field}`),
      );
    for (const { id: name, body: patch, undo } of steps) {
      const path = `/v1/resources/${name}`;
      if (name && !patch) await world.call('DELETE', path);
      else if (name && (await world.call('PATCH', path, patch)).status === 404) await world.ok('PUT', path, patch);
      else if (!name) {
        const target = (await world.changes())[undo]?.id ?? 0;
        const { change, status } = await world.tryUndo(target);
        if (!change) expect([404, 409]).toContain(status);
        else expect(await fieldsOf(target)).toEqual(expect.arrayContaining(await fieldsOf(change.id)));
        if (change && undo > 0) olderUndone++;
      }
    }
    let reply;
    do reply = await world.tryUndo();
    while (reply.change);
    expect([reply.code, await world.exported()], reply.detail).toEqual(['nothing-to-undo', { version: 1 }]);
  }
  expect(olderUndone).toBeGreaterThan(10);
});
