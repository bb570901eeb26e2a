import { expect, test } from 'vitest';
import { gameId, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { labels, turnOf } from '../support/chat.js';

test('three friends play a crowd from its lobby to its story', async () => {
  const { red, blue, gold, match, wait } = await runningBot();
  const board = await red.run('start', { preset: 'crowd' });
  const id = gameId(board);
  const views = [await red.press(board, 'Join'), await blue.press(board, 'Join'), await gold.press(board, 'Join')];
  await wait(3 * SECOND);
  expect(board.content).toContain('3 of 500 joined');
  await wait(2 * MINUTE);
  expect([board, ...views].map(turnOf)).toEqual([1, 1, 1, 1]);
  const { revision } = match(id);
  await red.press(views[0], '⏺️');
  await blue.press(views[1], '⏺️');
  expect(match(id).revision).toBe(revision);
  await gold.press(views[2], '⏺️');
  await wait(3 * SECOND);
  expect([board, ...views].map(turnOf)).toEqual([2, 2, 2, 2]);
  while (!match(id).ending) await wait(20 * SECOND);
  await wait(10 * SECOND);
  expect(board.content).toMatch(/\d+ of \d+ humans escaped/);
  expect(labels(board)).toContain('New outbreak');
  expect(red.shared.map(({ attachments }) => attachments[0].filename)).toEqual(['infections.png', `zombies-${id}.gif`]);
});
