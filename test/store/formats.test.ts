import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { savedText } from '../../src/cli/terminal/saved-game.js';
import { replayTurn } from '../../src/game/history.js';
import { createGame, Recorder, textBoard } from '../../src/index.js';
import { migrationFiles } from '../../src/store/migrations.js';
import { backUp } from '../../src/store/sqlite/maintenance.js';
import { DAY, gameId, runningBot, SECOND } from '../support/bot.js';
import { CALM, duel, stayPut, turnOf } from '../support/chat.js';
import { inRepo, zombies } from '../support/cli.js';
import { ON_POSTGRES } from '../support/database.js';
import { GAMES, scratchFolder } from '../support/discord.js';
import { CLASSIC, drawn } from '../support/games.js';
import { pressMoves, publish, win } from '../support/puzzles.js';

// Each released format has a fixture: a database, the messages that were posted, and a terminal save.
const fixture = (name) => inRepo(`test/fixtures/formats/${name}`);
const today = migrationFiles().length;

test.runIf(process.env.WRITE_FIXTURE && !ON_POSTGRES && !existsSync(fixture(`${today}.db`)))(
  'writes the fixture of a new format',
  async () => {
    const table = await runningBot();
    const { red, blue, gold, file, match, wait } = table;
    const pair = { ...CALM, nhumans: 2, nhplayers: 2, moves: 'atonce', turntime: 86_400 };
    const rivals = table.people.slice(3, 5);
    await stayPut(await duel(...rivals), rivals, 6);
    await rivals[0].press(await rivals[0].run('stop'), 'Resign');
    const boards = {
      finished: await red.start({ seed: 1, title: 'Finished' }),
      solo: await red.run('start', { preset: 'survive', seed: 1 }),
      lobby: await red.start(pair),
      picking: await red.start(pair),
      automatic: await red.start({ ...CALM, nhumans: 40, nhplayers: 0 }),
      daily: await blue.run('daily'),
      map: await blue.start(drawn(['H*.E', '.###', '.#.z'], { humanai: 'smart' })),
      pieces: await gold.run('campaign', { level: 31 }),
      puzzle: await gold.run('campaign', { level: 1 }),
    };
    await pressMoves(gold, boards.pieces, ['e', 's']);
    await pressMoves(gold, boards.puzzle, ['stay', 'stay']);
    for (const button of ['Undo', 'Hint']) await gold.press(boards.puzzle, button);
    await publish(red);
    const standings = red.shared.findLast(({ content }) => content.includes('🧩'));
    await win(table, blue, await blue.press(standings, 'Play'));
    boards.attempt = await gold.press(standings, 'Play');
    while (boards.finished.content.includes('your move')) await red.press(boards.finished, '↗️');
    await red.press(boards.finished, 'Skip');
    await red.press(boards.solo, '⏺️');
    await blue.press(boards.map, '➡️');
    for (const person of [red, blue]) await person.press(boards.picking, 'Join humans');
    await red.press(boards.picking, 'Start');
    await red.press(boards.picking, '⬆️');
    for (let turn = 0; turn < 30; turn++) await wait(2 * SECOND);
    await blue.fill(await blue.run('leaderboard'), 'Set nickname', 'Navy');
    await red.fill(await red.run('settings'), 'Time zone', 'Lisbon');
    for (const page of ['Daily puzzle', 'Weekly crowd']) {
      const settings = await red.run('settings');
      await red.press(settings, page);
      await red.press(settings, 'channel', GAMES);
    }
    const positions = Object.fromEntries(
      Object.values(boards)
        .map(gameId)
        .flatMap((id) => (match(id).game ? [[id, textBoard(match(id).game.world)]] : [])),
    );
    backUp(file, fixture(`${today}.db`));
    writeFileSync(fixture(`${today}.json`), JSON.stringify({ boards, standings, positions }, null, 1));
    const game = createGame({ ...CLASSIC, seed: 1 });
    const recorder = new Recorder(game);
    for (let action = 0; action < 50; action++) recorder.step();
    writeFileSync(fixture(`${today}.save`), savedText({ game, chapters: recorder.chapters() }));
    expect(Object.keys(positions)).toHaveLength(9);
  },
);

const formats = readdirSync(fixture(''))
  .filter((name) => name.endsWith('.db'))
  .map((name) => Number.parseInt(name, 10));

test('every format has a fixture', () => {
  expect(readdirSync(fixture('')).filter((name) => name.endsWith('.db'))).toHaveLength(today);
});

async function opened(format) {
  const saved = JSON.parse(readFileSync(fixture(`${format}.json`), 'utf8'));
  const file = join(scratchFolder(), 'old.db');
  copyFileSync(fixture(`${format}.db`), file);
  const posted = [...Object.values(saved.boards), saved.standings].filter(Boolean);
  return { ...saved, ...(await runningBot({ file, posted })) };
}

test.each(formats.filter((format) => format > 1))(
  'format %i keeps a puzzle’s moves and help, and a challenge’s tries',
  async (format) => {
    const table = await opened(format);
    const { boards, standings, gold } = table;
    expect(table.match(gameId(boards.puzzle))).toMatchObject({ helped: true, journal: { moves: ['stay'] } });
    await gold.press(boards.puzzle, 'Undo');
    await win(table, gold, boards.puzzle);
    expect(boards.puzzle.content).toContain('won in 4 moves');
    await win(table, gold, boards.attempt);
    for (const name of ['Navy', 'Gold']) expect(standings.content).toContain(`${name} · 8 moves, on try 1`);
  },
);

test.each(formats.filter((format) => format > 1))('format %i keeps a schedule and a rating', async (format) => {
  const { red, as, wait } = await opened(format);
  expect((await red.run('leaderboard', { mode: 'rating' })).content).toMatch(/1\\\. Plum · 1\d+ \(provisional\)/);
  expect((await red.run('settings')).content).toMatch(/Lisbon.*next weekly crowd/s);
  await wait(DAY);
  expect(as(red.person.user, GAMES).shared.map(({ content }) => content)).toEqual([expect.stringContaining('🧩')]);
});

test.each(formats)('format %i opens whole, and its games go on from their old buttons', async (format) => {
  const { boards, positions, red, blue, match, running, wait } = await opened(format);
  for (const [id, position] of Object.entries(positions)) {
    const { config, game } = match(id);
    const replayed = replayTurn(config, await running.store.history.chapter(id, game.world.turn), game.world.turn);
    expect([textBoard(game.world), textBoard(replayed.world)]).toEqual([position, position]);
  }

  await red.press(boards.solo, '⏺️');
  const daily = gameId(boards.daily);
  await blue.press(boards.daily, '⏺️');
  expect(match(daily).seats[0].moves).toBe(1);
  expect(boards.daily.content).toMatch(format > 1 ? /\b1 move\b|bitten on turn 1/ : /Turn 2/);
  await blue.press(boards.picking, '⬇️');
  await blue.press(boards.lobby, 'Join humans');
  await wait(70 * SECOND);
  expect([boards.solo, boards.picking, boards.automatic].map(turnOf)).toEqual([3, 2, 31]);
  const { config, id } = match(gameId(boards.picking));
  const { actions } = replayTurn(config, await running.store.history.chapter(id, 1), 1);
  expect([0, 1].map((own) => actions.find(({ agent }) => agent.id === own).dy)).toEqual([-1, 1]);
  for (const arrow of format > 1 ? ['➡️', '➡️'] : []) await blue.press(boards.map, arrow);
  if (format > 1) expect(boards.map.content).toContain('**Navy** won · 400 points');
  expect(boards.lobby.content).toContain('Navy');
  expect((await red.press(boards.finished, 'Turn by turn')).content).toMatch(/Finished.*Zombies win/s);
  expect((await zombies(['resume', fixture(`${format}.save`), '--gif', 'old.gif'])).stdout).toMatch(
    /^Turn 2 of 1000.*Zombies win/s,
  );
});
