// One member does their worst within the limits, while another in the same server plays an ordinary game.
import { setTimeout as sleep } from 'node:timers/promises';
import { USERS } from '../dist/sandbox/sandbox.js';
import { HOME_SERVER } from '../dist/sandbox/state.js';
import { buttonsOf, gameOf, startGame, withDiscord } from './host.js';
import { quantile, row, times, whole } from './report.js';

const SECONDS = { quiet: 2, busy: 10 };
const PRESS_EVERY = 40;
const NOBODY = { nzplayers: 0, nhplayers: 0, maxturns: 1e9, seed: 1 };
const ORDINARY = { ...NOBODY, xdim: 20, ydim: 20, nzombies: 1, nhumans: 39, nzplayers: 1, maxturns: 1e6 };
const THIN = { ...NOBODY, xdim: 1, ydim: 262_144, nzombies: 1, nhumans: 1 };
const LARGEST = { ...NOBODY, xdim: 512, ydim: 512, nzombies: 0, nhumans: 12_000 };
/** Its player loses by staying put, and can win by moving. With many more agents, the solver gives up. */
const PUZZLE = { ...LARGEST, nzombies: 4000, nhumans: 4000, nhplayers: 1, order: 'fixed', maxturns: 1, seed: 25 };

/** A slow command is deferred, so its board may get its buttons only later. */
async function press(person, board, label) {
  const find = () =>
    buttonsOf(board).find(
      (button) => !button.disabled && (button.emoji?.name === label || button.label?.startsWith(label)),
    );
  for (const until = performance.now() + 20_000; !find(); await sleep(20))
    if (performance.now() > until) throw new Error(`No ${label} button came. The message says: ${board.content}`);
  return person.press(board, find().custom_id);
}

const skip = async (person, config) => press(person, await startGame(person, config), 'Skip');

const WORST = {
  'skips a game on 1×262,144': (member) => skip(member, THIN),
  async 'starts the largest town, with smart humans who move before their zombie'(member, other) {
    const town = { edges: 'closed', walls: 63_000, supplies: 40, exits: 5, humanai: 'smart', order: 'fixed' };
    await startGame(member, { ...LARGEST, ...town, nzombies: 2, nhumans: 11_998, nzplayers: 2 }).then((lobby) =>
      press(member, lobby, 'Start'),
    );
    await sleep(500);
    const asked = performance.now();
    const { replies } = await other.command('zombies daily');
    while (!replies.some(({ attachments }) => attachments.length > 0)) await sleep(10);
    return `another's daily puzzle took ${whole(performance.now() - asked)} ms`;
  },
  async 'starts 20 automatic games of 512×512 with 12,000 agents'(member) {
    for (let seed = 0; seed < 20; seed++) await startGame(member, { ...LARGEST, nzombies: 100, nhumans: 11_900, seed });
  },
  async 'starts a lobby of 12,000 player agents with a huge `safestart`'(member) {
    const players = { nzombies: 1, nhumans: 11_999, nhplayers: 11_999, safestart: 100_000 };
    await press(member, await startGame(member, { ...LARGEST, ...players }), 'Start');
  },
  'skips a game of 12,000 humans and no zombies': (member) => skip(member, LARGEST),
  async 'keeps opening the panel and history of a 512×512 town'(member) {
    const town = { edges: 'closed', walls: 63_000, supplies: 40, exits: 5 };
    const board = await startGame(member, { ...LARGEST, ...town, nzombies: 100, nhumans: 11_900, nzplayers: 1 });
    await press(member, board, 'More');
    const open = (action) => member.press(board, `1:${gameOf(board)}:0:${action}:`);
    for (let round = 0; round < 10; round++) await Promise.all([sleep(800), ...['more', 'more', 'open'].map(open)]);
  },
  async 'plays, undoes and reviews a puzzle of 512×512 with 8,000 agents'(member) {
    const board = await startGame(member, PUZZLE);
    for (const label of ['Hint', '⏺️', 'Undo', '⏺️', 'Review']) await press(member, board, label);
  },
};

/** Presses at a steady rate, in whichever game has been answered, until `until` settles. Gives the waits. */
async function pressUntil(person, boards, until) {
  const waits = [];
  let done = false;
  const playing = boards.map(async (board, index) => {
    await sleep(index * PRESS_EVERY);
    while (!done) {
      const pause = sleep(boards.length * PRESS_EVERY);
      waits.push((await person.press(board, buttonsOf(board)[4].custom_id)).milliseconds);
      await pause;
    }
  });
  await until.finally(() => {
    done = true;
  });
  await Promise.all(playing);
  return waits;
}

export async function fairness() {
  for (const [name, worst] of Object.entries(WORST).filter(([name]) => name.includes(process.env.BENCH_ONLY ?? ''))) {
    await withDiscord(({ discord, person: member, withBot }) =>
      withBot('fairness.db', async (_, { metrics }) => {
        const other = discord.person(USERS[1], String(BigInt(HOME_SERVER) + 1n));
        const boards = [];
        for (let seed = 0; seed < 10; seed++) boards.push(await startGame(other, { ...ORDINARY, seed }));
        await pressUntil(other, boards, sleep(1000));
        const quiet = quantile(await pressUntil(other, boards, sleep(1000 * SECONDS.quiet)), 0.99);
        // Each reading gives the longest delay since the one before.
        await metrics();
        const doing = Promise.all([worst(member, other), sleep(1000 * SECONDS.busy)]);
        const waits = await pressUntil(other, boards, doing);
        const block = 1000 * (await metrics())('nodejs_eventloop_lag_max_seconds');
        const [remark] = await doing;
        const p99 = quantile(waits, 0.99);
        row(
          `Others' presses while one member ${name}${typeof remark === 'string' ? ` (${remark})` : ''}`,
          `median ${whole(quantile(waits, 0.5))} ms, 99% within ${whole(p99)} ms; longest block ${whole(block)} ms`,
          `99% within ${whole(quiet)} ms when quiet`,
          times(p99 / quiet),
          '250 ms; 100 ms',
          p99 <= 250 && block < 100,
        );
      }),
    );
  }
}
