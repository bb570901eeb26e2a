import { describe, expect, test } from 'vitest';
import { readConfig } from '../../src/game/config/read.js';
import { gameId, runningBot, SECOND } from '../support/bot.js';
import { CALM, control, controls, iniFile, labels, turnOf } from '../support/chat.js';
import { GAMES } from '../support/discord.js';

const PAD = ['↖️', '⬆️', '↗️', '⬅️', '⏺️', '➡️', '↙️', '⬇️', '↘️'];
const WATCHED = { ...CALM, nhplayers: 0, nhumans: 3, maxturns: 30 };

describe('a solo game', () => {
  test('starts at the first prompt, and a press moves the agent on the same message', async () => {
    const { red, match } = await runningBot();
    const board = await red.start({ ...CALM, xdim: 20, title: 'Stroll', maxturns: 2 });
    expect(board.content).toMatch(/Stroll.*Turn 1 of 2.*Red, your move/s);
    expect(labels(board)).toEqual([...PAD, 'More']);
    expect(board.attachments).toMatchObject([{ description: expect.stringContaining('20 by 9') }]);
    expect(await red.press(board, 'More')).toMatchObject({
      onlyFor: red.id,
      attachments: [{ filename: 'turn-0.png' }],
    });

    const id = gameId(board);
    const before = match(id).game.world.agent(0);
    await red.press(board, '↘️');
    expect(match(id).game.world.agent(0)).toMatchObject({ x: (before.x + 1) % 20, y: (before.y + 1) % 9 });
    expect(turnOf(board)).toBe(2);
    await red.press(board, '⏺️');
    expect(board.content).toContain('**Red** won');
    expect(red.shared).toEqual([board]);
  });

  test('as a zombie shows what would infect and what would bump, and can be won', async () => {
    const { red } = await runningBot();
    const board = await red.start({ xdim: 2, ydim: 1, nzombies: 1, nhumans: 1, nzplayers: 1, nhplayers: 0 });
    expect(['➡️', '⬆️', '⏺️'].map((arrow) => control(board, arrow).style)).toEqual([4, 2, 1]);
    await red.press(board, '➡️');
    expect(board.content).toMatch(/\*\*Red\*\* won/s);
  });

  test('says who infected the player, even before their first move, and turns automatic', async () => {
    const { red, wait } = await runningBot();
    const board = await red.start({ nzombies: 150, nhumans: 200, seed: 3 });
    expect(board.content).toMatch(
      /Red was bitten on turn 1: a zombie struck before their first move\.\*\* The AI has taken over/,
    );
    expect(labels(board)).toEqual(['Next turn', 'Pause', 'Skip to end', 'More']);
    await wait(2 * SECOND);
    expect(board.attachments[0].description).toContain('Zombies win');
  });

  test('answers a spectator, a repeated press and an unknown button in private, and changes nothing', async () => {
    const { red, blue, match, wait } = await runningBot();
    const board = await red.start(CALM);
    const { custom_id: first } = control(board, '⬆️');
    await red.pressId(board, first);
    await wait(5 * SECOND);
    const { revision } = match(gameId(board));
    expect(await red.pressId(board, first)).toMatchObject({
      onlyFor: red.id,
      content: expect.stringContaining('moved on'),
    });
    expect(await blue.press(board, '⬆️')).toMatchObject({ onlyFor: blue.id });
    expect(await red.pressId(board, '9:what')).toMatchObject({ onlyFor: red.id });
    expect(match(gameId(board)).revision).toBe(revision);
  });

  test('in text mode can be played to its end with no picture', async () => {
    const { red, playWell } = await runningBot();
    const board = await red.start(
      { ...CALM, xdim: 13, ydim: 13, nzombies: 2, maxturns: 9, safestart: 6 },
      { text: true },
    );
    expect(board.content).toMatch(/Zombie: 5 cells east, 5 steps away.*Safe: /s);
    expect((await playWell(red, board)).ending.reason).toBe('won');
    expect(board.attachments).toEqual([]);
  });

  test('has one pad, and a panel with a hint and text mode', async () => {
    const { red, blue, match } = await runningBot();
    const board = await red.run('start', { preset: 'survive' });
    const panel = await red.press(board, 'More');
    expect([panel.onlyFor, panel.attachments, labels(panel)]).toEqual([
      red.id,
      [],
      ['Hint (won’t rank)', 'Text mode', 'Repost', 'Leave', 'Stop'],
    ]);
    expect(match(gameId(board)).ranked).toBe(true);
    await red.press(panel, 'Hint');
    expect(panel.content).toMatch(/💡 \*\*\S+ [a-z-]+\*\*: /);
    expect(match(gameId(board)).ranked).toBe(false);
    await red.press(board, '⏺️');
    expect(turnOf(panel)).toBe(2);
    await red.press(panel, 'Text mode');
    expect([panel.attachments, board.attachments]).toEqual([[], []]);
    expect(labels(await blue.press(board, 'More'))).toEqual(['Text mode', 'Repost']);
  });
});

test('options override a preset or a file', async () => {
  const { red, match } = await runningBot();
  const configOf = async (pending) => match(gameId(await pending)).config;
  expect(
    await configOf(
      red.run('start', { preset: 'survive', side: 'zombies', difficulty: 'hard', pace: 'quick', seed: 7 }),
    ),
  ).toMatchObject({ nzplayers: 1, nhplayers: 0, humanai: 'smart', turntime: 30, seed: 7 });
  expect(await configOf(red.start({ ...CALM, turntime: 60 }, { difficulty: 'easy' }))).toMatchObject({
    zombieai: 'easy',
    turntime: 120,
  });
  expect((await red.start(CALM, { preset: 'duel' })).onlyFor).toBe(red.id);
  expect((await red.start({ ...CALM, nzombies: 1, safestart: 9 })).content).toContain('starts 4 steps away');
});

test('an automatic game plays, pauses, steps and skips', async () => {
  const { red, blue, wait } = await runningBot();
  const board = await red.start({ ...WATCHED, delay: 1 });
  await wait(SECOND);
  expect(turnOf(board)).toBe(0);
  await wait(SECOND);
  expect(turnOf(board)).toBe(1);
  expect((await blue.press(board, 'Pause')).onlyFor).toBe(blue.id);
  await red.press(board, 'Pause');
  await wait(60 * SECOND);
  const { custom_id: next } = control(board, 'Next turn');
  await red.pressId(board, next);
  await wait(5 * SECOND);
  expect((await red.pressId(board, next)).onlyFor).toBe(red.id);
  expect(turnOf(board)).toBe(2);
  await red.press(board, 'Play');
  await wait(2 * SECOND);
  expect(turnOf(board)).toBe(3);
  await red.press(board, 'Skip to end');
  expect(board.content).toContain('Humans win on turn 30');
});

test('a bad file gets one private reply with every problem', async () => {
  const { red } = await runningBot();
  const reply = await red.start('xdim=**wide**\nydim=12\nnzombis=4\nnhumans=9\nnzplayers=0\nnhplayers=10\nmaxturns=5');
  expect(red.person.sees()).toEqual([reply]);
  expect(reply.onlyFor).toBe(red.id);
  expect(reply.content).toMatch(
    /line 1: xdim is “\\\*\\\*wide.*line 3: nzombies is missing.*nzombis.*line 6: nhplayers is 10/s,
  );
  const warning = await red.run('start', { config: iniFile(`${iniFile(CALM).data}delay=slow`) });
  expect([warning.onlyFor, red.shared.length]).toEqual([red.id, 1]);
});

test('games run side by side in a channel, a thread and a DM', async () => {
  const { red, blue, as, discord } = await runningBot();
  const direct = as(red.person.user, `14${red.id.slice(2)}`);
  const signpost = await blue.start(CALM, { thread: true });
  const threaded = as(blue.person.user, signpost.id);
  const games = [
    [red, await red.start(CALM)],
    [blue, await blue.start(CALM)],
    [direct, await direct.start(CALM)],
    [threaded, threaded.shared[0]],
  ];
  for (const [index, [player, board]] of games.entries())
    for (let move = 0; move <= index; move++) await player.press(board, '⬅️');
  expect(games.map(([, board]) => turnOf(board))).toEqual([2, 3, 4, 5]);
  expect(discord.state.channel(signpost.id).thread).toBeDefined();
  expect((await direct.start(CALM, { thread: true })).content).toContain('could not make a thread');
  expect(turnOf(direct.shared.at(-1))).toBe(1);
});

test('/zombies board posts the board anew, and only its people take it to another channel', async () => {
  const { red, blue, as } = await runningBot();
  expect((await red.run('board')).content).toContain('No game is open');
  const id = gameId(await red.start(CALM));
  blue.person.say('chatter');
  const board = await blue.run('board');
  expect(red.shared.map(({ content }) => content)).toEqual(['chatter', board.content]);
  expect((await as(blue.person.user, GAMES).run('board', { game: id })).onlyFor).toBe(blue.id);
  const moved = await as(red.person.user, GAMES).run('board');
  expect([moved.channel, red.shared.at(-1).content]).toEqual([GAMES, `-# This game has moved to <#${GAMES}>.`]);
  expect((await red.person.command('zombies board', { game: '' }, 'game')).choices).toMatchObject([{ value: id }]);
});

test('/zombies stop is for the host or a moderator, and asks which of several', async () => {
  const { red, blue, gold } = await runningBot();
  const [first, second] = [await blue.start(CALM), await blue.start(CALM)];
  expect((await gold.run('stop')).content).toContain('Only the host or a moderator');
  await blue.press(await blue.run('stop'), 'Choose', gameId(second));
  expect([first, second].map(({ content }) => content.includes('Stopped'))).toEqual([false, true]);
  await red.press(await red.run('stop'), 'Stop game');
  expect(first.content).toContain('Stopped');
  expect((await gold.run('help')).content).toContain('run for an exit');
});

describe('history', () => {
  test('shows any turn in private, and gives the seed only after the end', async () => {
    const { red, blue, discord } = await runningBot();
    const board = await red.start({ ...CALM, maxturns: 4, seed: 99 });
    const id = gameId(board);
    for (const arrow of ['⬆️', '⬅️', '⬇️']) await red.press(board, arrow);
    const { edits } = board;
    const page = await blue.run('history');
    await blue.press(page, 'Choose', id);
    expect(page).toMatchObject({
      onlyFor: blue.id,
      content: expect.stringContaining('moved south'),
      attachments: [{ filename: 'turn-3.png' }],
    });
    for (const [button, shown] of [
      ['◀️', 'moved west'],
      ['⏮️', 'The start'],
      ['▶️', 'moved north'],
      ['⏭️', 'moved south'],
    ]) {
      await blue.press(page, button);
      expect(page.content).toContain(shown);
    }
    await blue.fill(page, 'Go to turn', '2');
    expect(page.attachments).toMatchObject([{ filename: 'turn-2.png' }]);
    expect((await blue.fill(page, 'Go to turn', 'nine')).content).toContain('from 0 to 3');
    expect((await blue.pressId(page, `1:${id}:0:ini:`)).attachments).toEqual([]);
    expect(board.edits).toBe(edits);

    await red.press(board, '⏺️');
    await blue.press(page, '⏭️');
    const [file] = (await blue.press(page, 'INI file')).attachments;
    expect(readConfig(discord.state.file(file.id)).config).toMatchObject({ seed: 99, maxturns: 4 });
    const { attachments } = await blue.press(board, 'Replay GIF');
    expect(attachments.map((made) => Buffer.from(discord.state.file(made.id)).toString('latin1', 0, 4))).toEqual([
      'GIF8',
      '\x89PNG',
    ]);
  });

  test('lists my open games first and then the newest, in pages, and filters by player', async () => {
    const { red, blue, wait } = await runningBot();
    await red.start({ ...CALM, title: 'Mine' });
    for (let game = 1; game <= 9; game++) {
      await wait(SECOND);
      await blue.start({ ...CALM, maxturns: 0, title: `Old ${game}` });
    }
    const titles = (page) => controls(page)[0].options.map(({ label }) => label.replace(/^\d+\. /, ''));
    const page = await red.run('history');
    expect(titles(page)).toEqual(['Mine', ...[9, 8, 7, 6, 5, 4, 3].map((game) => `Old ${game}`)]);
    expect(page.content).toMatch(/Mine\*\* 👉 \*\*Your move.*Blue · won · 100 points \(not ranked\) · <t:/s);
    await red.press(page, 'Older');
    expect(titles(page)).toEqual(['Old 2', 'Old 1']);
    expect(titles(await blue.run('history', { player: red.id }))).toEqual(['Mine']);
  });
});
