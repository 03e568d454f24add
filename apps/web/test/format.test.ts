import { expect, test, vi } from 'vitest';
import { clockOf, dayOf, duration, secondsUntil, shortened, shortPath } from '../src/components/format';

vi.mock('../src/api/connection', () => ({
  health: () => ({ home: '/home/me' }),
  serverNow: () => Date.parse('2020-01-01T12:00:00Z'),
}));

test.each([
  [-5, '0s'],
  [59.4, '59s'],
  [59.6, '1m 0s'],
  [3599, '59m 59s'],
  [3600, '1h 0m'],
  [172_799, '47h 59m'],
  [172_800, '2d'],
])('%d seconds read as %s', (seconds, text) => expect(duration(seconds)).toBe(text));

test("a countdown follows the server's clock, not the browser's", () => {
  expect(['2020-01-01T12:01:30Z', '2020-01-01T11:59:00Z'].map(secondsUntil)).toEqual([90, -60]);
});

test('times are local, on a 24-hour clock', () => {
  const time = new Date(2026, 11, 25, 23, 5).toISOString();
  expect([dayOf(time), clockOf(time)]).toEqual(['Friday, December 25, 2026', '23:05']);
});

test.each([
  ['/home/me/shop/docs/a.md', '/home/me/shop', 'docs/a.md'],
  ['/home/me/shopping/a.md', '/home/me/shop', '~/shopping/a.md'],
  ['/home/me/.claude/CLAUDE.md', '/home/me', '~/.claude/CLAUDE.md'],
  ['/home/meg/a.md', undefined, '/home/meg/a.md'],
])('%s, seen from %s, is %s', (path, root, short) => expect(shortPath(path, root)).toBe(short));

test("a message loses the project's root, unless that is the home", () => {
  const message = '~/shop/a.md shadows ~/shop/b.md and ~/shopping/c.md';
  expect(shortened(message, '/home/me/shop')).toBe('a.md shadows b.md and ~/shopping/c.md');
  expect(shortened(message, '/home/me')).toBe(message);
});
