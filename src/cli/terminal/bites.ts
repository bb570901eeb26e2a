import { type Bite, BiteWatch } from '../../game/bite.js';
import type { Game } from '../../game/game.js';
import type { View } from '../../game/play.js';
import type { Action } from '../../game/world.js';

/** Keeps the bites on players' humans for the views that come after it. */
export class BiteLog implements View {
  private readonly watch: BiteWatch;
  private readonly bites: Bite[] = [];
  /** Set if the action that was just played was such a bite. */
  latest: Bite | undefined;

  constructor(game: Game) {
    this.watch = new BiteWatch(game);
  }

  action(action: Action): void {
    this.latest = this.watch.see(action);
    if (this.latest) this.bites.push(this.latest);
  }

  inTurn(turn: number): Bite[] {
    return this.bites.filter((bite) => bite.turn === turn);
  }
}
