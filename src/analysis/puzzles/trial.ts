import { classicAi } from '../../game/ai/classic.js';
import type { Board } from '../../game/board.js';
import type { Config } from '../../game/config/config.js';
import type { Direction } from '../../game/direction.js';
import { type PuzzleResult, puzzlePlayer, puzzleResult, puzzleSeed } from '../../game/puzzle.js';
import { act, orderTurn, outcomeOf } from '../../game/rules.js';
import { setUp } from '../../game/setup.js';
import { Random } from '../../game/state/random.js';
import { lowestBit } from '../../game/state/search.js';

/**
 * A puzzle on the engine's own board, which can be put back to any earlier choice. Such a state is `width` numbers:
 * each agent's standing, and then a bit for each supply that was taken.
 */
export class Trial {
  readonly board: Board;
  readonly player: number;
  readonly width: number;
  /** The cells that had a supply at the start, and a bit for each that has been taken. */
  readonly supplies: readonly number[];
  readonly taken: Int32Array;
  /** How many moves the player has made. */
  moves = 0;
  result: PuzzleResult | undefined;
  private readonly random: Random;
  private readonly ids: Int32Array;
  private readonly supplyOn: ReadonlyMap<number, number>;
  private order: Int32Array;
  /** Somebody has turned or left since the order was drawn. Until then a fixed order stays as it is. */
  private stale = true;

  constructor(private readonly config: Config) {
    this.random = Random.fromSeed(puzzleSeed(config));
    this.board = setUp(config, this.random);
    this.player = puzzlePlayer(config);
    this.ids = new Int32Array(this.board.agentCount).map((_, id) => id);
    this.order = this.ids;
    this.supplies = this.board.ground.cellsOf('supply');
    this.supplyOn = new Map(this.supplies.map((cell, index) => [cell, index]));
    this.taken = new Int32Array(Math.ceil(this.supplies.length / 32));
    this.width = this.ids.length + this.taken.length;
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
    const { board, taken } = this;
    for (let id = 0; id < board.agentCount; id++) states[start + id] = board.standing(id);
    for (let word = 0; word < taken.length; word++) states[start + board.agentCount + word] = taken[word] ?? 0;
  }

  /** Goes back to a saved choice, as if the player had made so many moves before it. */
  restore(states: Int32Array, start: number, moves: number): void {
    const { board, taken } = this;
    if (board.restore(states, start) || this.stale) this.reorder();
    for (let word = 0; word < taken.length; word++) {
      const wanted = states[start + board.agentCount + word] ?? 0;
      for (let changes = wanted ^ (taken[word] ?? 0); changes !== 0; changes &= changes - 1) {
        const bit = lowestBit(changes);
        const cell = this.supplies[32 * word + bit] ?? 0;
        if ((wanted >> bit) & 1) board.ground.take(cell);
        else board.ground.putBack(cell);
      }
      taken[word] = wanted;
    }
    // The player is the first of its side, so a human chooses between turns, and a zombie once the humans have acted.
    const zombie = board.isZombie(this.player);
    board.turn = zombie ? moves + 1 : moves;
    board.yetToAct = zombie ? board.count('zombie') : 0;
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
    const humans = board.count('human');
    const { taken } = board.ground;
    act(board, id, direction);
    if (board.ground.taken !== taken) {
      const supply = this.supplyOn.get(board.cellOf(id)) ?? 0;
      this.taken[supply >> 5] = (this.taken[supply >> 5] ?? 0) | (1 << supply);
    }
    const fewer = board.count('human') !== humans;
    if (fewer) this.stale = true;
    // Nothing else can settle a puzzle.
    if (fewer || board.turn === board.maxturns) this.result = puzzleResult(board, this.config);
  }

  private reorder(): void {
    this.order = orderTurn(this.board, this.ids, this.random);
    this.stale = false;
  }
}
