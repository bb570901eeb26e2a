import { classicAi } from '../../game/ai/classic.js';
import type { Board } from '../../game/board.js';
import { type Config, hasTile } from '../../game/config/config.js';
import type { Direction } from '../../game/direction.js';
import { type PuzzleResult, puzzlePlayer, puzzleResult, puzzleSeed } from '../../game/puzzle.js';
import { act, orderTurn, outcomeOf } from '../../game/rules.js';
import { setUp } from '../../game/setup.js';
import { Random } from '../../game/state/random.js';
import { FEATURES, TILE_TABLE } from '../../game/tiles.js';
import { Grounds } from './grounds.js';

/**
 * A puzzle on the engine's own board, which can be put back to any earlier choice. Such a state is `width` numbers:
 * each agent's standing, and then one for the ground, if that can change.
 */
export class Trial {
  readonly board: Board;
  readonly player: number;
  readonly width: number;
  readonly grounds: Grounds;
  /** How many moves the player has made. */
  moves = 0;
  result: PuzzleResult | undefined;
  private readonly random: Random;
  private readonly ids: Int32Array;
  private order: Int32Array;
  /** Somebody has turned or left since the order was drawn. Until then a fixed order stays as it is. */
  private stale = true;

  constructor(private readonly config: Config) {
    this.random = Random.fromSeed(puzzleSeed(config));
    this.board = setUp(config, this.random);
    this.player = puzzlePlayer(config);
    this.ids = new Int32Array(this.board.agentCount).map((_, id) => id);
    this.order = this.ids;
    this.grounds = new Grounds(this.board.ground);
    this.width = this.ids.length + Number(FEATURES.some((tile) => TILE_TABLE[tile].passing && hasTile(config, tile)));
    this.result = puzzleResult(this.board, config);
    this.playOthers();
  }

  /** A bump leaves the board as staying does, so a search need not try it. */
  bumps(direction: Direction): boolean {
    return outcomeOf(this.board, this.player, direction) === 'bump';
  }

  /** Plays the player's move, and then the others' up to its next choice. */
  play(direction: Direction): PuzzleResult | undefined {
    this.moves++;
    this.act(this.player, direction);
    this.playOthers();
    return this.result;
  }

  save(states: Int32Array, start: number): void {
    const { board, grounds, width } = this;
    for (let id = 0; id < board.agentCount; id++) states[start + id] = board.standing(id);
    if (width > board.agentCount) states[start + board.agentCount] = grounds.save();
  }

  /** Goes back to a saved choice, as if the player had made so many moves before it. */
  restore(states: Int32Array, start: number, moves: number): void {
    const { board, grounds, width } = this;
    if (board.restore(states, start) || this.stale) this.reorder();
    if (width > board.agentCount) grounds.restore(states[start + board.agentCount] ?? 0);
    // The player is the first of its side, so a human chooses between turns, and a zombie once the humans have acted.
    const zombie = board.isZombie(this.player);
    board.turn = zombie ? moves + 1 : moves;
    board.yetToAct = zombie ? board.count('zombie') : 0;
    board.midStride = false;
    this.moves = moves;
    this.result = undefined;
  }

  private playOthers(): void {
    const { board } = this;
    while (this.result === undefined) {
      if (board.yetToAct === 0 && this.stale) this.reorder();
      const id = this.order[board.yetToAct === 0 ? 0 : this.order.length - board.yetToAct] ?? 0;
      if (id === this.player) return;
      this.act(id, classicAi(board, id));
    }
  }

  private act(id: number, direction: Direction): void {
    const { board } = this;
    const { onBoard } = board;
    const humans = board.count('human');
    act(board, id, direction);
    const fewer = board.count('human') !== humans;
    if (fewer || board.onBoard !== onBoard) this.stale = true;
    // Nothing else can settle a puzzle.
    if (fewer || board.turn === board.maxturns) this.result = puzzleResult(board, this.config);
  }

  private reorder(): void {
    this.order = orderTurn(this.board, this.ids, this.random);
    this.stale = false;
  }
}
