import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { pathInBinderyPackage } from '../apps/server/src/system/package';
import { createHome, storyManifest } from '../apps/server/test/home';
import { launchChromium, openPage } from '../e2e/browser';
import { serve } from '../e2e/command';
import { hosts, median, multiplyLaunches, timed } from './fixtures';

const ROUNDS = 7;

test('the dashboard with 2,000 items and 100,000 launch records', async () => {
  const home = await createHome();
  const server = await serve(home);
  await server.ok('POST', '/v1/apply', storyManifest);
  await server.apply({ resources: hosts(2000), profiles: [{ id: 'coder', include: ['resource:*'] }] });
  const { id } = await server.launch({ profile: 'coder' });
  multiplyLaunches(home, 100_000);

  // Each page counts as usable once this, the last part of it to arrive, is visible.
  const pages = {
    '/': 'tbody a',
    '/explain': 'button.item-row',
    '/diff': '.group',
    '/freshness': '.checklist tbody tr',
    '/launches': 'tbody a',
    [`/launches/${id}`]: 'button.item-row',
    '/catalog': '.entries button',
  };
  const browser = await launchChromium();
  const { page, origin } = await openPage(browser, server.link);
  const rows = [];
  for (const [path, last] of Object.entries(pages)) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.goto('about:blank');
      // An edit before each load, so that no answer is served from memory.
      await server.patch('resources/server-b', { name: `${path} ${round}` });
      times.push(
        await timed(() =>
          page
            .goto(origin + path)
            .then(() => page.waitForFunction((selector) => globalThis.document.querySelector(selector), last)),
        ),
      );
    }
    rows.push({ page: path.replace(id, ':id'), 'median ms': Math.round(median(times)), target: 1000 });
  }
  await browser.close();

  // A page loads the main script, and at most one of its own. The panel comes only while a launch may ask.
  const scripts = readdirSync(pathInBinderyPackage('dist/web/assets')).filter((name) => name.endsWith('.js'));
  const sizesOf = (pattern) =>
    scripts
      .filter((name) => pattern.test(name))
      .map((name) => gzipSync(readFileSync(pathInBinderyPackage(`dist/web/assets/${name}`))).length);
  const shared = sizesOf(/^(?!\w+-page-|launch-form-|permission-panel-)/).reduce((sum, size) => sum + size, 0);
  const heaviest = (pattern) => Math.round((shared + Math.max(...sizesOf(pattern))) / 1000);
  console.table(rows);
  console.log(
    `JavaScript of the heaviest page, gzipped: ${heaviest(/^(?!usage)\w+-page-|^launch-form-/)} KB (target: under 100)`,
  );
  console.log(`JavaScript of the permission panel, gzipped: ${sizesOf(/^permission-panel-/)[0]} bytes`);
  console.log(`JavaScript of Usage with its chart library, gzipped: ${heaviest(/^usage-page-/)} KB`);
});
