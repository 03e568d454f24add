import { describe, expect, test } from 'vitest';
import { ask, codesOf, fates, itemOf } from './ask';

const lists = {
  resources: [
    { id: 'a', endpoint: 'https://a.test', instructions: ['limits'], tags: ['prod'] },
    { id: 'b', knowledge: ['wiki'] },
  ],
  instructions: [{ id: 'limits', text: 'Go easy.' }],
  knowledge: [{ id: 'wiki', uri: 'https://wiki.test' }],
};
const project = { bindings: { staging: 'a' }, facts: { test: 'pytest' } };
const withCoder = (coder, ...others) => ({ ...lists, profiles: [{ id: 'coder', ...coder }, ...others] });

describe('selection', () => {
  test('a bound resource brings its own, and the rest is omitted', () => {
    expect(fates(ask({ lists, project }))).toEqual({
      'binding:staging': 'always',
      'resource:a': 'always',
      'resource:b': 'not-bound',
      'fact:test': 'always',
      'instruction:limits': 'always',
      'knowledge:wiki': 'not-selected',
    });
  });

  test('exclude wins over include, and takes the role and what came along', () => {
    const view = ask({ lists: withCoder({ include: ['resource:*'], exclude: ['tag:prod'] }), project });
    expect(fates(view)).toMatchObject({
      'binding:staging': 'excluded',
      'resource:a': 'excluded',
      'instruction:limits': 'parent-omitted',
      'knowledge:wiki': 'on-demand',
    });
    expect(view.plan.text).not.toMatch(/staging|Go easy/);
  });

  test('an item stays if anything included still names it', () => {
    const view = ask({
      lists: withCoder({ exclude: ['binding:staging'] }),
      project: { ...project, instructions: ['limits'] },
    });
    expect(fates(view)).toMatchObject({ 'resource:a': 'parent-omitted', 'instruction:limits': 'always' });
  });

  test('onDemand leaves a pointer to the text', () => {
    const view = ask({ lists: withCoder({ onDemand: ['resource:a', 'resource:b'] }), project });
    expect(fates(view)).toMatchObject({ 'resource:a': 'on-demand', 'resource:b': 'not-bound' });
    expect(view.plan.text).not.toContain('a.test');
    expect(view.plan.files).toContainEqual({
      path: 'on-demand/resource-a.md',
      content: expect.stringContaining('a.test'),
    });
  });

  test('fifty unreferenced entries are listed, all are counted, and any can be asked for', () => {
    const resources = Array.from({ length: 300 }, (_, index) => ({ id: `r${String(index).padStart(3, '0')}` }));
    const view = ask({ lists: { resources } });
    expect(view.items).toHaveLength(50);
    expect(view.omitted).toEqual([{ code: 'not-bound', count: 300 }]);
    expect(itemOf(ask({ lists: { resources }, item: 'r299' }), 'resource:r299').reason.code).toBe('not-bound');
  });

  test('reference-unknown suggests the nearest id, and selector-unmatched does not block', () => {
    const view = ask({ lists: withCoder({ exclude: ['instruction:limit'] }), project: { instructions: ['limitz'] } });
    expect(view.diagnostics).toMatchObject([
      { code: 'reference-unknown', severity: 'error', fix: 'Did you mean "limits"?' },
      { code: 'selector-unmatched', severity: 'info', fix: 'Did you mean "limits"?' },
    ]);
  });

  test('duplicate-id is for two different entries, not two equal ones', () => {
    expect(codesOf(ask({ lists, project, second: { instructions: [{ id: 'limits', text: 'Go hard.' }] } }))).toEqual([
      'duplicate-id',
    ]);
    expect(codesOf(ask({ lists, project, second: { instructions: lists.instructions } }))).toEqual([]);
  });
});

describe('Profiles', () => {
  const base = {
    id: 'base',
    harness: 'claude',
    model: 'opus',
    exclude: ['fact:*'],
    native: { claude: { permissions: { deny: ['Bash'] } } },
  };

  test('a child overrides values, and adds to selectors and rules', () => {
    const view = ask({
      lists: withCoder(
        {
          extends: 'base',
          model: 'haiku',
          include: ['fact:test'],
          native: { claude: { permissions: { deny: ['Edit'] } } },
        },
        base,
      ),
      project,
    });
    expect(view.profile).toMatchObject({ model: 'haiku', chain: ['base', 'coder'] });
    expect(view.profile.provenance).toContainEqual(
      expect.objectContaining({ field: 'model', value: 'opus', overridden: true }),
    );
    expect(itemOf(view, 'fact:test').reason.message).toBe('profile:base excludes fact:*');
    expect(JSON.parse(view.plan.files.find(({ path }) => path === 'settings.json').content).permissions.deny).toEqual([
      'Bash',
      'Edit',
    ]);
  });

  test("another harness does not get the first one's model or settings", () => {
    const view = ask({ lists: withCoder({ extends: 'base' }, base), harness: 'codex' });
    expect(view.profile.model).toBeNull();
    expect(view.plan.args.join(' ')).not.toMatch(/opus|Bash/);
  });

  test('a declared Profile visibly replaces the built-in one', () => {
    expect(ask({ lists: withCoder({ harness: 'codex' }) }).profile.provenance[0]).toMatchObject({
      source: 'built-in',
      overridden: true,
    });
  });

  test('profile-cycle names the loop', () => {
    const view = ask({ lists: withCoder({ extends: 'other' }, { id: 'other', extends: 'coder' }) });
    expect(view.diagnostics).toMatchObject([
      { code: 'profile-cycle', message: expect.stringContaining('coder → other → coder') },
    ]);
  });
});

describe('overlays', () => {
  const overlay = {
    notes: ['Frozen.'],
    facts: { test: 'tox' },
    bindings: { staging: 'b' },
    expiresAt: '2026-12-25T13:00:00Z',
  };

  test('a rebinding keeps the loser in sight', () => {
    const view = ask({ lists, project, overlays: [overlay] });
    expect(itemOf(view, 'binding:staging').provenance).toMatchObject([
      { layer: 'project', value: 'a', overridden: true },
      { layer: 'session', value: 'b' },
    ]);
    expect(fates(view)).toMatchObject({
      'resource:a': 'overridden',
      'instruction:limits': 'parent-omitted',
      'resource:b': 'always',
    });
    expect(view.plan.text).toContain('staging is b');
  });

  test("a resource's endpoint and status change", () => {
    const view = ask({
      lists,
      project,
      overlays: [{ resources: { a: { endpoint: 'https://spare.test', status: 'down' } } }],
    });
    expect(itemOf(view, 'resource:a').text).toMatch(/Status now: down\n- Endpoint: https:\/\/spare.test/);
    expect(itemOf(view, 'resource:a').provenance).toContainEqual(
      expect.objectContaining({ value: 'https://a.test', overridden: true }),
    );
  });

  test('at its expiry an overlay stops counting, and says so', () => {
    const view = ask({ lists, project, overlays: [overlay], now: new Date(overlay.expiresAt) });
    expect(view.digest).toBe(ask({ lists, project }).digest);
    expect(fates(view)['note:1']).toBe('expired');
    expect(itemOf(view, 'fact:test').provenance.map(({ action }) => action)).toEqual(['set', 'expired']);
  });
});
