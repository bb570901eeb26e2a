import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DIRECTIONS } from '../../src/game/direction.js';
import { replayTurn } from '../../src/game/history.js';
import { crowdOf } from '../../src/sandbox/crowd.js';
import { REAL_TIME } from '../../src/sandbox/time.js';
import { SqlHistoryStore } from '../../src/store/queries/history-store.js';
import { SqliteDatabase } from '../../src/store/sqlite/database.js';
import { gameId, MINUTE } from '../support/bot.js';
import { control, controls, turnOf } from '../support/chat.js';
import { botProcess } from '../support/cli.js';
import { storedMatch } from '../support/database.js';
import { eventually, localDiscord, scratchFolder } from '../support/discord.js';

const EXPIRED_TOKEN = 50027;

test('60 people play a crowd through late joins, absences, expired tokens and a kill, and lose no pick', async () => {
  let skipped = 0;
  const { discord, requests, red, as } = await localDiscord({
    time: { ...REAL_TIME, now: () => Date.now() + skipped },
  });
  const file = join(scratchFolder(), 'test.db');
  const bot = await botProcess(discord, file);
  const database = new SqliteDatabase(file);
  onTestFinished(() => database.close());
  const board = await red.run('start', { preset: 'crowd', pace: 'blitz', seed: 1 });
  const id = gameId(board);
  const stored = () => storedMatch(database, id);
  const everyone = [red, ...crowdOf(59).map((user) => as(user))];
  const [early, late] = [everyone.slice(0, 58), everyone.slice(58)];
  const seatOf = (player) => stored().seats.find(({ person }) => person.id === player.id);
  // Ten at a time, so that a busy machine still answers each within Discord's three seconds.
  const all = async (players, act) => {
    for (let first = 0; first < players.length; first += 10)
      await Promise.all(players.slice(first, first + 10).map(act));
  };
  /** Presses a button on the board, which is answered with a new close-up. */
  const open = async (player, label) => {
    const { replies } = await player.person.press(board, control(board, label).custom_id);
    await eventually(() => expect(replies[0]?.content).toBeTruthy());
    player.view = replies[0];
  };
  const enter = (player) => open(player, 'Join');

  const acknowledged = new Map(everyone.map((player) => [player, new Map()]));
  /** Presses an arrow in the close-up, or on the board for somebody whose close-up has fallen behind. */
  const pick = async (player, turn) => {
    await eventually(() => expect(Math.max(turnOf(player.view) || 0, turnOf(board))).toBeGreaterThanOrEqual(turn));
    const message = turnOf(player.view) >= turn ? player.view : board;
    if (turnOf(message) > turn || controls(message).length < 9) return;
    const direction = DIRECTIONS[(everyone.indexOf(player) + turn * turn) % 9];
    const answer = await player.person.press(message, controls(message)[direction.index].custom_id);
    if (!answer.acknowledged) return;
    if (message === board) await eventually(() => expect(answer.replies[0]?.content).toBeTruthy());
    player.view = answer.replies[0] ?? player.view;
    await eventually(() => expect(player.view.content.includes('✅') || turnOf(player.view) !== turn).toBe(true));
    if (!/^⚠️/m.test(player.view.content)) acknowledged.get(player).set(turn, direction);
  };
  const playTurn = async (players, turn) => {
    await all(players, (player) => pick(player, turn));
    await eventually(() => expect(stored().game.world.turn >= turn || stored().ending !== undefined).toBe(true));
  };

  await all(early, enter);
  await open(red, 'Start now');
  await eventually(() => expect(early.map(({ view }) => turnOf(view))).toEqual(early.map(() => 1)));
  await playTurn(early, 1);
  await eventually(() => expect(turnOf(board)).toBe(2));
  await all(late, enter);
  expect(late.map((player) => seatOf(player).side)).toEqual(['zombies', 'zombies']);

  // The bot dies when half have picked. Those who had picked don't press again.
  await all(everyone.slice(0, 30), (player) => pick(player, 2));
  await bot.end('SIGKILL');
  const reborn = await botProcess(discord, file);
  await playTurn(everyone.slice(30), 2);
  expect(stored().seats.filter(({ misses }) => misses > 0)).toEqual([]);

  // Five stay away, so the clock ends this turn. By then Discord takes none of the tokens that the bot holds.
  const absent = everyone.slice(10, 15);
  const present = everyone.filter((player) => !absent.includes(player));
  await all(present, (player) => pick(player, 3));
  skipped = 16 * MINUTE;
  await eventually(() => expect(turnOf(board)).toBe(4));
  expect(absent.map((player) => seatOf(player).misses)).toEqual([1, 1, 1, 1, 1]);
  expect(requests.some(({ refused }) => refused === EXPIRED_TOKEN)).toBe(true);
  expect(turnOf(red.view)).toBe(3);
  await playTurn(everyone, 4);
  await eventually(() => expect(everyone.map(({ view }) => turnOf(view))).toEqual(everyone.map(() => 5)));

  // One zombie plays on to the end. The others put the game away.
  const [stayer] = late;
  const leaving = everyone.filter((player) => player !== stayer && controls(player.view).length >= 9);
  await all(leaving, async (player) => {
    await player.person.press(player.view, control(player.view, 'Leave').custom_id);
    await eventually(() => expect(player.view.content).toContain('You left'));
    discord.state.messages.delete(player.view.id);
  });
  for (let turn = 5; !stored().ending; turn++) await playTurn([stayer], turn);

  const { config, game } = stored();
  const history = new SqlHistoryStore(database);
  const turns = [];
  for (let turn = 1; turn <= game.world.turn; turn++)
    turns[turn] = replayTurn(config, await history.chapter(id, turn), turn).actions;
  const actions = turns.flat();
  const rows = database.sqlite.prepare('SELECT user, result FROM players').all();
  expect(rows).toHaveLength(60);
  for (const [player, picks] of acknowledged) {
    const { agents, moves } = seatOf(player);
    const own = actions.filter(({ agent }) => agent.id === agents[0]);
    expect(picks.size).toBeGreaterThanOrEqual(3);
    expect(moves).toBe(picks.size);
    // The last turn can end before everybody has acted.
    for (const [turn, { dx, dy }] of picks)
      if (turn < game.world.turn) expect(own.find((action) => action.turn === turn)).toMatchObject({ dx, dy });
    // Those who left after turn 4 have a result only if it had come by then.
    const inTime = ({ turn }) => player === stayer || turn < 5;
    const won = own.some(
      (action) => (action.type === 'escape' || (action.type === 'infect' && action.target.player)) && inTime(action),
    );
    const fell = actions.some(
      (action) => action.type === 'infect' && action.target.id === agents[0] && picks.has(action.turn),
    );
    expect(rows).toContainEqual({
      user: player.id,
      result: won ? 'won' : fell || player === stayer ? 'lost' : 'unfinished',
    });
  }
  const escapes = actions.filter(({ type, agent }) => type === 'escape' && agent.player).length;
  await eventually(() => expect(board.content).toContain(`${escapes} of ${config.nhplayers} escaped`));
  expect(bot.stderr + reborn.stderr).not.toMatch(/"level":[56]0/);
});
