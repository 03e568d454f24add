import { dirname } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { pathInBinderyPackage } from '../../apps/server/src/system/package';
import { launchChromium, openPage } from '../browser';
import { serve } from '../command';
import { expect } from '../dashboard';
import { realHome } from '../real';

const VIEWPORT = { width: 1360, height: 600 };

test('the screenshots of the manual, from the demo', async () => {
  const home = await realHome();
  const demo = await serve(home, ['--demo']);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const { page, complaints, origin } = await openPage(browser, demo.link, { viewport: VIEWPORT, colorScheme: 'light' });

  async function save(name) {
    await expect(page.getByText('live', { exact: true })).toBeVisible();
    // The demo's home and the checkout differ on each machine.
    for (const folder of [dirname(home.root), dirname(pathInBinderyPackage('docs'))])
      expect(await page.locator('body').innerText()).not.toContain(folder);
    expect(complaints).toEqual([]);
    await page.mouse.move(0, 0);
    await page.evaluate('scrollTo(0, 0)');
    await page.screenshot({ path: pathInBinderyPackage(`docs/${name}.png`), fullPage: true, animations: 'disabled' });
  }

  await page.goto(`${origin}/explain`);
  await page.getByRole('button', { name: /^binding staging/ }).click();
  await expect(page.getByText('Open in the catalog')).toBeVisible();
  await save('graph');

  await page.goto(`${origin}/diff?a=coder&b=reviewer`);
  await expect(page.getByText('From Bindery')).toBeVisible();
  await save('diff');
});
