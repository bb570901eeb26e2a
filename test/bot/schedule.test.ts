import { describe, expect, test, vi } from 'vitest';
import { PERMISSION } from '../../src/sandbox/discord/permissions.js';
import { ROLES } from '../../src/sandbox/discord/roles.js';
import { HOME_SERVER } from '../../src/sandbox/state.js';
import { DAY, HOUR, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { control } from '../support/chat.js';
import { GAMES, GENERAL } from '../support/discord.js';
import { win } from '../support/puzzles.js';

async function choose(moderator, page, choices) {
  const panel = await moderator.run('settings');
  await moderator.press(panel, page);
  for (const [menu, value] of Object.entries(choices)) await moderator.press(panel, menu, value);
  return panel;
}

/** It is noon on Tuesday 10 March 2026 in UTC. The daily puzzle goes to #games, and so does Saturday's crowd, at 18:00. */
async function scheduled({ zone, ...options } = {}) {
  const bot = await runningBot(options);
  const { red, clock, discord } = bot;
  if (zone) await red.fill(await red.run('settings'), 'Time zone', zone);
  await choose(red, 'Daily puzzle', { channel: GAMES });
  await choose(red, 'Weekly crowd', { channel: GAMES, role: ROLES.players.id });
  const posts = (pattern) =>
    [...discord.state.messages.values()].filter(({ content, onlyFor }) => !onlyFor && pattern.test(content));
  return Object.assign(bot, {
    posts,
    until: (time) => bot.wait(Date.parse(`2026-${time}Z`) - clock.now()),
    dates: () =>
      posts(/^### 🧩/).map(({ content }) => new Date(`${/\w+ \d+/.exec(content)} 2026 UTC`).toISOString().slice(5, 10)),
    crowds: () => posts(/^### .*Crowd/),
    calls: () => posts(/<@&/),
    podiums: () => posts(/The season of/),
  });
}

test('a month passes with a change of the clocks and three restarts, and each post appears once', async () => {
  const bot = await scheduled({ zone: 'Berlin' });
  const { blue, clock, posts } = bot;
  const start = clock.now();
  const local = ({ postedAt }) => new Date(postedAt).toLocaleString('sv', { timeZone: 'Europe/Berlin' }).slice(5, 16);
  // In a crowd's lobby, on the night of the change, and as the season turns.
  const restarts = ['03-14T17', '03-29T01', '03-31T22'];
  while (clock.now() < start + 31 * DAY) {
    const hour = new Date(clock.now()).toISOString().slice(5, 13);
    if (['03-10T12', '03-29T21', '03-29T22'].includes(hour)) await win(bot, blue, await blue.run('daily'));
    if (restarts.includes(hour)) await bot.restart(MINUTE);
    // The hours at which nothing is due in winter or in summer go by faster.
    const next = [1, 12, 16, 17, 18, 21, 22, 23, 24].find((later) => later > Number(hour.slice(-2)));
    await bot.wait(next * HOUR - (clock.now() % DAY));
  }
  const days = Array.from({ length: 32 }, (_, day) => new Date(start + day * DAY).toISOString().slice(5, 10));
  expect(bot.dates()).toEqual(days);
  expect(
    posts(/^### 🧩/)
      .slice(2)
      .map(local),
  ).toEqual(days.slice(2).map((day) => `${day} 00:00`));
  // The day on which the zone was set ended at midnight in UTC.
  expect(posts(/^### 🧩.*🥇 Blue/s).map(local)).toEqual(['03-11 01:00', '03-30 00:00', '03-31 00:00']);
  const saturdays = ['03-14', '03-21', '03-28', '04-04'].map((day) => `${day} 18:00`);
  expect([bot.crowds().map(local), bot.calls().map(local)]).toEqual([saturdays, saturdays]);
  expect(bot.calls().flatMap(({ notifiedRoles }) => notifiedRoles)).toEqual(saturdays.map(() => ROLES.players.id));
  expect(bot.podiums().map(local)).toEqual(['04-01 00:00']);
  expect(bot.podiums()[0].content).toMatch(/March 2026.*🥇 Blue/s);
  expect(blue.shared).toEqual([]);
});

describe('a crash', () => {
  /** Nothing that a store's method is given gets saved, from when `when` first holds until the restart. */
  function crashAt(bot, store, method, when) {
    const target = bot.running.store[store];
    const real = target[method].bind(target);
    let crashed = false;
    vi.spyOn(target, method).mockImplementation((...given) => {
      crashed ||= when(...given);
      return crashed ? Promise.reject(new Error('crash')) : real(...given);
    });
    return () => crashed;
  }

  const isSent = ({ job, data }) => job === 'post' && data?.includes('"board"');

  test.each([
    ['before a post is saved', ['due', 'want', ({ job }) => job === 'post'], MINUTE],
    ['between sending a post and noting it', ['due', 'done', isSent], MINUTE],
    ['after sending a post, and a long time off,', ['due', 'done', isSent], 30 * MINUTE],
    ['between noting a board and sending the call', ['due', 'want', ({ id }) => id.includes('crowdCall')], MINUTE],
    ['before the timetable moves on', ['timetables', 'set', () => true], MINUTE],
  ])('%s loses nothing and repeats nothing', async (_, crash, downtime) => {
    const bot = await scheduled({ expectErrors: true });
    const crashed = crashAt(bot, ...crash);
    await bot.until('03-14T18:00');
    await bot.restart(downtime);
    await bot.wait(10 * SECOND);
    expect([crashed(), bot.dates(), bot.crowds().length, bot.calls().length]).toEqual([true, ['03-10', '03-14'], 1, 1]);
  });

  test('with posts unsent does not bring them out a week later', async () => {
    const bot = await scheduled({ expectErrors: true });
    await win(bot, bot.blue, await bot.blue.run('daily'));
    bot.discord.faults.plan(/^POST \/channels/, { kind: 'drop' }, Infinity);
    await bot.until('04-01T00:00');
    await bot.stop();
    bot.discord.faults.clear();
    await bot.restart(7 * DAY);
    expect([bot.dates(), bot.podiums()]).toEqual([['03-10', '04-08'], []]);
  });
});

test.each([
  ['04-04T18:30', 1, 0],
  ['04-04T19:30', 0, 0],
  ['04-03T23:00', 0, 1],
  ['05-01T12:00', 0, 0],
])('after being off until %s, the bot posts that day’s puzzle, %i crowds and %i podiums', async (time, ...counts) => {
  const bot = await scheduled();
  await win(bot, bot.blue, await bot.blue.run('daily'));
  await bot.restart(Date.parse(`2026-${time}Z`) - bot.clock.now());
  await bot.wait(10 * SECOND);
  expect([bot.dates(), bot.crowds().length, bot.podiums().length]).toEqual([['03-10', time.slice(0, 5)], ...counts]);
});

describe('the system’s clock', () => {
  test.each([HOUR, 2 * DAY])('set back by %i ms repeats nothing', async (back) => {
    const bot = await scheduled();
    for (const time of ['03-12T00:00', '03-13T00:00', '03-14T18:00', '03-14T18:30']) await bot.until(time);
    bot.clock.offset = -back;
    await bot.wait(10 * SECOND);
    for (const time of ['03-14T18:00', '03-14T18:30', '03-15T00:00']) await bot.until(time);
    expect([bot.dates(), bot.crowds().length, bot.calls().length]).toEqual([
      ['03-10', '03-12', '03-13', '03-14', '03-15'],
      1,
      1,
    ]);
  });

  test('set far ahead and then put right leaves the schedule running', async () => {
    const bot = await scheduled();
    for (const offset of [100 * DAY, 0]) {
      bot.clock.offset = offset;
      await bot.wait(10 * SECOND);
    }
    for (const time of ['03-11T00:00', '03-14T18:00']) await bot.until(time);
    expect([bot.dates(), bot.crowds().length]).toEqual([['03-10', '06-18', '03-11', '03-14'], 1]);
  });
});

describe('a channel', () => {
  test('that is closed is shown so, and gets its puzzle and podium once it is open again', async () => {
    const bot = await scheduled();
    const { red, discord } = bot;
    await win(bot, red, await red.run('daily'));
    discord.changeChannel(GAMES, { denied: [PERMISSION.send] });
    expect((await red.run('settings')).content.match(/closed to me/g)).toHaveLength(2);
    await bot.until('04-01T00:00');
    discord.changeChannel(GAMES, { denied: [] });
    expect((await red.run('settings')).content).not.toContain('⚠️');
    await bot.wait(10 * MINUTE);
    expect([bot.dates(), bot.podiums().length]).toEqual([['03-10', '04-01'], 1]);
  });

  test('that is gone is shown so, and another takes over', async () => {
    const bot = await scheduled();
    bot.discord.deleteChannel(GAMES);
    expect((await bot.red.run('settings')).content.match(/is gone/g)).toHaveLength(2);
    await bot.until('03-11T00:00');
    expect((await choose(bot.red, 'Daily puzzle', { channel: GENERAL })).content).not.toContain('⚠️');
    expect(bot.red.shared.map(({ content }) => content)).toEqual([expect.stringContaining('Mar 11')]);
  });

  test('that refuses the puzzle unannounced leaves it to the next one chosen', async () => {
    const bot = await scheduled();
    bot.discord.changeChannel(GAMES, { denied: [PERMISSION.send] }, false);
    await bot.until('03-11T00:00');
    await choose(bot.red, 'Daily puzzle', { channel: GENERAL });
    expect(bot.red.shared.map(({ content }) => content)).toEqual([expect.stringContaining('Mar 11')]);
  });

  test('that is turned off gets nothing more', async () => {
    const bot = await scheduled();
    for (const page of ['Daily puzzle', 'Weekly crowd'])
      await bot.red.press(await choose(bot.red, page, {}), 'Turn off');
    await bot.until('03-14T18:00');
    expect([bot.dates(), bot.crowds()]).toEqual([['03-10'], []]);
  });
});

test('only a moderator who may mention a role can choose it', async () => {
  const { red, as, running } = await runningBot();
  const chosen = async () => (await running.store.timetables.get(HOME_SERVER))?.role;
  const chief = as({ ...red.person.user, mentionsEveryone: true });
  expect((await choose(red, 'Weekly crowd', { role: ROLES.staff.id })).content).toContain('You may not mention');
  const panel = await choose(red, 'Weekly crowd', {});
  await as({ ...red.person.user, moderator: false }).press(panel, 'role', ROLES.players.id);
  expect(await chosen()).toBeUndefined();
  expect((await choose(chief, 'Weekly crowd', { role: ROLES.staff.id })).content).toContain('I may not mention');
  expect(await chosen()).toBe(ROLES.staff.id);
  await red.press(panel, 'role');
  expect(await chosen()).toBeUndefined();
});

test('a change of zone gives no second puzzle and no second crowd, and keeps a streak', async () => {
  const bot = await scheduled({ zone: 'UTC-12' });
  const { red } = bot;
  const setZone = async (zone) => red.fill(await red.run('settings'), 'Time zone', zone);
  expect((await setZone('Atlantis')).content).toContain('I don’t know the time zone “Atlantis”');
  await bot.until('03-11T12:00');
  await win(bot, red, await red.run('daily'));
  await setZone('UTC+14');
  expect((await red.run('settings')).content).toContain('UTC+14, where it is 02:00.');
  expect((await red.run('daily')).content).toContain('at par');
  await bot.until('03-12T12:00');
  const board = await red.run('daily');
  await win(bot, red, board);
  expect(board.content).toMatch(/Mar 13.*🔥.*\b2\b/s);
  expect(bot.posts(/^### 🧩.*Mar 13/)[0].content).toContain('🥇 Red');
  expect(control(await choose(red, 'Weekly crowd', {}), 'Hour').options[18].label).toBe('18:00 (UTC+14)');
  await bot.until('03-14T04:00');
  await setZone('UTC-12');
  await bot.until('03-15T06:00');
  expect(bot.crowds()).toHaveLength(1);
});

test.each([
  ['a 403', { kind: 'refuse', with: 'missingPermissions' }],
  ['a fault', { kind: 'serverError' }],
])('a daily puzzle that Discord answers with %s is logged and tried again', async (_, fault) => {
  const bot = await scheduled();
  bot.discord.faults.plan(/^POST \/channels/, fault, Infinity);
  await bot.until('03-11T00:00');
  expect([bot.dates(), bot.logged.length > 0]).toEqual([['03-10'], true]);
  expect((await bot.red.run('settings')).content).toMatch(/⚠️.*<t:/);
  bot.discord.faults.clear();
  await bot.wait(MINUTE);
  expect(bot.dates()).toEqual(['03-10', '03-11']);
});

test('a post is in the language that the server has at the time', async () => {
  const bot = await scheduled();
  const settings = await bot.red.run('settings');
  await bot.red.press(settings, 'language', 'pt');
  await choose(bot.red, 'Daily puzzle', { channel: GENERAL });
  await bot.red.press(settings, 'language', 'auto');
  await bot.until('03-11T00:00');
  expect(bot.posts(/^### 🧩/).at(-1).content).toContain('Daily');
});

test('the settings say when the next puzzle comes, and a later hour brings no second crowd', async () => {
  const bot = await scheduled();
  const page = await choose(bot.red, 'Daily puzzle', { channel: GENERAL });
  expect(page.content).toMatch(new RegExp(`<#${GAMES}>.*<t:${Date.parse('2026-03-11') / SECOND}`));
  await bot.until('03-14T18:00');
  await choose(bot.red, 'Weekly crowd', { Hour: '20' });
  await bot.until('03-14T20:00');
  expect(bot.crowds()).toHaveLength(1);
  await bot.until('03-21T20:00');
  expect(bot.crowds()).toHaveLength(2);
});

test('the call to a weekly crowd follows its lobby', async () => {
  const bot = await scheduled();
  await bot.until('03-14T18:00');
  const start = () => /<t:(\d+)/.exec(bot.calls()[0].content)?.[1] * SECOND;
  const announced = start();
  await bot.restart(5 * MINUTE);
  expect(start()).toBe(announced + 5 * MINUTE);
  await bot.until('03-14T18:16');
  expect(bot.calls()[0].content).not.toContain('Join');
});
