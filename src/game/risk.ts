// What may happen to a human between one choice and its next. It never looks at the coming order.

import type { Direction } from './direction.js';
import { outcomeOf } from './rules.js';
import type { Position } from './state/position.js';
import { NOBODY, type Risk } from './world.js';

/** In a crowd, a chain of possible bites is followed this far, and then taken to be a danger. */
const MOST_LINKS = 600;

export function riskOf(position: Position, id: number, direction: Direction): Risk {
  if (position.isZombie(id) || !position.isOnBoard(id) || position.count('zombie') === 0) return 'none';
  const { ground, config } = position;
  const outcome = outcomeOf(position, id, direction);
  const from = position.cellOf(id);
  const target = ground.next(from, direction);
  const stand = outcome === 'move' ? target : from;
  if (outcome !== 'escape' && isNextToZombie(position, stand)) return 'high';

  const atOnce = config.moves === 'atonce';
  // In a fixed order the zombies act once, after every human. So only a step that goes another way is a danger.
  if (config.order === 'fixed') return atOnce && mayEndByZombie(position, id, from, target) ? 'some' : 'none';
  const danger = new Danger(position, id);
  if (atOnce) {
    // It may be bitten before it moves or after, and whoever blocks the step may have gone by then.
    const bitten = danger.thisTurn(from) || (ground.isWalkable(target) && danger.thisTurn(target));
    return bitten ? 'some' : 'none';
  }
  if (outcome === 'escape') return 'none';
  return danger.thisTurn(stand) || (position.nextTurn < position.maxturns && danger.nextTurn(stand)) ? 'some' : 'none';
}

function isNextToZombie(position: Position, cell: number): boolean {
  return position.ground.neighbours(cell).some((next) => position.isZombie(position.idOn(next)));
}

/** Whether a human who acts earlier could take the target cell or free it, and so leave this one beside a zombie. */
function mayEndByZombie(position: Position, id: number, from: number, target: number): boolean {
  if (target === from || !position.ground.isWalkable(target)) return false;
  const actsEarlier = (cell: number): boolean => {
    const other = position.idOn(cell);
    return other !== NOBODY && other < id && !position.isZombie(other);
  };
  if (position.idOn(target) !== NOBODY) return actsEarlier(target) && isNextToZombie(position, target);
  return position.ground.neighbours(target).some(actsEarlier) && isNextToZombie(position, from);
}

/**
 * Follows every chain of bites back from a cell, under a random order. It supposes that a zombie can be in all the
 * places that it could reach, so it may see a danger that needs one in two places, and never misses one.
 */
class Danger {
  /** The cells that are known to be safe for the rest of this turn. */
  private readonly safe = new Set<number>();
  private readonly comers = new Map<number, number[]>();

  constructor(
    private readonly position: Position,
    /** The human in question, who passes on no bite. */
    private readonly me: number,
  ) {}

  /** Whether somebody on a cell can be bitten in what is left of this turn. A biter must not have moved in it. */
  thisTurn(cell: number): boolean {
    const { position, safe } = this;
    if (safe.has(cell)) return false;
    const chain = new Set([cell]);
    for (const link of chain) {
      for (const next of position.ground.neighbours(link)) {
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
      for (const next of position.ground.neighbours(link.cell)) {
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
    for (const next of position.ground.neighbours(cell))
      if (this.willAct(position.idOn(next))) ids.push(position.idOn(next));
    return ids;
  }

  private willAct(id: number): boolean {
    return id !== NOBODY && id !== this.me && !this.position.hasActed(id);
  }
}
