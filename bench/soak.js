// Scripted players press at random, twice, late and out of turn, while Discord fails and the bot is killed.
// On PostgreSQL a standby takes over, and the server restarts too. Then every game, puzzle and crowd is checked.
// Usage: npm run soak -- [--database sqlite|postgres] [--games 24] [--kills 200] [--play 400] [--early 0.1] [--seed 1]
// `--play` is the mean number of milliseconds of presses between two kills, and `--early` the share of kills that do
// not wait for the bot to have started.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { parseCustomId } from '../dist/bot/messages/custom-id.js';
import { towards } from '../dist/game/direction.js';
import { replayTurn } from '../dist/game/history.js';
import { Random } from '../dist/game/state/random.js';
import { StoreUnavailable } from '../dist/match/ports.js';
import { Sandbox, USERS } from '../dist/sandbox/sandbox.js';
import { startCluster } from '../test/support/cluster.js';
import { buttonsOf, loadMatch, openStores, startGame } from './host.js';
import { Bots } from './soak-bots.js';
import { Crowd } from './soak-crowds.js';
import { Puzzle } from './soak-puzzles.js';

const option = (fallback) => ({ type: 'string', default: String(fallback) });
const { values } = parseArgs({
  options: {
    database: option('sqlite'),
    games: option(24),
    kills: option(200),
    play: option(400),
    early: option(0.1),
    seed: option(1),
  },
});
assert.ok(['sqlite', 'postgres'].includes(values.database), '--database must be sqlite or postgres.');
const [games, kills, playTime, seed] = [values.games, values.kills, values.play, values.seed].map(Number);
const random = Random.fromSeed(seed);
const chance = () => random.next() / 2 ** 32;
const anyOf = (items) => items[random.below(items.length)];

const PUZZLES = 4;
const KILLS_PER_CROWD = 40;
const KILLS_PER_POST = 5;
const KILLS_PER_RESTART = 25;
const BEAT = 12;
/** A bot that is slow to warm up gets up to four times as long, until it has answered this many presses. */
const LEAST_ANSWERS = 5;
/** Most bots do not live to see a deadline or a reminder. */
const LONG_LIVES = { share: 0.1, times: 8 };
/** Presses wait while this many fresh ones are unanswered. A flood would leave the bot no time to finish any. */
const MOST_WAITING = 4;
const FRESH_FOR = 600;

/** Long enough that most games outlast the kills. */
const BASE = {
  xdim: 15,
  ydim: 15,
  nzombies: 1,
  nhumans: 5,
  nzplayers: 0,
  nhplayers: 1,
  maxturns: 20 + 2 * kills,
  safestart: 3,
  bitten: 'keep',
  zombieai: 'easy',
};
const KINDS = [
  { nzombies: 0 },
  { nhplayers: 0, nzplayers: 1 },
  { nzombies: 0, nhplayers: 2, turntime: 5 },
  { nzombies: 0, nhplayers: 2, moves: 'atonce', turntime: 5 },
  { nzombies: 0, nhplayers: 0, delay: 1500 },
  { nhplayers: 2, nzplayers: 1, bitten: 'ai', humanai: 'smart', xdim: 30, ydim: 30 },
];

const folder = mkdtempSync(join(tmpdir(), 'zombies-soak-'));
const cluster = values.database === 'postgres' ? await startCluster() : undefined;
const address = cluster?.url() ?? join(folder, 'soak.db');
const discord = await new Sandbox({ mostMessages: 1e6 }).listen();
const figures = {
  database: values.database,
  games,
  kills,
  killsWhileStarting: 0,
  takeoversByStandby: 0,
  serverRestarts: 0,
  presses: 0,
  answered: 0,
  gatewayDrops: 0,
  boardsDeleted: 0,
  boardsSeen: 0,
  promptsShown: 0,
  postsSeen: 0,
  movesMatchedToPresses: 0,
  puzzleMoves: 0,
  puzzleUndos: 0,
  puzzlesReopened: 0,
  picksAcknowledged: 0,
  picksPlayed: 0,
  actionsReplayed: 0,
};
const started = performance.now();
const seconds = () => Math.round((performance.now() - started) / 1000);
const soak = { discord, figures, chance, anyOf, press, until };
const newChannel = () =>
  discord.addServer(String(1_210_000_000_000_000_000n + (BigInt(discord.state.servers.size) << 22n)))[0];
const channels = Array.from({ length: games }, newChannel);
const puzzles = Array.from({ length: PUZZLES }, () => new Puzzle(soak, newChannel()));
/** One is played at a time, and the next has its turn when that one ends. */
const crowds = Array.from({ length: Math.ceil(kills / KILLS_PER_CROWD) }, () => new Crowd(soak, newChannel()));
/** In each, the first `/zombies daily` calls for one post. */
const dailyChannels = Array.from({ length: Math.ceil(kills / KILLS_PER_POST) }, newChannel);
const others = new Map([...puzzles, ...crowds].map((other) => [other.channel, other]));
const bots = new Bots(soak, address, cluster);

/** Each game has a channel to itself, so that all that it posts can be told apart. */
const tables = new Map();
discord.state.listeners.add((message) => {
  others.get(message?.channel)?.see(message);
  const table = message && tables.get(message.channel);
  if (!table || message.onlyFor || !message.content.startsWith('###')) return;
  figures.boardsSeen++;
  table.board = message;
  const buttons = buttonsOf(message).map(({ custom_id: id }) => id);
  table.old = [...table.old.slice(-30), ...buttons.slice(0, 9)];
  table.shown = Math.max(table.shown, ...buttons.map((id) => parseCustomId(id).number));
});

const boardsOf = ({ channel }) => discord.state.visible(channel, '').filter(({ content }) => content.startsWith('###'));

const unanswered = new Set();

async function press(table, user, id) {
  const { board } = table;
  const route = parseCustomId(id);
  if (route.action === 'move') table.pressed?.push({ user: user.name, prompt: route.number, direction: route.detail });
  figures.presses++;
  const sent = { at: performance.now() };
  unanswered.add(sent);
  const answer = await discord.person(user, table.channel).press(board, id);
  unanswered.delete(sent);
  if (answer.acknowledged) figures.answered++;
  // Private answers are of no further use, and would slow the sandbox down. The bot replaces a crowd's close-ups itself.
  if (!(table instanceof Crowd)) for (const reply of answer.replies) if (reply.onlyFor) discord.messages.delete(reply);
}

function pressAtRandom(table) {
  const current = buttonsOf(table.board)
    .map(({ custom_id: id }) => id)
    .filter((id) => /:(move|back):|:control:(next|play|pause)/.test(id));
  const late = table.old.filter((id) => id.includes(':move:'));
  const id = anyOf(chance() < 0.15 && late.length > 0 ? late : current);
  if (!id) return;
  const due = USERS.find((user) => table.board.content.includes(`${user.name}, your move`));
  const user = due && chance() < 0.8 ? due : anyOf(USERS.slice(0, 3));
  for (let times = chance() < 0.2 ? 2 : 1; times > 0; times--) void press(table, user, id);
}

async function setUpGames() {
  await bots.ready();
  for (const [index, channel] of channels.entries()) {
    const table = { channel, shown: 0, old: [], pressed: [] };
    tables.set(channel, table);
    const config = { ...BASE, ...KINDS[index % KINDS.length], seed: seed + index };
    await startGame(discord.person(USERS[0], channel), config);
    // On a busy machine the start is deferred, and its board comes later.
    for (let waited = 0; !table.board && waited < 30_000; waited += 50) await sleep(50);
    table.id = parseCustomId(buttonsOf(table.board)[0].custom_id).game;
    if (config.nhplayers < 2) continue;
    for (const user of USERS.slice(0, 2)) await press(table, user, `1:${table.id}:0:join:humans`);
    await press(table, USERS[0], `1:${table.id}:0:begin:`);
  }
  for (const [index, other] of [...others.values()].entries()) await other.setUp(seed + index);
}

async function play(store) {
  const [since, length, enough] = [
    performance.now(),
    playTime * (0.4 + 1.2 * chance()) * (chance() < LONG_LIVES.share ? LONG_LIVES.times : 1),
    figures.answered + LEAST_ANSWERS,
  ];
  while (performance.now() - since < length * (figures.answered < enough ? 4 : 1)) {
    await sleep(BEAT);
    const fresh = [...unanswered].filter(({ at }) => at > Math.max(since, performance.now() - FRESH_FOR));
    if (fresh.length >= MOST_WAITING) continue;
    const draw = chance();
    const other = draw < 0.15 ? anyOf(puzzles) : draw < 0.35 && crowds.find(({ over }) => !over);
    if (!other) pressAtRandom(anyOf([...tables.values()]));
    else
      await other.act(store).catch((error) => {
        if (!(error instanceof StoreUnavailable)) throw error;
      });
    if (chance() < 0.002) {
      discord.gateway.drop(3);
      figures.gatewayDrops++;
    }
  }
}

/** Play must go on by itself afterwards, with no kill to help. */
async function restartServer(store) {
  await bots.restartServer(figures.serverRestarts % 2 ? 'fast' : 'immediate', () => play(store));
  const progress = () => figures.puzzleMoves + figures.puzzleUndos;
  await play(store);
  for (let tries = 0, before = progress(); progress() === before; tries++) {
    assert.ok(tries < 30_000 / playTime, 'Play should resume once the server is back.');
    await play(store);
  }
}

/** Whatever a board has shown must have outlived the kill. */
async function checkShown(store) {
  for (const { id, shown } of [...tables.values()].map((table) => ({ ...table }))) {
    const { prompt } = await loadMatch(store, id);
    assert.ok(prompt >= shown, `Game ${id} showed prompt ${shown}, and has gone back to ${prompt}.`);
  }
}

function checkPosts() {
  for (const channel of dailyChannels) {
    const posts = discord.state.visible(channel, '').filter(({ content }) => content.includes('🧩'));
    assert.ok(posts.length <= 1, `The daily puzzle was posted ${posts.length} times.`);
    figures.postsSeen += posts.length;
  }
}

async function storm() {
  discord.faults.atRandom(0.1, chance);
  for (let kill = 0; kill < kills; kill++) {
    const restarting = cluster && kill % KILLS_PER_RESTART === 2;
    if (!restarting && chance() < Number(values.early)) {
      await sleep(random.below(600));
      figures.killsWhileStarting += Number(!bots.active.served);
    } else {
      await bots.ready();
      // It is closed before each kill, so that the next bot has to recover a SQLite file by itself.
      const { database, store } = await openStores(address);
      await checkShown(store);
      const asker = discord.person(anyOf(USERS), dailyChannels[Math.floor(kill / KILLS_PER_POST)]);
      setTimeout(() => asker.command('zombies daily'), chance() * playTime);
      await (restarting ? restartServer : play)(store);
      await database.close();
      const timed = anyOf(
        [...tables.values()].filter(({ board }) => board.content.includes('Automatic game, playing.')),
      );
      if (timed && chance() < 0.1) {
        discord.messages.delete(timed.board);
        figures.boardsDeleted++;
      }
    }
    // Discord allows 1,000 logins a day, and the bot waits when few are left. So each life is on a new day.
    discord.gateway.identifies = 0;
    await bots.kill();
    if (kill % 50 === 49) console.error(`${values.database}: ${kill + 1} kills in ${seconds()} s`);
  }
  discord.faults.clear();
  await bots.ready();
}

async function until(what, holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 2400, what);
    await sleep(12);
  }
}

async function leave(table, user) {
  const person = discord.person(user, table.channel);
  const { replies } = await person.press(table.board, `1:${table.id}:0:more:`);
  await until('The panel should open.', () => replies.length > 0);
  await person.press(replies[0], `1:${table.id}:0:leave:`);
}

/** The board must come to show the saved prompt with nobody pressing, and then leaving and skipping must end the game. */
async function finish(table, store) {
  const isCurrent = async () => {
    const match = await loadMatch(store, table.id);
    const [board, ...others] = boardsOf(table);
    if (!board || others.length > 0 || board.attachments.length !== 1) return false;
    return match.ending
      ? buttonsOf(board).some(({ custom_id: id }) => id.includes(':replay:'))
      : parseCustomId(buttonsOf(board)[0].custom_id).number === match.prompt;
  };
  await until(`Game ${table.id} should have one current board.`, isCurrent).catch(async (error) => {
    const { prompt, drive, found } = await loadMatch(store, table.id);
    const boards = boardsOf(table).map(({ id, content }) => ({ id, content }));
    console.error(JSON.stringify({ prompt, drive, found, boards }));
    throw error;
  });
  for (let tries = 0; !(await loadMatch(store, table.id)).ending; tries++) {
    assert.ok(tries < 100, `Game ${table.id} should be possible to finish.`);
    const skip = buttonsOf(table.board).find(({ custom_id: id }) => id.endsWith(':skip'));
    // Hosting passes on when the host leaves, and a deserted game is the host's to skip.
    const { host } = await loadMatch(store, table.id);
    if (skip)
      await press(
        table,
        USERS.find(({ id }) => id === host.id),
        skip.custom_id,
      );
    else for (const user of USERS.slice(0, 2)) await leave(table, user);
    await sleep(50);
  }
  await until(`Game ${table.id} should show its end.`, isCurrent);
}

async function audit(table, store) {
  const match = await loadMatch(store, table.id);
  const { world } = match.game;
  const pressesLeft = new Map();
  for (const { user, prompt, direction } of table.pressed) {
    const key = `${user} ${direction}`;
    pressesLeft.set(key, (pressesLeft.get(key) ?? new Set()).add(prompt));
  }
  const absent = new Set();
  for (let turn = 0; turn <= world.turn; turn++) {
    const record = replayTurn(match.config, await store.history.chapter(match.id, turn), turn);
    const ids = record.actions.map(({ agent }) => agent.id);
    assert.equal(new Set(ids).size, ids.length, `An agent acted twice in turn ${turn} of ${match.id}.`);
    if (turn > 0 && turn < world.turn) assert.equal(ids.length, world.agentCount);
    const notes = (await store.history.notes(match.id, turn)).map(({ type, seat }) => ({
      type,
      name: match.seats[seat].person.name,
    }));
    const relieved = new Set([...absent, ...notes.map(({ name }) => name)]);
    for (const action of record.actions) {
      const name = match.seats.find(({ agents }) => agents.includes(action.agent.id))?.person.name;
      if (!action.agent.player || relieved.has(name)) continue;
      // Each move of a player needs a press of theirs, in that direction, on a prompt not used before.
      const prompts = pressesLeft.get(`${name} ${towards(action.dx, action.dy).name}`);
      assert.ok(
        prompts?.delete([...prompts][0]),
        `A move in turn ${turn} of ${match.id} was applied without a press of its own.`,
      );
      figures.movesMatchedToPresses++;
    }
    for (const { type, name } of notes) {
      if (type === 'back') absent.delete(name);
      else if (type !== 'timeout') absent.add(name);
    }
    figures.actionsReplayed += ids.length;
    if (turn === world.turn)
      assert.deepEqual(record.world.agents(), world.agents(), `${match.id} replays to another state.`);
  }
  assert.ok(match.prompt >= table.shown, `Game ${match.id} has gone back.`);
  figures.promptsShown += table.shown;
}

try {
  await setUpGames();
  await storm();
  const { database, store } = await openStores(address);
  figures.openAfterKills = await store.matches.openCount();
  await Promise.all([...others.values()].map((other) => other.finish(store)));
  await Promise.all([...tables.values()].map((table) => finish(table, store)));
  await bots.stop();
  checkPosts();
  for (const table of tables.values()) await audit(table, store);
  for (const other of others.values()) await other.audit(store);
  if (!cluster) assert.equal(database.sqlite.pragma('integrity_check', { simple: true }), 'ok');
  await database.close();
  console.log(JSON.stringify({ ...figures, errorsLogged: bots.errors, seconds: seconds() }, null, 2));
} finally {
  await bots.abandon();
  await discord.close();
  cluster?.remove();
  rmSync(folder, { recursive: true, force: true });
}
