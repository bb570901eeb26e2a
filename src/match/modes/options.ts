import { type AiLevel, type Config, hasExit, hasMap, runnersOf } from '../../game/config/config.js';
import { TURN_TIME } from '../../game/config/values.js';
import type { Side } from '../../game/world.js';
import type { Difficulty } from '../core.js';
import { SECOND } from '../durations.js';

/** Each pace's seconds to choose in, and milliseconds between turns once no player is left. */
const PACES = {
  untimed: { turntime: 0, delay: undefined },
  blitz: { turntime: 10, delay: 1500 },
  quick: { turntime: 30, delay: 2000 },
  relaxed: { turntime: 120, delay: 5000 },
  hourly: { turntime: 3600, delay: 5000 },
  daily: { turntime: 86_400, delay: 5000 },
} as const;
export const PACE_NAMES = [
  'untimed',
  'blitz',
  'quick',
  'relaxed',
  'hourly',
  'daily',
] as const satisfies (keyof typeof PACES)[];
export const TURN_TIMES = Object.values(PACES).map(({ turntime }) => turntime);
type Pace = (typeof PACE_NAMES)[number];

const DIFFICULTY: Readonly<Record<Difficulty, { ai: AiLevel; clock: number }>> = {
  easy: { ai: 'easy', clock: 2 },
  normal: { ai: 'classic', clock: 1 },
  hard: { ai: 'smart', clock: 0.5 },
};

const HARD_NIGHT = 1.25;

/** What someone may change about a file or a preset when they start it. */
export interface Options {
  readonly side?: Side | undefined;
  readonly difficulty?: Difficulty | undefined;
  readonly seed?: number | undefined;
  readonly pace?: Pace | undefined;
  readonly textOnly?: boolean | undefined;
}

export function withOptions(base: Config, { side, difficulty, seed, pace }: Options): Config {
  let config = { ...base, seed: seed ?? base.seed };
  if (side) {
    const players = Math.max(1, base.nhplayers + base.nzplayers);
    config.nhplayers = side === 'humans' ? Math.min(players, base.nhumans) : 0;
    config.nzplayers = side === 'zombies' ? Math.min(players, base.nzombies - runnersOf(base)) : 0;
  }
  if (difficulty) {
    const { clock } = DIFFICULTY[difficulty];
    config = { ...config, ...opposition(config, difficulty) };
    config.turntime &&= Math.min(TURN_TIME.most, Math.max(TURN_TIME.least, Math.round(config.turntime * clock)));
  }
  if (pace) {
    const { turntime, delay } = PACES[pace];
    // With no players to time, the pace is the time between turns.
    const watched = config.nhplayers + config.nzplayers === 0 && turntime > 0;
    config = { ...config, turntime, delay: watched ? turntime * SECOND : (delay ?? config.delay) };
  }
  return config;
}

/** The AI of whichever sides the players face. */
function opposition(config: Config, difficulty: Difficulty): Partial<Config> {
  // The classic AI can't find its way round a wall, so a map's normal is whatever it was made with.
  if (difficulty === 'normal' && hasMap(config)) return {};
  const { ai } = DIFFICULTY[difficulty];
  const { nhplayers, nzplayers, maxturns } = config;
  if (nhplayers > 0 === nzplayers > 0) return { zombieai: ai, humanai: ai };
  const key = nhplayers > 0 ? 'zombieai' : 'humanai';
  if (difficulty !== 'hard' || config[key] !== ai || !hasMap(config)) return { [key]: ai };
  // No AI is cleverer, so the night turns against the players: longer for who must outlast it, and else shorter.
  const longer = nhplayers > 0 !== hasExit(config);
  return { maxturns: Math.min(Number.MAX_SAFE_INTEGER, Math.round(maxturns * (longer ? HARD_NIGHT : 1 / HARD_NIGHT))) };
}
