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

/** The turns in which things happened in one game, each list in order. */
export interface Events {
  readonly infections?: readonly number[] | undefined;
  /** Set on a map with an exit. */
  readonly escapes?: readonly number[] | undefined;
  readonly falls?: readonly number[] | undefined;
}

const MOST_POINTS = 240;

export function eventsOf(world: World): { infections: number[]; escapes?: number[]; falls?: number[] } {
  const turnsOf = (event: 'infected' | 'escaped' | 'fell'): number[] =>
    world
      .agents()
      .flatMap((agent) => agent[event]?.turn ?? [])
      .sort((a, b) => a - b);
  const falls = turnsOf('fell');
  return {
    infections: turnsOf('infected'),
    ...(world.ground.hasExit && { escapes: turnsOf('escaped') }),
    ...(falls.length > 0 && { falls }),
  };
}

export function populationOf(config: Config, games: readonly Events[], lastTurn: number): Population {
  const intervals = Math.min(lastTurn, MOST_POINTS);
  const turns = Array.from({ length: intervals + 1 }, (_, index) =>
    Math.round((index * lastTurn) / Math.max(1, intervals)),
  );
  const counter = (events: readonly number[] = []): ((turn: number) => number) => {
    let past = 0;
    return (turn) => {
      while ((events[past] ?? Infinity) <= turn) past++;
      return past;
    };
  };
  /** A count that each event moves by one, up or down, and that each of another sort moves back. */
  const line = (start: number, step: 1 | -1, events: (keyof Events)[], back?: keyof Events): PopulationPoint[] => {
    const counters = games.map((game) => ({
      on: events.map((name) => counter(game[name])),
      back: counter(back && game[back]),
    }));
    return turns.map((turn) => {
      // Every line ranks its games the same way round, so that lines which add up in each game do so in the chart.
      const { p10, median, p90 } = spreadOf(
        counters.map((game) => game.on.reduce((sum, count) => sum - count(turn), game.back(turn))),
      );
      const [most, least] = [start - step * p10, start - step * p90];
      return { turn, low: Math.min(most, least), median: start - step * median, high: Math.max(most, least) };
    });
  };
  return {
    agents: config.nzombies + config.nhumans,
    human: line(config.nhumans, -1, ['infections', 'escapes']),
    zombie: line(config.nzombies, 1, ['infections'], 'falls'),
    escaped: games[0]?.escapes ? line(0, 1, ['escapes']) : undefined,
  };
}

/** One game, as far as it has got. */
export function populationOfGame(config: Config, world: World): Population {
  return populationOf(config, [eventsOf(world)], world.turn);
}
