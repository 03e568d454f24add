import { expect, test } from 'vitest';
import { BoundedCache } from '../src';

test('a full cache drops what was used least recently, and keeps the rest', () => {
  const cache = new BoundedCache(100);
  for (const key of 'abcd') cache.set(key, key, 25);
  cache.get('a');
  expect(cache.set('e', 'e', 10)).toBe('e');
  expect([...'abcde'].map((key) => cache.get(key))).toEqual(['a', undefined, 'c', 'd', 'e']);
});

test('a value that is replaced no longer counts', () => {
  const cache = new BoundedCache(100);
  cache.set('kept', 1, 40);
  for (let round = 0; round < 5; round++) cache.set('replaced', round, 40);
  expect([cache.get('kept'), cache.get('replaced')]).toEqual([1, 4]);
});
