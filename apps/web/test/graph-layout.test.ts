import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnsOf, edgesOf, placeTargets, ROW_HEIGHT, WIDTH } from '../src/view/graph-layout';

const row = (id, target, columns = [0], parents = []) => ({
  id,
  target,
  parents,
  cells: [0, 1, 2, 3].map((column) => (columns.includes(column) ? { text: '', lost: false } : undefined)),
});
const edgesFor = (rows) => edgesOf(rows, placeTargets(rows));
const numbersIn = ({ path }) => path.match(/-?[\d.]+|NaN|undefined/g).map(Number);
const heightOf = (index) => (index + 0.5) * ROW_HEIGHT;

test('a target sits level with the middle of its rows', () => {
  const rows = ['text', 'text', 'text', null, 'mcp', 'mcp'].map((target, index) => row(index, target));
  expect(Object.fromEntries(placeTargets(rows))).toEqual({ text: 1, mcp: 4.5 });
});

test('however rows are mixed, targets never overlap and each live edge ends at its own', () => {
  const targetLists = fc.array(fc.constantFrom('text', 'mcp', 'skill', null), { maxLength: 30 });
  const property = fc.property(targetLists, (list) => {
    const rows = list.map((target, index) => row(index, target));
    const targets = placeTargets(rows);
    const places = [...targets.values()].sort((a, b) => a - b);
    places.slice(1).forEach((place, index) => expect(place - places[index]).toBeGreaterThanOrEqual(1));
    const edges = edgesOf(rows, targets);
    expect(edges.map(({ live }) => live)).toEqual(list.map(Boolean));
    for (const edge of edges.filter(({ live }) => live)) {
      const numbers = numbersIn(edge);
      expect([numbers[1], numbers.at(-1)]).toEqual([heightOf(edge.row), heightOf(targets.get(list[edge.row]))]);
      expect(numbers.at(-2)).toBeLessThan(WIDTH);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('the edge of an omitted row stops at the last layer that decided on it', () => {
  const rows = [row('a', null, [0]), row('b', null, [0, 1]), row('c', null, [0, 2])];
  const [a, b, c] = edgesFor(rows)
    .map(numbersIn)
    .map(([start, , end]) => end - start);
  expect(rows.map(columnsOf)).toEqual([[0], [0, 1], [0, 2]]);
  expect(a).toBe(0);
  expect(b).toBeGreaterThan(0);
  expect(c).toBeGreaterThan(b);
});

test('a link runs from a parent to what it brings, unless the parent is not drawn', () => {
  const rows = [row('server', 'text'), row('other', 'text'), row('rule', null, [0], ['server', 'hidden'])];
  const links = edgesFor(rows).filter(({ parent }) => parent);
  expect(links).toMatchObject([{ row: 'rule', parent: 'server', live: false }]);
  const numbers = numbersIn(links[0]);
  expect([numbers[1], numbers.at(-1)]).toEqual([heightOf(0), heightOf(2)]);
});
