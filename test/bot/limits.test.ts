import { expect, onTestFinished, test, vi } from 'vitest';
import { populationOfGame } from '../../src/analysis/population.js';
import { writeConfig } from '../../src/game/config/write.js';
import { drawnPuzzle, playMoves } from '../../src/game/puzzle.js';
import { Jobs } from '../../src/jobs/jobs.js';
import { drawBoard } from '../../src/render/board/picture.js';
import { drawChart } from '../../src/render/endings/chart.js';
import { Scene } from '../../src/render/scene/scene.js';
import { catalogueFor } from '../../src/text/index.js';
import { gameId, MINUTE, runningBot } from '../support/bot.js';
import { CALM, control, iniFile, turnOf } from '../support/chat.js';
import { eventually } from '../support/discord.js';
import { countRounds } from '../support/rounds.js';

function watchDraws() {
  const draws = vi.spyOn(Jobs.prototype, 'draw');
  onTestFinished(() => draws.mockRestore());
  return draws;
}

const OVER = { ...CALM, maxturns: 0 };

test('the largest file, grid and crowd are played, and larger ones are refused by name', async () => {
  const { red } = await runningBot();
  const padded = (bytes) => `${iniFile(CALM).data}`.padEnd(bytes, '; padding\n');
  expect(turnOf(await red.start(padded(128 * 1024)))).toBe(1);
  expect((await red.start(padded(128 * 1024 + 1))).content).toContain('limit is 128 KB');
  const board = await red.start({ xdim: 512, ydim: 512, nzombies: 100, nhumans: 11_900, safestart: 9 });
  await red.press(board, '⬆️');
  expect(turnOf(board)).toBe(2);
  expect((await red.start({ xdim: 1e9, ydim: 1e9 })).content).toContain('limit is 262,144');
  expect((await red.start({ xdim: 512, ydim: 512, nhumans: 200_000 })).content).toContain('limit is 12,000');
});

test('a large game’s private pictures are the same from a thread as on the event loop', async () => {
  const { red, discord, match } = await runningBot();
  const board = await red.start({ ...CALM, xdim: 70, ydim: 70 });
  await red.press(board, '⬆️');
  const pictureIn = ({ attachments: [{ id }] }) => Buffer.from(discord.state.file(id));
  const { config, game } = match(gameId(board));
  const t = catalogueFor('en');
  const subject = { config, world: game.world, t, title: 'Zombies vs Humans', names: new Map([[0, 'Red']]) };
  const draws = watchDraws();
  const whole = await red.press(board, 'More');
  expect(pictureIn(whole).equals(drawBoard({ ...subject, labels: false, acting: [0], centre: 0 }))).toBe(true);
  const past = await red.run('history', { game: gameId(board) });
  expect(
    pictureIn(past).equals(
      drawBoard({ ...subject, labels: false, headline: t.game.turnOf({ turn: 1, last: config.maxturns }) }),
    ),
  ).toBe(true);
  const [, chart] = (await red.pressId(board, `1:${gameId(board)}:0:replay:`)).attachments;
  const panel = { title: subject.title, caption: t.picture.oneGame, population: populationOfGame(config, game.world) };
  expect(pictureIn({ attachments: [chart] }).equals(drawChart(config, [panel], t))).toBe(true);
  expect(draws.mock.calls.map(([, { user }]) => user)).toEqual(Array(3).fill(red.person.user.id));
});

test('a long puzzle’s review is drawn on a thread, as it stood before the move that lost', async () => {
  const { red } = await runningBot();
  // The exit is one step away, so only the last wait loses.
  const board = await red.start(writeConfig(drawnPuzzle(['HE#z'], 52)));
  for (let move = 0; move < 52; move++) await red.press(board, '⏺️');
  const draws = watchDraws();
  expect((await red.press(board, 'Review')).content).toContain('lost on move 52');
  expect(draws.mock.calls.map(([picture]) => picture)).toMatchObject([
    {
      state: { moves: Array(51).fill('stay') },
      arrows: [
        { move: 'stay', kind: 'bad' },
        { move: 'e', kind: 'good' },
      ],
    },
  ]);
});

test('a large puzzle’s review is drawn on a thread', async () => {
  const { red, discord, match } = await runningBot();
  const map = ['', '.Hz', ...Array(68).fill('')].map((line) => line.padEnd(70, '.'));
  const board = await red.start(writeConfig(drawnPuzzle(map, 1)));
  await red.press(board, '⏺️');
  const draws = watchDraws();
  const review = await red.press(board, 'Review');
  const pictures = draws.mock.calls.map(([picture]) => picture).filter(({ state }) => 'moves' in state);
  expect(pictures.map(({ state }) => state.moves)).toEqual([[]]);
  const { world } = playMoves(match(gameId(board)).config, []).game;
  const expected = drawBoard({ ...pictures[0], world, t: catalogueFor('en') });
  expect(expected.equals(discord.state.file(review.attachments[0].id))).toBe(true);
});

test('boards that are pressed together are drawn in separate rounds of the event loop, or on threads', async () => {
  const { red } = await runningBot();
  const boards = [];
  for (let seed = 0; seed < 3; seed++) boards.push(await red.start({ ...CALM, seed }));
  const round = countRounds();
  const rounds = [];
  const { frame } = Scene.prototype;
  const frames = vi.spyOn(Scene.prototype, 'frame').mockImplementation(function (...options) {
    rounds.push(round());
    return frame.apply(this, options);
  });
  onTestFinished(() => frames.mockRestore());
  await Promise.all(boards.map((board) => red.press(board, '⬆️')));
  expect(boards.map(turnOf)).toEqual([2, 2, 2]);
  expect(new Set(rounds).size).toBe(rounds.length);
  expect([rounds.length > 0, boards.map(({ attachments }) => attachments.length)]).toEqual([true, [1, 1, 1]]);
});

test('a picture that is still being drawn never replaces a panel that was pressed since', async () => {
  const { red, settle } = await runningBot();
  const board = await red.start({ ...CALM, xdim: 70, ydim: 70 });
  const panel = await red.press(board, 'More');
  const { draw } = Jobs.prototype;
  let release = null;
  watchDraws().mockImplementation(async function (picture, ticket) {
    if (!picture.zoom)
      await new Promise((resolve) => {
        release = resolve;
      });
    return draw.call(this, picture, ticket);
  });
  await red.person.press(board, control(board, '⬆️').custom_id);
  await eventually(() => expect(release).not.toBeNull());
  await red.person.press(panel, control(panel, 'Text mode').custom_id);
  await eventually(() => expect(panel.attachments).toEqual([]));
  release();
  await settle();
  expect(panel.attachments).toEqual([]);
});

test('a game ends at the limit on stored actions, and presses in others are answered meanwhile', async () => {
  const { red, blue, match, settle } = await runningBot({ env: { ZOMBIES_MAX_ACTIONS: '1000000' } });
  const small = await blue.start(CALM);
  const huge = await red.start({ xdim: 256, ydim: 256, nzombies: 0, nhumans: 10_000, nhplayers: 0, maxturns: 1e15 });
  const id = gameId(huge);
  await red.person.press(huge, `1:${id}:0:control:skip`);
  await blue.person.press(small, `1:${gameId(small)}:0:move:n`);
  expect([turnOf(small), match(id).ending]).toEqual([2, undefined]);
  await settle();
  expect([match(id).game.world.turn, huge.content]).toEqual([100, expect.stringContaining('limit on stored actions')]);
  expect((await red.press(huge, 'Replay GIF')).content).toContain('Showing 40 of 100 turns');
});

test('open games and starts are capped for a person and for a server', async () => {
  const env = {
    ZOMBIES_OPEN_GAMES_PER_PERSON: '2',
    ZOMBIES_OPEN_GAMES_PER_SERVER: '1',
    ZOMBIES_STARTS_PER_PERSON: '3',
    ZOMBIES_STARTS_PER_SERVER: '5',
  };
  const { red, blue, gold, wait, settle } = await runningBot({ env });
  const burst = await Promise.all(Array.from({ length: 30 }, () => red.person.command('zombies start')));
  await settle();
  // A slow refusal follows a loading message.
  expect(burst.filter(({ replies }) => replies.at(-1).content.includes('2 open games for one person'))).toHaveLength(
    28,
  );
  const board = await blue.start({ ...CALM, turntime: 600 });
  expect((await gold.start(CALM)).content).toContain('1 open game for this server');
  await blue.run('stop', { game: gameId(board) });
  await red.run('stop', { game: gameId(red.shared[0]) });
  await red.start(OVER);
  expect((await red.start(OVER)).content).toContain('3 starts a minute for one person');
  await gold.start(OVER);
  expect((await gold.start(OVER)).content).toContain('5 starts a minute for this server');
  await wait(MINUTE);
  expect((await red.start(OVER)).onlyFor).toBeUndefined();
});

test('GIFs are capped, and a GIF fits the upload limit', async () => {
  const { red, discord } = await runningBot({ env: { ZOMBIES_EXPORTS_PER_PERSON: '1' } });
  const board = await red.start({ nhplayers: 0, seed: 1 });
  await red.press(board, 'Skip');
  discord.messages.fileLimit = 50_000;
  expect(await red.press(board, 'Replay GIF')).toMatchObject({
    content: expect.stringContaining('Showing'),
    attachments: [{}, {}],
  });
  expect((await red.press(board, 'Replay GIF')).content).toContain('a minute for one person');
});

test('a full table of long names fits every message', async () => {
  const { red, as, match, wait } = await runningBot();
  const crowd = Array.from({ length: 25 }, (_, index) =>
    as({ id: `${1_350_000_000_000_000_100n + BigInt(index)}`, name: `${index}`.padEnd(32, '*') }),
  );
  const board = await red.start({
    xdim: 9,
    ydim: 9,
    nzombies: 6,
    nhumans: 30,
    nhplayers: 30,
    maxturns: 4,
    moves: 'atonce',
    bitten: 'keep',
    turntime: 3600,
    title: '*'.repeat(99),
    seed: 1,
  });
  for (const person of crowd) await person.press(board, 'Join humans');
  await red.press(board, 'Start');
  expect(match(gameId(board)).seats).toHaveLength(24);
  const seen = [];
  for (let turn = 0; turn < 3; turn++) {
    await wait(MINUTE);
    seen.push(...red.shared.map(({ content }) => content));
    await wait(59 * MINUTE);
  }
  if (!match(gameId(board)).ending) await red.press(board, 'Skip');
  seen.push(board.content, (await red.press(board, 'Turn by turn')).content);
  expect(seen.filter((content) => content.endsWith('…'))).toEqual([]);
});
