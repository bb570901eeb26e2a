// In format 1 the campaign and the daily game were no puzzles. What people did in them stays.

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DAY, gameId, runningBot } from '../support/bot.js';
import { labels, turnOf } from '../support/chat.js';
import { inRepo } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';
import { win } from '../support/puzzles.js';

const fixture = (extension) => inRepo(`test/fixtures/formats/1.${extension}`);
const oldId = (index) => `aaaaaaaaa${index}`;

/** The bot on the fixture, plus a copy of Red's finished game for each `[mode, result, score]`. */
async function upgraded(...results) {
  const file = join(scratchFolder(), 'old.db');
  copyFileSync(fixture('db'), file);
  const old = new Sqlite(file);
  const finished = old.prepare('SELECT id FROM games WHERE open = 0').pluck().get();
  const copy = (table, key, change) => {
    for (const row of old.prepare(`SELECT * FROM ${table} WHERE ${key} = ?`).all(finished)) {
      const values = Object.values({ ...row, ...change(row) });
      old.prepare(`INSERT INTO ${table} VALUES (${values.map(() => '?')})`).run(values);
    }
  };
  for (const [index, [mode, result, score]] of results.entries()) {
    const [id, [kind, variant]] = [oldId(index), mode.split(':')];
    const stored = kind === 'daily' ? { kind, day: variant } : { kind, level: Number(variant) };
    copy('games', 'id', ({ data }) => ({ id, data: JSON.stringify({ ...JSON.parse(data), id, mode: stored }) }));
    copy('chapters', 'game', () => ({ game: id }));
    copy('players', 'game', () => ({ game: id, mode, result, score, ranked: 1 }));
  }
  old.exec('DELETE FROM undelivered');
  old.close();
  const { boards } = JSON.parse(readFileSync(fixture('json'), 'utf8'));
  return { boards, ...(await runningBot({ file, posted: Object.values(boards) })) };
}

test('won levels stay won with their scores, and open the next', async () => {
  const table = await upgraded(['campaign:1', 'won', 220], ['campaign:2', 'won', 350], ['campaign:3', 'lost', 40]);
  const { red } = table;
  const standings = async () => {
    const page = await red.run('leaderboard');
    await red.press(page, 'My record');
    return page.content;
  };
  const overview = await red.run('campaign');
  expect([overview.content.includes('2 of 24 won'), overview.content.includes('⭐')]).toEqual([true, false]);
  expect(await standings()).toContain('Campaign 570');
  expect((await red.run('campaign', { level: 4 })).content).toContain('locked');
  await win(table, red, await red.press(overview, 'Play level 3'));
  expect(await standings()).toContain('Campaign 870');
  // Three stars score 300, which betters the first level's score and not the second's.
  for (const level of [1, 2]) await win(table, red, await red.run('campaign', { level }));
  expect(await standings()).toContain('Campaign 950');
});

test('a campaign game keeps its title', async () => {
  const { red } = await upgraded(['campaign:1', 'won', 220]);
  expect((await red.run('history', { game: oldId(0) })).content).toContain('Level 1\\: Night shift');
  expect((await red.run('campaign', { level: 1 })).content).toContain('Level 1\\: Closing time');
});

test('daily results show on their own day, and begin a streak that a puzzle continues', async () => {
  const table = await upgraded(['daily:2026-03-08', 'lost', 70], ['daily:2026-03-09', 'won', 250]);
  const { red } = table;
  const page = await red.run('leaderboard', { mode: 'daily' });
  await red.press(page, 'Earlier');
  expect(page.content).toMatch(/Mar 9\n1\\\. \*\*Red · 250 points/);
  await red.press(page, 'Earlier');
  expect(page.content).toMatch(/Mar 8\n1\\\. \*\*Red · 70 points/);
  const board = await red.run('daily');
  await win(table, red, board);
  expect(board.content).toContain('3 days in a row');
});

test('an open daily game goes on, and counts', async () => {
  const { boards, red, blue, match, playWell, wait } = await upgraded();
  const game = gameId(boards.daily);
  expect(match(gameId(await red.run('daily'))).kind).toBe('puzzle');
  const board = boards.daily;
  await blue.press(board, '⏺️');
  expect([gameId(board), board.onlyFor, turnOf(board)]).toEqual([game, blue.id, 2]);
  await playWell(blue, board);
  expect((await red.run('leaderboard', { mode: 'daily' })).content).toMatch(/Navy · \d+ points/);
  await wait(DAY);
  expect(labels(await red.run('history', { game }))).toContain('INI file');
});
