import type { World } from '../game/world.js';
import type { Difficulty, Match, Participation, Seat } from './match.js';
import { modeOf } from './modes/index.js';
import { infectionsBy, isSettled } from './outcomes.js';
import { isBetweenPeople, peopleIn } from './phase.js';
import { movesOf, ranks, starsOf } from './puzzle.js';

const POINTS = {
  turnAlive: 10,
  infection: 30,
  supply: 30,
  win: 100,
  crowdWin: 300,
  turnToSpare: 10,
  star: 100,
} as const;
/** Beyond this turn, no time is to spare for an escape. */
const LONGEST_ESCAPE = 1000;
const MULTIPLIERS: Readonly<Record<Difficulty, number>> = { easy: 0.5, normal: 1, hard: 1.5 };

/** The turns that an agent got through as a human. */
export function turnsAlive(world: World, id: number): number {
  const { kind, infected, escaped } = world.agent(id);
  if (kind === 'human') return escaped?.turn ?? world.turn;
  return infected ? infected.turn - 1 : 0;
}

/** A seat scores the average of its agents, so that having more of them is no advantage. */
function seatScore(match: Match, world: World, seat: Seat, infections: ReadonlyMap<number, number>): number {
  if (match.puzzle) return POINTS.star * starsOf(match);
  if (match.ending?.reason === 'resigned') return seat.outcome === 'won' ? POINTS.win : 0;
  const earned = seat.agents.reduce((total, id) => {
    const own = world.isPlayer(id) ? (infections.get(id) ?? 0) : 0;
    // Where there is an exit, points for time on the board would pay for dawdling.
    const alive = world.ground.hasExit ? 0 : turnsAlive(world, id);
    const supplies = match.journal.carriers.filter((carrier) => carrier === id).length;
    return total + POINTS.turnAlive * alive + POINTS.infection * own + POINTS.supply * supplies;
  }, 0);
  const spare = match.crowd && seat.side === 'zombies' ? 0 : POINTS.turnToSpare * turnsToSpare(world, seat);
  const bonus = seat.outcome === 'won' ? POINTS[match.crowd ? 'crowdWin' : 'win'] + spare : 0;
  return earned / Math.max(1, seat.agents.length) + bonus;
}

/** The turn on which the first of a seat's agents escaped, if one has. */
function escapeTurn(world: World, { agents }: Seat): number | undefined {
  const turns = agents.flatMap((id) => world.agent(id).escaped?.turn ?? []);
  return turns.length > 0 ? Math.min(...turns) : undefined;
}

function turnsToSpare(world: World, seat: Seat): number {
  const escaped = escapeTurn(world, seat);
  if (escaped === undefined) return Math.min(world.maxturns - world.turn, world.turn);
  return Math.max(0, Math.min(world.maxturns, LONGEST_ESCAPE) - escaped);
}

/** Everybody whom the match names has one, which is how they are found if they ask to be forgotten. */
export function participations(match: Match): Participation[] {
  const { ending, host, seats, puzzle, attempt } = match;
  const world = match.game?.world;
  const infections = world && infectionsBy(world);
  const versus = !match.crowd && isBetweenPeople(match) && new Set(seats.map(({ side }) => side)).size > 1;
  const multiplier = modeOf(match).scoresByDifficulty ? MULTIPLIERS[match.difficulty ?? 'normal'] : 1;
  const users = new Set([ending?.by ?? host, host, ...peopleIn(match)].map(({ id }) => id).filter(Boolean));

  return [...users].map((user) => {
    const own = seats.filter(({ person }) => person.id === user);
    const seat = own.find(({ outcome }) => outcome === 'won') ?? own[0];
    const result =
      seat?.outcome && own.every((one) => isSettled(match, one)) ? seat.outcome : ending ? 'watched' : 'open';
    const row = { user, result, score: 0, ranked: false, versus, stars: 0, moves: null } as const;
    const number = (seat && attempt?.number) ?? 0;
    if (!world || !infections || !seat || (result !== 'won' && result !== 'lost')) return { ...row, attempt: number };
    return {
      ...row,
      attempt: number,
      score: Math.round(multiplier * seatScore(match, world, seat, infections)),
      // Playing both sides, or with help, is no feat.
      ranked: ranks(match) && own.length === 1 && !seat.carried && (puzzle?.help ?? 'none') === 'none',
      ...(puzzle && result === 'won' && { stars: starsOf(match), moves: movesOf(match).length }),
    };
  });
}
