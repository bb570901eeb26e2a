import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { ROLES } from '../../src/sandbox/discord/roles.js';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { bareBot } from '../support/bare-bot.js';
import { CALM, iniFile } from '../support/chat.js';
import { launch } from '../support/cli.js';
import { eventually, GENERAL } from '../support/discord.js';

const executablePath =
  process.env.CHROMIUM ??
  ['chromium', 'google-chrome', 'chromium-browser']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
const skipped = !executablePath && !process.env.CI;
if (skipped)
  process.stderr.write('Skipped the browser test: Chromium was not found. Install it, or set CHROMIUM to its path.\n');

async function newPage(viewport) {
  expect(executablePath, 'CI must have Chromium').toBeDefined();
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
  });
  onTestFinished(() => browser.close());
  return browser.newPage({ viewport });
}

async function openPage(viewport = { width: 390, height: 844 }) {
  const sandbox = launch(['sandbox', '--port', '0']);
  const [origin, port] = await sandbox.prints(/http:\/\/127\.0\.0\.1:(\d+)/);
  const page = await newPage(viewport);
  const [requested, crashes] = [[], []];
  page.on('request', (request) => requested.push(request.url())).on('pageerror', (error) => crashes.push(error));
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const shows = (text) => page.getByText(text).last().waitFor();
  const chat = page.locator('.chat');
  const type = async (line) => {
    await chat.fill(line);
    await chat.press('Enter');
  };
  await page.goto(origin);
  await page.getByRole('button', { name: '/zombies start' }).waitFor();
  return { sandbox, origin, port, page, requested, crashes, click, shows, chat, type };
}

test.skipIf(skipped)('a game is played in the page, to its end and back through its history', async () => {
  const { sandbox, origin, port, page, requested, crashes, click, shows } = await openPage();

  await click('/zombies start');
  await click('classic.ini');
  await page.locator('input[name=seed]').fill('1');
  await click('Send');
  await shows('your move');
  await click('Blue');
  await page.locator('[aria-pressed=true]', { hasText: 'Blue' }).waitFor();
  await click(/^⬆️/);
  await shows('You are not playing');
  await click('Red');
  await page.getByText('You are not playing').waitFor({ state: 'detached' });
  for (let turn = 1; await page.getByText('your move').count(); turn++) {
    await page.keyboard.press(turn % 2 ? 's' : 'Numpad5');
    await page
      .getByText(new RegExp(`Turn ${turn + 1} of|has taken over|Red.* lost`))
      .first()
      .waitFor();
  }
  await click('Skip to end');
  await shows(/Red.* lost/);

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
  await shows('Turn 2 of 100');
  await page.waitForFunction(
    () => document.images.length === 3 && [...document.images].every((image) => image.naturalWidth === 720),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect([requested.filter((url) => !url.startsWith(origin)), crashes]).toEqual([[], []]);
});

test.skipIf(skipped)('typed commands run, and a line that is not understood stays', async () => {
  const { page, shows, chat, type } = await openPage();
  await type('/zombies start preset:hunted');
  await shows('preset can’t be “hunted”');
  expect(await chat.inputValue()).toBe('/zombies start preset:hunted');
  await type('/zombies start preset:hunt');
  await page.getByRole('heading', { name: 'Hunt' }).waitFor();
  expect(await chat.inputValue()).toBe('');
  await type('/sto');
  expect(await page.locator('form.command .author').textContent()).toBe('/zombies stop');
});

test.skipIf(skipped)('keys press only the pad that is meant, and Enter keeps the focus', async () => {
  const { page, click, shows } = await openPage({ width: 900, height: 2000 });
  const start = async (maxturns) => {
    const { name, data } = iniFile({ ...CALM, maxturns });
    await click('/zombies start');
    await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: data });
    await click('Send');
    await shows(`Turn 1 of ${maxturns}`);
  };
  await start(50);
  await page.getByRole('button', { name: '➡️' }).focus();
  for (const turn of [2, 3]) {
    await page.keyboard.press('Enter');
    await shows(`Turn ${turn} of 50`);
  }
  await start(1);
  await page.keyboard.press('s');
  await shows(/Red.* won/);
  for (const _ of ['before a reload', 'after it']) {
    await shows(/Red.* won/);
    await page.keyboard.press('s');
    await shows('These arrows are on an older message');
    await page.reload();
  }
  await shows('Turn 3 of 50');
  await click('➡️');
  await shows('Turn 4 of 50');
  await page.keyboard.press('s');
  await shows('Turn 5 of 50');

  await page.setViewportSize({ width: 390, height: 400 });
  await page.keyboard.press('s');
  await shows('Keys press only arrows that are in view');
  expect(await page.getByText('Turn 5 of 50').count()).toBe(1);
});

test.skipIf(skipped)('the frame follows the language, and a phone shows every chat', async () => {
  const { page, click, shows, chat, type } = await openPage({ width: 390, height: 720 });
  await type('/zombies help');
  await shows('Only you can see this');
  await page.getByLabel('Your language').selectOption('pt');
  for (const text of ['Você é', 'Só você pode ver isto', 'Red usou /zombies']) await shows(text);
  expect(await chat.getAttribute('placeholder')).toBe('Envie uma mensagem, ou digite /');
  expect(await page.locator('html').getAttribute('lang')).toBe('pt');
  const { x, width } = await page.getByRole('button', { name: '👥 Grupo' }).boundingBox();
  expect(x + width).toBeLessThanOrEqual(390);
  await click('👥 Grupo');
  await shows('Boas-vindas');
});

test.skipIf(skipped)('a mention has a name only if it notified', async () => {
  const discord = new Sandbox();
  await discord.listen(0);
  onTestFinished(() => discord.close());
  const [[channel], [red, blue]] = [discord.state.channels.keys(), discord.users];
  const body = { content: `<@${red.id}> <@${blue.id}>`, allowed_mentions: { parse: [], users: [blue.id] } };
  discord.messages.add(channel, { body, uploads: new Map() }, {});
  const page = await newPage();
  await page.goto(discord.origin);
  await page.locator('.mention').first().waitFor();
  expect(await page.locator('.mention').allTextContents()).toEqual(['@unknown-user', '@Blue']);
});

test.skipIf(skipped)('a fenced block keeps its spaces and marks, in columns that line up', async () => {
  const discord = new Sandbox();
  await discord.listen(0);
  onTestFinished(() => discord.close());
  const [channel] = discord.state.channels.keys();
  const map = '### *   *\n.   H01 .';
  const body = { content: `**Map**\n\`\`\`\n${map}\n\`\`\`\nGo \`\`\`ini\na=1\`\`\` \`\`\`one\`\`\`` };
  discord.messages.add(channel, { body, uploads: new Map() }, {});
  const page = await newPage();
  await page.goto(discord.origin);
  const blocks = page.locator('#messages pre');
  await blocks.first().waitFor();
  expect(await blocks.allInnerTexts()).toEqual([map, 'a=1', 'one']);
  expect(await blocks.first().evaluate((block) => getComputedStyle(block).fontFamily)).toBe('monospace');
  expect(await page.locator('#messages').innerText()).toMatch(/Map\n###[^`]*Go[^`]*$/);
});

test.skipIf(skipped)('the page names roles, offers them in a menu, and hands a press to a crowd', async () => {
  const { discord, call, events } = await bareBot();
  const rows = [
    { type: 6, custom_id: 'role', placeholder: 'Role', min_values: 0 },
    { type: 2, style: 1, custom_id: 'join', label: 'Join' },
  ].map((component) => ({ type: 1, components: [component] }));
  await call('POST', `/channels/${GENERAL}/messages`, { content: `Hello <@&${ROLES.players.id}>`, components: rows });
  const presses = (id) => events.flatMap(({ d }) => (d?.data?.custom_id === id ? d : []));
  const page = await newPage({ width: 390, height: 844 });
  await page.goto(discord.origin);
  await page.locator('.mention', { hasText: '@Players' }).waitFor();
  await page.getByLabel('Role').selectOption('@Staff');
  await eventually(() => expect(presses('role')[0].data.values).toEqual([ROLES.staff.id]));
  await page.getByLabel('Bring a crowd').selectOption('+9');
  await page.getByRole('button', { name: 'Join' }).click();
  await eventually(() => expect(new Set(presses('join').map(({ member }) => member.user.id)).size).toBe(9));
  expect(await page.getByLabel('Bring a crowd').inputValue()).toBe('0');
});

test.skipIf(skipped)(
  'a level is typed with a mistake, mended and published, and a second member ranks in it',
  async () => {
    const { page, click, shows, type } = await openPage({ width: 390, height: 720 });
    const box = page.locator('dialog textarea');
    await type('/zombies create');
    await box.fill('H.O.z\n.#x#.\n....E');
    await click('Submit');
    await shows('Row 2 has “x” in column 3');
    await click('Edit');
    expect(await box.inputValue()).toBe('H.O.z\n.#x#.\n....E');
    await box.fill('H.O.z\n.###.\n....E');
    await click('Submit');
    await shows('par is 5');
    await click('Publish');
    await shows('Set by Red');

    await click('Blue');
    await click('Play in private');
    for (const [move, arrow] of ['⬇️', '↘️', '➡️', '➡️', '➡️'].entries()) {
      await shows(new RegExp(`${move} moves? `));
      await click(new RegExp(`^${arrow}`));
    }
    await shows(/1 of 1 solved it/);
  },
);
