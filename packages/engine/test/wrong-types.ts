import fc from 'fast-check';
import { stringify as toToml } from 'smol-toml';
import { parseRow } from '../src';

const { FUZZ_SEED = '1', FUZZ_RUNS = '100' } = process.env;
export const SEEDED = { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS) };
export const DEEP_LIST = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;

const WRONG = [
  null,
  true,
  -1,
  1e308,
  '',
  '\0',
  [],
  [[]],
  [null],
  {},
  { a: { b: 1 } },
  { toString: 1 },
  [{ toString: 1 }],
];

/** Every copy of `value` in which one part, at any depth, has the wrong type. */
export function* withOneWrongType(value) {
  yield* WRONG;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, member] of Object.entries(value))
    for (const wrong of withOneWrongType(member))
      yield Array.isArray(value) ? value.with(Number(key), wrong) : { ...value, [key]: wrong };
}

/** Each run with one wrong type, and then seeded ones that mix sound, mistyped, deep and random rows in any order. */
export function* spoiledRuns(rows) {
  for (const [index, row] of rows.entries()) for (const wrong of withOneWrongType(row)) yield rows.with(index, wrong);
  const wrong = rows.flatMap((row) => [...withOneWrongType(row)]);
  const deep = wrong.filter((row) => JSON.stringify(row).includes('[[]]'));
  const row = fc.oneof(
    { arbitrary: fc.constantFrom(...rows), weight: 8 },
    { arbitrary: fc.constantFrom(...wrong), weight: 8 },
    fc.constantFrom(...deep).map((one) => parseRow(JSON.stringify(one).replace('[[]]', DEEP_LIST))),
    fc.jsonValue(),
  );
  yield* fc.sample(fc.array(row, { maxLength: 30, size: 'max' }), SEEDED);
}

function written(path, value) {
  // JSON is YAML too.
  if (path.endsWith('.md')) return `---\n${JSON.stringify(value)}\n---\n# Title\nText`;
  if (!path.endsWith('.toml')) return JSON.stringify(value);
  try {
    return toToml(value);
  } catch {
    // TOML has no null, and only a table at the top.
    return '';
  }
}

/** The texts of the file at `path`: first the sound one, then each with one wrong type. */
export const mistypedFiles = (path, sound) =>
  new Set([sound, ...withOneWrongType(sound)].map((value) => written(path, value)));
