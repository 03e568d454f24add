import { expect, test } from 'vitest';
import { createWorld } from './world';

const SHOP = 'projects/shop';

test('a task that would block launches is offered, but not picked', async () => {
  const world = await createWorld({ story: false });
  world.write(`${SHOP}/package.json`, { scripts: { test: 'POSTGRES_PASSWORD=postgres vitest run' } });
  const { offers } = await world.ok('POST', '/v1/import', { cwd: world.shop });
  expect(offers.find(({ key }) => key === 'fact:test')).toMatchObject({
    picked: false,
    note: expect.stringContaining('secret'),
  });
});
