// What each wall cell is drawn as. It follows from the walls alone, so a town never changes between turns.

import { DIRECTIONS, type Direction } from '../../game/direction.js';
import { flood } from '../../game/state/flood.js';
import { scramble } from '../../game/state/random.js';
import type { Ground } from '../../game/world.js';

/** A structure is followed this far to find its style. Larger ones all have the same. */
const LARGEST_STYLED = 300;
const SIDES = DIRECTIONS.filter(({ dx, dy }) => Math.abs(dx) + Math.abs(dy) === 1);
const CORNERS = DIRECTIONS.filter(({ dx, dy }) => dx !== 0 && dy !== 0);

export interface WallPart {
  readonly shape: 'building' | 'fence' | 'car' | 'single';
  /** A bit for each direction's index, set where the piece runs on. A corner is set only with both of its sides. */
  readonly joins: number;
  /** Any whole number, the same for all of a structure. */
  readonly style: number;
}

/** Reads the shapes of walls, and remembers what it has found. */
export class Survey {
  private readonly blocks = new Map<number, boolean>();
  private readonly styles = new Map<number, number>();

  constructor(private readonly ground: Ground) {}

  pieceAt(cell: number): WallPart {
    const { ground } = this;
    const style = this.styleOf(cell);
    if (this.isBlock(cell)) {
      const on = (dx: number, dy: number): boolean => this.isBlock(ground.next(cell, { dx, dy }));
      return {
        shape: 'building',
        style,
        joins: bits(DIRECTIONS.filter(({ dx, dy }) => on(dx, dy) && on(dx, 0) && on(0, dy))),
      };
    }
    const sides = this.walledSides(cell);
    const [only] = sides;
    if (!only) return { shape: 'single', style, joins: 0 };
    const paired = sides.length === 1 && this.walledSides(ground.next(cell, only)).length === 1;
    return { shape: paired ? 'car' : 'fence', style, joins: bits(sides) };
  }

  /** Whether a cell is part of a square of four walls. */
  isBlock(cell: number): boolean {
    if (!this.isWall(cell)) return false;
    const at = (dx: number, dy: number): boolean => this.isWall(this.ground.next(cell, { dx, dy }));
    const block = this.blocks.get(cell) ?? CORNERS.some(({ dx, dy }) => at(dx, 0) && at(0, dy) && at(dx, dy));
    this.blocks.set(cell, block);
    return block;
  }

  private isWall(cell: number): boolean {
    return cell >= 0 && this.ground.tileOf(cell) === 'wall';
  }

  private walledSides(cell: number): Direction[] {
    return SIDES.filter((side) => this.isWall(this.ground.next(cell, side)));
  }

  styleOf(start: number): number {
    const known = this.styles.get(start);
    if (known !== undefined) return known;
    let seen = 0;
    const alike = (cell: number): number[] =>
      this.walledSides(cell)
        .map((side) => this.ground.next(cell, side))
        .filter((next) => this.isBlock(next) === this.isBlock(start));
    const cells = new Set(flood([start], (cell) => (seen++ > LARGEST_STYLED ? [] : alike(cell))).keys());
    const style = cells.size > LARGEST_STYLED ? 0 : scramble(Math.min(...cells) * 31 + cells.size) >>> 4;
    for (const cell of cells) this.styles.set(cell, style);
    return style;
  }
}

function bits(directions: readonly Direction[]): number {
  return directions.reduce((sum, { index }) => sum | (1 << index), 0);
}
