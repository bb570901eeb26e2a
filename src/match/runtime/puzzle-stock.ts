import type { Puzzle } from '../../game/puzzle.js';
import { randomSeed } from '../../game/state/random.js';
import type { Piece } from '../../game/tiles.js';
import type { Difficulty } from '../core.js';
import type { PuzzleSource } from '../modes/mode.js';
import { sparePuzzle } from '../modes/puzzle/puzzles.js';
import { SORTS } from '../modes/puzzle/spare-puzzles.js';

/** How many of each sort are kept ready. */
const IN_STOCK = 2;

export interface PuzzleStockOptions {
  readonly generate: (request: { difficulty: Difficulty; piece: Piece | undefined; seed: number }) => Promise<Puzzle>;
  readonly onError: (error: unknown) => void;
}

/** Keeps fresh puzzles ready, so that no start waits for the generator. When they run out, spares stand in. */
export class PuzzleStock implements PuzzleSource {
  private readonly shelves = SORTS.map((sort) => ({ ...sort, ready: [] as Puzzle[] }));
  private filling = false;
  private closed = false;

  constructor(private readonly options: PuzzleStockOptions) {}

  take(difficulty: Difficulty, piece?: Piece, secret = false): Puzzle {
    const puzzle = this.shelves
      .find((shelf) => shelf.difficulty === difficulty && shelf.piece === piece)
      ?.ready.shift();
    void this.fill();
    return puzzle ?? sparePuzzle(difficulty, randomSeed(), piece, secret);
  }

  /** Makes one puzzle at a time, for the emptiest shelf. */
  async fill(): Promise<void> {
    if (this.filling) return;
    this.filling = true;
    try {
      while (!this.closed) {
        const [shelf] = this.shelves.toSorted((one, other) => one.ready.length - other.ready.length);
        if (!shelf || shelf.ready.length >= IN_STOCK) break;
        const { difficulty, piece, ready } = shelf;
        ready.push(await this.options.generate({ difficulty, piece, seed: randomSeed() }));
      }
    } catch (error) {
      if (!this.closed) this.options.onError(error);
    } finally {
      this.filling = false;
    }
  }

  close(): void {
    this.closed = true;
  }
}
