// Nothing happens that nobody meant, and no game is stranded.
import { describe, expect, test } from 'vitest';
import { gameId, HOUR, MINUTE, runningBot } from '../support/bot.js';
import { CALM, control, controls, labels, onMove, PAIR, seated, turnOf } from '../support/chat.js';
import { eventually, GAMES, GENERAL } from '../support/discord.js';
import { win } from '../support/puzzles.js';

const twice = (player, message, name) => {
  const { custom_id: id } = control(message, name);
  return Promise.all([0, 1].map(() => player.person.press(message, id)));
};

describe('/zombies stop', () => {
  test('asks a moderator first, naming the game and its players, and the board says who stopped it', async () => {
    const { red, blue } = await runningBot();
    const board = await blue.start({ ...CALM, title: 'Stroll' });
    const kept = await red.run('stop');
    expect(kept.content).toContain('Stop **Stroll** (Blue)');
    await red.press(kept, 'Keep playing');
    expect([kept.components, board.content.includes('Stopped')]).toEqual([[], false]);
    await red.press(await red.run('stop'), 'Stop game');
    expect(board.content).toContain('Stopped by Red');
  });

  test('says what stopping a daily try would cost', async () => {
    const { red, blue, match } = await runningBot();
    await seated(red, PAIR, [red, blue]);
    const id = gameId(await blue.run('daily'));
    for (const options of [{}, { game: id }])
      expect((await blue.run('stop', options)).content).toMatch(
        /Stop \*\*Daily puzzle.*counts as a try, and you will have 2 left/s,
      );
    expect(match(id).ending).toBeUndefined();
  });

  test('lists a game in one of the channel’s threads', async () => {
    const { red, blue, as } = await runningBot();
    const [board] = as(blue.person.user, (await blue.start(CALM, { thread: true })).id).shared;
    await red.press(await red.run('stop'), 'Choose', gameId(board));
    expect(board.content).toContain('Stopped by Red');
  });
});

test('a double press starts one level, and shares one result', async () => {
  const table = await runningBot();
  const { red, settle, running } = table;
  await twice(red, await red.run('campaign'), 'Play level 1');
  await settle();
  expect([red.shared.length, await running.store.matches.openCount()]).toEqual([1, 1]);
  const daily = await red.run('daily');
  await win(table, red, daily);
  const posted = red.shared.length;
  await twice(red, daily, 'Share');
  await settle();
  expect([red.shared.length, labels(daily).includes('Share result')]).toEqual([posted + 1, false]);
});

describe('hosting passes to somebody seated', () => {
  test('when the host leaves a lobby, or else to the next who joins', async () => {
    const { red, blue, gold } = await runningBot();
    const board = await red.start(PAIR);
    for (const person of [red, blue]) await person.press(board, 'Join humans');
    await red.press(board, 'Leave');
    expect(board.content).toContain('Blue starts the game');
    await blue.press(board, 'Leave');
    expect(board.content).toContain('first to join hosts');
    await gold.press(board, 'Join humans');
    await gold.press(board, 'Start');
    expect(board.content).toContain('Gold, your move');
  });

  test('when the host leaves a game, so that it can still be skipped once it is paused', async () => {
    const { red, blue } = await runningBot();
    const board = await seated(red, PAIR, [red, blue]);
    for (const person of [red, blue]) await person.press(await person.press(board, 'More'), 'Leave');
    await blue.press(board, 'Skip');
    expect(board.content).toContain('Humans win on turn 100');
  });
});

test('a host who starts without joining gets a seat', async () => {
  const { red, blue, match } = await runningBot();
  const board = await red.run('start', { preset: 'duel' });
  await blue.press(board, 'Join humans');
  await red.press(board, 'Start');
  expect(match(gameId(board)).seats).toMatchObject([{ side: 'humans' }, { side: 'zombies', person: { name: 'Red' } }]);
});

test('after an hour, the others can hand a silent player’s seat to the AI', async () => {
  const { red, blue, gold, wait } = await runningBot();
  const board = await seated(red, PAIR, [red, blue]);
  const silent = onMove(board, [red, blue]);
  const other = silent === red ? blue : red;
  await wait(59 * MINUTE);
  expect((await other.pressId(board, `1:${gameId(board)}:0:handOver:`)).content).toContain('for an hour');
  await wait(MINUTE);
  expect(red.shared.at(-1).content).toContain('may now have the AI move for you');
  expect((await gold.press(board, 'Give their seat')).content).toContain('not playing');
  await other.press(board, 'Give their seat');
  expect([onMove(board, [red, blue]), labels(board).at(-1)]).toEqual([other, 'I’m back']);
});

test('when a rematch’s lobby is stopped, the Rematch button comes back', async () => {
  const { red, blue } = await runningBot();
  const board = await seated(red, { ...PAIR, maxturns: 0 }, [red, blue]);
  const lobby = await red.press(board, 'Rematch');
  expect(labels(board)).not.toContain('Rematch');
  await red.run('stop', { game: gameId(lobby) });
  expect([labels(board)[0], labels(lobby), board.content.includes('has begun')]).toEqual([
    'Rematch',
    ['Rematch'],
    false,
  ]);
  expect(labels(await blue.press(board, 'Rematch'))).toContain('Start');
});

test('the rematch of a file game in which the AI took a side is a lobby', async () => {
  const { red } = await runningBot();
  const board = await red.start({ ...CALM, nzombies: 1, nzplayers: 1, maxturns: 0 });
  await red.press(board, 'Join humans');
  await red.press(board, 'empty side', 'ai');
  await red.press(board, 'Start');
  expect(labels(await red.press(board, 'Rematch'))).toContain('Join zombies');
});

test('a private board that was dismissed can be resumed and shared from history', async () => {
  const table = await runningBot();
  const { red, discord } = table;
  const first = await red.run('daily');
  const game = gameId(first);
  discord.messages.delete(first);
  const second = await red.press(await red.run('history', { game }), 'Resume');
  expect([second.onlyFor, controls(second).length > 9]).toEqual([red.id, true]);
  await win(table, red, second);
  discord.messages.delete(second);
  expect((await red.press(await red.run('history', { game }), 'Share')).onlyFor).toBeUndefined();
});

test('when the only allowed channel is deleted, the limit lapses and a moderator is told once', async () => {
  const { red, blue, discord } = await runningBot();
  await red.press(await red.run('settings'), 'Any channel', GAMES);
  discord.deleteChannel(GAMES);
  expect(turnOf(await blue.start(CALM))).toBe(1);
  expect((await red.run('help')).content).toContain('have been deleted');
  expect((await red.run('help')).content).not.toContain('have been deleted');
});

test('deleting a channel closes the games in its threads', async () => {
  const { red, as, discord, match, wait } = await runningBot();
  const id = gameId(as(red.person.user, (await red.start(CALM, { thread: true })).id).shared[0]);
  await wait(HOUR);
  discord.deleteChannel(GENERAL);
  await eventually(() => expect(match(id).ending?.reason).toBe('channelGone'));
  expect((await as(red.person.user, GAMES).run('history')).content).toContain('its channel is gone');
});
