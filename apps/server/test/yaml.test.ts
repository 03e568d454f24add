import { expect, test } from 'vitest';
import { parseYamlText } from '../src/sources/yaml';

const members = Array.from({ length: 3000 }, (_, index) => `{id: r${index}}`);
const block = members.map((member) => `  - ${member}\n`).join('');

function countsIn(text) {
  const counts = [];
  parseYamlText(text, { onListed: (count) => counts.push(count) });
  return counts;
}

test.each([
  ['a block', `resources:\n${block}tools:\n${block}`],
  ['brackets', `resources: [${members.join()}]\ntools: [${members.join()},]\n`],
  ['JSON', `{"resources": [${members.join()}], "tools": [${members.join()}]}`],
])('the lists in %s are counted while they are read, and never too high', (_, text) => {
  const counts = countsIn(text);
  expect(counts[0]).toBeGreaterThan(0);
  expect(counts.at(-1)).toBeGreaterThan(4000);
  expect(Math.max(...counts)).toBeLessThanOrEqual(6000);
});

test('lists within an entry or under an x- key are not counted', () => {
  expect(new Set(countsIn(`x-all:\n${block}resources:\n- tags:\n${block}`))).toEqual(new Set([0]));
});

test('a repeated key is refused with its line, however it is quoted', () => {
  expect(() => parseYamlText('a:\n  1: x\n  b: y\n  "1": z\n')).toThrow(
    expect.objectContaining({
      faults: [expect.objectContaining({ line: 4, message: expect.stringContaining('duplicate') })],
    }),
  );
});
