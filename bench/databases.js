// SQLite and PostgreSQL side by side. PostgreSQL is a throw-away server on loopback, which waits for the disk as usual.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { LEADERBOARDS } from '../dist/bot/features/leaderboard/view.js';
import { Random } from '../dist/game/state/random.js';
import { dayAt, seasonOf, UTC_CALENDAR } from '../dist/match/calendar.js';
import { USERS } from '../dist/sandbox/sandbox.js';
import { startCluster } from '../test/support/cluster.js';
import { timed } from './baselines.js';
import { buttonsOf, CLASSIC, gameOf, LASTING, openStores, startGame, stay, withDiscord } from './host.js';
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

const SERVERS = 100;
const turnOf = (board) => Number(/Turn (\d+)/.exec(board.content)[1]);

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
  const people = Array.from({ length: SERVERS }, (_, index) => {
    const [channel] = discord.addServer(String(1_210_000_000_000_000_000n + (BigInt(index) << 22n)));
    return discord.person(USERS[0], channel);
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
  const turnsLeft = () => left.reduce((sum, { board }) => sum + turnOf(board), 0);
  const [before, seconds] = [turnsLeft(), scaled(30)];
  const many = await pressSteadily(played, seconds, memory);
  row(
    `${whole(started)} open games with clocks on ${kind}, ${RATE} presses a second for ${seconds} s, while ${turnsLeft() - before} deadlines pass`,
    many.text,
    `With ${whole(scaled(1000))}: ${few.text}`,
    times(many.p99 / few.p99),
    'none late; 150 ms; 300 MB',
    many.late === 0 && many.p99 <= 150 && many.peak < 300,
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
        ...{ user: index === 0 ? USERS[0].id : String(index), name: `Player ${index}` },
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
    const match = await store.matches.load(id);
    const season = seasonOf(dayAt(UTC_CALENDAR, match.createdAt));
    const ranking = LEADERBOARDS.find(({ name }) => name === 'crowd').ranking(season);
    await addResults(store, match, size, ranking);
    // These games have no boards to bring up to date.
    await database.write((db) => db.deleteFrom('undelivered').execute());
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
