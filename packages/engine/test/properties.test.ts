import { ITEM_LISTS, keyOf, View } from '@bindery/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ask } from './ask';

const RUNS = { seed: 20261225, numRuns: 200 };
const IDS = ['a', 'b', 'c', 'team wiki', 'team.wiki', '知识', 'constructor'];

const id = fc.constantFrom(...IDS);
const ids = fc.subarray(IDS, { maxLength: 3 });
const tags = fc.subarray(['x', 'y']);
const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }).map((typed) => `t${typed}`);
const table = (value) => fc.dictionary(id, value, { maxKeys: 3, noNullPrototype: true });
const some = (shape) => fc.record(shape, { requiredKeys: [] });
const listOf = (shape, required = {}) =>
  fc.uniqueArray(fc.record({ id, tags, ...required, ...shape }, { requiredKeys: ['id', ...Object.keys(required)] }), {
    selector: (entry) => entry.id,
    maxLength: 6,
  });
const selectors = fc.array(
  fc.oneof(
    fc.constantFrom('tag:x', 'tag:y'),
    fc
      .tuple(
        fc.constantFrom('resource', 'binding', 'fact', 'instruction', 'knowledge', 'skill', 'tool'),
        fc.constantFrom('*', ...IDS),
      )
      .map((parts) => parts.join(':')),
  ),
  { maxLength: 3 },
);
const global = fc.boolean();
const path = fc.constantFrom('~/one.md', '~/skill', 'project:docs', '~/gone');
const files = {
  '~/one.md': '# One',
  '~/skill/SKILL.md': '---\nname: s\ndescription: d\n---\n',
  '~/shop/docs/a.md': '# A',
};
const bindings = table(fc.oneof(id, fc.record({ resource: id, knowledge: ids, tools: ids })));

const world = fc.record({
  lists: fc.record({
    resources: listOf({ purpose: text, facts: table(text), instructions: ids, knowledge: ids, tools: ids }),
    instructions: listOf(
      { global, priority: fc.integer({ min: 0, max: 2 }), load: fc.constantFrom('always', 'on-demand') },
      { text },
    ),
    knowledge: listOf({ global, load: fc.constantFrom('always', 'summary', 'on-demand', 'never') }, { path }),
    skills: listOf({ global }, { path }),
    tools: listOf(
      { global, autoApprove: global },
      { mcp: fc.record({ command: fc.constant('claude'), env: fc.constant({ A: '${A}', B: 'b' }) }) },
    ),
    profiles: some({ include: selectors, exclude: selectors, onDemand: selectors }).map((profile) => [
      { id: 'coder', ...profile },
    ]),
  }),
  project: some({ bindings, facts: table(text), instructions: ids, knowledge: ids, skills: ids, tools: ids }),
  overlays: fc.array(
    some({
      bindings,
      facts: table(text),
      notes: fc.array(text, { maxLength: 2 }),
      expiresAt: fc.constantFrom('2020-01-01', '2040-01-01'),
    }),
    { maxLength: 2 },
  ),
  harness: fc.constantFrom('claude', 'codex'),
  files: fc.constant(files),
});

test('every declaration ends included or omitted, with a reason', () => {
  fc.assert(
    fc.property(world, (given) => {
      const view = View.parse(ask(given));
      const scoped = (kind, field) =>
        [given.project, ...given.overlays].flatMap((layer) =>
          Object.keys(layer[field] ?? {}).map((name) => `${kind}:${name}`),
        );
      const notes = given.overlays.flatMap(({ notes = [] }) => notes).map((_, index) => `note:${index + 1}`);
      const declared = [
        ...ITEM_LISTS.flatMap((list) => given.lists[list].map((entry) => keyOf(list, entry.id))),
        ...scoped('binding', 'bindings'),
        ...scoped('fact', 'facts'),
        ...notes,
      ];

      expect(view.items.map(({ key }) => key).sort()).toEqual([...new Set(declared)].sort());
      for (const { inclusion, reason, provenance, target, text, kind } of view.items) {
        expect([reason.code, reason.message, provenance[0]].every(Boolean)).toBe(true);
        expect(target === null).toBe(inclusion === 'omitted');
        if (text && kind !== 'skill') expect(view.plan.text).toContain(text);
      }
      expect(view.omitted.reduce((sum, { count }) => sum + count, 0)).toBe(
        view.items.filter(({ target }) => !target).length,
      );
    }),
    RUNS,
  );
});

/** Reorders every list and map but the notes, whose order means something. */
function shuffled(value, draws) {
  if (typeof value !== 'object') return value;
  const mix = (members) =>
    members
      .map((member) => [draws.next().value, member])
      .sort(([a], [b]) => a - b)
      .map(([, member]) => member);
  if (Array.isArray(value)) return mix(value).map((member) => shuffled(member, draws));
  return Object.fromEntries(
    mix(Object.entries(value)).map(([key, member]) => [key, key === 'notes' ? member : shuffled(member, draws)]),
  );
}

test('source order never changes the digest or the text', () => {
  fc.assert(
    fc.property(world, fc.infiniteStream(fc.noBias(fc.nat())), (given, draws) => {
      const reordered = {
        ...given,
        lists: shuffled(given.lists, draws),
        project: shuffled(given.project, draws),
        overlays: given.overlays.map((overlay) => shuffled(overlay, draws)),
      };
      const [before, after] = [ask(given), ask(reordered)];
      expect(after.digest).toBe(before.digest);
      expect(after.plan.text).toBe(before.plan.text);
    }),
    RUNS,
  );
});

test('the clock, omitted entries and native files leave the digest alone, and projected text does not', () => {
  fc.assert(
    fc.property(world, (given) => {
      const { digest } = ask(given);
      const native = {
        '~/shop/CLAUDE.md': 'Rule',
        '~/.codex/config.toml': 'developer_instructions = "Mine"\n[mcp_servers.a]\ncommand = "x"',
      };
      const extra = (more) => ({
        ...given,
        lists: { ...given.lists, instructions: [...given.lists.instructions, { id: 'extra', text: 'More', ...more }] },
      });
      const fateOf = (view) => view.items.find(({ key }) => key === 'instruction:extra').inclusion;

      expect(ask({ ...given, now: new Date('2030-01-01'), files: { ...files, ...native } }).digest).toBe(digest);
      for (const view of [ask(extra({})), ask(extra({ global: true }))])
        expect(view.digest === digest).toBe(fateOf(view) === 'omitted');
    }),
    { ...RUNS, numRuns: 80 },
  );
});
