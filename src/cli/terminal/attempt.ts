import { type Direction, type DirectionName, towards } from '../../game/direction.js';
import type { Game } from '../../game/game.js';
import { Recorder } from '../../game/history.js';
import { type PuzzleResult, playMoves, puzzlePlayer, puzzleResult } from '../../game/puzzle.js';
import type { Action } from '../../game/world.js';
import { BiteLog } from './bites.js';
import type { SavedGame } from './saved-game.js';

/** A puzzle being played. Moves are taken back by playing the others again, so its history never holds them. */
export class Attempt {
  readonly player: number;
  readonly moves: DirectionName[] = [];
  game: Game;
  recorder: Recorder;
  bites: BiteLog;
  /** A hint or a review was given, which trying again does not clear. */
  advised: boolean;
  private undone: boolean;

  constructor({ game, chapters, help }: SavedGame) {
    this.player = puzzlePlayer(game.config);
    this.game = game;
    this.recorder = new Recorder(game, game.world.actions > 0 ? chapters : []);
    this.bites = new BiteLog(game);
    this.advised = help?.advised ?? false;
    this.undone = help?.undone ?? false;
    for (let turn = 1; turn <= game.world.turn; turn++)
      for (const action of this.recorder.replay(turn).actions) this.note(action);
  }

  get result(): PuzzleResult | undefined {
    return puzzleResult(this.game.world, this.game.config);
  }

  get helped(): boolean {
    return this.advised || this.undone;
  }

  saved(): SavedGame {
    const { game, recorder, advised, undone } = this;
    return { game, chapters: recorder.chapters(), help: { advised, undone } };
  }

  /** Plays up to the player's next choice, or the result. */
  advance(see: (action: Action) => void): void {
    while (!this.result && this.game.due().length === 0) {
      const action = this.recorder.step();
      this.note(action);
      this.bites.action(action);
      see(action);
    }
  }

  /** With no direction, the AI makes the move. */
  move(direction: Direction | undefined, see: (action: Action) => void): void {
    this.game.choose(this.player, direction);
    this.advance(see);
  }

  /** Goes back to the choice that follows so many moves. It answers whether anything was taken back. */
  undo(kept = this.moves.length - 1): boolean {
    if (kept < 0 || kept >= this.moves.length) return false;
    this.moves.length = kept;
    ({ game: this.game, recorder: this.recorder } = playMoves(this.game.config, this.moves));
    this.bites = new BiteLog(this.game);
    this.undone = true;
    return true;
  }

  retry(): boolean {
    const changed = this.undo(0);
    this.undone = false;
    return changed;
  }

  private note({ agent, dx, dy }: Action): void {
    if (agent.id === this.player) this.moves.push(towards(dx, dy).name);
  }
}
