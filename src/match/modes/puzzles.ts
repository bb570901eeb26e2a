import type { Config } from '../../game/config/config.js';
import type { Puzzle, Solution } from '../../game/puzzle.js';
import { randomSeed } from '../../game/state/random.js';
import type { Catalogue } from '../../text/index.js';
import type { Difficulty, Match, PuzzleState, Refusal } from '../match.js';
import type { ChallengeKey } from '../ports.js';
import { boardKey, isFailed, isSolved, movesOf, starsOf } from '../puzzle.js';
import type { BundledFile } from './bundled.js';
import { bundledFile, bundledFolder } from './bundled.js';
import { SEATS_FROM_SETTINGS } from './common.js';
import type { Mode, Offer, Plan, PlanContext } from './mode.js';
import { sparePuzzles } from './spare-puzzles.js';

// Parts that the modes with puzzles are made of.

/** Until somebody has solved this many, their puzzles are easy and show how zombies move. */
export const BEGINNER = 3;

/** What all of them have in common. */
export const PUZZLE_RULES = {
  rematch: undefined,
  seating: SEATS_FROM_SETTINGS,
  terse: true,
  // Whoever has lost wants to try again, and not to watch.
  endsWithItsPlayers: true,
} satisfies Partial<Mode>;

/** A puzzle has no clock and ends with a bite, and a seed fixes whatever its map leaves open. */
export function asPuzzle({ turntime, bitten, ...config }: Config): Config {
  return { ...config, seed: config.seed ?? randomSeed() };
}

/** The settings and the state of a new match on a puzzle. */
export async function puzzlePlan(
  { origin: { scope, host }, records, after }: PlanContext,
  settings: Config,
  { winnable = true, par }: Partial<Solution>,
): Promise<Pick<Plan, 'config' | 'emptySide'> & { puzzle: PuzzleState }> {
  const config = asPuzzle(settings);
  const board = boardKey(config);
  const told = after?.puzzle?.board === board && after.puzzle.help === 'told' && after.host.id === host.id;
  const teaches =
    config.nhplayers > 0 && config.nzombies > 0 && (await records.scores.solved(scope, host.id)) < BEGINNER;
  return { config, emptySide: 'host', puzzle: { winnable, par, board, help: told ? 'told' : 'none', teaches } };
}

/** Refuses a plan to play in public on the board of an open challenge. */
export async function unlessChallenged({ origin, records, now }: PlanContext, plan: Plan): Promise<Plan | Refusal> {
  const key = { scope: origin.scope, mode: plan.mode, variant: '' };
  return now < (await records.challenges.secretUntil(key, boardKey(plan.config))) ? 'underChallenge' : plan;
}

/** A bundled level, whose file states its par. */
export function bundledPuzzle({ config, ignored }: BundledFile): Puzzle {
  return { config, par: Number(ignored.find(({ key }) => key === 'par')?.value) };
}

/** After a loss, the ways back. After a win, `next`, and another go if that could earn more stars. */
export function puzzleOffers(match: Match, t: Catalogue, next: readonly Offer[]): Offer[] {
  const again: Offer = { action: 'play', detail: match.variant, label: t.puzzle.buttons.restart };
  if (match.ending?.reason === 'challenged')
    return [
      {
        action: 'challenge',
        detail: challengeName({ mode: MEMBERS_CHALLENGE, variant: match.id }),
        label: t.challenge.buttons.play,
      },
    ];
  if (isSolved(match)) return starsOf(match) < (match.puzzle?.help === 'told' ? 2 : 3) ? [...next, again] : [...next];
  if (!isFailed(match)) return [again, ...next];
  if (movesOf(match).length === 0) return [...next];
  return [
    { action: 'undo', label: t.puzzle.buttons.undo },
    { action: 'restart', label: t.puzzle.buttons.restart },
    { action: 'review', label: t.puzzle.buttons.review },
    ...next,
  ];
}

/** The spare puzzle that goes with a seed. */
export function sparePuzzle(difficulty: Difficulty, seed: number): Puzzle {
  const spares = sparePuzzles(difficulty);
  const puzzle = spares.at(seed % spares.length);
  if (!puzzle) throw new RangeError(`${seed} is not a whole number.`);
  return puzzle;
}

/** The id of the mode in which members' challenges are played. */
export const MEMBERS_CHALLENGE = 'challenge';

/** A challenge within its scope, as a button names it. */
export function challengeName({ mode, variant }: Omit<ChallengeKey, 'scope'>): string {
  return `${mode},${variant}`;
}

/** A level that everybody must stay free to play, so that it can't be made a challenge. */
export function isBundledLevel(board: string): boolean {
  return [bundledFile('first-escape'), ...bundledFolder('campaign')].some(({ config }) => boardKey(config) === board);
}
