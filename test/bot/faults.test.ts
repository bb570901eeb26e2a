import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { isOutOfReach } from '../../src/match/clocks.js';
import { PERMISSION } from '../../src/sandbox/discord/permissions.js';
import { HOME_SERVER } from '../../src/sandbox/state.js';
import { DAY, gameId, HOUR, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { CALM, control, controls, iniFile, PAIR, turnOf, WATCHED } from '../support/chat.js';
import { botEnv, launch, zombies } from '../support/cli.js';
import { column, runSql, sqliteTest } from '../support/database.js';
import { eventually, GAMES, GENERAL, localDiscord } from '../support/discord.js';

const TIMED = { ...CALM, turntime: 60 };
const CALLBACK = /^POST \/interactions/;
const EDIT = /^PATCH /;

/** Presses without waiting for the bot to be done. */
const tap = ({ person }, message, name) => person.press(message, control(message, name).custom_id);
const boards = (person) => person.shared.filter(({ content }) => content.startsWith('###'));

test('a deadline that passes after the token expired still updates the board', async () => {
  const { red, wait } = await runningBot();
  const board = await red.start({ ...CALM, turntime: 16 * 60 });
  await wait(16 * MINUTE);
  expect(board.content).toMatch(/Turn 2.*ran out of time/s);
});

test('a picture that a lost edit replaced is sent again, when only the words change', async () => {
  const { red, requests } = await runningBot();
  const board = await red.start(WATCHED);
  board.attachments = [{ ...board.attachments[0], id: '1' }];
  await red.press(board, 'Pause');
  expect(board.content).toContain('paused');
  expect(board.attachments.map(({ id }) => id === '1')).toEqual([false]);
  expect(requests.splice(0).some(({ refused }) => refused === 50035)).toBe(true);
});

test('reminders beyond ten a second wait their turn, and none goes to somebody who has moved since', async () => {
  const { red, wait } = await runningBot({ env: { ZOMBIES_STARTS_PER_PERSON: '15' } });
  const games = [];
  for (let game = 0; game < 15; game++) {
    games.push(await red.start({ ...CALM, turntime: 600 }));
  }
  const pings = () => red.shared.length - games.length;
  await wait(30 * SECOND);
  expect(pings()).toBe(10);
  const waiting = games.find(({ id }) => !red.shared.some(({ content }) => content.includes(id)));
  await red.press(waiting, '⏺️');
  await wait(SECOND);
  expect(pings()).toBe(14);
  await wait(SECOND);
  expect(pings()).toBe(14);
});

test('a reminder that was waiting its turn outlasts a restart', async () => {
  const { red, wait, restart } = await runningBot({ env: { ZOMBIES_STARTS_PER_PERSON: '12' } });
  for (let game = 0; game < 12; game++) await red.start({ ...CALM, turntime: 86_400 });
  await wait(30 * SECOND);
  expect(red.shared).toHaveLength(12 + 10);
  await restart();
  await wait(6 * MINUTE);
  expect(red.shared).toHaveLength(12 + 12);
});

test('a board is put right when a crash came between an edit and its record, and the match is as recorded', async () => {
  const table = await runningBot();
  const board = await table.red.start(WATCHED);
  await table.red.press(board, 'Pause');
  const { content } = board;
  runSql(table.database, "UPDATE due SET at = 0 WHERE id = :id AND job = 'board'", { id: gameId(board) });
  board.content = 'An edit that was never recorded';
  await table.restart();
  expect(board.content).toBe(content);
  board.content = 'An edit that landed late';
  await table.restart();
  await table.wait(10 * SECOND);
  expect(board.content).toBe(content);
});

test('join, start and move at once, with one edit delayed, end on the newest state', async () => {
  const { red, blue, discord, settle, whileDelayed, clock, match } = await runningBot();
  const board = await red.start(PAIR);
  discord.faults.plan(CALLBACK, { kind: 'delay', milliseconds: 1500 });
  const answers = [
    tap(blue, board, 'Join humans'),
    tap(red, board, 'Start'),
    blue.person.press(board, `1:${gameId(board)}:0:move:n`),
  ];
  await eventually(() => expect(match(gameId(board)).prompt).toBe(1));
  await whileDelayed(1, SECOND);
  expect(await Promise.all(answers)).toMatchObject(Array(3).fill({ acknowledged: true }));
  clock.jump(SECOND);
  await settle();
  expect([match(gameId(board)).seats.find(({ person }) => person.id === blue.id).moves, board.content]).toEqual([
    1,
    expect.stringContaining('your move'),
  ]);
  expect(controls(board)[0].custom_id).toContain(':1:move:');
  expect(board.attachments).toHaveLength(1);
});

test('two presses on one prompt make one move, and each is acknowledged once', async () => {
  const { red, requests, settle } = await runningBot();
  const board = await red.start(CALM);
  requests.length = 0;
  const answers = await Promise.all([tap(red, board, '⬆️'), tap(red, board, '⬅️')]);
  await settle();
  expect([turnOf(board), answers.map(({ replies }) => replies.length)]).toEqual([2, [0, 1]]);
  expect(requests.map(({ body, refused }) => [body.type, refused])).toEqual([
    [7, undefined],
    [4, undefined],
  ]);
});

test.each([-1, 0, 1])('a press %i ms from the deadline advances the game once', async (offset) => {
  const { red, clock, wait, settle, match } = await runningBot();
  const board = await red.start(TIMED);
  const { custom_id: id } = control(board, '⬆️');
  await wait(60 * SECOND - 2);
  clock.jump(2 + offset);
  const reply = await red.pressId(board, id);
  clock.jump(2);
  await settle();
  expect(turnOf(board)).toBe(2);
  // From the deadline on, the press and the timer race, and whichever wins, the player is told the truth.
  const timedOut = match(gameId(board)).log.some(({ type }) => type === 'timeout');
  expect([reply?.content.startsWith('Too late') ?? false, timedOut && offset < 0]).toEqual([timedOut, false]);
});

test.each([
  ['attach', 'Attach Files', true],
  ['attach', 'Attach Files', false],
  ['send', 'Send Messages', true],
  ['view', 'View Channel', true],
  ['view', 'View Channel', false],
])(
  'losing %s is named, seldom retried, and recovered from (%s, announced: %s)',
  async (permission, name, announced) => {
    const { red, blue, discord, requests, wait, match, delivery } = await runningBot();
    const board = await red.start(TIMED);
    const id = gameId(board);
    discord.changeChannel(GENERAL, { denied: [PERMISSION[permission]] }, announced);
    // Until the token expires, the board needs no access to the channel.
    if (!announced) await wait(16 * MINUTE);
    await eventually(() => expect(delivery(id).restrictions).toContain(permission));
    const { prompt } = match(id);
    for (let minute = 0; minute < 2; minute++) await wait(permission === 'attach' ? 10 * SECOND : HOUR);
    expect(match(id).prompt).toBe(prompt);
    expect(requests.filter(({ refused }) => refused).length).toBeLessThanOrEqual(4);
    await blue.press(board, '⬆️');
    expect(board).toMatchObject({ attachments: [], content: expect.stringContaining(name) });

    discord.changeChannel(GENERAL, { denied: [] });
    // The clock starts only once the bot has heard that the board is shown, which is a moment after it is.
    await eventually(() => expect([board.attachments.length, isOutOfReach(match(id))]).toEqual([1, false]));
    await wait(MINUTE);
    expect([match(id).prompt, board.content.includes(name)]).toEqual([prompt + 1, false]);
  },
);

test('a spectator and a waiting player are told whose move it is', async () => {
  const { red, blue, gold } = await runningBot();
  const board = await red.start(PAIR);
  for (const person of [red, blue]) await person.press(board, 'Join humans');
  await red.press(board, 'Start');
  const [due, waiting] = board.content.includes('Red, your move') ? [red, blue] : [blue, red];
  for (const person of [waiting, gold]) {
    expect(await person.press(board, '⬆️')).toMatchObject({
      onlyFor: person.id,
      notified: [],
      content: expect.stringContaining(`${due.person.user.name} to move`),
    });
  }
});

test('an abandoned game can be stopped by a moderator, or expires into history', async () => {
  const { red, blue, wait } = await runningBot();
  const [stopped, idle] = [await blue.start(CALM), await blue.start(CALM)];
  await blue.press(await blue.press(idle, 'More'), 'Leave');
  await red.run('stop', { game: gameId(stopped) });
  await wait(30 * DAY - SECOND);
  expect([stopped.content.includes('Stopped'), idle.content.includes('Paused')]).toEqual([true, true]);
  await wait(SECOND);
  expect(idle.content).toContain('30 idle days');
  expect((await red.run('history')).content).toContain('30 idle days');
});

test('nobody is timed out for the downtime', async () => {
  const { red, wait, restart } = await runningBot();
  const board = await red.start(TIMED);
  await wait(20 * SECOND);
  await restart(3 * HOUR);
  await wait(39 * SECOND);
  expect(turnOf(board)).toBe(1);
  await wait(SECOND);
  expect(turnOf(board)).toBe(2);
});

test.each([
  ['state', Buffer.of(1, 255)],
  ['data', '{'],
])('a game with damaged %s says so and is kept, and the others go on', async (name, damage) => {
  const { red, database, wait } = await runningBot();
  const [broken, sound] = [await red.start(TIMED), await red.start(TIMED)];
  const id = gameId(broken);
  runSql(database, `UPDATE games SET ${name} = :damage WHERE id = :id`, { id, damage });
  await wait(MINUTE);
  await wait(10 * SECOND);
  expect([broken.content.includes('damaged'), turnOf(sound)]).toEqual([true, 2]);
  expect((await red.press(broken, '⬆️')).content).toContain('damaged');
  expect((await red.run('history')).content).toContain(`${id} is damaged`);
  expect(column(database, 'SELECT game FROM chapters')).toContain(id);
});

test('there is exactly one current picture throughout', async () => {
  const { red, restart } = await runningBot();
  const board = await red.start({ ...TIMED, maxturns: 21 });
  for (let turn = 1; turn <= 21; turn++) {
    if (turn === 21) {
      const { attachments, edits } = board;
      await restart(HOUR);
      expect(board).toMatchObject({ attachments, edits: edits + 1 });
    }
    await red.press(board, '➡️');
    expect(board.attachments).toMatchObject([{ filename: `turn-${turn}.png` }]);
  }
});

test('when edits to an old message are refused, the board is posted anew', async () => {
  const { red, discord, wait } = await runningBot();
  const old = await red.start({ ...CALM, turntime: 7200 });
  discord.faults.plan(EDIT, { kind: 'refuse', with: 'tooManyEdits' }, Infinity);
  await wait(2 * HOUR);
  expect(boards(red).map((board) => [board === old, turnOf(board), board.attachments.length])).toEqual([[false, 2, 1]]);
});

test('posting reopens an archived thread, and a locked one pauses the game', async () => {
  const { red, as, discord, wait, match, delivery } = await runningBot();
  const { id: thread } = await red.start(TIMED, { thread: true });
  const inside = as(red.person.user, thread);
  const setThread = (archived, locked, announce) =>
    discord.changeChannel(thread, { thread: { parent: GENERAL, archived, locked } }, announce);
  setThread(true, false, false);
  await wait(MINUTE);
  expect([discord.state.channel(thread).thread.archived, boards(inside).map(turnOf)]).toEqual([false, [2]]);
  const id = gameId(boards(inside)[0]);
  setThread(true, true, false);
  for (let minute = 0; minute < 5; minute++) await wait(MINUTE);
  expect({ ...match(id), ...delivery(id) }).toMatchObject({ restrictions: ['unlocked'], prompt: 2 });
  setThread(false, false, true);
  await eventually(() => expect(boards(inside).map(turnOf)).toEqual([3]));
});

test('a deleted board is replaced; a deleted channel and a removed bot close their games', async () => {
  const { red, as, discord, wait, match, logged } = await runningBot();
  const board = await red.start(TIMED);
  const [id, other] = [gameId(board), gameId(await as(red.person.user, GAMES).start(CALM))];
  discord.messages.delete(board);
  await wait(MINUTE);
  expect(boards(red).map(turnOf)).toEqual([2]);
  discord.deleteChannel(GENERAL, false);
  await wait(MINUTE);
  expect([match(id).ending.reason, match(other).ending]).toEqual(['channelGone', undefined]);
  discord.removeServer(HOME_SERVER);
  await eventually(() => expect(match(other).ending.reason).toBe('channelGone'));
  await wait(29 * DAY);
  expect(match(id)).toBeDefined();
  await wait(2 * DAY);
  expect([match(id), match(other)]).toEqual([undefined, undefined]);
  expect(logged.filter(({ server }) => server === HOME_SERVER)).toHaveLength(2);
});

test.each(['serverError', 'drop'])('a post that is stored and answered with a %s makes one board', async (kind) => {
  const { red, discord, wait } = await runningBot();
  discord.faults.plan(CALLBACK, { kind, stored: true });
  const board = await red.start(WATCHED);
  expect(red.shared).toEqual([board]);
  discord.messages.delete(board);
  discord.faults.plan(/^POST \/channels/, { kind, stored: true });
  await wait(2 * SECOND);
  expect(red.shared.map(turnOf)).toEqual([1]);
});

test('a history page turns a day and a restart later', async () => {
  const { red, restart } = await runningBot();
  const board = await red.start(WATCHED);
  await red.press(board, 'Skip');
  const page = await red.press(board, 'Turn by turn');
  await restart(DAY);
  await red.press(page, '◀️');
  expect(turnOf(page)).toBe(99);
});

test('ids that differ in the last of 19 digits each move only their own agent', async () => {
  const { red, blue } = await runningBot();
  expect([red.id.length, Number(red.id)]).toEqual([19, Number(blue.id)]);
  const [reds, blues] = [await red.start(CALM), await blue.start(CALM)];
  await blue.press(reds, '⬆️');
  await blue.press(blues, '⬆️');
  expect([reds, blues].map(turnOf)).toEqual([1, 2]);
});

test('429s in automatic play skip frames, and the last arrives', async () => {
  const { red, discord, clock, match, settle } = await runningBot();
  const board = await red.start({ ...WATCHED, maxturns: 20 });
  const id = gameId(board);
  discord.faults.plan(EDIT, { kind: 'rateLimit', seconds: 0.2 }, 2);
  for (let turn = 1; turn <= 20; turn++) {
    clock.jump(2 * SECOND);
    await eventually(() => expect(match(id).prompt).toBe(turn));
  }
  await settle();
  expect(board.content).toContain('Humans win on turn 20');
  expect(board.edits).toBeLessThan(20);
});

test('events that are replayed after a resume are applied once', async () => {
  const { red, discord, requests, settle } = await runningBot();
  const board = await red.start(CALM);
  await red.press(board, '⬆️');
  discord.gateway.drop(2);
  await red.press(board, '⬅️');
  await settle();
  expect([red.person.sees().map(turnOf), discord.gateway.identifies]).toEqual([[3], 1]);
  expect(requests.filter(({ refused }) => refused)).toEqual([]);
});

test.each([
  ['is gone', iniFile(CALM), { kind: 'refuse' }, 'no longer has'],
  ['hangs', iniFile(CALM), { kind: 'delay', milliseconds: 60_000 }, 'too long'],
  [
    'is binary',
    { name: 'a.ini', data: readFileSync(process.execPath).subarray(0, 999) },
    undefined,
    'not a settings file',
  ],
  ['is larger than it says', { name: 'a.ini', data: Buffer.alloc(5e6, ';'), size: 10 }, undefined, 'limit is 128 KB'],
])('an attachment that %s gets a private error', async (_, config, fault, cause) => {
  const { red, discord, whileDelayed } = await runningBot();
  if (fault) discord.faults.plan(/^GET \/attachments/, fault);
  const starting = red.run('start', { config });
  if (fault?.kind === 'delay') {
    await whileDelayed(1, SECOND);
    await eventually(() => expect(red.person.sees()).toMatchObject([{ loading: true }]));
    await whileDelayed(1, 3 * SECOND);
  }
  await starting;
  expect(red.person.sees()).toMatchObject([{ onlyFor: red.id, content: expect.stringContaining(cause) }]);
});

test('a slow download still ends in one public board', async () => {
  const { red, discord, whileDelayed } = await runningBot();
  discord.faults.plan(/^GET \/attachments/, { kind: 'delay', milliseconds: 1300 });
  const starting = red.start(CALM);
  await whileDelayed(1, SECOND);
  await eventually(() => expect(red.person.sees()).toMatchObject([{ loading: true }]));
  await whileDelayed(1, SECOND);
  await starting;
  expect(red.person.sees()).toMatchObject([{ onlyFor: undefined, loading: false, attachments: [{}] }]);
});

sqliteTest.each(['locked', 'full'])(
  'with the database %s a press is refused in words, and works later',
  async (trouble) => {
    const { red, file, database } = await runningBot({ expectErrors: true });
    const board = await red.start({ ...CALM, xdim: 99, ydim: 99, nhumans: 3000 });
    const other = new Sqlite(file);
    if (trouble === 'locked') other.exec('BEGIN IMMEDIATE');
    else database.sqlite.exec('VACUUM; PRAGMA max_page_count = 1');
    expect(await red.press(board, '⏺️')).toMatchObject({
      onlyFor: red.id,
      content: expect.stringContaining('Nothing changed'),
    });
    expect(turnOf(board)).toBe(1);
    other.close();
    database.sqlite.pragma('max_page_count = 1000000');
    await red.press(board, '⏺️');
    expect(turnOf(board)).toBe(2);
  },
);

test('titles and names stay text, and are dropped if a server’s filter objects', async () => {
  const { red, as, discord } = await runningBot();
  const rogue = as({ ...red.person.user, name: '**x** <@1> @here' });
  const board = await rogue.start({ ...CALM, title: "@everyone [a](http://b.c) `<b>` '); DROP TABLE games;--" });
  await rogue.press(board, '⬆️');
  for (const { content, notified } of [board, await rogue.run('history')]) {
    expect(notified).toEqual([]);
    expect(content).toContain('@\u200beveryone \\[a\\](http\\://b.c) \\`\\<b\\>');
    expect(content).toContain('\\*\\*x\\*\\* \\<@\u200b1\\> @\u200bhere');
  }
  discord.faults.plan(/^(POST \/interactions|PATCH)/, { kind: 'refuse', with: 'filtered' });
  await rogue.press(board, '⬆️');
  expect([turnOf(board), /everyone|here/.test(board.content)]).toEqual([3, false]);
});

test('a game of another server is not found', async () => {
  const { red, as, discord } = await runningBot();
  const board = await red.start(CALM);
  const abroad = as(red.person.user, discord.addServer('1200000000100000000')[0]);
  const own = await abroad.start(CALM);
  const game = gameId(board);
  for (const command of ['board', 'history', 'stop'])
    expect((await abroad.run(command, { game })).content).toContain('not found');
  for (const action of [
    'move:n',
    'control:skip',
    'whole',
    'more',
    'hint',
    'text',
    'repost',
    'stop',
    'rematch',
    'share',
    'open',
    'turn',
    'ini',
    'replay',
  ]) {
    expect((await abroad.pressId(own, `1:${game}:0:${action}`)).content, action).toContain('not found');
  }
  expect([board.edits, own.edits]).toEqual([0, 0]);
});

test('a wrong token gets one line and exit 1, with no login and no token shown', async () => {
  const { discord, requests } = await localDiscord();
  const { code, stdout, stderr } = await zombies(['bot'], {
    env: { ...botEnv(discord, 'test.db'), DISCORD_TOKEN: 'wrong.secret' },
  });
  expect([code, stdout, requests.length, discord.gateway.identifies]).toEqual([1, '', 1, 0]);
  expect(stderr).toMatch(/^Discord refused DISCORD_TOKEN[^\n]*\n$/);
  expect(stderr).not.toContain('secret');
});

test('a bot with few logins left spreads them over the rest of the day', async () => {
  const { discord } = await localDiscord();
  discord.gateway.identifies = 975;
  const bot = launch(['bot'], { env: botEnv(discord, 'test.db') });
  const [line] = await bot.prints(/^.*few logins.*$/m);
  // One of the 25 is kept back, which leaves one for each hour.
  expect(JSON.parse(line)).toMatchObject({ loginsLeft: 25, seconds: 3600 });
  await bot.end('SIGKILL');
  expect(discord.gateway.identifies).toBe(975);
});

test('a command whose reply is refused is still answered, and leaves no loading message', async () => {
  const { red, discord } = await runningBot();
  discord.faults.plan(CALLBACK, { kind: 'refuse', with: 'missingPermissions' });
  await red.start(CALM);
  expect(red.person.sees()).toMatchObject([{ attachments: [{}] }, { onlyFor: red.id, loading: false }]);
});

test('a private answer never replaces a board, even when no reply to an update was heard', async () => {
  const { red, discord, wait } = await runningBot();
  const board = await red.start(CALM);
  const { custom_id: old } = control(board, '⬆️');
  await red.pressId(board, old);
  await wait(MINUTE);
  discord.faults.plan(CALLBACK, { kind: 'drop', stored: true }, 3);
  expect((await red.pressId(board, old)).onlyFor).toBe(red.id);
  expect(turnOf(board)).toBe(2);
});

test('a board that is not what the bot last wrote is mended by a press on it', async () => {
  const { red, wait } = await runningBot();
  const board = await red.start(CALM);
  const { content, components } = board;
  await red.press(board, '⬆️');
  Object.assign(board, { content, components });
  await wait(MINUTE);
  await red.press(board, '⬅️');
  expect(board.content).toContain('Turn 2');
});

test('a row that wakes too early is left until its match is due', async () => {
  const { red, database, wait } = await runningBot();
  const board = await red.start(TIMED);
  runSql(database, "UPDATE due SET at = 1 WHERE job = 'alarm'");
  await wait(10 * SECOND);
  await wait(50 * SECOND);
  expect(turnOf(board)).toBe(2);
});

test('a brief outage does not rewrite the boards of slow games', async () => {
  const { red, restart } = await runningBot();
  const board = await red.start({ ...CALM, turntime: 86_400 });
  await restart(20 * SECOND);
  expect(board.edits).toBe(0);
});

test('a thread whose making was answered with a 500 still gets the board', async () => {
  const { red, as, discord } = await runningBot();
  discord.faults.plan(/threads$/, { kind: 'serverError', stored: true });
  const signpost = await red.start(CALM, { thread: true });
  expect(as(red.person.user, signpost.id).shared.map(turnOf)).toEqual([1]);
});
