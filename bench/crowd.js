// One crowd of 500 under Discord's rate limits. The bot is a process of its own, and this one is Discord and the players.
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { crowdOf } from '../dist/sandbox/crowd.js';
import { DISCORD_LIMITS } from '../dist/sandbox/discord/rate-limits.js';
import { HOME_SERVER } from '../dist/sandbox/state.js';
import { buttonsOf, withDiscord } from './host.js';
import { quantile, row, whole } from './report.js';

const PEOPLE = 500;
const TURNS = Number(process.env.CROWD_TURNS ?? 5);
/** How long Discord takes over each upload, in milliseconds, or `blocked`. */
const UPLOADS = process.env.CROWD_UPLOADS;
const WITHIN = 10_000;
/** One in so many presses the public board's pad, which costs a new close-up. */
const PUBLIC_EVERY = 5;

const turnOf = (message) => Number(/Turn (\d+)/.exec(message?.content)?.[1] ?? 0);
const hasPad = (message) => buttonsOf(message).length >= 9;
const idOf = (message, label) => buttonsOf(message).find((button) => button.label === label).custom_id;
const spread = (times) => `median ${whole(quantile(times, 0.5))} ms, worst ${whole(quantile(times, 1))} ms`;

async function until(done) {
  for (const started = performance.now(); !done(); await sleep(5))
    if (performance.now() - started > 60_000) throw new Error(`The crowd is stuck at ${done}`);
  return performance.now();
}

/** Everybody acts once, evenly spread over the time that is left. Gives the answers, and when the last one acted. */
async function allAct(players, since, round, act) {
  let lastAt = 0;
  const answers = await Promise.all(
    players.map(async (player, index) => {
      // A stride that is prime to the crowd's size gives each round an order of its own.
      await sleep(Math.max(0, since + (WITHIN * ((index * 197 + round * 131) % PEOPLE)) / PEOPLE - performance.now()));
      lastAt = performance.now();
      const answer = await act(player, index);
      await until(() => !answer.acknowledged || player.onCloseUp || answer.replies.some(({ loading }) => !loading));
      player.view = answer.replies.at(-1) ?? player.view;
      return answer;
    }),
  );
  return { answers, lastAt };
}

async function play(discord, host, probe) {
  const [board] = (await host.command('zombies start', { preset: 'crowd', seed: 1 })).replies;
  const people = [host, ...crowdOf(PEOPLE - 1).map((user) => discord.person(user, host.channel))];
  const players = people.map((person) => ({ person }));
  const join = idOf(board, 'Join');
  const joined = await allAct(players, performance.now(), 0, ({ person }) => person.press(board, join));
  // The lobby's last count must not hold the first turn's board back.
  await until(() => board.content.includes(`${PEOPLE} of ${PEOPLE}`));
  const started = await host.press(board, idOf(board, 'Start now'));
  await until(() => started.replies.length > 0 && hasPad(board));
  players[0].view = started.replies[0];

  const [picks, boards, closeUps] = [[], [], []];
  let since = performance.now();
  for (let turn = 1; turn <= TURNS && hasPad(board); turn++) {
    const playing = players.filter(({ view }) => turnOf(view) < turn || hasPad(view));
    const acting = allAct(playing, since, turn, (player, index) => {
      player.onCloseUp = index % PUBLIC_EVERY > 0 && turnOf(player.view) === turn && hasPad(player.view);
      const message = player.onCloseUp ? player.view : board;
      return player.person.press(message, buttonsOf(message)[(index + turn * turn) % 9].custom_id);
    });
    since = await until(() => turnOf(board) !== turn);
    const { answers, lastAt } = await acting;
    picks.push(...answers);
    boards.push(since - lastAt);
    closeUps.push(until(() => playing.every(({ view }) => turnOf(view) !== turn)).then((at) => at - lastAt));
    await probe();
  }
  return { joins: joined.answers, picks, boards, closeUps: await Promise.all(closeUps) };
}

function answersRow(work, answers) {
  const late = answers.filter(({ acknowledged }) => !acknowledged).length;
  const times = answers.map(({ milliseconds }) => milliseconds);
  const ours = `${late} late; ${spread(times)}, 99% within ${whole(quantile(times, 0.99))} ms`;
  row(`${work} (${whole(answers.length)})`, ours, '3 s', '', 'none late', late === 0);
}

export function crowd() {
  const measure = ({ discord, person, withBot }) =>
    withBot('crowd.db', async (_, { bot, metrics }) => {
      discord.faults.slowUploads(Number(UPLOADS));
      discord.changeServer(HOME_SERVER, { uploadsLimited: UPLOADS === 'blocked' });
      const peak = { block: 0, memory: 0 };
      const { joins, picks, boards, closeUps } = await play(discord, person, async () => {
        const metric = await metrics();
        peak.block = Math.max(peak.block, metric('nodejs_eventloop_lag_max_seconds') * 1000);
        peak.memory = Math.max(peak.memory, metric('process_resident_memory_bytes') / 1e6);
      });
      const seconds = (await metrics())('process_cpu_seconds_total');
      answersRow('Crowd: joins', joins);
      answersRow('Crowd: picks', picks);
      row('From a turn’s end to the public board', spread(boards), '', '', '2 s', Math.max(...boards) <= 2000);
      row('From a turn’s end to the last close-up', spread(closeUps), '', '', '10 s', Math.max(...closeUps) <= WITHIN);
      const [refused, most] = [discord.buckets.invalidRequests, UPLOADS === 'blocked' ? 5 : 0];
      row('Requests refused with a 401, 403 or 429', refused, '', '', `at most ${most}`, refused <= most);
      row('Longest block of the event loop', `${whole(peak.block)} ms`, '', '', 'under 1 s', peak.block < 1000);
      row('Peak memory', `${whole(peak.memory)} MB`, '', '', '500 MB', peak.memory < 500);
      if (bot.errors) console.error(bot.errors.slice(0, 1000));
      console.log(`\nThe bot took ${whole(seconds)} s of processor time. Load average: ${loadavg()[0].toFixed(1)}.`);
    });
  return withDiscord(measure, { rateLimits: DISCORD_LIMITS });
}
