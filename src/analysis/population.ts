import type { Config } from '../game/config/config.js';
import type { World } from '../game/world.js';
import { spreadOf } from './statistics.js';

/** The median count at a turn, and the band that holds four games in five. */
export interface PopulationPoint {
  readonly turn: number;
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

/** How many there were of each kind over time, in one game or many. */
export interface Population {
  readonly agents: number;
  /** Those on the board. */
  readonly human: readonly PopulationPoint[];
  readonly zombie: readonly PopulationPoint[];
  /** Set for a map with an exit. */
  readonly escaped: readonly PopulationPoint[] | undefined;
}

/** For each game, the turns in which something happened, in order. */
type Turns = readonly (readonly number[])[];

const MOST_POINTS = 240;

function turnsOf(world: World, event: 'infected' | 'escaped'): number[] {
  return world
    .agents()
    .flatMap((agent) => agent[event]?.turn ?? [])
    .sort((a, b) => a - b);
}

export function infectionTurns(world: World): number[] {
  return turnsOf(world, 'infected');
}

export function escapeTurns(world: World): number[] {
  return turnsOf(world, 'escaped');
}

/** `infections` holds each game's `infectionTurns`, and on a map with an exit, `escapes` holds its `escapeTurns`. */
export function populationOf(config: Config, infections: Turns, lastTurn: number, escapes: Turns = []): Population {
  const intervals = Math.min(lastTurn, MOST_POINTS);
  const turns = Array.from({ length: intervals + 1 }, (_, index) =>
    Math.round((index * lastTurn) / Math.max(1, intervals)),
  );
  /** A count that each event moves by one, up or down. */
  const line = (games: Turns, start: number, step: 1 | -1): PopulationPoint[] => {
    const cursors = games.map((events) => ({ events, past: 0 }));
    return turns.map((turn) => {
      for (const cursor of cursors) while ((cursor.events[cursor.past] ?? Infinity) <= turn) cursor.past++;
      // Every line ranks its games the same way round, so that lines which add up in each game do so in the chart.
      const { p10, median, p90 } = spreadOf(cursors.map(({ past }) => -past));
      const [most, least] = [start - step * p10, start - step * p90];
      return { turn, low: Math.min(most, least), median: start - step * median, high: Math.max(most, least) };
    });
  };
  const departures = infections.map((events, game) => [...events, ...(escapes[game] ?? [])].sort((a, b) => a - b));
  return {
    agents: config.nzombies + config.nhumans,
    human: line(departures, config.nhumans, -1),
    zombie: line(infections, config.nzombies, 1),
    escaped: escapes.length > 0 ? line(escapes, 0, 1) : undefined,
  };
}

/** One game, as far as it has got. */
export function populationOfGame(config: Config, world: World): Population {
  return populationOf(config, [infectionTurns(world)], world.turn, world.ground.hasExit ? [escapeTurns(world)] : []);
}
