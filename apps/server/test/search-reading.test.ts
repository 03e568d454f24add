import { expect, test } from 'vitest';
import { mustRun } from '../../../e2e/command';
import { vaultWorld } from './vault-world';

const read = (world, query) => world.get(`/v1/search/document?${new URLSearchParams(query)}`);

test('every character of a document can be reached from either end, also in a very long line', async () => {
  const world = await vaultWorld();
  const text = ['# Long', 'short line\n'.repeat(5000), `${'word 😀 '.repeat(12_000)}wombat`, 'The end.'].join('\n');
  world.write('kb/long.md', text);
  const [{ id, line, passage }] = (await world.search('wombat')).items;
  const opened = await read(world, { id, line, passage });
  expect(opened.text.slice(opened.highlight.start, opened.highlight.end)).toContain('wombat');

  let joined = '';
  for (let offset = 0; offset !== null;) {
    const part = await read(world, { id, offset });
    expect([part.text.length <= 40_000, part.text.isWellFormed()]).toEqual([true, true]);
    joined += (offset > joined.length ? '\n' : '') + part.text;
    offset = part.nextOffset;
  }
  expect(joined).toBe(text);

  for (let offset = text.length - 3; offset > 0;) {
    const { previousOffset } = await read(world, { id, offset });
    expect(previousOffset).toBeLessThan(offset);
    expect((await read(world, { id, offset: previousOffset })).nextOffset ?? text.length).toBeGreaterThanOrEqual(
      offset,
    );
    offset = previousOffset;
  }
});

test('a passage is found again after lines were added above it, and of two alike, the nearest', async () => {
  const world = await vaultWorld();
  world.write('kb/twice.md', 'Feed the wombat.\r\n\r\nOther.\r\n\r\nFeed the wombat.\r\n');
  const { id, line, passage } = (await world.search('wombat')).items.find((hit) => hit.line === 5);
  world.write('kb/twice.md', '\r\nFeed the wombat.\r\n\r\nOther.\r\n\r\nFeed the wombat.\r\n');
  const { text, highlight } = await read(world, { id, line, passage });
  expect(highlight.start).toBe(text.lastIndexOf('Feed'));
  world.write('kb/twice.md', 'Gone.');
  expect(await read(world, { id, line, passage })).not.toHaveProperty('highlight');
});

test('the command says that a file has only headings', async () => {
  const world = await vaultWorld();
  world.write('kb/plan.md', '# Wombat plan\n\n## Later\n');
  expect(await mustRun(world, ['search', 'wombat'])).toMatch(/Wombat plan.*\n +This file has only headings/);
}, 60_000);
