import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeGroups } from '../src/view/treemap-layout';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const group = (sizes) => ({
  tokens: sum(sizes),
  parts: sizes.toSorted((a, b) => b - a).map((tokens, index) => ({ label: `part ${index}`, tokens })),
});
const areaOf = ({ box }) => box.width * box.height;
const edgesOf = ({ left, top, width, height }) => ({ left, top, right: left + width, bottom: top + height });

function sharedArea(one, other) {
  const [a, b] = [one.box, other.box].map(edgesOf);
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

function expectTiling(outer, members) {
  for (const [index, member] of members.entries()) {
    expect(sharedArea(outer, member)).toBe(areaOf(member));
    expect(sum(members.slice(0, index).map((other) => sharedArea(other, member)))).toBe(0);
  }
}

test('areas follow tokens', () => {
  const [large, small] = placeGroups([group([4000, 2000]), group([2000])], 1000, 600);
  expect(areaOf(large) / areaOf(small)).toBeCloseTo(3, 1);
  expect(areaOf(large.tiles[0]) / areaOf(large.tiles[1])).toBeCloseTo(2, 1);
});

test('at any width, every part with tokens has a tile inside its group, and nothing overlaps', () => {
  const sizeLists = fc.array(fc.array(fc.nat(5000), { maxLength: 12 }), { maxLength: 6 });
  const property = fc.property(sizeLists, fc.integer({ min: 300, max: 1400 }), (lists, width) => {
    const placed = placeGroups(lists.map(group), width, 400);
    expectTiling({ box: { left: 0, top: 0, width, height: 400 } }, placed);
    for (const one of placed) expectTiling(one, one.tiles);
    expect(placed.flatMap(({ tiles }) => tiles)).toHaveLength(lists.flat().filter(Boolean).length);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('parts too many to see share a tile that counts them, and the group itself is left as it was', () => {
  const many = group([500, ...Array(1999).fill(3)]);
  const [{ tiles }] = placeGroups([many], 1000, 600);
  expect(tiles).toHaveLength(150);
  expect([tiles[0].part.tokens, tiles.at(-1).part.label]).toEqual([500, '1,851 smaller parts']);
  expect(sum(tiles.map(({ part }) => part.tokens))).toBe(many.tokens);
  expect(many.parts).toHaveLength(2000);
});

test('only a group with room has a heading, and its tiles start below that', () => {
  const [large, small] = placeGroups([group([10_000]), group([100])], 1000, 600);
  expect([large, small].map(({ hasHeading, box, tiles }) => [hasHeading, tiles[0].box.top - box.top])).toEqual([
    [true, 20],
    [false, 0],
  ]);
});
