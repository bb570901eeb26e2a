import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY, gameId, MINUTE, runningBot } from '../support/bot.js';
import { control, duel, labels, stayPut } from '../support/chat.js';
import { inRepo } from '../support/cli.js';
import { everyRow } from '../support/database.js';
import { scratchFolder } from '../support/discord.js';
import { lose, win } from '../support/puzzles.js';
import { expectTrueTotals } from '../support/totals.js';

/** The loser resigns as soon as the game counts. */
async function beat(bot, winner, loser, options) {
  await bot.wait(MINUTE);
  const board = await duel(loser, winner, options);
  await stayPut(board, [winner, loser], 6);
  await loser.press(await loser.run('stop', { game: gameId(board) }), 'Resign');
  return board;
}

function ratingIn({ content }, name) {
  const [, rating, arrow, change] = new RegExp(`\\*\\*${name}\\*\\*.*rating ([\\d,]+).*([▲▼])(\\d+)`).exec(content);
  return { rating: Number(rating), change: arrow === '▲' ? Number(change) : -change };
}

test('a leaderboard opens on this season, keeps the past, and can be posted', async () => {
  const bot = await runningBot();
  const { blue, gold } = bot;
  await beat(bot, blue, gold);
  await bot.wait(25 * DAY);
  await beat(bot, gold, blue);
  const page = await gold.run('leaderboard', { mode: 'rating' });
  const table = ({ content }) =>
    content
      .replace(/ · \d+ \(provisional\)/g, '')
      .split('\n')
      .slice(0, -1);
  expect(table(page)).toEqual(['### 🏆 Duel rating · April 2026', '1\\. **Gold** 🥇', '2\\. Blue 🥈']);
  expect(control(page, 'Later').disabled).toBe(true);
  await gold.press(page, 'Earlier');
  await gold.press(page, 'My record');
  await gold.press(page, 'Back');
  expect(table(page)).toEqual(['### 🏆 Duel rating · March 2026', '1\\. Blue 🥇', '2\\. **Gold** 🥈']);
  await gold.press(page, 'Post to the channel');
  expect(blue.shared.at(-1).content).toMatch(/March 2026\n1\\. Blue.*\n2\\. Gold.*\n-# Posted by Gold$/);
  await gold.press(page, 'All time');
  expect(table(page).slice(1)).toEqual(['1\\. **Gold** 🥇', '2\\. Blue 🥈']);
  await gold.press(page, 'This season');
  expect(page.content).toContain('April 2026');

  // The menu of the first release. A table that has gone gives way to the first with anybody on it.
  for (const name of ['daily', 'campaign', 'versus', 'survive', 'hunt', 'duel', 'party', 'classic']) {
    await gold.answered(gold.person.press(page, '1::0:ranking:', [name]), page);
    const shown = page.components[0].components[0].options.find((option) => option.default).value;
    expect(shown).toBe(['daily', 'party'].includes(name) ? name : 'rating');
  }
});

test('a record, a moderator’s CSV, and then no trace of somebody who is forgotten', async () => {
  const bot = await runningBot();
  const { red, blue, gold, discord, database } = bot;
  const settings = await red.run('settings');
  await red.press(settings, 'Daily puzzle');
  await red.press(settings, 'channel', red.channel);
  const { rating } = ratingIn(await beat(bot, blue, gold), 'Blue');
  await win(bot, blue, await blue.run('daily'));
  await bot.wait(DAY);
  await win(bot, blue, await blue.run('campaign', { level: 1 }));
  await blue.press(await blue.run('start', { preset: 'crowd' }), 'Join');
  const page = await blue.run('leaderboard');
  await blue.press(page, 'My record');
  expect(page.content).toContain(`rating ${rating} (provisional)`);
  expect(page.content).toMatch(
    /3 played, 3 won.*🔥.*\b1\b.*⭐ 6 stars\n🏆 1 win against people\n📊 Daily puzzles 300 · Campaign 300 · Duel 100\n\*\*Best games\*\*(\n- .+){2,3}$/s,
  );
  await blue.press(page, 'Back');
  expect(labels(page)).toContain('My record');

  const csvOf = async (person) => {
    const [file] = (await person.press(await person.run('leaderboard'), 'Export CSV')).attachments;
    return parse(Buffer.from(discord.state.file(file.id)), { bom: true, columns: true });
  };
  expect(await csvOf(red)).toContainEqual(expect.objectContaining({ nickname: 'Blue', user_id: `'${blue.id}` }));
  expect(JSON.stringify(await csvOf(gold))).not.toContain(blue.id);

  const naming = () => red.shared.filter(({ content }) => /^### 🧩.*Blue/s.test(content));
  expect(naming()).toHaveLength(2);
  await blue.press(await blue.run('forget'), 'Erase');
  expect(everyRow(database)).not.toMatch(new RegExp(`${blue.id}|Blue`));
  expect(naming()).toEqual([]);
  expectTrueTotals(database);
});

test('the totals of a migrated database stay equal to its results, through wins, losses and undos', async () => {
  const file = join(scratchFolder(), 'old.db');
  copyFileSync(inRepo('test/fixtures/formats/1.db'), file);
  const bot = await runningBot({ file });
  expectTrueTotals(bot.database);
  const acts = {
    level: async (player) => win(bot, player, await player.run('campaign', { level: 1 })),
    async undo(player) {
      const board = await player.run('campaign', { level: 1 });
      await lose(bot, player, board);
      expectTrueTotals(bot.database);
      await player.press(board, 'Undo');
      expectTrueTotals(bot.database);
      await player.press(board, 'Try again');
      await win(bot, player, board);
    },
    daily: async (player) => win(bot, player, await player.run('daily')),
    duel: (player) => beat(bot, player, bot.gold),
  };
  let seed = 7;
  const draw = (choices) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return choices[seed % choices.length];
  };
  for (const name of ['undo', 'level', 'duel', 'daily', 'level', 'undo', 'daily', 'level', 'duel']) {
    await bot.wait(draw([1, 2, 20]) * DAY);
    await acts[name](draw(bot.people.slice(3, 5)));
    expectTrueTotals(bot.database);
  }
});
