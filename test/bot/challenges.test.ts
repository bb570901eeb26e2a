import { describe, expect, test } from 'vitest';
import { GROUP_CHAT } from '../../src/sandbox/state.js';
import { DAY, gameId, HOUR, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { controls, labels } from '../support/chat.js';
import { LEVEL, lose, pressMoves, publish, win, winSlowly } from '../support/puzzles.js';

const tableOf = (post) => post.content.split('\n').filter((line) => /^\d+\\\./.test(line));
const postIn = (viewer) => viewer.shared.findLast(({ content }) => content.startsWith('### 🧩'));

/** Sets up each kind of challenge, and gives the way to a try at it. */
const KINDS = {
  async daily(bot) {
    // The generator's puzzles need not have a slower win, so this one is set by hand.
    const { config, par, scope } = bot.match(gameId(await bot.people[3].start(LEVEL)));
    const variant = new Date(bot.clock.now()).toISOString().slice(0, 10);
    await bot.running.store.challenges.add({
      scope,
      mode: 'daily',
      variant,
      config,
      par,
      closesAt: Date.parse(variant) + DAY,
    });
    return (player) => player.run('daily');
  },
  async published(bot) {
    await publish(bot.people[3]);
    return (player) => player.press(postIn(player), 'Play in private');
  },
};

describe.each(Object.keys(KINDS))('the %s challenge', (kind) => {
  test('ranks three players by moves and then tries, across a restart', async () => {
    const bot = await runningBot();
    const { red, blue, gold } = bot;
    const tryIt = await KINDS[kind](bot);
    const reds = await tryIt(red);
    expect([reds.onlyFor, labels(reds).slice(9)]).toEqual([red.id, ['More']]);
    const slow = await winSlowly(bot, red, reds);
    const blues = await tryIt(blue);
    await lose(bot, blue, blues);
    const golds = await tryIt(gold);
    await bot.restart(MINUTE);
    expect(gameId(await tryIt(gold))).toBe(gameId(golds));
    await win(bot, blue, await blue.press(blues, 'Try again (2 of 3)'));
    await win(bot, gold, await tryIt(gold));
    const { par } = bot.match(gameId(reds));
    expect(red.shared.filter(({ content }) => content.startsWith('### 🧩'))).toHaveLength(1);
    expect(tableOf(postIn(red))).toEqual([
      `1\\. Gold · ${par} moves, on try 1 🥇`,
      `2\\. Blue · ${par} moves, on try 2 🥈`,
      `3\\. Red · ${slow} moves, on try 1 🥉`,
    ]);
    expect((await tryIt(gold)).content).toContain('at par');
    await lose(bot, red, await tryIt(red));
    await lose(bot, red, await tryIt(red));
    expect((await tryIt(red)).content).toContain('all your tries');
    expect(postIn(red).attachments).toHaveLength(1);
  });

  test('shows no solution by any route until it closes, and then by all', async () => {
    const bot = await runningBot();
    const { red, blue } = bot;
    const tryIt = await KINDS[kind](bot);
    const reds = await tryIt(red);
    const won = gameId(reds);
    await win(bot, red, reds);
    const blues = await tryIt(blue);
    const lost = gameId(blues);
    const { mode, variant, attempt } = bot.match(lost);
    const press = (id) => blue.pressId(blues, id);
    for (const id of [`1:${lost}:0:advise:`, `1:${lost}:0:hint:`, `1:${lost}:0:solution:`])
      expect((await press(id)).content, id).toContain('open challenge');
    await pressMoves(blue, blues, ['stay']);
    expect((await press(`1:${lost}:1:undo:`)).content).toContain('no undo');
    await lose(bot, blue, blues);
    const routes = [
      ...['review', 'solution', 'ini'].map((action) => `1:${lost}:0:${action}:`),
      ...['open', 'replay', 'ini', 'solution'].map((action) => `1:${won}:0:${action}:`),
      `1::0:answer:${mode},${variant}`,
    ];
    for (const id of [...routes, `1:${won}:1:turn:`, `1:${won}:0:more:`, `1:${won}:0:remix:`, `1:${won}:0:whole:`]) {
      const { content, attachments } = await press(id);
      expect([content, attachments], id).toEqual([
        expect.stringContaining(`<t:${Math.ceil(attempt.closesAt / SECOND)}:f>`),
        [],
      ]);
    }
    expect((await blue.run('board', { game: won })).content).toContain('is private');
    expect((await blue.press(blues, 'Turn by turn')).attachments).toHaveLength(1);

    await bot.wait(attempt.closesAt - bot.clock.now() + 20 * SECOND);
    expect(postIn(red).content).toContain('final');
    expect(labels(postIn(red))).toEqual(['Practise', 'Show the solution']);
    for (const id of routes) {
      await bot.wait(MINUTE);
      expect((await press(id)).attachments, id).not.toEqual([]);
    }
    expect((await blue.press(postIn(red), 'Practise')).content).toContain('this is practice');
    expect(labels(red.shared.at(-1))).toContain('Undo');
  });
});

test('a try that ends after the close keeps a streak, and does not rank or get shared', async () => {
  const bot = await runningBot();
  await bot.wait(12 * HOUR - MINUTE);
  const board = await bot.red.run('daily');
  await bot.wait(2 * MINUTE);
  await win(bot, bot.red, board);
  expect([board.content, tableOf(postIn(bot.red))]).toEqual([expect.stringContaining('not ranked'), []]);
  expect([board.content.includes('1 day in a row'), board.content.includes('🔒')]).toEqual([true, false]);
  expect((await bot.red.pressId(board, `1:${gameId(board)}:0:share:`)).onlyFor).toBe(bot.red.id);
});

test('a challenge lasts a week, and its author plays unranked', async () => {
  const bot = await runningBot();
  const post = await publish(bot.red);
  expect(post.content).toContain('Challenge\\: The pocket');
  expect(post.content).toContain(`<t:${Math.ceil((bot.clock.now() + 7 * DAY) / SECOND)}:f>`);
  await win(bot, bot.red, await bot.red.press(post, 'Play'));
  expect(post.content).toContain('Nobody has finished');
});

test.each(['author', 'moderator'])('its %s can close a challenge, and nobody else', async (closer) => {
  const bot = await runningBot();
  const { red: moderator, blue: author, gold } = bot;
  const post = await publish(author);
  await win(bot, gold, await gold.press(post, 'Play'));
  expect(controls(await gold.press(post, 'Close'))).toEqual([]);
  const person = { author, moderator }[closer];
  await person.press(await person.press(post, 'Close'), 'Close it');
  await bot.wait(20 * SECOND);
  expect(post.content).toMatch(/1 of 1 solved it, and 100% found par.*final/s);
  expect(labels(post)).toEqual(['Practise', 'Show the solution']);
  expect((await gold.press(post, 'Show the solution')).attachments).toHaveLength(1);
});

test('a challenge locks no other game of its map', async () => {
  const bot = await runningBot();
  await publish(bot.red);
  const board = await bot.blue.start(LEVEL);
  await bot.blue.press(board, 'Hint');
  expect(board.content).toContain('💡');
});

test('somebody who is forgotten comes off the standings, and gets no new ranked tries', async () => {
  const bot = await runningBot();
  const tryIt = await KINDS.published(bot);
  await win(bot, bot.red, await tryIt(bot.red));
  for (const person of [bot.red, bot.people[3]]) {
    await person.press(await person.run('forget'), 'Erase');
    expect(postIn(bot.blue).content).not.toContain(person.person.user.name);
  }
  for (const person of [bot.red, bot.people[3]]) expect((await tryIt(person)).content).toContain('not ranked');
});

test('standings that were deleted come back with the next try, and not by themselves', async () => {
  const bot = await runningBot();
  const board = await bot.red.run('daily');
  bot.discord.state.messages.delete(postIn(bot.red).id);
  await win(bot, bot.red, board);
  await bot.wait(MINUTE);
  expect(postIn(bot.red)).toBeUndefined();
  await bot.blue.run('daily');
  expect(tableOf(postIn(bot.red))).toHaveLength(1);
});

test('where the bot is not a member, a press on the standings brings them up to date', async () => {
  const bot = await runningBot();
  const [red, blue] = [bot.red, bot.blue].map(({ person }) => bot.as(person.user, GROUP_CHAT));
  await publish(red);
  await bot.wait(HOUR);
  await win(bot, blue, await blue.press(postIn(blue), 'Play'));
  expect(tableOf(postIn(blue))).toHaveLength(1);
});

test('the daily puzzle goes through the pieces in a week, and sharing tells the story and the streak', async () => {
  const bot = await runningBot();
  await bot.wait(((8 - new Date(bot.clock.now()).getUTCDay()) % 7) * DAY);
  const titles = [];
  let board = null;
  for (let day = 0; day < 7; day++) {
    board = await bot.red.run('daily');
    titles.push(/· (.*)/.exec(board.content)[1]);
    await lose(bot, bot.red, board);
    if (day < 6) await bot.wait(DAY);
  }
  expect(titles.join()).toMatch(/^Walls,Pits,Crates,Runners,Pits,.*Crates.*,.*Runners/);
  const { par } = bot.match(gameId(board));
  expect(labels(board)).not.toContain('Share result');
  board = await bot.red.press(board, 'Try again');
  await win(bot, bot.red, board);
  const shared = await bot.red.press(board, 'Share');
  expect(shared.content).toMatch(/\n🟨*🟥+ 💀\n/u);
  expect(shared.content).toContain(
    `${'🟩'.repeat(par)} ⭐⭐⭐\n**Red** won in ${par} moves (par ${par}) · 🔥 7 days in a row`,
  );
  expect([shared.onlyFor, shared.attachments]).toEqual([undefined, []]);
});
