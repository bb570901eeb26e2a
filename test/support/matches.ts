import { onTestFinished } from 'vitest';
import { advance } from '../../src/game/advance.js';
import { begin, join } from '../../src/match/commands/lobby.js';
import { ownFile } from '../../src/match/modes/own-file.js';
import { sparePuzzle } from '../../src/match/modes/puzzles.js';
import { Matches } from '../../src/match/runtime/matches.js';
import { Starter } from '../../src/match/runtime/starter.js';
import { ALL_SHARDS } from '../../src/store/shards.js';
import { SqliteDatabase } from '../../src/store/sqlite/database.js';
import { storesOn } from '../../src/store/stores.js';
import { CALM } from './chat.js';
import { ManualClock } from './clock.js';
import { CLASSIC } from './games.js';

export const [RED, BLUE, GOLD] = ['Red', 'Blue', 'Gold'].map((name, index) => ({ id: String(index + 1), name }));
export const SCOPE = '1000';

const PLENTY = { person: 1e6, server: 1e6 };

export const originOf = (host) => ({ scope: SCOPE, channel: '1001', host, language: 'en', textOnly: false });

/** Matches on a real database and a clock that the test moves, with no Discord. */
export function matchRuntime({
  file = ':memory:',
  engine = async (game, request) => advance(game, request),
  actionLimit = 1e6,
} = {}) {
  const database = new SqliteDatabase(file);
  onTestFinished(() => database.close());
  const clock = new ManualClock();
  const store = storesOn(database, ALL_SHARDS);
  const matches = new Matches({ store: store.matches, clock, advance: engine, actionLimit });
  const puzzles = { take: (difficulty) => sparePuzzle(difficulty, 0) };
  const starter = new Starter({ matches, store, clock, puzzles, limits: { openGames: PLENTY, starts: PLENTY } });
  const start = async (settings = {}, host = RED) =>
    (await starter.start(originOf(host), ownFile, { file: { ...CLASSIC, ...CALM, ...settings } })).match;
  /** A game that Red hosts and has begun, with people on the given sides. */
  const seated = async (settings, ...players) => {
    const lobby = await start(settings);
    for (const [person, side] of players) await matches.change(lobby, join(person, side));
    return (await matches.change(lobby, begin(RED))).match;
  };
  return { database, clock, store, matches, starter, start, seated };
}
