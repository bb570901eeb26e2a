import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { CALM, iniFile } from '../support/chat.js';
import { launch } from '../support/cli.js';

const executablePath =
  process.env.CHROMIUM ??
  ['chromium', 'google-chrome', 'chromium-browser']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
const skipped = !executablePath && !process.env.CI;
if (skipped)
  process.stderr.write('Skipped the browser test: Chromium was not found. Install it, or set CHROMIUM to its path.\n');

test.skipIf(skipped)('a game is played in the page, to its end and back through its history', async () => {
  expect(executablePath, 'CI must have Chromium').toBeDefined();
  const sandbox = launch(['sandbox', '--port', '0']);
  const [origin, port] = await sandbox.prints(/http:\/\/127\.0\.0\.1:(\d+)/);
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const [requested, crashes] = [[], []];
  page.on('request', (request) => requested.push(request.url())).on('pageerror', (error) => crashes.push(error));
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const shows = (text) => page.getByText(text).last().waitFor();
  await page.goto(origin);

  await click('/zombies start');
  await click('classic.ini');
  await page.locator('input[name=seed]').fill('1');
  await click('Send');
  await shows('your move');
  await click('Blue');
  await page.locator('[aria-pressed=true]', { hasText: 'Blue' }).waitFor();
  await click('⬆️');
  await shows('You are not playing');
  await click('Red');
  await page.getByText('You are not playing').waitFor({ state: 'detached' });
  for (let turn = 1; await page.getByText('your move').count(); turn++) {
    await page.keyboard.press(turn % 2 ? 's' : 'Numpad5');
    await page
      .getByText(new RegExp(`Turn ${turn + 1} of|has taken over|win on turn`))
      .first()
      .waitFor();
  }
  await click('Skip to end');
  await shows('Zombies win on turn');

  await click('/zombies history');
  await click('Send');
  await page.getByLabel('Choose a game').selectOption({ index: 1 });
  await click('Go to turn');
  await page.locator('dialog input').fill('2');
  await click('Submit');
  await page.locator('img[alt^="Turn 2 of"]').waitFor();

  const { name, data } = iniFile({ ...CALM, title: '<img src=x> **mine**' });
  await click('/zombies start');
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: data });
  await click('Send');
  await shows('<img src=x> **mine**');

  await sandbox.end('SIGKILL');
  await launch(['sandbox', '--port', port], { cwd: sandbox.cwd }).prints(/is running/);
  await page.reload();
  await click('➡️');
  await shows('moved east');
  await page.waitForFunction(
    () => document.images.length === 3 && [...document.images].every((image) => image.naturalWidth === 720),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect([requested.filter((url) => !url.startsWith(origin)), crashes]).toEqual([[], []]);
});
