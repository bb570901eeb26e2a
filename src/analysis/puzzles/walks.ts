import { flood } from '../../game/state/flood.js';
import { mayOpen } from '../../game/tiles.js';
import type { Ground } from '../../game/world.js';
import type { Trial } from './trial.js';

/** On larger boards, and with more supplies, measuring the walks would cost more than it saves. */
const MOST_CELLS = 65_536;
const MOST_SUPPLIES = 8;

/** How many steps each cell is from the nearest of some goals, round whatever can't be moved or filled. */
export function stepsTo(ground: Ground, goals: readonly number[]): Map<number, number> {
  const isWay = (cell: number): boolean => mayOpen(ground.tileOf(cell));
  return flood(goals, (cell) => ground.neighbours(cell, isWay));
}

/** The moves that a human player would still need with nobody in its way. No win can be quicker. */
export class Walks {
  /** How many cells were measured. */
  readonly measured: number;
  private readonly supplies: readonly number[];
  private readonly toExit: Map<number, number> | undefined;
  private readonly toSupplies: readonly Map<number, number>[] = [];
  private readonly known = new Map<number, number>();

  constructor(private readonly trial: Trial) {
    const { board, player } = trial;
    const { ground } = board;
    const supplies = ground.cellsOf('supply');
    this.supplies = supplies;
    if (!board.isZombie(player) && board.xdim * board.ydim <= MOST_CELLS) {
      this.toExit = stepsTo(ground, ground.cellsOf('exit'));
      if (supplies.length <= MOST_SUPPLIES) this.toSupplies = supplies.map((cell) => stepsTo(ground, [cell]));
    }
    this.measured = this.toSupplies.reduce((sum, { size }) => sum + size, this.toExit?.size ?? 0);
  }

  /** It is at least 1, and never falls by more than 1 in a move. */
  least(): number {
    if (!this.toExit) return 1;
    const { board, player } = this.trial;
    const cell = board.cellOf(player);
    // A bystander may yet fetch the supplies.
    if (this.toSupplies.length === 0 || board.count('human') > 1) return this.toExit.get(cell) ?? Infinity;
    let taken = 0;
    for (let index = 0; index < this.supplies.length; index++)
      if (board.ground.tileOf(this.supplies[index] ?? 0) !== 'supply') taken |= 1 << index;
    return this.from(cell, taken, board.ground.needed - board.ground.taken);
  }

  /** The shortest walk to an exit by way of `wanted` more supplies. `taken` has a bit for each that is gone. */
  private from(cell: number, taken: number, wanted: number): number {
    if (wanted <= 0) return this.toExit?.get(cell) ?? Infinity;
    const key = taken * MOST_CELLS + cell;
    let least = this.known.get(key);
    if (least !== undefined) return least;
    least = Infinity;
    for (const [index, steps] of this.toSupplies.entries()) {
      if (taken & (1 << index)) continue;
      const rest = this.from(this.supplies[index] ?? 0, taken | (1 << index), wanted - 1);
      least = Math.min(least, (steps.get(cell) ?? Infinity) + rest);
    }
    this.known.set(key, least);
    return least;
  }
}
