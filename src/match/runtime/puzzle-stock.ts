import type { Puzzle } from '../../game/puzzle.js';
import { randomSeed } from '../../game/state/random.js';
import type { Difficulty } from '../core.js';
import type { PuzzleSource } from '../modes/mode.js';
import { sparePuzzle } from '../modes/puzzle/puzzles.js';

/** How many of each difficulty are kept ready. */
const IN_STOCK = 5;

export interface PuzzleStockOptions {
  readonly generate: (request: { difficulty: Difficulty; seed: number }) => Promise<Puzzle>;
  readonly onError: (error: unknown) => void;
}

/** Keeps fresh puzzles ready, so that no start waits for the generator. When they run out, spares stand in. */
export class PuzzleStock implements PuzzleSource {
  private readonly ready: Record<Difficulty, Puzzle[]> = { easy: [], normal: [], hard: [] };
  private readonly filling = new Set<Difficulty>();
  private closed = false;

  constructor(private readonly options: PuzzleStockOptions) {}

  take(difficulty: Difficulty, rank = Math.random()): Puzzle {
    const ready = this.ready[difficulty];
    const spare = (): Puzzle => sparePuzzle(difficulty, randomSeed());
    const choices = (ready.length > 0 ? ready : Array.from({ length: IN_STOCK }, spare)).sort((a, b) => a.par - b.par);
    const [puzzle = spare()] = choices.splice(Math.round(rank * (choices.length - 1)), 1);
    void this.fill(difficulty);
    return puzzle;
  }

  async fill(difficulty: Difficulty): Promise<void> {
    if (this.filling.has(difficulty)) return;
    this.filling.add(difficulty);
    try {
      while (!this.closed && this.ready[difficulty].length < IN_STOCK)
        this.ready[difficulty].push(await this.options.generate({ difficulty, seed: randomSeed() }));
    } catch (error) {
      if (!this.closed) this.options.onError(error);
    } finally {
      this.filling.delete(difficulty);
    }
  }

  close(): void {
    this.closed = true;
  }
}
