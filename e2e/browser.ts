import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = (process.env.PATH ?? '')
  .split(':')
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

/** Chromium from PATH, else the one that Playwright installed. */
export const launchChromium = () =>
  chromium.launch({ executablePath: onPath, args: ['--disable-gpu', '--disable-quic'] });

/** A page that keeps what the console complains of. `onContext` runs before anything is loaded. */
export async function openPage(browser, url, { onContext = undefined, timeout = 20_000, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  await onContext?.(context);
  const page = await context.newPage();
  const complaints = [];
  page.setDefaultTimeout(timeout);
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
  page.on('request', (request) => new URL(request.url()).hostname === 'localhost' || complaints.push(request.url()));
  await page.goto(url);
  await page.locator('main').waitFor();
  return { page, complaints, origin: new URL(url).origin };
}
