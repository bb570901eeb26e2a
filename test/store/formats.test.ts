import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { savedText } from '../../src/cli/terminal/saved-game.js';
import { replayTurn } from '../../src/game/history.js';
import { createGame, Recorder, textBoard } from '../../src/index.js';
import { backUp } from '../../src/store/sqlite/maintenance.js';
import { migrationFiles } from '../../src/store/sqlite/migrate.js';
import { gameId, runningBot, SECOND } from '../support/bot.js';
import { CALM, turnOf } from '../support/chat.js';
import { inRepo, zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';
import { CLASSIC, drawn } from '../support/games.js';

// Each released format has a fixture: a database, the messages that were posted, and a terminal save.
const fixture = (name) => inRepo(`test/fixtures/formats/${name}`);
const today = migrationFiles().length;

test.runIf(process.env.WRITE_FIXTURE && !existsSync(fixture(`${today}.db`)))(
  'writes the fixture of a new format',
  async () => {
    const { red, blue, file, match, wait } = await runningBot();
    const pair = { ...CALM, nhumans: 2, nhplayers: 2, moves: 'atonce', turntime: 86_400 };
    const boards = {
      finished: await red.start({ seed: 1, title: 'Finished' }),
      solo: await red.run('start', { seed: 1 }),
      lobby: await red.start(pair),
      picking: await red.start(pair),
      automatic: await red.start({ ...CALM, nhumans: 40, nhplayers: 0 }),
      daily: await blue.run('daily'),
      map: await blue.start(drawn(['H*.E', '.###', '.#.z'])),
    };
    while (boards.finished.content.includes('your move')) await red.press(boards.finished, '↗️');
    await red.press(boards.finished, 'Skip');
    await red.press(boards.solo, '⏺️');
    await blue.press(boards.map, '➡️');
    for (const person of [red, blue]) await person.press(boards.picking, 'Join humans');
    await red.press(boards.picking, 'Start');
    await red.press(boards.picking, '⬆️');
    for (let turn = 0; turn < 30; turn++) await wait(2 * SECOND);
    await blue.fill(await blue.run('leaderboard'), 'Set nickname', 'Navy');
    const positions = Object.fromEntries(
      Object.values(boards)
        .map(gameId)
        .flatMap((id) => (match(id).game ? [[id, textBoard(match(id).game.world)]] : [])),
    );
    backUp(file, fixture(`${today}.db`));
    writeFileSync(fixture(`${today}.json`), JSON.stringify({ boards, positions }, null, 1));
    const game = createGame({ ...CLASSIC, seed: 1 });
    const recorder = new Recorder(game);
    for (let action = 0; action < 50; action++) recorder.step();
    writeFileSync(fixture(`${today}.save`), savedText({ game, chapters: recorder.chapters() }));
    expect(Object.keys(positions)).toHaveLength(6);
  },
);

const formats = readdirSync(fixture(''))
  .filter((name) => name.endsWith('.db'))
  .map((name) => Number.parseInt(name, 10));

test('every format has a fixture', () => {
  expect(readdirSync(fixture('')).filter((name) => name.endsWith('.db'))).toHaveLength(today);
});

test.each(formats)('format %i opens whole, and its games go on from their old buttons', async (format) => {
  const { boards, positions } = JSON.parse(readFileSync(fixture(`${format}.json`), 'utf8'));
  const file = join(scratchFolder(), 'old.db');
  copyFileSync(fixture(`${format}.db`), file);
  const { red, blue, match, running, wait } = await runningBot({ file, posted: Object.values(boards) });
  for (const [id, position] of Object.entries(positions)) {
    const { config, game } = match(id);
    const replayed = replayTurn(config, await running.store.history.chapter(id, game.world.turn), game.world.turn);
    expect([textBoard(game.world), textBoard(replayed.world)]).toEqual([position, position]);
  }

  await red.press(boards.solo, '⏺️');
  await blue.press(boards.daily, '⏺️');
  await blue.press(boards.picking, '⬇️');
  await blue.press(boards.lobby, 'Join humans');
  await wait(70 * SECOND);
  expect([boards.solo, boards.daily, boards.picking, boards.automatic].map(turnOf)).toEqual([3, 2, 2, 31]);
  expect(boards.picking.content).toMatch(/Red \(H00\) moved north/);
  for (const arrow of format > 1 ? ['➡️', '➡️'] : []) await blue.press(boards.map, arrow);
  if (format > 1) expect(boards.map.content).toContain('**Navy** won · 400 points');
  expect(boards.lobby.content).toContain('Navy');
  expect((await red.press(boards.finished, 'Turn by turn')).content).toMatch(/Finished.*Zombies win/s);
  expect((await zombies(['resume', fixture(`${format}.save`), '--gif', 'old.gif'])).stdout).toMatch(
    /^Turn 2 of 1000.*Zombies win/s,
  );
});
