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
  if (typeof value !== 'object') return;
  for (const [key, member] of Object.entries(value))
    for (const wrong of withOneWrongType(member))
      yield Array.isArray(value) ? value.with(Number(key), wrong) : { ...value, [key]: wrong };
}
