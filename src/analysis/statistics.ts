import type { Side } from '../game/world.js';

/** How one simulated game ended. */
export interface GameResult {
  readonly winner: Side | 'undecided';
  readonly turns: number;
  /** How many humans were still on the board. */
  readonly humansLeft: number;
  readonly actions: number;
  /** The game was stopped at the action limit, and so is undecided. */
  readonly cutShort: boolean;
  /** The turn of each infection, in order. Kept only on request. */
  readonly infections?: number[] | undefined;
  /** On a map with an exit: how many humans escaped. */
  readonly escaped?: number;
  /** On a map with an exit: how many supplies were taken. */
  readonly supplies?: number;
  /** On a map with an exit: the turn of each escape, in order. Kept only on request. */
  readonly escapes?: number[] | undefined;
  /** Likewise for zombies that fell into pits, if any did. */
  readonly falls?: number[] | undefined;
}

/** How a number varied between games. */
export interface Spread {
  readonly mean: number;
  readonly sd: number;
  readonly min: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly max: number;
}

/** What many games add up to. */
export interface Summary {
  readonly games: number;
  /** From 0 to 1, of the games that were decided. It is `NaN` if none was. */
  readonly humanWinRate: number;
  /** The 95% Wilson interval around `humanWinRate`. */
  readonly humanWinInterval: readonly [number, number];
  readonly meanTurns: number;
  readonly meanHumansLeft: number;
  readonly turns: Spread;
  readonly humansLeft: Spread;
  readonly actions: number;
  /** How many games were stopped at the action limit. */
  readonly cutShort: number;
  /** On a map with an exit: the mean of `escaped`. */
  readonly meanEscaped?: number;
  /** On a map with an exit: the mean of `supplies`. */
  readonly meanSupplies?: number;
  /** On a map with an exit: how many humans escaped. */
  readonly escaped?: Spread;
  /** On a map with an exit: how many supplies were taken. */
  readonly supplies?: Spread;
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = Float64Array.from(values).sort();
  const quantile = (share: number): number => sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? 0;
  const mean = sum(values) / Math.max(1, values.length);
  const variance = values.reduce((total, value) => total + (value - mean) ** 2, 0) / Math.max(1, values.length - 1);
  return {
    mean,
    sd: Math.sqrt(variance),
    min: quantile(0),
    p10: quantile(0.1),
    median: quantile(0.5),
    p90: quantile(0.9),
    max: quantile(1),
  };
}

/**
 * The mean, and its 95% interval. Among so many `comparisons`, it is wide enough for all of them to hold together.
 * One value says nothing of the spread.
 */
export function meanInterval(values: readonly number[], comparisons = 1): { mean: number; low: number; high: number } {
  const { mean, sd } = spreadOf(values);
  const freedom = values.length - 1;
  // The normal distribution's tail, and then Student's t. Both are right to about 1% from ten values up.
  const tail = 2 * Math.log((2 * comparisons) / (0.05 * Math.sqrt(2 * Math.PI)));
  const z = Math.sqrt(tail - Math.log(tail));
  const t = z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  const margin = freedom < 1 ? Infinity : (t * sd) / Math.sqrt(values.length);
  return { mean, low: mean - margin, high: mean + margin };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function wilsonInterval(wins: number, games: number): [number, number] {
  const z = 1.959964;
  const centre = wins + (z * z) / 2;
  const margin = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [
    wins === 0 ? 0 : (centre - margin) / (games + z * z),
    wins === games ? 1 : (centre + margin) / (games + z * z),
  ];
}

export function summarize(results: readonly GameResult[]): Summary {
  const wins = results.filter(({ winner }) => winner === 'humans').length;
  const decided = results.filter(({ cutShort }) => !cutShort).length;
  const turns = spreadOf(results.map((result) => result.turns));
  const humansLeft = spreadOf(results.map((result) => result.humansLeft));
  return {
    games: results.length,
    humanWinRate: wins / decided,
    humanWinInterval: wilsonInterval(wins, decided),
    meanTurns: turns.mean,
    meanHumansLeft: humansLeft.mean,
    turns,
    humansLeft,
    actions: sum(results.map((result) => result.actions)),
    cutShort: results.length - decided,
    ...goalsOf(results),
  };
}

function goalsOf(results: readonly GameResult[]): Partial<Summary> {
  if (results.every(({ escaped }) => escaped === undefined)) return {};
  const escaped = spreadOf(results.map((result) => result.escaped ?? 0));
  const supplies = spreadOf(results.map((result) => result.supplies ?? 0));
  return { meanEscaped: escaped.mean, meanSupplies: supplies.mean, escaped, supplies };
}
