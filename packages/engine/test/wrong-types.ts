import { stringify as toToml } from 'smol-toml';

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
