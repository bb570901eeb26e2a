import { type Direction, type DirectionName, towards } from '../../game/direction.js';
import type { Game } from '../../game/game.js';
import { Recorder } from '../../game/history.js';
import { type PuzzleResult, playMoves, puzzlePlayer, puzzleResult } from '../../game/puzzle.js';
import { type Advice, type Help, takeBack } from '../../game/puzzle-help.js';
import type { Action } from '../../game/world.js';
import { BiteLog } from './bites.js';
import type { SavedGame } from './saved-game.js';

/** A puzzle being played. Moves are taken back by playing the others again, so its history never holds them. */
export class Attempt {
  readonly player: number;
  moves: DirectionName[] = [];
  game: Game;
  recorder: Recorder;
  bites: BiteLog;
  help: Help;
  /** The hint for the present position, if one was asked for. */
  advice: Advice | undefined;

  constructor({ game, chapters, help }: SavedGame) {
    this.player = puzzlePlayer(game.config);
    this.game = game;
    this.recorder = new Recorder(game, game.world.actions > 0 ? chapters : []);
    this.bites = new BiteLog(game);
    this.help = help?.advised ? 'told' : help?.undone ? 'undo' : 'none';
    for (let turn = 1; turn <= game.world.turn; turn++)
      for (const action of this.recorder.replay(turn).actions) this.note(action);
  }

  get result(): PuzzleResult | undefined {
    return puzzleResult(this.game.world, this.game.config);
  }

  saved(): SavedGame {
    const { game, recorder, help } = this;
    return { game, chapters: recorder.chapters(), help: { advised: help === 'told', undone: help === 'undo' } };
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
    this.advice = undefined;
    this.game.choose(this.player, direction);
    this.advance(see);
  }

  /** It answers whether anything was taken back. */
  takeBack(to: 'lastMove' | 'start'): boolean {
    if (this.moves.length === 0) return false;
    ({ moves: this.moves, help: this.help } = takeBack(to, this.moves, this.help, this.advice));
    ({ game: this.game, recorder: this.recorder } = playMoves(this.game.config, this.moves));
    this.bites = new BiteLog(this.game);
    this.advice = undefined;
    return true;
  }

  private note({ agent, dx, dy }: Action): void {
    if (agent.id === this.player) this.moves.push(towards(dx, dy).name);
  }
}
