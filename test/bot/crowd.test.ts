import { expect, test } from 'vitest';
import { isOutOfReach } from '../../src/match/clocks.js';
import { newSeat } from '../../src/match/core.js';
import { infectionsBy } from '../../src/match/outcomes.js';
import { crowdOf } from '../../src/sandbox/crowd.js';
import { DAY, gameId, HOUR, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { control, controls, labels, turnOf } from '../support/chat.js';
import { column, runSql } from '../support/database.js';

const TURN = 20 * SECOND;
const GAP = 3 * SECOND;

/** A lobby that Red hosts, and that Blue and Gold have joined. Each has their private message as `view`. */
async function lobby(options = {}, channelIn = undefined) {
  const bot = await runningBot();
  const channel = channelIn?.(bot.discord);
  const friends = bot.people.slice(0, 3).map(({ person }) => bot.as(person.user, channel));
  const [red, blue, gold] = friends;
  const board = await red.run('start', { preset: 'crowd', seed: 1, ...options });
  for (const friend of friends) friend.view = await friend.press(board, 'Join');
  await bot.wait(GAP);
  const id = gameId(board);
  return Object.assign(bot, {
    ...{ friends, red, blue, gold, board, id },
    turn: () => bot.match(id).game.world.nextTurn,
    async stay(...people) {
      for (const person of people) await person.press(person.view, '⏺️');
    },
  });
}

async function underWay(...options) {
  const bot = await lobby(...options);
  bot.red.view = await bot.red.press(bot.board, 'Start now');
  await bot.wait(GAP);
  return bot;
}

const forget = async (person) => person.press(await person.run('forget'), 'Erase');
const mentions = ({ requests }) => requests.flatMap(({ body }) => body?.allowed_mentions?.users ?? []);

test('three friends play a crowd from its lobby to its story', async () => {
  const { red, blue, gold, match, wait } = await runningBot();
  const board = await red.run('start', { preset: 'crowd', seed: 11 });
  const id = gameId(board);
  const views = [await red.press(board, 'Join'), await blue.press(board, 'Join'), await gold.press(board, 'Join')];
  await wait(3 * SECOND);
  expect(board.content).toContain('3 of 500 joined');
  await wait(2 * MINUTE);
  expect([board, ...views].map(turnOf)).toEqual([1, 1, 1, 1]);
  const { prompt } = match(id);
  await red.press(views[0], '⏺️');
  await blue.press(views[1], '⏺️');
  expect(match(id).prompt).toBe(prompt);
  await gold.press(views[2], '⏺️');
  await wait(3 * SECOND);
  expect([board, ...views].map(turnOf)).toEqual([2, 2, 2, 2]);
  while (!match(id).ending) {
    if (controls(views[0]).length >= 9) await red.press(views[0], '⏺️');
    await wait(20 * SECOND);
  }
  await wait(10 * SECOND);
  expect((await red.run('history')).content).toMatch(/Red (won|lost) · \d+ points/);
  expect((await red.press(board, 'My result')).content).toMatch(/Red\*\* (won|lost)/);
  expect(board.content).toMatch(/\d+ of \d+ escaped/);
  expect(labels(board)).toContain('New outbreak');
  expect(red.shared.map(({ attachments }) => attachments[0].filename)).toEqual(['infections.png', `zombies-${id}.gif`]);
});

test('a pick is confirmed even if its close-up’s picture was replaced after the press', async () => {
  const { red, requests, settle } = await underWay();
  const pressing = red.person.press(red.view, control(red.view, '⏺️').custom_id);
  red.view.attachments = [{ ...red.view.attachments[0], id: '1' }];
  await pressing;
  await settle();
  expect(red.view.content).toContain('✅');
  expect(red.view.attachments.map(({ id }) => id === '1')).toEqual([false]);
  expect(requests.splice(0).some(({ refused }) => refused === 50035)).toBe(true);
});

test('only the host or a moderator starts early, and a lobby that nobody is in closes', async () => {
  const { red, blue, friends, board, id, match, wait } = await lobby();
  expect((await blue.press(board, 'Start now')).content).toContain('Only the host');
  for (const friend of friends) await friend.press(friend.view, 'Leave');
  expect(blue.view.content).toBe('You have left the lobby.');
  expect((await red.press(board, 'Start now')).content).toContain('Nobody has joined');
  await wait(GAP);
  expect(board.content).toContain('0 of 500 joined');
  await wait(2 * MINUTE);
  expect([match(id).ending.reason, match(id).game, labels(board).includes('Join')]).toEqual([
    'unused',
    undefined,
    false,
  ]);
});

test('a pick is saved, can be changed, and leaves the board alone', async () => {
  const { red, board, id, match, wait } = await underWay();
  const { edits } = board;
  await red.press(red.view, '⬆️');
  await red.press(red.view, '⬇️');
  await wait(GAP);
  expect(red.view.content).toContain('✅ ⬇️');
  expect([match(id).picks.map(([, direction]) => direction), board.edits]).toEqual([[7], edits]);
});

test('the board is edited once in three seconds, whatever is pressed, while close-ups follow at once', async () => {
  const { friends, blue, board, stay, wait } = await underWay();
  const before = board.edits;
  for (let turn = 0; turn < 3; turn++) {
    await stay(...friends);
    blue.view = await blue.press(board, 'My close-up');
    await blue.press(blue.view, 'Refresh');
  }
  expect([board.edits - before, turnOf(board), ...friends.map(({ view }) => turnOf(view))]).toEqual([1, 2, 4, 4, 4]);
  await wait(GAP);
  expect([board.edits - before, turnOf(board)]).toEqual([2, 4]);
});

test('somebody who has gone holds nobody up, and an arrow brings them back, even a late one', async () => {
  const { red, blue, gold, board, stay, turn, wait } = await underWay();
  const old = control(board, '⏺️').custom_id;
  for (const expected of [1, 2]) {
    await stay(red, blue);
    expect(turn()).toBe(expected);
    await wait(TURN);
  }
  await stay(red, blue);
  expect([turn(), gold.view.content]).toEqual([4, expect.stringContaining('The AI is moving for you')]);
  gold.view = await gold.pressId(board, old);
  expect(gold.view.content).toContain('That turn had ended');
  await stay(red, blue);
  expect(turn()).toBe(4);
  await stay(gold);
  expect(turn()).toBe(5);
});

test('the turn ends when the last one who was awaited leaves, even if the board has yet to show it', async () => {
  const { red, blue, gold, friends, stay, turn, match, id } = await underWay();
  await stay(...friends, ...friends, red, blue);
  await gold.press(gold.view, 'Leave');
  expect([turn(), isOutOfReach(match(id))]).toEqual([4, false]);
});

test('an arrow brings back somebody who picked and then left in the same turn', async () => {
  const { red, blue, gold, stay, turn } = await underWay();
  await stay(gold);
  await gold.press(gold.view, 'Leave');
  expect(gold.view.content).toContain('You left');
  await stay(gold, red, blue, red, blue);
  expect(turn()).toBe(2);
});

test('with everybody away the clock plays it out, nobody is pinged, and the AI wins nothing for them', async () => {
  const bot = await underWay();
  const { red, board, database, id, match, stay, wait } = bot;
  await stay(red);
  while (!match(id).ending) await wait(TURN);
  await wait(GAP);
  expect(board.content).toMatch(/\d+ of \d+ escaped/);
  expect(mentions(bot)).toEqual([]);
  expect(column(database, 'SELECT DISTINCT result FROM players')).toEqual(['unfinished']);

  expect((await red.press(board, 'Turn by turn')).attachments).toHaveLength(1);
  expect((await red.press(board, 'My result')).content).toContain('No result, as the AI had the seat');
});

test.each([undefined, 'daily'])('picks outlast a restart, and the last plays the turn, at pace %s', async (pace) => {
  const bot = await underWay(pace && { pace });
  await bot.stay(bot.red, bot.blue);
  await bot.restart(5 * SECOND);
  await bot.stay(bot.gold);
  await bot.wait(GAP);
  expect([bot.turn(), turnOf(bot.board)]).toEqual([2, 2]);
});

test('a close-up stops with its token, and one press brings it back', async () => {
  const { red, board, requests, wait } = await underWay({ pace: 'hourly' });
  await wait(HOUR);
  expect([turnOf(board), turnOf(red.view)]).toEqual([2, 1]);
  await red.press(red.view, '⏺️');
  expect(turnOf(red.view)).toBe(2);
  expect(requests.filter(({ refused }) => refused)).toEqual([]);
});

test('a slow game reminds those who have not picked, once a turn, and lasts for weeks', async () => {
  const bot = await underWay({ pace: 'daily' });
  const { red, blue, gold, id, match, stay, wait } = bot;
  await stay(red);
  await gold.press(gold.view, labels(gold.view)[10]);
  await wait(18 * HOUR);
  await wait(HOUR);
  expect(mentions(bot)).toEqual([blue.id]);
  await stay(blue);
  await wait(GAP);
  expect(red.shared).toHaveLength(1);
  const started = bot.clock.now();
  while (!match(id).ending) await wait(DAY);
  expect(['won', 'out']).toContain(match(id).ending.reason);
  expect(bot.clock.now() - started).toBeGreaterThan(7 * DAY);
});

test.each([
  ['the lobby', lobby],
  ['play', underWay],
])('a player and the host can be forgotten in %s, and the game goes on', async (_, begin) => {
  const { red, blue, gold, database, id, match, stay, turn, wait } = await begin();
  if (match(id).game) await stay(blue);
  for (const person of [blue, red]) await forget(person);
  await wait(match(id).game ? GAP : 2 * MINUTE);
  await stay(gold);
  expect(turn()).toBe(2);
  while (!match(id).ending) await wait(TURN);
  expect(column(database, 'SELECT data || host FROM games').join()).not.toMatch(
    new RegExp(`Red|Blue|${red.id}|${blue.id}`),
  );
  expect(column(database, 'SELECT "user" FROM players')).toEqual([gold.id]);
});

test('where the bot is not a member, presses keep the board alive, and without them the game waits', async () => {
  const abroad = (discord) => discord.addServer('1200000000000000900', 'en-US', 'commands')[0];
  const { red, friends, id, match, stay, turn, wait } = await underWay({ pace: 'relaxed' }, abroad);
  for (let played = 0; played < 7; played++) {
    await wait(118 * SECOND);
    await stay(...friends.filter(({ view }) => labels(view).includes('⏺️')));
  }
  await wait(GAP);
  expect([turn(), ...red.shared.map(turnOf)]).toEqual([8, 8]);
  for (let minute = 0; minute < 20; minute++) await wait(MINUTE);
  const [board] = red.shared;
  expect([isOutOfReach(match(id)), turnOf(board)]).toEqual([true, turn()]);
  await red.press(board, 'My close-up');
  expect(isOutOfReach(match(id))).toBe(false);
});

test('text mode is each person’s own, and tells the surroundings in words', async () => {
  const { blue, gold, friends, board, stay } = await underWay();
  await blue.press(blue.view, labels(blue.view)[9]);
  await stay(...friends);
  expect([blue.view, gold.view, board].map(({ attachments }) => attachments.length)).toEqual([0, 1, 1]);
  expect(turnOf(blue.view)).toBe(2);
  expect(blue.view.content).toMatch(/north|south|east|west/);
});

test('a full crowd refuses one more, and no message is cut short by 500 long names', async () => {
  const bot = await lobby({ pace: 'hourly' });
  const { red, people, board, id, match, requests, database, wait } = bot;
  const others = crowdOf(497).map(({ id: user }, index) => ({ id: user, name: String(index).padEnd(32, '_*') }));
  const seats = [...match(id).seats, ...others.map((person) => newSeat(person, 'humans'))];
  const data = JSON.stringify({ ...JSON.parse(column(database, 'SELECT data FROM games')[0]), seats, textOnly: true });
  runSql(database, 'UPDATE games SET data = :data', { data });
  expect((await people[3].press(board, 'Join')).content).toContain('Every seat is taken');
  await red.press(board, 'Start now');
  await wait(50 * MINUTE);
  expect(mentions(bot)).toHaveLength(60);
  while (!match(id).ending) await wait(HOUR);
  await wait(GAP);
  expect(board.content).toMatch(/of 480 escaped/);
  await red.run('history');
  const lengths = requests.map(({ body }) => (body?.data ?? body)?.content?.length ?? 0);
  expect(Math.max(...lengths)).toBeLessThan(2000);
});

test('time for which the bot is off does not use up the countdown', async () => {
  const bot = await lobby();
  await bot.restart(10 * MINUTE);
  await bot.wait(MINUTE);
  expect(bot.match(bot.id).game).toBeUndefined();
  await bot.wait(MINUTE);
  expect(bot.turn()).toBe(1);
});

test('a latecomer takes a zombie that has bitten nobody, and gets no honours for what the AI does', async () => {
  const bot = await underWay();
  while (bot.turn() < 8) await bot.wait(TURN);
  for (const user of crowdOf(4))
    expect((await bot.as(user).press(bot.board, 'Join as a zombie')).content).toContain('You are a zombie');
  const { seats, game } = bot.match(bot.id);
  const bites = infectionsBy(game.world);
  expect([bites.size > 0, seats.slice(3).filter(({ agents }) => bites.has(agents[0]))]).toEqual([true, []]);

  while (!bot.match(bot.id).ending) await bot.wait(TURN);
  await bot.wait(GAP);
  expect(bot.board.content).not.toMatch(/🥇|✨/);
});

test('a large crowd is the moderators’ to stop and to repost, and not its host’s', async () => {
  const { red, blue, as, match } = await runningBot();
  const board = await blue.run('start', { preset: 'crowd' });
  for (const user of crowdOf(12)) await as(user).press(board, 'Join');
  const game = gameId(board);
  expect((await blue.run('stop', { game })).content).toContain('only a moderator');
  await blue.press(board, 'Start now');
  expect((await blue.run('stop', { game })).content).toContain('only a moderator');
  expect((await blue.run('board')).onlyFor).toBe(blue.id);
  expect((await red.run('board')).onlyFor).toBeUndefined();
  await red.run('stop', { game });
  expect(match(game).ending.reason).toBe('stopped');
});
