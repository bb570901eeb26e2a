import { describe, expect, test } from 'vitest';
import { DAY, gameId, HOUR, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { CALM, control, controls, labels, onMove, PAIR, seated, turnOf } from '../support/chat.js';

const pings = (person) => person.shared.filter(({ notified }) => notified.length > 0);

describe('a lobby', () => {
  test('deals each side’s agents, and leaves the settings and the start to the host', async () => {
    const { red, blue, gold, people, match } = await runningBot();
    const board = await red.start({ ...CALM, nzombies: 2, nhumans: 5, nzplayers: 1, nhplayers: 4 });
    expect(labels(board).slice(0, 4)).toEqual(['Join humans', 'Join zombies', 'Start', 'Leave']);
    await blue.press(board, 'Join zombies');
    expect((await gold.press(board, 'Join zombies')).content).toContain('full');
    for (const person of [blue, gold, people[3]]) await person.press(board, 'Join humans');
    await people[3].press(board, 'Leave');
    expect((await blue.press(board, 'Start')).content).toContain('Only the host');
    await red.press(board, 'No time limit', '300');
    await red.press(board, 'empty side', 'ai');
    await red.press(board, 'Start');
    const { seats, config } = match(gameId(board));
    expect(seats.map(({ person, agents }) => [person.name, agents])).toEqual([
      ['Blue', [2, 5]],
      ['Gold', [3]],
      ['Red', [4]],
    ]);
    expect(config).toMatchObject({ nzplayers: 0, turntime: 300 });
  });

  test('gives the host every agent of a file that nobody joined', async () => {
    const { red } = await runningBot();
    const board = await seated(
      red,
      { ...CALM, xdim: 20, nzombies: 1, nzplayers: 1, nhumans: 2, nhplayers: 2, safestart: 4 },
      [],
    );
    const moved = [];
    while (turnOf(board) === 1) {
      moved.push(/your move(?: \((\w+)\))?/.exec(board.content)[1]);
      await red.press(board, '⏺️');
    }
    expect(moved.sort()).toEqual(['H01', 'H02', undefined]);
  });

  test('closes when unused', async () => {
    const { red, wait } = await runningBot();
    const board = await red.start({ nhplayers: 6, nzombies: 150 });

    await wait(HOUR);
    expect(board).toMatchObject({ components: [], content: expect.stringContaining('nobody started it') });
  });
});

test('six play at once: one is absent, one leaves, and one is infected and plays on', async () => {
  const { people, wait, match } = await runningBot();
  const [red, blue, gold, absent, leaver, teal] = people;
  const board = await red.start({
    ...{ xdim: 12, ydim: 12, nzombies: 4, nhumans: 5, nzplayers: 1, nhplayers: 5, maxturns: 17, seed: 4, safestart: 4 },
    ...{ bitten: 'keep', moves: 'atonce', turntime: 30, zombieai: 'smart', humanai: 'smart' },
  });
  for (const person of people) await person.press(board, person === red ? 'Join zombies' : 'Join humans');
  await red.press(board, 'Start');
  const id = gameId(board);
  expect(new Set(controls(board).map(({ style }) => style))).toEqual(new Set([2]));

  const [picture] = board.attachments;
  await blue.press(board, '⬆️');
  expect(board.content).toMatch(/✅ 🟡 Blue.*⏳ 🟫 Red.*⏳ 🟦 Gold.*<t:\d+:R>$/s);
  expect(board.attachments).toEqual([picture]);
  await wait(5 * SECOND);
  expect((await blue.press(board, '⬆️')).content).toContain('picked that already');
  expect((await blue.press(board, '⬅️')).content).toContain('You picked ⬅️ west');
  await leaver.press(await leaver.press(board, 'More'), 'Leave');

  const everyonePicks = async () => {
    for (const person of [red, blue, gold, teal]) await person.press(board, '⏺️');
  };
  for (const turn of [1, 2, 3]) {
    await everyonePicks();
    await wait((turn === 1 ? 10 : 15) * SECOND);
    expect([turnOf(board), pings(red).map(({ notified }) => notified)]).toEqual([turn, [[absent.id]]]);
    await wait(15 * SECOND);
    expect([turnOf(board), pings(red)]).toEqual([turn + 1, []]);
    expect(board.content).toContain(turn < 3 ? 'Mint ran out of time' : 'Mint missed three moves');
  }
  expect((await absent.press(board, '⬆️')).content).toContain('I’m back');
  await everyonePicks();
  expect(board.content).toContain('The AI is playing for Mint and Plum');

  let playedOn = false;
  while (!match(id).ending) {
    playedOn ||= /(Blue|Gold|Teal) was bitten on .* They play on as a zombie.*⏳ \S+ \1/s.test(board.content);
    await everyonePicks();
  }
  expect(playedOn).toBe(true);
  expect(board.content).toMatch(/fell to .* on turn.*Lasted longest.*win on turn/s);
});

test('a party fits its board to those who join, and a rematch seats those who stayed', async () => {
  const { people, match } = await runningBot();
  const [red, blue, , , leaver] = people;
  const board = await red.run('start', { preset: 'party' });
  for (const person of people) await person.press(board, person === red ? 'Join zombies' : 'Join humans');
  await red.press(board, 'Start');
  const id = gameId(board);
  expect(match(id).config).toMatchObject({ nhplayers: 5, nzplayers: 1, moves: 'atonce', bitten: 'keep' });
  await leaver.press(await leaver.press(board, 'More'), 'Leave');
  await red.run('stop', { game: id });
  const rematch = await blue.press(board, 'Swap sides');
  expect(rematch.content).toMatch(/Humans\*\* \(1\): Red\n.*Zombies\*\* \(4\): Blue, Gold, Mint, and Teal/);
  expect((await red.pressId(board, `1:${id}:0:rematch:`)).onlyFor).toBe(red.id);
});

test('someone with several agents picks the rest in private', async () => {
  const { red } = await runningBot();
  const board = await seated(red, { ...PAIR, moves: 'atonce' }, [red]);
  const panel = await red.press(board, '⬆️');
  expect(panel.content).toContain('Your move, as H01');
  await red.press(panel, '⬇️');
  const { content } = await red.run('history', { game: gameId(board) });
  expect([content, content]).toEqual([
    expect.stringContaining('(H00) moved north'),
    expect.stringContaining('(H01) moved south'),
  ]);
});

test('two play one move a day, across restarts and expired tokens', async () => {
  const { red, blue, wait, restart, requests } = await runningBot();
  const board = await seated(red, { ...PAIR, moves: 'atonce', turntime: 86_400, maxturns: 3 }, [red, blue]);
  for (const day of [1, 2]) {
    await red.press(board, '➡️');
    await wait(30 * SECOND);
    const [first] = pings(red);
    expect(first).toMatchObject({
      notified: [blue.id],
      content: expect.stringContaining('Since the start: nobody was infected'),
    });
    await restart(10 * MINUTE);
    await wait(18 * HOUR);
    expect(pings(red)).toMatchObject([
      { notified: [blue.id], content: expect.stringContaining('time is running out') },
    ]);
    await wait(6 * HOUR);
    expect([turnOf(board), red.shared]).toEqual([day + 1, [board]]);
  }
  await wait(HOUR);
  expect((await blue.run('history')).content).toContain('Your move');
  await blue.press(await blue.press(pings(blue)[0], 'Move now'), '⬅️');
  await red.press(board, '➡️');
  expect(board.content).toContain('Humans win on turn 3');
  expect(requests.filter(({ refused }) => refused)).toEqual([]);
});

test('only those who are due are pinged, and never if they opted out or play untimed and alone', async () => {
  const { red, blue, gold, wait } = await runningBot();
  await gold.start(CALM);
  const board = await seated(red, PAIR, [red, blue]);
  const due = onMove(board, [red, blue]);
  await wait(29 * SECOND);
  expect(pings(red)).toEqual([]);
  await wait(DAY);
  expect(pings(red).map(({ notified }) => notified)).toEqual([[due.id]]);
  const next = due === red ? blue : red;
  await next.press(await next.press(board, 'More'), 'Turn pings off');
  await due.press(board, '⏺️');
  await wait(DAY);
  expect([onMove(board, [red, blue]), pings(red)]).toEqual([next, []]);
});

test('with nobody left a game pauses, and goes on when its player is back', async () => {
  const { red, wait } = await runningBot();
  const board = await red.start({ ...CALM, turntime: 10 });
  for (let miss = 0; miss < 6; miss++) await wait(10 * SECOND);
  expect([turnOf(board), board.content.includes('Paused')]).toEqual([4, true]);
  await red.press(board, 'I’m back');
  await wait(9 * SECOND);
  await red.press(board, '⬆️');
  expect(turnOf(board)).toBe(5);
  await red.press(await red.press(board, 'More'), 'Leave');
  await red.press(board, 'Skip to end');
  expect(board.content).toMatch(/Humans win on turn 100\*\*\n-# No result.*Red/);
  const again = await red.press(await red.run('start', { preset: 'survive', seed: 1 }), 'More');
  await red.press(again, 'Stop');
  await red.press(again, 'Stop game');
  expect((await red.press(red.shared.at(-1), 'Swap sides')).content).toContain('### Hunt');
  expect(control(board, 'Rematch')).toBeDefined();
});

test('a person’s text mode leaves shared boards alone, and a host can undo the text option', async () => {
  const { red, blue } = await runningBot();
  await red.press(await red.press(await red.start(CALM), 'More'), 'Text mode');
  expect([
    (await red.start(CALM)).attachments.length,
    (await seated(red, PAIR, [red, blue])).attachments.length,
  ]).toEqual([0, 1]);
  const board = await blue.start(PAIR, { text: true });
  for (const person of [red, blue]) await person.press(board, 'Join humans');
  await blue.press(board, 'Start');
  expect(board.attachments).toEqual([]);
  await blue.press(await blue.press(board, 'More'), 'Picture mode');
  expect(board.attachments).toHaveLength(1);
});
