// SQLite and PostgreSQL side by side. PostgreSQL is a throw-away server on loopback, which waits for the disk as usual.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { LEADERBOARDS } from '../dist/bot/features/leaderboard/view.js';
import { Random } from '../dist/game/state/random.js';
import { dayAt, seasonOf, UTC_CALENDAR } from '../dist/match/calendar.js';
import { crowdOf } from '../dist/sandbox/crowd.js';
import { USERS } from '../dist/sandbox/sandbox.js';
import { startCluster } from '../test/support/cluster.js';
import { timed } from './baselines.js';
import { buttonsOf, CLASSIC, gameOf, LASTING, loadMatch, openStores, startGame, stay, withDiscord } from './host.js';
import { quantile, row, times, whole } from './report.js';

/** Below 1, it makes a quick trial of these sections. The rows name the true sizes. */
const SCALE = Number(process.env.BENCH_SCALE ?? 1);
/** Presses a second among the games with clocks. */
const RATE = Number(process.env.BENCH_RATE ?? 100);
const scaled = (count) => Math.ceil(count * SCALE);

/** Runs work with each kind of database. `make` gives what `ZOMBIES_DB` would say for a new one. */
async function withKinds(work) {
  const cluster = await startCluster();
  const onServer = async (name) => {
    await cluster.create(name);
    return cluster.url(name);
  };
  try {
    await work([
      { kind: 'SQLite', make: async (name, path) => path(`${name}.db`) },
      { kind: 'PostgreSQL', make: onServer },
    ]);
  } finally {
    cluster.remove();
  }
}

const withBotOn = ({ make }, name, work, options) =>
  withDiscord(async (table) => {
    const address = await make(name, table.path);
    await table.withBot(address, (memory, { bot }) => work({ ...table, address, memory, bot }));
  }, options);

/** The same presses in classic games on both. They take turns, so that the machine's moods are shared. */
export const postgres = () =>
  withKinds(([file, server]) =>
    withBotOn(file, 'press', (first) =>
      withBotOn(server, 'press', async (second) => {
        const sides = [first, second].map(({ person }) => ({ person, samples: [] }));
        for (let seed = 0; seed < scaled(400); seed++) {
          for (const { person, samples } of sides) {
            const board = await startGame(person, { ...CLASSIC, seed });
            while (buttonsOf(board).length >= 9) {
              await sleep(5);
              samples.push((await stay(person, board)).milliseconds);
            }
            const skip = buttonsOf(board).find(({ custom_id: id }) => id.endsWith(':skip'));
            if (skip) await person.press(board, skip.custom_id);
          }
        }
        const [plain, ours] = sides.map(({ samples }) => quantile(samples.slice(samples.length >> 1), 0.5));
        const ratio = ours / plain;
        row(
          'A press on PostgreSQL over loopback',
          `${ours.toFixed(1)} ms`,
          `${plain.toFixed(1)} ms on SQLite`,
          times(ratio),
          'within 2×',
          ratio <= 2,
        );
      }),
    ),
  );

/** A way to a database on which each round trip takes so much longer. */
async function distant(address, milliseconds) {
  const { hostname: host, port } = new URL(address);
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host, port, noDelay: true });
    near.on('data', (data) => setTimeout(() => far.write(data), milliseconds));
    far.pipe(near);
    for (const socket of [near, far])
      socket.on('error', () => undefined).on('close', () => [near, far].map((one) => one.destroy()));
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(new URL(address), { port: server.address().port }).href;
}

/** All of a crowd pick within half a second, and the time runs until the turn that the last one ends is saved. */
export const picks = () =>
  withKinds(([, server]) =>
    withDiscord(
      async ({ discord, person, withBot }) => {
        const address = await server.make('picks');
        await withBot(await distant(address, 10), async () => {
          const [board] = (await person.command('zombies start', { preset: 'crowd', pace: 'hourly', seed: 1 })).replies;
          const people = [person, ...crowdOf(499).map((user) => discord.person(user, person.channel))];
          const id = gameOf(board);
          const allPress = (button, gap) =>
            Promise.all(
              people.map((one, index) => sleep(gap * index).then(() => one.press(board, `1:${id}:${button}`))),
            );
          await allPress('0:enter:', 10);
          await sleep(3000);
          await person.press(board, `1:${id}:0:hurry:`);
          await sleep(12_000);
          const { database, store } = await openStores(address);
          const { prompt } = await loadMatch(store, id);
          const [started, pressing] = [performance.now(), allPress(`${prompt}:pick:stay`, 1)];
          while ((await loadMatch(store, id)).prompt === prompt && performance.now() < started + 60_000)
            await sleep(50);
          const took = performance.now() - started;
          const late = (await pressing).filter(({ acknowledged }) => !acknowledged).length;
          await database.close();
          row(
            '500 picks saved on PostgreSQL, 10 ms away',
            `${whole(took)} ms; ${late} late`,
            '',
            '',
            '3 s',
            took <= 3000,
          );
        });
      },
      { mostMessages: 1e6 },
    ),
  );

const SERVERS = 100;
/** Gives how long after each deadline its board changed, or has been waiting to. Boards round deadlines up to a second. */
function watchDeadlines(discord, games) {
  const deadlineOf = ({ content }) => 1000 * (/⏱️ <t:(\d+)/.exec(content)?.[1] ?? Infinity);
  const stateOf = (board) => ({ prompt: buttonsOf(board)[0].custom_id.split(':')[2], deadline: deadlineOf(board) });
  const [watched, delays] = [new Map(games.map(({ board }) => [board, stateOf(board)])), []];
  discord.state.listeners.add((board) => {
    const before = watched.get(board);
    if (!before) return;
    watched.set(board, stateOf(board));
    if (before.prompt !== watched.get(board).prompt) delays.push(Date.now() - before.deadline);
  });
  return () => [
    ...delays,
    ...[...watched.values()].map(({ deadline }) => Date.now() - deadline).filter((late) => late > 0),
  ];
}

/** Presses at a steady rate, whatever the answers take. Late ones, refusals and memory are counted too. */
async function pressSteadily(games, seconds, memory) {
  const [pending, peaks] = [[], []];
  for (const started = performance.now(); pending.length < RATE * seconds; ) {
    const wait = started + (1000 / RATE) * pending.length - performance.now();
    if (wait > 0) await sleep(wait);
    if (pending.length % 500 === 0) peaks.push(memory());
    // A stride that is prime to their number reaches the games in no order of theirs.
    const { person, board } = games[(pending.length * 7919) % games.length];
    pending.push(stay(person, board));
  }
  const answers = await Promise.all(pending);
  const waits = answers.map(({ milliseconds }) => milliseconds);
  const figures = {
    late: answers.filter(({ acknowledged }) => !acknowledged).length,
    refused: answers.filter(({ replies }) => replies.length > 0).length,
    p99: quantile(waits, 0.99),
    peak: Math.max(...(await Promise.all([...peaks, memory()]))),
  };
  const { late, refused, p99, peak } = figures;
  const spread = `median ${whole(quantile(waits, 0.5))} ms, 99% within ${whole(p99)} ms`;
  return { ...figures, text: `${late} late, ${refused} refused; ${spread}; ${whole(peak)} MB` };
}

/** Games in 100 servers, each with a clock. The last 500 are left alone on short turns, so deadlines keep passing. */
async function manyClocks(kind, { discord, memory, bot }) {
  const people = crowdOf(SERVERS).map((user, index) => {
    const [channel] = discord.addServer(String(1_210_000_000_000_000_000n + (BigInt(index) << 22n)));
    return discord.person(user, channel);
  });
  const [played, left] = [[], []];
  let started = 0;
  const startUpTo = (total) =>
    Promise.all(
      [0, 1, 2].map(async () => {
        while (started < total) {
          const seed = started++;
          const [person, alone] = [people[seed % SERVERS], seed >= scaled(9500)];
          const board = await startGame(person, { ...LASTING, seed, turntime: alone ? 10 + (seed % 50) : 900 });
          (alone ? left : played).push({ person, board });
        }
      }),
    );
  await startUpTo(scaled(1000));
  const few = await pressSteadily(played, scaled(10), memory);
  await startUpTo(scaled(10_000));
  const [lateness, seconds] = [watchDeadlines(discord, left), scaled(30)];
  const many = await pressSteadily(played, seconds, memory);
  const delays = lateness();
  const shown = quantile(delays, 0.99);
  row(
    `${whole(started)} open games with clocks on ${kind}, ${RATE} presses a second for ${seconds} s`,
    `${many.text}; 99% of ${delays.length} deadlines shown within ${whole(shown)} ms`,
    `With ${whole(scaled(1000))}: ${few.text}`,
    times(many.p99 / few.p99),
    'none late or refused; 1 s',
    many.late + many.refused === 0 && shown <= 1000,
  );
  if (bot.errors) console.error(bot.errors.slice(0, 1000));
}

/** `BENCH_DATABASE=SQLite` or `PostgreSQL` runs it on one of them. */
export const clocks = () =>
  withKinds(async (kinds) => {
    for (const one of kinds.filter(({ kind }) => kind === (process.env.BENCH_DATABASE ?? kind)))
      await withBotOn(one, 'clocks', (table) => manyClocks(one.kind, table), { mostMessages: 1e6 });
  });

const PER_GAME = 100;

/** Saves finished crowds of 100 through the real stores, with the totals that follow. The viewer is always last. */
async function addResults(store, match, { results, people }, { mode }) {
  const random = Random.fromSeed(1);
  const ending = { reason: 'won', at: match.createdAt };
  for (let game = 0; game < results / PER_GAME; game++) {
    const participations = Array.from({ length: PER_GAME }, (_, seat) => {
      const index = (game * PER_GAME + seat) % people;
      return {
        user: index === 0 ? USERS[0].id : String(index),
        ...{ result: seat % 2 ? 'won' : 'lost', score: index === 0 ? 1 : 2 + random.below(5000) },
        ...{ ranked: true, versus: true, stars: 0, moves: null, attempt: 0 },
      };
    });
    const saved = { ...match, id: `copy${game}`, mode, ending, revision: 1 };
    await store.matches.save(saved, { wakeAt: undefined, history: [], notes: [], participations });
  }
}

/** The median of opening this season's leaderboard, and of its query alone. */
async function timeLeaderboard(one, size) {
  const measured = {};
  await withDiscord(async ({ person, withBot, path }) => {
    const address = await one.make(`results_${size.results}_${size.people}`, path);
    const id = await withBot(address, async () => gameOf(await startGame(person, LASTING)));
    const { database, store } = await openStores(address);
    const match = await loadMatch(store, id);
    const season = seasonOf(dayAt(UTC_CALENDAR, match.createdAt));
    const ranking = LEADERBOARDS.find(({ name }) => name === 'crowd').ranking(season);
    await addResults(store, match, size, ranking);
    // These games have no boards to bring up to date.
    await database.write((db) => db.updateTable('due').set({ at: null }).execute());
    // The server would do so by itself within a minute.
    if (one.kind === 'PostgreSQL') await database.read((db) => sql`vacuum analyze`.execute(db));
    measured.query = await timed(301, () => store.scores.standings(match.scope, ranking, 10, USERS[0].id));
    await database.close();
    await withBot(address, async () => {
      const [page] = (await person.command('zombies leaderboard')).replies;
      measured.press = await timed(scaled(600), () => person.press(page, `1::${season}:ranking:crowd`));
      if (!page.content.replaceAll(',', '').includes(String(size.people)))
        throw new Error(`The viewer is missing: ${page.content}`);
    });
  });
  return { ...measured, text: `${measured.press.toFixed(1)} ms (query ${measured.query.toFixed(2)} ms)` };
}

export const leaderboard = () =>
  withKinds(async (kinds) => {
    const results = scaled(100) * 1000;
    for (const one of kinds) {
      const few = await timeLeaderboard(one, { results: 1000, people: 100 });
      for (const people of new Set([100, results / 10])) {
        const many = await timeLeaderboard(one, { results, people });
        const ratio = many.press / few.press;
        row(
          `A season’s leaderboard on ${one.kind}, with ${whole(results)} results by ${whole(people)} people`,
          many.text,
          `${few.text} with 1,000 by 100`,
          times(ratio),
          'within 2×',
          ratio <= 2,
        );
      }
    }
  });
