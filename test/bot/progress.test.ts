import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { solve } from '../../src/analysis/solve.js';
import { smartAi } from '../../src/game/ai/smart.js';
import { Game } from '../../src/game/game.js';
import { boardKey } from '../../src/match/board-key.js';
import { bundledFile } from '../../src/match/modes/bundled.js';
import { HOME_SERVER } from '../../src/sandbox/state.js';
import { DAY, gameId, HOUR, runningBot } from '../support/bot.js';
import { CALM, labels, turnOf } from '../support/chat.js';
import { runSql } from '../support/database.js';
import { GAMES } from '../support/discord.js';
import { lose, pressMoves, win } from '../support/puzzles.js';

/** Puts a game that has just begun on a known board, since ranked games take no seed. */
function rig({ database, match }, id, wanted) {
  const { config } = match(id);
  for (let seed = 0; ; seed++) {
    const trial = Game.start({ ...config, seed });
    while (!trial.over) {
      for (const agent of trial.due()) trial.choose(agent, smartAi(trial.world, agent));
      trial.step();
    }
    if (!wanted(trial.world)) continue;
    const game = Game.start({ ...config, seed });
    runSql(database, 'UPDATE chapters SET snapshot = :snapshot, actions = :none WHERE game = :id', {
      none: Buffer.alloc(0),
      id,
      snapshot: game.snapshot(),
    });
    while (game.due().length === 0) game.step();
    if (game.world.actions === 0)
      return runSql(database, 'UPDATE games SET state = :state WHERE id = :id', { id, state: game.save() });
  }
}
/** What it scores to win Survive. */
const WIN = 100 + 10 * bundledFile('survive').config.maxturns;
const survives = (world) => world.playerCount('human') === 1;

async function play(table, player, board) {
  rig(table, gameId(board), survives);
  return table.playWell(player, board);
}

test('winning a campaign level opens the next, and progress is saved', async () => {
  const table = await runningBot();
  const { red, blue, restart } = table;
  expect((await red.run('campaign', { level: 2 })).content).toContain('locked');
  const won = await red.press(await red.run('campaign'), 'Play level 1');
  expect(won.content).toMatch(/Level 1\\: Closing time\n\*You are the diner/);
  await lose(table, red, won);
  expect((await red.run('campaign', { level: 2 })).content).toContain('locked');
  await red.press(won, 'Try again');
  await win(table, red, won);
  await restart();
  expect((await blue.press(won, 'Next level')).content).toContain('locked');
  expect((await red.press(won, 'Next level')).content).toMatch(/Level 2.*Red, your move/s);
  expect((await red.run('campaign')).content).toContain('1 of 24 won');
  const record = await red.run('leaderboard');
  await red.press(record, 'My record');
  expect(record.content).toContain('Campaign 300');
});

test('the daily puzzle is the same for a server and a day, and a missed day ends a streak', async () => {
  const table = await runningBot();
  const { red, blue, as, discord, match, wait } = table;
  const mine = await red.run('daily');
  const [id, theirs] = [gameId(mine), await blue.run('daily')];
  const [elsewhere] = discord.addServer('1200000000100000000');
  const positionOf = (board) => boardKey(match(gameId(board)).config);
  const position = positionOf(mine);
  expect([mine.onlyFor, positionOf(theirs)]).toEqual([red.id, position]);
  expect(positionOf(await as(red.person.user, elsewhere).run('daily'))).not.toBe(position);
  expect(gameId(await red.run('daily'))).toBe(id);

  await win(table, red, mine);
  expect((await red.run('leaderboard', { mode: 'daily' })).content).toMatch(/1\\\. \*\*Red[^\n]*\n-#/);
  expect(labels(await red.run('history', { game: id }))).not.toContain('INI file');

  await wait(12 * HOUR);
  expect(labels(await blue.run('history', { game: id }))).toContain('INI file');
  expect(table.match(gameId(theirs)).ending.reason).toBe('closed');
  expect((await red.run('leaderboard', { mode: 'daily' })).content).toContain('Nobody');
  const next = await red.run('daily');
  expect(positionOf(next)).not.toBe(position);
  await win(table, red, next);
  expect(next.content).toContain('2 days in a row');
  await wait(2 * DAY);
  const late = await red.run('daily');
  await win(table, red, late);
  expect(late.content).toContain('1 day in a row');
});

test('the leaderboard shares ranks on ties, leaves out chosen seeds, and exports names as text', async () => {
  const table = await runningBot();
  const { red, blue, gold, people, discord } = table;
  for (const player of [red, blue]) await win(table, player, await player.run('start', { difficulty: 'normal' }));
  await win(table, gold, await gold.run('start', { difficulty: 'easy' }));
  await play(table, people[3], await people[3].run('start', { preset: 'survive', seed: 1 }));
  await win(table, people[4], await people[4].run('start', { seed: 1 }));
  const standings = await blue.run('leaderboard', { mode: 'escape' });
  await blue.fill(standings, 'Set nickname', '=1+1, "é"');
  await gold.fill(await gold.run('leaderboard'), 'Set nickname', '007');
  await blue.press(standings, 'Escape', 'escape');
  expect(standings.content.split('\n').slice(1)).toEqual([
    `1\\. **=1+1, "é" · 300 points** 🥇`,
    `1\\. Red · 300 points 🥇`,
    `3\\. 007 · 150 points 🥉`,
    `-# =1+1, "é", in all modes: 1 played, 1 won, best score 300`,
  ]);
  expect((await blue.start(CALM)).content).toContain('=1+1, "é", your move');

  const csv = Buffer.from(
    discord.state.file((await red.press(await red.run('history'), 'Export CSV')).attachments[0].id),
  );
  expect(csv.toString().startsWith('\ufeff"nickname","score","mode","date","result"')).toBe(true);
  const rows = parse(csv, { bom: true, columns: true });
  expect(rows).toContainEqual(
    expect.objectContaining({
      nickname: `'=1+1, "é"`,
      score: '300',
      mode: expect.stringContaining('preset:escape'),
      date: '2026-03-10 12:00:00',
      result: 'won',
    }),
  );
  expect(rows).toContainEqual(expect.objectContaining({ nickname: "'007", ranked: 'yes' }));
  expect(rows).toContainEqual(expect.objectContaining({ nickname: 'Mint', score: String(WIN), ranked: 'no' }));
});

test('boards follow the server’s language, and private replies the user’s', async () => {
  const { red, blue, as, discord, playWell } = await runningBot();
  discord.state.servers.get(HOME_SERVER).locale = 'pt-BR';
  const speaker = as({ ...red.person.user, locale: 'pt-BR' });
  const board = await speaker.run('start', { preset: 'survive', seed: 2 });
  expect(board.content).toMatch(/Sobreviver.*Turno 1 de .*é a sua vez/s);
  expect(board.attachments[0].description).toMatch(/tabuleiro/i);
  expect((await blue.press(board, '⬆️')).content).toContain('You are not playing');
  expect((await speaker.start('xdim=1')).content).toContain('Falta ydim');
  await playWell(speaker, board);
  expect(board.content).toMatch(/\*\*Red\*\* (venceu|perdeu)/);
  for (const command of ['help', 'history', 'leaderboard', 'campaign', 'daily', 'settings', 'forget']) {
    const [theirs, ours] = [await speaker.run(command), await red.run(command)];
    if (command !== 'daily') expect(theirs.content).not.toBe(ours.content);
  }
  expect((await speaker.run('start', { preset: 'party' })).content).toContain('Escolha um lado');
  expect(discord.state.commands[0].options[0].name_localizations).toMatchObject({ 'pt-BR': 'jogar' });
});

test('moderators choose the bot’s channels and language', async () => {
  const { red, blue, as } = await runningBot();
  expect((await blue.run('settings')).components).toEqual([]);
  const settings = await red.run('settings');
  await red.press(settings, 'Any channel', GAMES);
  await red.press(settings, 'own language', 'pt');
  expect(await blue.run('start')).toMatchObject({ onlyFor: blue.id, content: expect.stringContaining(`<#${GAMES}>`) });
  expect((await as(blue.person.user, GAMES).start(CALM)).content).toContain('Turno 1');
  await red.press(settings, 'Any channel');
  expect(turnOf(await blue.start(CALM))).toBe(1);
});

test('a private board follows its game in whichever channel a copy is pressed, even after a fault', async () => {
  const { red, as, discord, match, wait } = await runningBot();
  const movesOn = ({ content }) => Number(/\*\*(\d+) moves?\*\*/.exec(content)?.[1]);
  const elsewhere = as(red.person.user, GAMES);
  const [first, second] = [await red.run('daily'), await elsewhere.run('daily')];
  const { moves } = solve({ config: match(gameId(first)).config });
  await pressMoves(elsewhere, second, [moves[0]]);
  await pressMoves(red, first, [moves[0]]);
  expect([first, second].map(movesOn)).toEqual([1, 1]);
  await wait(HOUR);
  discord.faults.plan(/callback/, { kind: 'drop' }, 3);
  await pressMoves(red, first, [moves[1]]);
  await wait(10_000);
  expect([movesOn(first), red.shared.filter(movesOn)]).toEqual([2, []]);
});
