import { describe, expect, test } from 'vitest';
import { solve } from '../../src/analysis/solve.js';
import { readConfig } from '../../src/game/config/read.js';
import { playMoves } from '../../src/game/puzzle.js';
import { gameId, runningBot } from '../support/bot.js';
import { control, labels } from '../support/chat.js';
import { LEVEL, lose, pressMoves, win, winSlowly } from '../support/puzzles.js';

const { config: LEVEL_CONFIG } = readConfig(LEVEL);
const { par: PAR, moves: SOLUTION } = solve({ config: LEVEL_CONFIG });

describe('the escape preset', () => {
  test('is what a bare start plays, and teaches a beginner', async () => {
    const bot = await runningBot();
    const first = await bot.red.run('start');
    const { par, variant, config } = bot.match(gameId(first));
    expect(first.content).toContain('Escape · Easy');
    expect(first.content).toContain(`**0 moves** · par ${solve({ config }).par}`);
    expect(first.content).toContain('stuck behind a wall');
    expect(labels(first).slice(9)).toEqual(['Undo', 'Try again', 'Hint', 'More']);
    await win(bot, bot.red, first);
    expect(first.content).toContain(`won in ${par} moves ⭐⭐⭐`);
    const second = await bot.red.press(first, 'New puzzle');

    expect(bot.match(gameId(second)).variant).not.toBe(variant);
    expect((await bot.red.run('leaderboard', { mode: 'escape' })).content).toContain('Red · 150 points');
    await win(bot, bot.red, second);
    const third = await bot.red.press(second, 'New puzzle');
    await win(bot, bot.red, third);
    const { content } = await bot.red.press(third, 'New puzzle');
    expect([content.includes('stuck behind a wall'), content]).toEqual([false, expect.stringMatching(/par 5.*pit/s)]);
  });

  test('takes a difficulty and a seed, and leaves a side or a pace to the games that have them', async () => {
    const bot = await runningBot();
    const started = async (options) => bot.match(gameId(await bot.red.run('start', options)));
    expect((await started({ difficulty: 'hard' })).par).toBeGreaterThanOrEqual(11);
    const [one, same] = [await started({ preset: 'escape', seed: -7 }), await started({ preset: 'escape', seed: -7 })];
    expect([one.config.map, one.ranked]).toEqual([same.config.map, false]);
    for (const options of [{ side: 'zombies' }, { pace: 'blitz' }])
      expect((await bot.red.run('start', options)).content).toContain('no clock');
  });
});

describe('playing a puzzle', () => {
  test('an undo takes one move back, also after a loss and a restart, and history follows', async () => {
    const bot = await runningBot();
    const { red, blue } = bot;
    const board = await red.start(LEVEL);
    const id = gameId(board);
    await lose(bot, red, board);
    const { moves } = bot.match(id).journal;
    await bot.restart();
    expect((await blue.press(board, 'Undo')).content).toContain('not playing');
    const undo = control(board, 'Undo').custom_id;
    await red.pressId(board, undo);
    await red.pressId(board, undo);
    const match = bot.match(id);
    expect(match.ending).toBeUndefined();
    expect(match.game.save()).toEqual(playMoves(match.config, moves.slice(0, -1)).game.save());
    expect(await bot.running.store.scores.record(match.scope, red.id)).toMatchObject({ played: 0 });
    await red.press(board, 'Try again');
    await win(bot, red, board);
    expect(board.content).toContain('⭐⭐⭐');
    expect((await red.press(board, 'Turn by turn')).content).toContain(`Turn ${PAR} of`);
    expect((await red.pressId(board, `1:${id}:${bot.match(id).prompt}:undo:`)).content).toContain('over');
  });

  test('an undo costs the third star, and so do moves beyond par', async () => {
    const bot = await runningBot();
    const board = await bot.red.start(LEVEL);
    await pressMoves(bot.red, board, SOLUTION.slice(0, 2));
    await bot.red.press(board, 'Undo');
    await win(bot, bot.red, board);
    expect(board.content).toContain('⭐⭐☆');
    const again = await bot.red.press(board, 'Try again');
    const moves = await winSlowly(bot, bot.red, again);
    expect(again.content).toContain(`won in ${moves} moves ⭐`);
    expect(again.content).toContain(`Three stars take ${PAR} moves.`);
  });

  test('the first hint gives the idea, the next ones win at par, and a fresh start forgets them', async () => {
    const bot = await runningBot();
    const board = await bot.red.start(LEVEL);
    await bot.red.press(board, 'Hint');
    expect(board.content).toMatch(/💡 Get a zombie stuck at the marked spot.*two stars are the most/s);
    await bot.red.press(board, 'Try again');
    expect(board.content).not.toMatch(/💡|two stars/);
    for (let move = 0; move < PAR; move++) {
      while (!board.content.includes('💡 **')) await bot.red.press(board, 'Hint');
      const advised = /💡 \*\*(\S+)/.exec(board.content)[1];
      expect(control(board, advised).style).toBe(3);
      await bot.red.press(board, advised);
    }
    expect(board.content).toContain(`won in ${PAR} moves ⭐⭐☆`);
  });

  test('three moves after the last win has gone, the board says so and offers the way back', async () => {
    const bot = await runningBot();
    const board = await bot.red.start(LEVEL.replace('maxturns=12', `maxturns=${PAR}`));
    await pressMoves(bot.red, board, [SOLUTION[0], 'stay', 'stay', 'stay']);
    expect(board.content).not.toContain('No moves win');
    await pressMoves(bot.red, board, ['stay']);
    expect(board.content).toContain('No moves win from here. Undo 4 moves');
    await bot.red.press(board, 'Undo 4');
    expect([bot.match(gameId(board)).journal.moves, board.content.includes('💡')]).toEqual([[SOLUTION[0]], false]);
  });

  test('an Undo that was pressed before the board offered the way back takes back one move', async () => {
    const bot = await runningBot();
    const board = await bot.red.start(LEVEL.replace('maxturns=12', `maxturns=${PAR}`));
    await pressMoves(bot.red, board, [SOLUTION[0], 'stay', 'stay', 'stay', 'stay']);
    await bot.red.pressId(board, control(board, 'Undo 4').custom_id.replace(/4$/, '1'));
    expect(bot.match(gameId(board)).journal.moves).toHaveLength(4);
  });

  test('a lost level is not opened again beside a new game of it', async () => {
    const bot = await runningBot();
    const lost = await bot.red.run('campaign', { level: 25 });
    await lose(bot, bot.red, lost);
    await bot.red.run('campaign', { level: 25 });
    expect((await bot.red.press(lost, 'Undo')).onlyFor).toBe(bot.red.id);
    expect(bot.match(gameId(lost)).ending).toBeDefined();
  });

  test('where no win is left, the hint says how far to go back, in the panel too', async () => {
    const bot = await runningBot();
    const board = await bot.red.start(LEVEL.replace('maxturns=12', `maxturns=${PAR}`));
    await pressMoves(bot.red, board, ['nw', 'nw']);
    const panel = await bot.red.press(board, 'More');
    await bot.red.pressId(panel, `1:${gameId(board)}:0:hint:`);
    const back = solve({ config: { ...LEVEL_CONFIG, maxturns: PAR }, after: ['nw'] }).winnable ? '1 move' : '2 moves';
    for (const shown of [panel, board]) expect(shown.content).toContain(`Undo ${back}, and there is a way`);
    await bot.red.press(board, 'Undo');
    expect(
      solve({ config: bot.match(gameId(board)).config, after: bot.match(gameId(board)).journal.moves }).winnable,
    ).toBe(true);
  });

  test('a review names the move that lost and one that wins, and offers the solution', async () => {
    const bot = await runningBot();
    const board = await bot.red.start(LEVEL);
    await lose(bot, bot.red, board);
    const { moves } = bot.match(gameId(board)).journal;
    const lostAt = moves.findIndex(
      (_, index) => !solve({ config: LEVEL_CONFIG, after: moves.slice(0, index + 1) }).winnable,
    );
    const review = await bot.red.press(board, 'Review');
    expect(review.content).toContain(`lost on move ${lostAt + 1}`);
    expect([review.onlyFor, review.attachments.length]).toEqual([bot.red.id, 1]);
    const solution = await bot.red.press(review, 'Show the solution');
    expect(solution.content).toContain(`in ${PAR} moves`);
    expect(solution.attachments[0].filename).toBe('solution.gif');
  });

  test('an attached puzzle that can’t be won says so, and an old button makes no challenge of it', async () => {
    const bot = await runningBot();
    const board = await bot.red.start(LEVEL.replace('maxturns=12', `maxturns=${PAR - 1}`));
    expect(board.content).toContain('can’t be won');
    expect((await bot.red.pressId(board, `1:${gameId(board)}:0:propose:day`)).onlyFor).toBe(bot.red.id);
    expect(bot.red.shared).toHaveLength(1);
  });

  test('an option that a puzzle has no use for, or that unmakes it, is remarked on', async () => {
    const { red } = await runningBot();
    expect((await red.start(LEVEL, { pace: 'blitz' })).content).toContain('no clock');
    expect((await red.start(LEVEL, { difficulty: 'hard' })).content).toContain('is no puzzle');
  });

  test('in text mode the whole map is there to read', async () => {
    const bot = await runningBot();
    const board = await bot.red.start(LEVEL, { text: true });
    expect(board.content).toMatch(/```\nH( \.){6}\n.*# # #/);
    await winSlowly(bot, bot.red, board);
    expect((await bot.red.press(board, 'Try again')).attachments).toEqual([]);
  });

  test('an undo after a loss keeps to the limit on open games', async () => {
    const bot = await runningBot({ env: { ZOMBIES_OPEN_GAMES_PER_PERSON: '1' } });
    const board = await bot.red.start(LEVEL);
    await lose(bot, bot.red, board);
    await bot.red.run('start');
    expect((await bot.red.press(board, 'Undo')).content).toContain('1 open game');
  });
});

test('an undo after a bite keeps the earlier moves, even when the server has no room for automatic play', async () => {
  const bot = await runningBot();
  const board = await bot.red.start(LEVEL.replace('..#z...', '.....z.').replace('row2=..###..', 'row2=.......'));
  await lose(bot, bot.red, board);
  const { journal, ending } = bot.match(gameId(board));
  expect([ending.reason, journal.moves.length]).toEqual(['won', 5]);
  await bot.database.write((db) =>
    db
      .updateTable('storage')
      .set({ bytes: 2 ** 40 })
      .execute(),
  );
  await bot.red.press(board, 'Undo');
  expect(bot.match(gameId(board)).journal.moves).toEqual(journal.moves.slice(0, -1));
});
