import { isFreeForAll } from '../game/config/config.js';
import type { World } from '../game/world.js';
import type { Core, Difficulty, Seat } from './core.js';
import { pointsForFeats } from './free-for-all.js';
import { infectionsBy } from './outcomes.js';

export const POINTS = { turnAlive: 10, infection: 30, supply: 30, win: 100, turnToSpare: 10 } as const;
/** Beyond this turn, no time is to spare for an escape. */
const LONGEST_ESCAPE = 1000;
const MULTIPLIERS: Readonly<Record<Difficulty, number>> = { easy: 0.5, normal: 1, hard: 1.5 };

export function multiplierOf({ difficulty = 'normal' }: Core): number {
  return MULTIPLIERS[difficulty];
}

/** The turns that an agent got through as a human. */
export function turnsAlive(world: World, id: number): number {
  const { kind, infected, escaped } = world.agent(id);
  if (kind === 'human') return escaped?.turn ?? world.turn;
  return infected ? infected.turn - 1 : 0;
}

/** Scores seats: each gets the average of its agents, so that having more is no advantage, and a bonus for a win. */
export function scorer(match: Core, bonus: (world: World, seat: Seat) => number): (seat: Seat) => number {
  const { game, journal } = match;
  if (!game) return () => 0;
  if (isFreeForAll(match.config)) return (seat) => pointsForFeats(match, seat);
  const { world } = game;
  const infections = infectionsBy(world);
  return (seat) => {
    const earned = seat.agents.reduce((total, id) => {
      const own = world.isPlayer(id) ? (infections.get(id) ?? 0) : 0;
      // Where there is an exit, points for time on the board would pay for dawdling.
      const alive = world.ground.hasExit ? 0 : turnsAlive(world, id);
      const supplies = journal.carriers.filter((carrier) => carrier === id).length;
      return total + POINTS.turnAlive * alive + POINTS.infection * own + POINTS.supply * supplies;
    }, 0);
    return earned / Math.max(1, seat.agents.length) + (seat.outcome === 'won' ? bonus(world, seat) : 0);
  };
}

/** For the turns that a winner had to spare. */
export function speedBonus(world: World, { agents }: Seat): number {
  const escapes = agents.flatMap((id) => world.agent(id).escaped?.turn ?? []);
  const turns =
    escapes.length === 0
      ? Math.min(world.maxturns - world.turn, world.turn)
      : Math.max(0, Math.min(world.maxturns, LONGEST_ESCAPE) - Math.min(...escapes));
  return POINTS.turnToSpare * turns;
}
