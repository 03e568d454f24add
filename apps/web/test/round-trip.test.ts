import { ENTRY_SCHEMAS } from '@bindery/schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { fieldsOf } from '../src/pages/catalog/forms';
import { applyEdits, show, variantOf } from '../src/pages/catalog/values';

const AWKWARD = [
  '',
  ' ',
  ' a ',
  'a',
  '2',
  '1.10',
  'true',
  'null',
  'a\nb',
  'a\r\n',
  '["a"]',
  '{"a":1}',
  '订单',
  'constructor',
];
const WELL_FORMED = ['tag:a', 'tool:*', '2026-01-31', '30m', 'https://a.test', 'KEY'];
const text = fc.constantFrom(...AWKWARD, ...WELL_FORMED);

/** Values of the shape that a JSON Schema describes. Its patterns are left to the real schema. */
function valuesOf(schema) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(valuesOf));
  if (schema.properties) {
    const model = Object.fromEntries(Object.entries(schema.properties).map(([key, inner]) => [key, valuesOf(inner)]));
    return fc.record(model, { requiredKeys: schema.required ?? [], noNullPrototype: true });
  }
  if (schema.type === 'object')
    return fc.dictionary(text, valuesOf(schema.additionalProperties), { maxKeys: 3, noNullPrototype: true });
  if (schema.type === 'array') return fc.array(valuesOf(schema.items), { maxLength: 3 });
  if (schema.type === 'boolean') return fc.boolean();
  if (['number', 'integer'].includes(schema.type)) return fc.constantFrom(0, 2, 1.5, -3);
  return schema.type === 'string' ? text : fc.oneof(text, fc.integer(), fc.boolean());
}

/** Takes out whatever the schema objects to, until it accepts the rest. */
function repair(schema, value) {
  const entry = structuredClone(value);
  for (let parsed = schema.safeParse(entry); ; parsed = schema.safeParse(entry)) {
    if (parsed.success) return parsed.data;
    const path = [...parsed.error.issues[0].path];
    const parentOf = () => path.slice(0, -1).reduce((inner, key) => inner[key], entry);
    while (path.length && !Object.hasOwn(parentOf(), path.at(-1))) path.pop();
    if (!path.length) return undefined;
    if (Array.isArray(parentOf())) parentOf().splice(path.at(-1), 1);
    else delete parentOf()[path.at(-1)];
  }
}

describe.each(Object.entries(ENTRY_SCHEMAS))('the form for %s', (list, schema) => {
  const entries = valuesOf(z.toJSONSchema(schema, { unrepresentable: 'any' }))
    .map((value) => repair(schema, { ...value, id: 'one' }))
    .filter(Boolean);
  const shownOf = (entry) =>
    Object.fromEntries(fieldsOf(list, variantOf(list, entry)).map((spec) => [spec.path, show(spec, entry)]));
  const save = (entry, edits) => schema.parse(applyEdits(list, entry, edits, variantOf(list, entry)));
  const forAll = (check) => fc.assert(fc.property(entries, check), { seed: 16, numRuns: 200 });

  test('stores the same entry when it is saved unchanged', () =>
    forAll((entry) => {
      expect(save(entry, {})).toEqual(entry);
      expect(save(entry, shownOf(entry))).toEqual(entry);
    }));

  test('adds a row to a map without touching any other value', () =>
    forAll((entry) => {
      const maps = fieldsOf(list, variantOf(list, entry)).filter(({ kind }) => /pairs|facts|bindings/.test(kind));
      const expected = structuredClone({ ...entry, tags: [...(entry.tags ?? []), 'added'] });
      const edits = { ...shownOf(entry), tags: expected.tags };
      for (const { path } of maps) {
        edits[path] = [...edits[path], { name: 'ADDED', value: 'a' }];
        const [outer, inner] = path.split('.');
        const map = inner ? (expected[outer][inner] ??= {}) : (expected[outer] ??= {});
        map.ADDED = 'a';
      }
      expect(save(entry, edits)).toEqual(expected);
    }));
});
