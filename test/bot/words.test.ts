import { describe, expect, test } from 'vitest';
import { gameId, HOUR, runningBot, SECOND } from '../support/bot.js';
import { CALM, control, controls, iniFile, labels, PAIR, seated, turnOf, WATCHED } from '../support/chat.js';
import { GAMES } from '../support/discord.js';
import { win } from '../support/puzzles.js';

const OVER = { ...CALM, maxturns: 0 };
const called = (table, player, name) => table.as({ ...player.person.user, name });

describe('a name', () => {
  test('that runs from right to left is isolated wherever it is written, and so is such a title', async () => {
    const table = await runningBot();
    const player = called(table, table.red, 'سلمى');
    const board = await player.start({ ...CALM, title: 'שלום' });
    const history = await player.run('history');
    const { label, description } = controls(history)[0].options[0];
    const texts = [board.content, history.content, label, description, (await player.run('leaderboard')).content];
    expect(
      texts.map((text) => [/\u2068/.test(text), /[\u0590-\u06ff]/.test(text.replace(/\u2068.*?\u2069/g, ''))]),
    ).toEqual(Array(5).fill([true, false]));
  });

  test.each([
    ['\u3164', 'show as nothing'],
    ['\u200b', 'show as nothing'],
    ['R\u0435d', 'has that name already'],
    ['r\u200bÉd', 'has that name already'],
  ])('%j is refused as a nickname', async (nickname, reason) => {
    const { red, blue } = await runningBot();
    await red.start(OVER);
    expect((await blue.fill(await blue.run('leaderboard'), 'Set nickname', nickname)).content).toContain(reason);
    expect((await blue.start(CALM)).content).toContain('Blue, your move');
  });

  test('that somebody else has on Discord is told apart', async () => {
    const table = await runningBot();
    await table.red.start(OVER);
    expect((await called(table, table.blue, 'Red').start(CALM)).content).toContain('Red \\#0002, your move');
  });

  test('is the current one in history, on old boards’ next edit and in the CSV', async () => {
    const table = await runningBot();
    const { red, blue, discord } = table;
    await red.fill(await red.run('leaderboard'), 'Set nickname', 'Scarlet');
    await red.start(OVER);
    const open = await red.start(CALM);
    await red.fill(await red.run('leaderboard'), 'Set nickname', '');
    await called(table, red, 'Ruby').run('help');
    const history = await blue.run('history');
    const [csv] = (await blue.press(history, 'Export CSV')).attachments;
    await blue.press(open, '⬆️');
    for (const text of [history.content, open.content, Buffer.from(discord.state.file(csv.id)).toString()])
      expect([text.includes('Ruby'), /Scarlet|Red/.test(text)]).toEqual([true, false]);
  });

  test('that the picture can’t tell apart has its label in the list of players', async () => {
    const table = await runningBot();
    const people = ['李雷', 'Alexander', 'Alexandra', 'Mint'].map((name, index) =>
      called(table, table.people[index], name),
    );
    const board = await seated(people[0], { ...CALM, nhumans: 4, nhplayers: 4, moves: 'atonce' }, people);
    expect(board.content).toContain('⏳ 🟡 李雷 (H00) · ⏳ 🟦 Alexander (H01) · ⏳ 🟣 Alexandra (H02) · ⏳ ⬜ Mint\n');
  });
});

test.each(['discord.gg/abc', 'discord.com/invite/abc', 'www.example.com'])(
  '%s in a title is no link',
  async (title) => {
    const { red } = await runningBot();
    const [heading] = (await red.start({ ...CALM, title })).content.split('\n');
    expect([heading.includes(title), heading.replaceAll('\u200b', '')]).toEqual([false, `### ${title}`]);
  },
);

test('a Portuguese reader finds no English in a campaign game’s history', async () => {
  const table = await runningBot();
  const { red, as, discord } = table;
  const board = await red.run('campaign', { level: 1 });
  const fresh = gameId(board);
  await win(table, red, board);
  const reader = as({ ...red.person.user, locale: 'pt-BR' });
  const page = await reader.run('history', { game: fresh });
  const ini = await reader.press(page, 'Arquivo INI');
  const seen = [page, ini, await reader.press(page, 'Replay'), await reader.run('history')];
  const text =
    JSON.stringify(seen.map(({ content, attachments }) => [content, attachments.map((one) => one.description)])) +
    seen
      .flatMap(controls)
      .flatMap(({ label, options = [] }) => [label, ...options.map((one) => one.label + one.description)]) +
    Buffer.from(discord.state.file(ini.attachments[0].id));
  expect(page.content).toContain(`Nível 1\\: Hora de fechar`);
  expect(text).not.toMatch(/Night|Closing|Level|\bTurn\b|\bwins?\b|\bwon\b|\blost\b|points|\bGame\b|infected|moved/);
});

describe('the panel', () => {
  test('says that its player was infected, or that an arrow was stale', async () => {
    const { red } = await runningBot();
    const board = await red.start({
      xdim: 9,
      ydim: 9,
      nzombies: 2,
      nhumans: 12,
      bitten: 'keep',
      safestart: 2,
      seed: 1,
    });
    const panel = await red.press(board, 'More');
    const { custom_id: old } = control(board, '⬆️');
    while (!board.content.includes('was bitten')) await red.press(board, '⏺️');
    expect(panel.content).toMatch(/You were bitten on turn \d+: .*You play on/);
    await red.pressId(panel, old.replace(':move:', ':panelMove:'));
    expect(panel.content.split('\n').at(-1)).toContain('has moved on');
  });

  test.each(['whole', 'more'])('%s stays on the present turn when the board’s own pad is pressed', async (name) => {
    const { red } = await runningBot();
    const board = await red.start({ ...CALM, xdim: 20 });
    const picture = await red.pressId(board, `1:${gameId(board)}:0:${name}:`);
    await red.press(board, '⬆️');
    expect(picture.attachments).toMatchObject([{ filename: 'turn-1.png' }]);
  });
});

test('a double tap is acknowledged in silence', async () => {
  const { red } = await runningBot();
  const board = await red.start(CALM);
  const { custom_id: id } = control(board, '⬆️');
  for (let tap = 0; tap < 2; tap++) await red.pressId(board, id);
  expect(red.person.sees().map(turnOf)).toEqual([2]);
});

test('one player who moves at once gets the close-up and words of any solo game', async () => {
  const { red } = await runningBot();
  const board = await red.start({ ...CALM, xdim: 60, ydim: 60, moves: 'atonce' });
  expect([board.content.includes('Red, your move'), board.attachments[0].description.includes('to move')]).toEqual([
    true,
    true,
  ]);
});

test('a start or a seat that can’t be had names the cause', async () => {
  const { red, blue, gold } = await runningBot();
  expect((await red.start(CALM, { side: 'zombies' })).content).toContain('no agents in this file');
  expect((await red.run('campaign', { level: 99 })).content).toContain('no such level');
  expect((await red.run('start', { seed: 1e20 })).content).toContain('`seed` is too large');
  const lobby = await red.run('start', { preset: 'duel', side: 'zombies' });
  await blue.press(lobby, 'Join humans');
  expect((await gold.press(lobby, 'Join humans')).content).toContain('Every seat is taken');
});

test('an automatic game follows text mode and its pace', async () => {
  const { red, wait } = await runningBot();
  const board = await red.start(WATCHED, { pace: 'hourly' });
  await red.press(await red.press(board, 'More'), 'Text mode');
  await wait(HOUR - SECOND);
  expect([board.attachments, turnOf(board)]).toEqual([[], 0]);
  await wait(SECOND);
  expect(turnOf(board)).toBe(1);
});

test('the errors that are shown and those that are left out add up', async () => {
  const { red } = await runningBot();
  const { content } = await red.start(`${iniFile(CALM).data}${'xdim=x\n'.repeat(149)}`);
  expect(content.match(/^- /gm).length + Number(/(\d+) more$/.exec(content)[1])).toBe(149);
});

test('history keeps its filter and page, and gives one total of turns', async () => {
  const { red, blue, wait } = await runningBot();
  const first = await red.start({ ...CALM, maxturns: 15 });
  for (let move = 0; move < 3; move++) await red.press(first, '⬆️');
  for (let game = 0; game < 8; game++) {
    await wait(SECOND);
    await red.start(OVER);
  }
  const page = await blue.run('history', { player: red.id });
  await blue.press(page, 'Older');
  await blue.press(page, 'Choose', gameId(first));
  expect(page.content.match(/Turn \d+ of \d+/g)).toEqual(['Turn 3 of 15', 'Turn 4 of 15']);
  await blue.press(page, '◀️');
  await blue.fill(page, 'Go to turn', '1');
  await blue.press(page, 'All games');
  expect(page.content).toContain('Games of Red, page 2');
});

test('where channels are limited, private views work, and an open lobby does not start', async () => {
  const { red, blue } = await runningBot();
  const lobby = await blue.start(PAIR);
  await red.press(await red.run('settings'), 'Any channel', GAMES);
  expect((await blue.run('history')).content).toContain('In the lobby');
  expect((await blue.press(lobby, 'Start')).content).toContain(`<#${GAMES}>`);
  expect(labels(lobby)).toContain('Start');
});
