import { type Direction, type Offset, towards } from './direction.js';
import { riskOf } from './risk.js';
import { act, outcomeOf, takesSupply, winnerOf } from './rules.js';
import { Position } from './state/position.js';
import { type Action, type Identity, NOBODY, type Outcome, type Risk, type Side, type World } from './world.js';

/** A position under the rules. AIs and views see it as the read-only `World`. */
export class Board extends Position implements World {
  get winner(): Side | undefined {
    return winnerOf(this);
  }

  get fixedOrder(): boolean {
    return (this.config.order ?? 'random') !== 'random';
  }

  preview(id: number, { dx, dy }: Offset): Outcome {
    return outcomeOf(this, id, towards(dx, dy));
  }

  risk(id: number, { dx, dy }: Offset): Risk {
    return riskOf(this, id, towards(dx, dy));
  }

  apply(id: number, direction: Direction): void {
    act(this, id, direction);
  }

  /** The event that `apply` would be. */
  describe(id: number, direction: Direction): Action {
    const type = this.preview(id, direction);
    const action = { type, turn: this.nextTurn, agent: this.identity(id), dx: direction.dx, dy: direction.dy };
    if (takesSupply(this, id, direction, type)) return { ...action, supply: true };
    const target = type === 'bump' || type === 'infect' ? this.idOn(this.cellAhead(id, direction)) : NOBODY;
    return target === NOBODY ? action : { ...action, target: this.identity(target) };
  }

  private identity(id: number): Identity {
    const identity = { id, kind: this.isZombie(id) ? 'zombie' : 'human', player: this.isPlayer(id) } as const;
    return this.isRunner(id) ? { ...identity, runner: true } : identity;
  }
}
