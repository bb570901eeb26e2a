import type { Config } from '../game/config/config.js';
import type { World } from '../game/world.js';
import { spreadOf } from './statistics.js';

/** How many humans there were over time, in one game or many. Everyone else is a zombie. */
export interface Population {
  readonly agents: number;
  /** The median count at a turn, and the band that holds four games in five. */
  readonly points: readonly {
    readonly turn: number;
    readonly low: number;
    readonly humans: number;
    readonly high: number;
  }[];
}

const MOST_POINTS = 240;

export function infectionTurns(world: World): number[] {
  return world
    .agents()
    .flatMap(({ infected }) => infected?.turn ?? [])
    .sort((a, b) => a - b);
}

/** `games` holds each game's `infectionTurns`. */
export function populationOf(config: Config, games: readonly (readonly number[])[], lastTurn: number): Population {
  const intervals = Math.min(lastTurn, MOST_POINTS);
  const cursors = games.map((infections) => ({ infections, lost: 0 }));
  const points = Array.from({ length: intervals + 1 }, (_, index) => {
    const turn = Math.round((index * lastTurn) / Math.max(1, intervals));
    for (const cursor of cursors) while ((cursor.infections[cursor.lost] ?? Infinity) <= turn) cursor.lost++;
    const { p10, median, p90 } = spreadOf(cursors.map(({ lost }) => config.nhumans - lost));
    return { turn, low: p10, humans: median, high: p90 };
  });
  return { agents: config.nzombies + config.nhumans, points };
}
