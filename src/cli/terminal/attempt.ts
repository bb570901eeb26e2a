import { type Direction, type DirectionName, towards } from '../../game/direction.js';
import type { Game } from '../../game/game.js';
import { Recorder } from '../../game/history.js';
import { type PuzzleResult, playMoves, puzzlePlayer, puzzleResult } from '../../game/puzzle.js';
import { type Advice, type Crux, movesToUndo, takeBack } from '../../game/puzzle-help.js';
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
  helped: boolean;
  /** The latest idea that a hint gave. */
  idea: Crux['name'] | undefined;
  /** The hint for the present position, if one was asked for. */
  advice: Advice | undefined;

  constructor({ game, chapters, help }: SavedGame) {
    this.player = puzzlePlayer(game.config);
    this.game = game;
    this.recorder = new Recorder(game, game.world.actions > 0 ? chapters : []);
    this.bites = new BiteLog(game);
    this.helped = Boolean(help?.advised || help?.undone);
    for (let turn = 1; turn <= game.world.turn; turn++)
      for (const action of this.recorder.replay(turn).actions) this.note(action);
  }

  get result(): PuzzleResult | undefined {
    return puzzleResult(this.game.world, this.game.config);
  }

  saved(): SavedGame {
    const { game, recorder, helped } = this;
    return { game, chapters: recorder.chapters(), help: { advised: helped, undone: false } };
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
    if (this.moves.length === 0 && to === 'lastMove') return false;
    const had = this.moves.length;
    ({ moves: this.moves, helped: this.helped } = takeBack(
      to === 'start' ? 'all' : movesToUndo(this.advice),
      this.moves,
    ));
    ({ game: this.game, recorder: this.recorder } = playMoves(this.game.config, this.moves));
    this.bites = new BiteLog(this.game);
    this.advice = undefined;
    return had > 0;
  }

  private note({ agent, dx, dy }: Action): void {
    if (agent.id === this.player) this.moves.push(towards(dx, dy).name);
  }
}
