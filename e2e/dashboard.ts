import AxeBuilder from '@axe-core/playwright';
import { expect as baseExpect } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium, openPage } from './browser';

export const expect = baseExpect.configure({ timeout: 20_000 });

const TRACES = join(import.meta.dirname, '../test-results');

/** Closes the context when the test ends, and keeps its trace if the test failed. */
async function traceUntilTestEnds(context) {
  await context.tracing.start({ snapshots: true });
  onTestFinished(async ({ task }) => {
    if (task.result.state === 'fail') {
      // A test may open several contexts.
      const path = join(TRACES, `${task.name.replace(/\W+/g, '-').slice(0, 80)}-${randomUUID().slice(0, 8)}.zip`);
      await context.tracing.stop({ path });
      console.error(`To see what the browser did: e2e/node_modules/.bin/playwright show-trace ${path}`);
    }
    await context.close();
  });
}

/** One browser for a file's tests. Returns the way to open a world's dashboard in it. */
export function useDashboard() {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  return async function open(world, { locked = false, ...options } = {}) {
    const url = locked ? `http://localhost:${world.server.port}/` : world.server.link();
    const opened = await openPage(browser, url, { ...options, onContext: traceUntilTestEnds });
    const { page, origin } = opened;
    return {
      ...opened,
      verdict: page.getByRole('heading', { level: 1 }),
      button: (name) => page.getByRole('button', { name, exact: typeof name === 'string' }),
      field: (name) => page.getByLabel(name, { exact: true }),
      go: (name) => page.getByRole('navigation').getByRole('link', { name }).click(),
      visit: (path) => page.goto(origin + path),
    };
  };
}

/** Two clicks on one spot, which the browser does not count as a double click, wherever the first one leaves the page. */
export async function clickTwice(locator, gapMs = 200) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const click = () => locator.page().mouse.click(x + width / 2, y + height / 2);
  // The gap is the page's own, so that a busy machine cannot stretch it.
  await locator.page().evaluate(
    ([left, top, gap]) => {
      const again = () => globalThis.document.elementFromPoint(left, top)?.closest('button')?.click();
      const repeat = (done) => () => globalThis.setTimeout(() => done(again()), gap);
      globalThis.secondClick = new Promise((done) =>
        globalThis.addEventListener('click', repeat(done), { once: true }),
      );
    },
    [x + width / 2, y + height / 2, gapMs],
  );
  await click();
  await locator.page().evaluate('globalThis.secondClick');
}

/** The focus has not fallen to the body, and is not left on a control that is off. */
export const expectFocusWithin = (area) => expect(area.locator(':focus:not(:disabled)')).toHaveCount(1);

/** At 390 px nothing is wider than the screen, and nothing spills out of its card unless it scrolls there. */
export async function expectFitsPhone(page) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 800 });
  const tooWide = () =>
    page.$$eval('html, .card', (boxes) =>
      boxes
        .filter(
          (box) =>
            box.scrollWidth > box.clientWidth + 1 && !/auto|scroll/.test(globalThis.getComputedStyle(box).overflowX),
        )
        .map((box) => box.ariaLabel ?? box.tagName),
    );
  await expect.poll(tooWide, { message: page.url(), timeout: 5000 }).toEqual([]);
  await page.setViewportSize(size);
}

/** The page as it stands has nothing that axe finds serious, in either theme, and fits a phone. */
export async function expectAccessibleNow(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // The dark theme differs only in its colours.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules(['color-contrast']) : axe).analyze();
    expect(
      violations
        .filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .map(({ id: rule, nodes }) => `${page.url()} ${colorScheme} ${rule} ${nodes[0].html}`),
    ).toEqual([]);
  }
  await expectFitsPhone(page);
}

/** `pages` has each path with some text that shows it has loaded. */
export async function expectAccessible({ page, complaints, verdict, visit }, pages) {
  for (const [path, text] of Object.entries(pages)) {
    await visit(path);
    await expect(page.locator('main')).toContainText(text);
    await expect(verdict).toBeVisible();
    await expectAccessibleNow(page);
    const width = await page.evaluate('document.documentElement.scrollWidth');
    expect(width, path).toBeLessThanOrEqual(page.viewportSize().width);
    await expect(page.locator('main img')).toHaveCount(0);
  }
  expect(complaints).toEqual([]);
}
