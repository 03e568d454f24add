import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { clientOf } from '../apps/server/test/client';
import { createHome } from '../apps/server/test/home';
import { root } from '../scripts/steps.mjs';
import { bindery, start } from './command';
import { expect, useDashboard } from './dashboard';

const open = useDashboard();
const cli = join(root, 'scripts/run.mjs');
// The server has to be built, and Vite compiles each module when it is first asked for.
const PATIENCE = { timeout: 60_000 };

test('npm run dev restarts its server under an unlocked page, keeps the guards, and cleans up', async () => {
  const home = await createHome();
  const { child, output, ended } = start(home, ['dev', '--port', '0'], { cli });
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const links = () => output.stderr.match(/http:\/\/localhost:\d+\/#code=\S+/g) ?? [];
  await expect.poll(links, PATIENCE).toHaveLength(1);
  const { page, origin, verdict, field, button } = await open({ server: { link: () => links()[0] } }, PATIENCE);
  async function bind(role) {
    await field('Role').fill(role);
    await field('Resource').fill('server-b');
    await button('Bind').click();
    await expect(page.locator('main')).toContainText(role);
  }
  await expect(verdict).toContainText('shop');
  await bind('first-role');

  const stranger = clientOf(origin, undefined);
  const homes = [(await stranger.get('/v1/health')).home];
  // A newer time counts as a change, and leaves the checkout as it is.
  utimesSync(join(root, 'apps/server/src/cli/main.ts'), new Date(), new Date());
  await expect.poll(links, PATIENCE).toHaveLength(2);
  homes.push((await stranger.get('/v1/health')).home);
  await expect(page.locator('main')).not.toContainText('first-role');
  await bind('second-role');

  const codeOf = async (headers) => (await stranger.call('PUT', '/v1/resources/x', {}, headers)).body.code;
  expect(await codeOf({})).toBe('token-required');
  expect(await codeOf({ authorization: 'Bearer guessed' })).toBe('token-invalid');
  expect(await codeOf({ origin: 'http://localhost:1' })).toBe('origin-refused');

  child.kill('SIGINT');
  expect((await ended).code).toBe(0);
  expect(new Set(homes).size).toBe(2);
  expect([...homes, home.stateDir].filter(existsSync)).toEqual([]);
});

test('a wrong option gets the usage', async () => {
  const { code, stderr } = await bindery(await createHome(), ['dev', '--port', 'high'], { cli });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/"high" is not a port.\nUsage: /)]);
});
