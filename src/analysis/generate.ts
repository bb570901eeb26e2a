import { piecesIn } from '../game/config/config.js';
import { SPARE_TURNS } from '../game/config/level.js';
import { cellsMarked } from '../game/config/map.js';
import { drawnPuzzle, PUZZLE_DIFFICULTIES, type Puzzle, type PuzzleDifficulty } from '../game/puzzle.js';
import { Random } from '../game/state/random.js';
import { PIECES, type Piece } from '../game/tiles.js';
import { forcesDetour, IDEAS, type Idea, idleZombies, repeatShare, type Solved, untouched } from './puzzles/ideas.js';
import { walkingWins } from './puzzles/naive.js';
import { idleStandIns, PIECE_MARKS } from './puzzles/pieces.js';
import { mapOf, newSketch, pick, type Sketch, varied } from './puzzles/sketch.js';
import { solve } from './solve.js';

export interface GenerateRequest {
  readonly difficulty: PuzzleDifficulty;
  readonly seed: number;
  /** A piece that is to matter. Without one only a hard puzzle has any. */
  readonly piece?: Piece | undefined;
}

interface Grade {
  readonly sides: readonly number[];
  readonly pars: readonly [least: number, most: number];
  /** How far from the seed's own par a puzzle may be. A wide range stays well covered, and is found sooner. */
  readonly slack: number;
  /** The fewest moves that the zombies add to a plain walk. */
  readonly detour: number;
  /** For each idea or piece, who and what may stand on the board beside the player and the exit. `+` is a spare supply. */
  readonly casts: Readonly<Partial<Record<Idea | Piece, readonly string[]>>>;
}

const GRADES: Readonly<Record<PuzzleDifficulty, Grade>> = {
  easy: {
    sides: [6, 6, 7],
    pars: [5, 9],
    slack: 0,
    detour: 1,
    casts: {
      luring: ['z', 'z', 'z*'],
      waiting: ['z', 'z*'],
      decoy: ['zh'],
      order: ['z*+', 'z**'],
      pit: ['zO', 'zO', 'zO*'],
      crate: ['zC', 'zC*'],
      runner: ['r', 'r*'],
    },
  },
  normal: {
    sides: [7, 7, 8],
    pars: [9, 16],
    slack: 0,
    detour: 3,
    casts: {
      luring: ['zz', 'zz*'],
      waiting: ['zz', 'zz*'],
      decoy: ['zzh', 'zh*'],
      order: ['z**', 'zz**', 'zz*+'],
      pit: ['zzO', 'zzO*', 'zO**'],
      crate: ['zzC', 'zC*', 'zzC*'],
      runner: ['r*', 'rz', 'rz*', 'r**'],
    },
  },
  // Two pieces together, or one twice.
  hard: {
    sides: [7, 7, 8],
    pars: [11, 18],
    slack: 2,
    detour: 3,
    casts: {
      pit: ['zzOO', 'zzOO*', 'zrO', 'rO*', 'zOC*', 'zzOC'],
      crate: ['zCC', 'zCC*', 'rC*', 'zrC', 'zOC*', 'zzOC'],
      runner: ['rr', 'rr*', 'zrO', 'rO*', 'rC*', 'zrC'],
    },
  },
};
const IDEA_MIX: readonly Idea[] = ['luring', 'luring', 'waiting', 'decoy', 'order'];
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
  readonly idea: Idea | Piece;
  readonly detour: number;
  readonly needed: number | undefined;
}

/**
 * A new puzzle, the same for the same seed. The seed picks a par and an idea, and a random draft is then changed a
 * thing at a time, keeping each change that leaves it no worse, until it has no faults.
 */
export function generate({ difficulty, seed, piece }: GenerateRequest): Puzzle {
  const { sides, pars, slack, detour, casts } = GRADES[difficulty];
  const random = Random.fromSeed(
    seed,
    PUZZLE_DIFFICULTIES.indexOf(difficulty) + (piece ? 3 + 3 * PIECES.indexOf(piece) : 0),
  );
  const par = pars[0] + random.below(pars[1] - pars[0] + 1);
  const [least, most] = [Math.max(pars[0], par - slack), Math.min(pars[1], par + slack)];
  const ideas: readonly Plan['idea'][] = piece ? [piece] : difficulty === 'hard' ? PIECES : IDEA_MIX;
  let idea = pick(ideas, random);
  for (let drafts = 1; ; drafts++) {
    const cast = pick(casts[idea] ?? [], random);
    const needed = cast.includes('+') ? cast.split('*').length - 1 : undefined;
    const sketch = newSketch(pick(sides, random), pick(sides, random), `HE${cast.replace('+', '*')}`, random);
    const puzzle = refine(sketch, { least, most, idea, detour, needed }, random);
    if (puzzle) return puzzle;
    // Some ideas hardly fit some pars.
    if (drafts % 6 === 0) idea = pick(ideas, random);
  }
}

function isIdea(idea: Plan['idea']): idea is Idea {
  return idea in IDEAS;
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
    (): boolean => isIdea(idea) && !IDEAS[idea](solved),
    (): number => untouched(solved),
    ...piecesIn(config).flatMap((piece) => {
      const cells = cellsMarked(map, PIECE_MARKS[piece]);
      const groups = cells.length > 1 ? [cells, ...cells.map((cell) => [cell])] : [cells];
      return groups.map((group) => (): number => idleStandIns(config, par, piece, group));
    }),
    (): number => idleZombies(solved),
  ];
  const faults = checks.reduce((sum, check) => (sum > allowed ? sum : sum + Number(check())), 0);
  return { faults: piecesIn(config).length > 0 ? Math.min(faults, WRONG_PAR) : faults, puzzle: { config, par } };
}
