// The bot runs as a process of its own. This one is Discord, and makes the load.
import { copyFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { USERS } from '../dist/sandbox/sandbox.js';
import { SqliteDatabase } from '../dist/store/sqlite/database.js';
import { defaultPng, timed } from './baselines.js';
import { buttonsOf, CLASSIC, gameOf, LASTING, startGame, stay, withDiscord } from './host.js';
import { percent, quantile, row, times, whole } from './report.js';

/** Presses in real classic games, and what those games take up afterwards. */
export const press = () =>
  withDiscord(async ({ discord, person, withBot, path }) => {
    const samples = [];
    const games = 600;
    let picture = null;
    await withBot('empty.db', () => undefined);
    await withBot('classic.db', async () => {
      for (let seed = 0; seed < games; seed++) {
        const board = await startGame(person, { ...CLASSIC, seed });
        if (buttonsOf(board).length >= 9) picture = discord.state.file(board.attachments[0].id);
        while (buttonsOf(board).length >= 9) {
          // A person's presses never follow each other without a pause.
          await sleep(5);
          samples.push((await stay(person, board)).milliseconds);
        }
        const skip = buttonsOf(board).find(({ custom_id: id }) => id.endsWith(':skip'));
        if (skip) await person.press(board, skip.custom_id);
      }
    });
    const [ours, { milliseconds: plain }] = [
      quantile(samples.slice(samples.length >> 1), 0.5),
      await defaultPng(picture),
    ];
    row(
      'A press, from event to picture, saved durably',
      `${ours.toFixed(1)} ms`,
      `${plain.toFixed(1)} ms (one default PNG)`,
      percent(ours / plain),
      '50%',
      ours <= plain / 2,
    );
    const bytes = (statSync(path('classic.db')).size - statSync(path('empty.db')).size) / games;
    row('A classic game in the database', `${whole(bytes)} bytes`, '', '', 'under 8 KB', bytes < 8000);
  });

export const load = () =>
  withDiscord(({ person, withBot }) =>
    withBot('load.db', async (memory) => {
      const boards = [];
      for (let seed = 0; seed < 1000; seed++) boards.push(await startGame(person, { ...LASTING, seed }));
      let presses = 0;
      const next = () => stay(person, boards[presses++ % boards.length]);
      const pressUpTo = (total) =>
        Promise.all(
          [0, 1, 2].map(async () => {
            while (presses < total) await next();
          }),
        );
      await pressUpTo(2000);
      const early = await memory();

      const pending = [];
      for (const started = performance.now(); pending.length < 6000; ) {
        const wait = started + 10 * pending.length - performance.now();
        if (wait > 0) await sleep(wait);
        pending.push(next());
      }
      const answers = await Promise.all(pending);
      const late = answers.filter(({ acknowledged }) => !acknowledged).length;
      const [median, p99] = [0.5, 0.99].map((share) =>
        quantile(
          answers.map(({ milliseconds }) => milliseconds),
          share,
        ),
      );
      row(
        '1,000 open games, 100 presses a second for a minute',
        `${late} late; median ${whole(median)} ms, 99% within ${whole(p99)} ms`,
        '3 s',
        '',
        'none late; 150 ms',
        late === 0 && p99 <= 150,
      );

      const started = performance.now();
      await pressUpTo(20_000);
      const [perSecond, later] = [12_000_000 / (performance.now() - started), await memory()];
      row(
        'Memory after 20,000 presses',
        `${whole(later)} MB`,
        `${whole(early)} MB after 2,000`,
        percent(later / early),
        '110%; 250 MB',
        later <= 1.1 * early && later < 250,
      );
      row('Presses a second, flat out', whole(perSecond), '', '', '100', perSecond >= 100);
    }),
  );

/** Fills a database with copies of one finished game, all in the same server and by the same player. */
function multiply(file, id, total) {
  const database = new SqliteDatabase(file);
  const copies = `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${total - 2})`;
  const name = "printf('%010x', n * 2654435761 % 1099511627776)";
  database.sqlite.exec(`BEGIN;
    ${copies} INSERT INTO games (id, scope, shard_key, channel, host, open, revision, created_at, wake_at, data, state)
      SELECT ${name}, scope, shard_key, channel, host, open, revision, created_at - n, wake_at,
      json_set(data, '$.id', ${name}), state FROM copies, games WHERE id = '${id}';
    ${copies} INSERT INTO chapters SELECT ${name}, first_turn, snapshot, actions FROM copies, chapters WHERE game = '${id}';
    ${copies} INSERT INTO players (game, user, scope, mode, created_at, result, score, ranked, versus)
      SELECT ${name}, user, scope, mode, created_at - n, result, score, ranked, versus
      FROM copies, players WHERE game = '${id}';
    UPDATE due SET at = NULL; COMMIT`);
  database.close();
}

export const history = () =>
  withDiscord(async ({ person, withBot, path }) => {
    const finished = async (config) => {
      const board = await startGame(person, config);
      await person.press(board, buttonsOf(board).find(({ custom_id: id }) => id.endsWith(':skip')).custom_id);
      while (!board.content.includes('win on turn')) await sleep(10);
      return gameOf(board);
    };
    const [short, long] = await withBot('100.db', async () => [
      await finished({ ...CLASSIC, nhplayers: 0 }),
      await finished({ ...CLASSIC, nzombies: 0, nhumans: 40, nhplayers: 0 }),
    ]);
    copyFileSync(path('100.db'), path('100000.db'));
    const measured = [];
    for (const total of [100, 100_000]) {
      multiply(path(`${total}.db`), short, total);
      await withBot(`${total}.db`, async () => {
        const [page] = (await person.command('zombies history')).replies;
        const list = await timed(301, (run) =>
          person.press(page, `1::${run % 10}:history:${run % 2 ? USERS[0].id : ''}`),
        );
        measured.push([
          list,
          await timed(301, (run) => person.press(page, `1:${long}:${(run * 337) % 1000}:turn:back`)),
        ]);
      });
    }
    for (const [index, name] of ['A history page', 'Any turn of a 1,000-turn game'].entries()) {
      const [few, many] = measured.map((pair) => pair[index]);
      row(
        `${name}, with 100,000 games stored`,
        `${many.toFixed(1)} ms`,
        `${few.toFixed(1)} ms with 100`,
        times(many / few),
        'within 2×',
        many / few <= 2,
      );
    }
  });

/** Presses in a small game while the largest is skipped to the limit on actions, and made into a GIF. */
export const largest = () =>
  withDiscord(({ person, withBot }) =>
    withBot('largest.db', async (memory) => {
      const small = await startGame(person, { ...LASTING, maxturns: 1e6 });
      const huge = await startGame(person, {
        ...CLASSIC,
        xdim: 512,
        ydim: 512,
        nzombies: 0,
        nhumans: 12_000,
        nhplayers: 0,
        maxturns: 1e9,
      });
      const [id, started, samples] = [gameOf(huge), performance.now(), []];
      let peak = 0;
      const pressUntil = async (done) => {
        while (!done()) {
          samples.push((await stay(person, small)).milliseconds);
          if (samples.length % 10 === 0) peak = Math.max(peak, await memory());
          await sleep(20);
        }
      };
      await person.press(huge, `1:${id}:0:control:skip`);
      await pressUntil(() => huge.content.includes('limit on stored actions'));
      const { replies } = await person.press(huge, `1:${id}:0:replay:`);
      await pressUntil(() => replies.length > 0);
      const [median, worst] = [0.5, 1].map((share) => quantile(samples, share));
      const effort = `${whole((performance.now() - started) / 1000)} s, ${whole(peak)} MB`;
      row(
        `Presses while 12,000 agents on 512×512 play 10 million actions and become a GIF (${effort})`,
        `median ${whole(median)} ms, worst ${whole(worst)} ms`,
        '3 s',
        '',
        'under 1 s',
        worst < 1000,
      );
    }),
  );
