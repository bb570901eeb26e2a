// Goals, danger and bites, as a player meets them.
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../../src/game/config/read.js';
import { DIRECTIONS } from '../../src/game/direction.js';
import { gameId, runningBot } from '../support/bot.js';
import { control, controls, labels, onMove, seated } from '../support/chat.js';
import { drawn } from '../support/games.js';

const [BLUE, GREY, GREEN, RED] = [1, 2, 3, 4];
const looks = (message, ...arrows) =>
  arrows.map((arrow) => control(message, arrow)).map(({ style, label }) => [style, label?.replace('\u2800', '')]);
const fileOf = ({ state }, { attachments: [{ id }] }) => Buffer.from(state.file(id));

/** These maps have no other humans, so this only keeps them from being puzzles. */
const NO_PUZZLE = { humanai: 'smart' };

/** The zombie is walled in. */
const ERRAND = drawn(['H*.E', '####', 'z...'], { ...NO_PUZZLE, maxturns: 10 });

describe('a drawn map', () => {
  test('gives the goal as it changes, scores the supply and the escape, and comes back as a file', async () => {
    const { red, discord } = await runningBot();
    const board = await red.start(ERRAND);
    expect(board.content).toContain('Collect 1 supply, then reach an exit.');
    await red.press(board, '➡️');
    expect(board.content).toContain('moved east and took a supply');
    await red.press(board, '➡️');
    expect(looks(board, '➡️', '⬇️', '⬅️').map(([style]) => style)).toEqual([GREEN, GREY, BLUE]);
    await red.press(board, '➡️');
    expect(board.content).toMatch(/\*\*Red\*\* won · 200 points/s);
    expect(board.content).not.toContain('Lasted');
    const ini = await red.press(await red.press(board, 'Turn by turn'), 'INI file');
    expect(readConfig(fileOf(discord, ini)).config.map).toEqual(ERRAND.map);

    const again = await red.press(board, 'Rematch');
    for (const arrow of ['⏺️', '➡️', '➡️', '➡️']) await red.press(again, arrow);
    expect(again.content).toContain('won · 190 points');
  });

  test('is lost by a human who stays inside, though another escapes', async () => {
    const { red, blue } = await runningBot();
    const board = await seated(red, drawn(['HE', '.H'], { maxturns: 3 }), [red, blue]);
    await red.press(board, '➡️');
    expect((await red.press(board, 'More')).content).toContain('You escaped, and have won');
    while (onMove(board, [blue])) await blue.press(board, '⏺️');
    expect(board.content).toMatch(/Humans win.*\*\*Red\*\* won.*\*\*Blue\*\* lost/s);
  });

  test('counts, and stays won, for somebody who escapes in one move and then leaves', async () => {
    const { red, blue } = await runningBot();
    const board = await seated(red, drawn(['HE', '.H'], { maxturns: 3 }), [red, blue]);
    await red.press(board, '➡️');
    await red.pressId(await red.press(board, 'More'), `1:${gameId(board)}:0:leave:`);
    while (onMove(board, [blue])) await blue.press(board, '⏺️');
    expect(board.content).toContain('**Red** won · 120 points');
    expect((await red.run('leaderboard')).content).toContain('1 played, 1 won');
  });

  test('is described in its lobby, keeps its players when sides are swapped, and has its faults told', async () => {
    const { red, blue, match } = await runningBot();
    const board = await red.start(drawn(['H*.E', 'h#*.', 'h#.Z'], { needed: 1, maxturns: 1 }));
    expect(board.content).toContain('Humans win by reaching an exit');
    await red.press(board, 'Join humans');
    await blue.press(board, 'Join zombies');
    await red.press(board, 'Start');
    while (onMove(board, [red, blue])) await onMove(board, [red, blue]).press(board, '⏺️');
    const again = await red.press(board, 'Swap sides');
    await red.press(again, 'Start');
    expect(match(gameId(again)).seats.map(({ side, agents }) => [side, agents])).toEqual([
      ['zombies', [0]],
      ['humans', [1]],
    ]);
    expect((await red.start('maxturns=5\n[map]\nrow1=H.?\nrow2=..z')).content).toMatch(/can’t start.*line 3/s);
  });

  test('can be played by its words alone', async () => {
    const { red } = await runningBot();
    const board = await red.start(drawn(['H#*#z', '.#.##', '...E.'], NO_PUZZLE), { text: true });
    expect(board.content).toMatch(
      /Supplies: 0 of 1\. Exits are shut.*supply is 4 steps away\. Shortest way: south\..*Safe: stay, south\./s,
    );
    while (onMove(board, [red])) {
      const [, way] = /The nearest \w+ is \d+ steps? away. Shortest way: ([\w-]+)/.exec(board.content);
      const name = way.replace(/(\w)\w+-?/g, '$1');
      await red.pressId(board, controls(board)[DIRECTIONS.findIndex((known) => known.name === name)].custom_id);
    }
    expect(board.content).toContain('Humans win on turn 6');
  });
});

describe('danger', () => {
  const STREET = ['....', '.H.z', '....'];

  test('is on the pad by colour and by mark, and the bite is explained', async () => {
    const { red } = await runningBot();
    const board = await red.start(drawn(STREET, NO_PUZZLE));
    expect(looks(board, '➡️', '⬅️')).toEqual([
      [RED, '✕'],
      [BLUE, ''],
    ]);
    await red.press(board, '➡️');
    expect(board.content).toContain('Red was bitten on turn 1: their move ended right beside a zombie.');
  });

  test('is never on the pad that all share, and is on the private pad of somebody who reads words', async () => {
    const { red, blue } = await runningBot();
    const board = await seated(red, drawn(['H.H.z'], { moves: 'atonce', order: 'random', bitten: 'keep' }), [
      red,
      blue,
    ]);
    expect(new Set(controls(board).map(({ style }) => style))).toEqual(new Set([GREY]));
    expect(labels(board)).not.toContain('✕');
    const panel = await blue.press(board, 'More');
    expect(labels(panel)).not.toContain('⏺️');
    await blue.press(panel, 'Text mode');
    expect(looks(panel, '➡️')).toEqual([[RED, '✕']]);
    for (let turn = 0; !panel.content.includes('bitten') && turn < 5; turn++) {
      await red.press(board, '⏺️');
      await blue.press(panel, '⏺️');
    }
    expect(panel.content).toMatch(/You were bitten on turn \d: .*You play on as a zombie/);
  });
});

test('a solo preset names no ids, ends at the bite, says so once, and is recorded as lost', async () => {
  const { red, match, discord } = await runningBot();
  for (let seed = 0; ; seed++) {
    const board = await red.run('start', { preset: 'survive', seed });
    const id = gameId(board);
    while (onMove(board, [red])) {
      expect(board.content).not.toMatch(/\b[zh][\dA-F]{2}\b|moved|stayed|\d zombies/i);
      await red.press(board, '⏺️');
    }
    const { ending, game, journal } = match(id);
    if (game.world.winner === 'humans') continue;
    expect([ending.reason, game.world.turn]).toEqual([game.world.winner ? 'won' : 'out', journal.bites[0].turn]);
    expect(board.content).toMatch(/^### Survive\n☣️ Red was bitten on turn \d+: [^\n]*\n💀 \*\*Red\*\* lost[^\n]*$/);
    expect((await red.run('history')).content).toContain('Red · lost');
    const csv = fileOf(discord, await red.press(await red.run('history'), 'Export CSV'));
    expect(parse(csv, { bom: true, columns: true })).toContainEqual(expect.objectContaining({ result: 'lost' }));
    expect((await red.press(board, 'Replay GIF')).attachments).toHaveLength(2);
    return;
  }
});
