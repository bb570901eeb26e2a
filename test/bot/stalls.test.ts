import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Jobs } from '../../src/jobs/jobs.js';
import { SqlMatchStore } from '../../src/store/queries/match-store.js';
import { gameId, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { CALM, iniFile, PAIR, seated } from '../support/chat.js';
import { ON_POSTGRES } from '../support/database.js';
import { eventually, GAMES } from '../support/discord.js';

test('a game that thinks about its first turn keeps nobody else from starting one', async () => {
  const { red, blue, settle } = await runningBot();
  let finish = null;
  const real = Jobs.prototype.advance;
  const advance = vi.spyOn(Jobs.prototype, 'advance').mockImplementationOnce(function (...given) {
    return new Promise((resolve) => {
      finish = () => resolve(real.apply(this, given));
    });
  });
  onTestFinished(() => advance.mockRestore());
  const slow = red.person.command('zombies start', { config: iniFile(CALM) });
  await eventually(() => expect(finish).not.toBeNull());
  const { replies } = await blue.person.command('zombies daily');
  expect(replies[0].content).toContain('0 moves');
  finish();
  await slow;
  await settle();
});

test('coming back to an untimed game pings nobody again for the same move', async () => {
  const { red, blue, gold, wait, requests } = await runningBot();
  const board = await seated(red, { ...PAIR, nhumans: 3, nhplayers: 3, moves: 'atonce' }, [red, blue, gold]);
  await gold.press(await gold.press(board, 'More'), 'Leave');
  await wait(MINUTE);
  const posts = () => requests.filter(({ method, path }) => method === 'POST' && path.includes('/channels/')).length;
  expect(posts()).toBe(1);
  await gold.press(board, 'I’m back');
  await wait(MINUTE);
  expect(posts()).toBe(1);
});

test('somebody who has left a game can’t take its board to another channel', async () => {
  const { red, blue, as } = await runningBot();
  const board = await seated(red, PAIR, [red, blue]);
  await blue.press(await blue.press(board, 'More'), 'Leave');
  const answer = await as(blue.person.user, GAMES).run('board', { game: gameId(board) });
  expect([answer.onlyFor, red.shared]).toEqual([blue.id, [board]]);
});

test('a reminder saves no match, and a start loads no game that has nothing to show', async () => {
  const table = await runningBot();
  const board = await table.red.start({ ...CALM, turntime: 86_400 });
  const { revision } = table.match(gameId(board));
  await table.wait(MINUTE);
  expect([table.red.shared.length, table.match(gameId(board)).revision]).toEqual([2, revision]);
  const load = vi.spyOn(SqlMatchStore.prototype, 'load');
  onTestFinished(() => load.mockRestore());
  await table.restart(5 * SECOND);
  expect(load).not.toHaveBeenCalled();
});

test.runIf(ON_POSTGRES)('a press takes seven round trips to the database', async () => {
  const { red } = await runningBot();
  const board = await red.start({ ...CALM, turntime: 600 });
  await red.press(board, '⬆️');
  const query = vi.spyOn(pg.Connection.prototype, 'query');
  const sync = vi.spyOn(pg.Connection.prototype, 'sync');
  onTestFinished(() => vi.restoreAllMocks());
  await red.press(board, '⬆️');
  expect(query.mock.calls.length + sync.mock.calls.length).toBe(7);
});
