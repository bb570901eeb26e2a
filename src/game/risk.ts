// What may happen to a human between one choice and its next. It never looks at the coming order.

import { BiteChains } from './danger/bite-chains.js';
import { Reach } from './danger/reach.js';
import type { Direction } from './direction.js';
import { outcomeOf } from './rules.js';
import { flood } from './state/flood.js';
import type { Position } from './state/position.js';
import { NOBODY, type Risk } from './world.js';

/** A crate may be pushed into the cell beyond the target, by somebody two cells from that. */
const CRATE_RANGE = 3;

export function riskOf(position: Position, id: number, direction: Direction): Risk {
  if (position.isZombie(id) || !position.isOnBoard(id) || position.count('zombie') === 0) return 'none';
  const { ground, config } = position;
  const outcome = outcomeOf(position, id, direction);
  const from = position.cellOf(id);
  const target = ground.next(from, direction);
  const stand = outcome === 'move' || outcome === 'push' ? target : from;
  const reach = new Reach(position, id, outcome === 'push' ? ground.next(target, direction) : undefined);
  if (outcome !== 'escape' && reach.isWithin(stand)) return 'high';

  const atOnce = config.moves === 'atonce';
  // The zombies act once, after every human.
  if (config.order === 'fixed' || config.order === 'humansfirst') {
    const ends = atOnce && mayGoOtherwise(position, id, target) ? [from, target] : [stand];
    return outcome !== 'escape' && ends.some((cell) => reach.mayOpen(cell) && reach.mayBeWithin(cell))
      ? 'some'
      : 'none';
  }
  const chains = new BiteChains(position, id, reach);
  // It may be bitten before it moves or after, and whoever blocks the step may have gone by then.
  if (atOnce) return chains.thisTurn(from) || (reach.mayOpen(target) && chains.thisTurn(target)) ? 'some' : 'none';
  if (outcome === 'escape') return 'none';
  return chains.thisTurn(stand) || (position.nextTurn < position.maxturns && chains.nextTurn(stand)) ? 'some' : 'none';
}

/** Whether a human who acts earlier could take the target cell or free it, with a step or with a crate. */
function mayGoOtherwise(position: Position, id: number, target: number): boolean {
  const { ground } = position;
  if (target < 0 || target === position.cellOf(id)) return false;
  const actsEarlier = (cell: number): boolean => {
    const other = position.idOn(cell);
    return (
      other !== NOBODY && !position.isZombie(other) && (position.config.order === 'fixed' ? other < id : other !== id)
    );
  };
  if (position.idOn(target) !== NOBODY) return actsEarlier(target);
  const crateNear = ground.cellsOf('crate').some((crate) => ground.gap(crate, target) <= CRATE_RANGE);
  const near = flood([target], (cell, steps) =>
    steps < (crateNear ? CRATE_RANGE : 1) ? ground.neighbours(cell, (next) => next >= 0) : [],
  );
  return [...near.keys()].some(actsEarlier);
}
