import { underCrate } from '../rules.js';
import { flood } from '../state/flood.js';
import type { Position } from '../state/position.js';
import { TILE_TABLE } from '../tiles.js';
import { NOBODY } from '../world.js';

/** No runner gets further between two choices of a human: two steps in one turn, and a step and a bite in the next. */
const LONGEST_RUN = 4;

/** Where zombies can get to once a human has made its step, as the board stands and as others could change it. */
export class Reach {
  constructor(
    private readonly position: Position,
    private readonly me: number,
    /** The cell to which its step pushes a crate. */
    private readonly pushedTo: number | undefined,
  ) {}

  /** Whether a zombie could bite on a cell at once. */
  isWithin(cell: number): boolean {
    const { position } = this;
    const isFree = (next: number): boolean => this.isOpen(next) && [NOBODY, this.me].includes(position.idOn(next));
    return this.isBesideZombie(cell) || this.runnerNear(cell, () => 2, isFree);
  }

  /** Whether one could after others have got out of its way. */
  mayBeWithin(cell: number): boolean {
    return this.isBesideZombie(cell) || this.runnerNear(cell, () => 2);
  }

  /** Whether somebody could stand on a cell before the human's next choice. */
  readonly mayOpen = (cell: number): boolean => {
    const { position } = this;
    const { ground, config } = position;
    const tile = ground.tileOf(cell);
    if (this.isOpen(cell) || (tile === 'crate' && this.pushedTo !== undefined)) return true;
    if (!TILE_TABLE[tile].passing && cell !== this.pushedTo) return false;
    const mayPush = position.count('human') > 1 || config.moves === 'atonce';
    return tile === 'pit' ? position.count('zombie') > 1 || mayPush : mayPush;
  };

  around(cell: number): number[] {
    return this.position.ground.neighbours(cell, this.mayOpen);
  }

  /** Whether some runner is no more steps from a cell than it has. */
  runnerNear(cell: number, stepsOf: (id: number) => number, isWay = this.mayOpen): boolean {
    const { position } = this;
    if (position.runners.length === 0) return false;
    const leadsOn = (next: number): boolean => isWay(next) || this.hasRunner(next);
    const near = flood([cell], (from, steps) =>
      steps === 0 || (steps < LONGEST_RUN && isWay(from)) ? position.ground.neighbours(from, leadsOn) : [],
    );
    return [...near].some(([at, steps]) => steps > 0 && this.hasRunner(at) && steps <= stepsOf(position.idOn(at)));
  }

  private hasRunner(cell: number): boolean {
    const id = this.position.idOn(cell);
    return id !== NOBODY && this.position.isRunner(id);
  }

  private isBesideZombie(cell: number): boolean {
    const { position } = this;
    return position.ground.neighbours(cell).some((next) => position.isZombie(position.idOn(next)));
  }

  private isOpen(cell: number): boolean {
    const { ground } = this.position;
    return cell === this.pushedTo ? underCrate(ground.tileOf(cell)) === 'floor' : ground.isWalkable(cell);
  }
}
