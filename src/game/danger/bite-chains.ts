import type { Position } from '../state/position.js';
import { NOBODY } from '../world.js';
import type { Reach } from './reach.js';

/** In a crowd, a chain of possible bites is followed this far, and then taken to be a danger. */
const MOST_LINKS = 600;

/**
 * Follows every chain of bites back from a cell, under a random order. It supposes that a zombie can be in all the
 * places that it could reach, so it may see a danger that needs one in two places, and never misses one.
 */
export class BiteChains {
  /** The cells that are known to be safe for the rest of this turn. */
  private readonly safe = new Set<number>();
  private readonly comers = new Map<number, number[]>();

  constructor(
    private readonly position: Position,
    /** The human in question, who passes on no bite. */
    private readonly me: number,
    private readonly reach: Reach,
  ) {}

  /** Whether somebody on a cell can be bitten in what is left of this turn. A biter must not have moved in it. */
  thisTurn(cell: number): boolean {
    const { position, safe } = this;
    if (safe.has(cell)) return false;
    const chain = new Set([cell]);
    for (const link of chain) {
      if (this.reach.runnerNear(link, (id) => (this.willAct(id) ? 2 : 0))) return true;
      for (const next of this.reach.around(link)) {
        const other = position.idOn(next);
        if (!this.willAct(other)) continue;
        if (position.isZombie(other) || chain.size > MOST_LINKS) return true;
        if (!safe.has(next)) chain.add(next);
      }
    }
    for (const link of chain) safe.add(link);
    return false;
  }

  /** Whether somebody who stays on a cell can be bitten in the next turn, before acting in it. */
  nextTurn(cell: number): boolean {
    const { position } = this;
    const chain = [{ cell, id: this.me }];
    const seen = new Set<number>();
    for (const link of chain) {
      if (this.reach.runnerNear(link.cell, (id) => (this.willAct(id) ? 4 : 2))) return true;
      for (const next of this.reach.around(link.cell)) {
        for (const id of next === cell ? [] : this.mayStandOn(next)) {
          const key = next * position.agentCount + id;
          if (id === link.id || seen.has(key)) continue;
          seen.add(key);
          // A human may be bitten before its own move or after it.
          if (position.isZombie(id) || this.thisTurn(position.cellOf(id)) || this.thisTurn(next)) return true;
          if (chain.push({ cell: next, id }) > MOST_LINKS) return true;
        }
      }
    }
    return false;
  }

  /** Who may be on a cell when this turn ends. */
  private mayStandOn(cell: number): number[] {
    const ids = this.comers.get(cell) ?? this.findComers(cell);
    this.comers.set(cell, ids);
    return ids;
  }

  private findComers(cell: number): number[] {
    const { position } = this;
    const there = position.idOn(cell);
    const taken = there !== NOBODY && there !== this.me;
    if (taken && !this.willAct(there)) return [there];
    const ids = taken ? [there] : [];
    for (const next of this.reach.around(cell)) if (this.willAct(position.idOn(next))) ids.push(position.idOn(next));
    return ids;
  }

  private willAct(id: number): boolean {
    return id !== NOBODY && id !== this.me && !this.position.hasActed(id);
  }
}
