import { expect, test } from 'vitest';
import { FORMS } from '../src/pages/catalog/forms';
import { listTheirChanges, rebaseEdits } from '../src/pages/catalog/merge';
import { applyEdits, show, variantOf } from '../src/pages/catalog/values';

/** What is saved when the form was edited from `base` into `mine`, and someone saved `theirs` meanwhile. */
function merged(list, base, mine, theirs) {
  const edits = Object.fromEntries(FORMS[list].map((spec) => [spec.path, show(spec, mine)]));
  return applyEdits(list, theirs, rebaseEdits(list, edits, base, theirs), variantOf(list, theirs));
}

test.each([
  [
    'facts',
    'resources',
    { facts: { a: 1, b: 1, c: 1 } },
    { facts: { a: 2, b: 1 } },
    { facts: { a: 1, c: 1, d: true } },
    { facts: { a: 2, d: true } },
  ],
  [
    'tags',
    'resources',
    { tags: ['a', 'b'] },
    { tags: ['b', 'mine'] },
    { tags: ['a', 'theirs'] },
    { tags: ['mine', 'theirs'] },
  ],
  [
    'texts',
    'resources',
    { name: 'a', type: 'a' },
    { name: 'mine', type: 'a' },
    { name: 'theirs', type: 'b' },
    { name: 'mine', type: 'b' },
  ],
  [
    'one binding',
    'projects',
    { bindings: { db: 'a' } },
    { bindings: { db: 'b' } },
    { bindings: { db: { resource: 'a', note: 'n' } } },
    { bindings: { db: { resource: 'b', note: 'n' } } },
  ],
  [
    'settings',
    'profiles',
    {},
    { native: { codex: { a: 1 } } },
    { native: { codex: { b: 2 } } },
    { native: { codex: { a: 1, b: 2 } } },
  ],
])('both sides keep their changes to %s', (_, list, base, mine, theirs, expected) => {
  expect(merged(list, base, mine, theirs)).toEqual(expected);
});

test('their changes are listed one by one, with those that mine replace', () => {
  const [base, theirs] = [
    { name: 'a', ssh: 'x', facts: { cpu: 1 } },
    { name: 'b', facts: { cpu: 1, disk: 9 } },
  ];
  expect(listTheirChanges(base, theirs, { ...theirs, name: 'mine' })).toEqual([
    { field: 'name', value: 'b', overwritten: true },
    { field: 'ssh', value: undefined, overwritten: false },
    { field: 'facts.disk', value: 9, overwritten: false },
  ]);
});
