import { drawnPuzzle, PUZZLE_DIFFICULTIES, type Puzzle, type PuzzleDifficulty } from '../game/puzzle.js';
import { Random } from '../game/state/random.js';
import { forcesDetour, IDEAS, type Idea, idleZombies, repeatShare, type Solved } from './puzzles/ideas.js';
import { walkingWins } from './puzzles/naive.js';
import { mapOf, newSketch, pick, type Sketch, varied } from './puzzles/sketch.js';
import { solve } from './solve.js';

export interface GenerateRequest {
  readonly difficulty: PuzzleDifficulty;
  readonly seed: number;
}

interface Grade {
  readonly sides: readonly number[];
  readonly pars: readonly [least: number, most: number];
  /** How far from the seed's own par a puzzle may be. A wide range stays well covered, and is found sooner. */
  readonly slack: number;
  /** The fewest moves that the zombies add to a plain walk. */
  readonly detour: number;
  /** For each idea, who and what may stand on the board beside the player and the exit. `+` is a spare supply. */
  readonly casts: Readonly<Record<Idea, readonly string[]>>;
}

const GRADES: Readonly<Record<PuzzleDifficulty, Grade>> = {
  easy: {
    sides: [6, 6, 7],
    pars: [5, 9],
    slack: 0,
    detour: 1,
    casts: { luring: ['z', 'z', 'z*'], waiting: ['z', 'z*'], decoy: ['zh'], order: ['z*+', 'z**'] },
  },
  normal: {
    sides: [7, 7, 8],
    pars: [9, 16],
    slack: 0,
    detour: 3,
    casts: { luring: ['zz', 'zz*'], waiting: ['zz', 'zz*'], decoy: ['zzh', 'zh*'], order: ['z**', 'zz**', 'zz*+'] },
  },
  hard: {
    sides: [8, 8, 9],
    pars: [14, 26],
    slack: 1,
    detour: 5,
    casts: {
      luring: ['zzz*', 'zz*', 'zzz**'],
      waiting: ['zz*', 'zzz*', 'zz**'],
      decoy: ['zzh*', 'zzh**'],
      order: ['zz**', 'zz***', 'zzz**', 'zzz**+'],
    },
  },
};
const IDEA_MIX: readonly Idea[] = ['luring', 'luring', 'waiting', 'decoy', 'order'];
const SPARE_TURNS = 4;
const MOST_REPEATS = 0.4;
/** A draft that takes more work to solve is too loose to be a good puzzle. */
const DRAFT_LIMIT = 25_000;
/** How many changes a draft gets, since it last improved, before a new one is begun. */
const PATIENCE = 80;
/** A draft with the wrong par counts as having more faults than any with the right one. */
const WRONG_PAR = 8;

interface Plan {
  readonly least: number;
  readonly most: number;
  readonly idea: Idea;
  readonly detour: number;
  readonly needed: number | undefined;
}

/**
 * A new puzzle, the same for the same seed. The seed picks a par and an idea, and a random draft is then changed a
 * thing at a time, keeping each change that leaves it no worse, until it has no faults.
 */
export function generate({ difficulty, seed }: GenerateRequest): Puzzle {
  const { sides, pars, slack, detour, casts } = GRADES[difficulty];
  const random = Random.fromSeed(seed, PUZZLE_DIFFICULTIES.indexOf(difficulty));
  const par = pars[0] + random.below(pars[1] - pars[0] + 1);
  const [least, most] = [Math.max(pars[0], par - slack), Math.min(pars[1], par + slack)];
  let idea = pick(IDEA_MIX, random);
  for (let drafts = 1; ; drafts++) {
    const cast = pick(casts[idea], random);
    const needed = cast.includes('+') ? cast.split('*').length - 1 : undefined;
    const sketch = newSketch(pick(sides, random), pick(sides, random), `HE${cast.replace('+', '*')}`, random);
    const puzzle = refine(sketch, { least, most, idea, detour, needed }, random);
    if (puzzle) return puzzle;
    // Some ideas hardly fit some pars.
    if (drafts % 6 === 0) idea = pick(IDEA_MIX, random);
  }
}

function refine(first: Sketch, plan: Plan, random: Random): Puzzle | undefined {
  let [sketch, best] = [first, judge(first, plan, Infinity)];
  for (let left = PATIENCE; best.faults > 0; left--) {
    if (left === 0) return undefined;
    const next = varied(sketch, random);
    const verdict = judge(next, plan, best.faults);
    if (verdict.faults < best.faults) left = PATIENCE;
    if (verdict.faults <= best.faults) [sketch, best] = [next, verdict];
  }
  return best.puzzle;
}

/** How far a draft is from its plan. Counting stops once it has more faults than are `allowed`. */
function judge(sketch: Sketch, plan: Plan, allowed: number): { faults: number; puzzle?: Puzzle } {
  const { least, most, idea, detour, needed } = plan;
  const map = mapOf(sketch);
  const maxturns = most + Math.min(SPARE_TURNS, Math.max(0, allowed - WRONG_PAR));
  const { moves } = solve({ config: drawnPuzzle(map, maxturns, needed), limit: DRAFT_LIMIT });
  if (!moves) return { faults: WRONG_PAR + most };
  const par = moves.length;
  if (par < least || par > most) return { faults: WRONG_PAR + Math.max(least - par, par - most) };
  const config = drawnPuzzle(map, par + SPARE_TURNS, needed);
  const solved: Solved = { config, moves };
  const checks = [
    (): boolean => repeatShare(moves) > MOST_REPEATS,
    (): boolean => walkingWins(config),
    (): boolean => !forcesDetour(solved, detour),
    (): boolean => !IDEAS[idea](solved),
    (): number => idleZombies(solved),
  ];
  const faults = checks.reduce((sum, check) => (sum > allowed ? sum : sum + Number(check())), 0);
  return { faults, puzzle: { config, par } };
}
