import { asDirections, CONTRACTS, directionOf } from './ai/custom.js';
import { BUILT_IN_AIS } from './ai/levels.js';
import type { Board } from './board.js';
import type { Config } from './config/config.js';
import type { Direction, Offset } from './direction.js';
import { encodeBoard } from './formats/board-bytes.js';
import { decodeGame, encodeGame, type GameState } from './formats/game-bytes.js';
import { act, orderTurn } from './rules.js';
import { setUp } from './setup.js';
import { Random, randomSeed } from './state/random.js';
import type { Action, Ai, DirectionAi, Risk, World } from './world.js';

/** AIs to use in place of the levels that the config names. */
export interface Ais {
  readonly zombieAi?: Ai | undefined;
  readonly humanAi?: Ai | undefined;
}

/**
 * A game in progress: a board, and whose action comes next. It never waits by itself. Ask `due` who has
 * a choice to make, `choose` for them, then `step`. Where nobody chose, the AI does.
 */
export class Game {
  private readonly zombieAi: DirectionAi;
  private readonly humanAi: DirectionAi;
  private readonly board: Board;
  private readonly random: Random;
  private order: Int32Array;
  private readonly choices: Map<number, Direction>;

  private constructor(
    /** The settings. `seed` is set whenever `start` picked one. */
    readonly config: Config,
    state: GameState,
    ais: Ais,
  ) {
    this.zombieAi = ais.zombieAi ? asDirections(ais.zombieAi) : BUILT_IN_AIS[config.zombieai ?? 'classic'];
    this.humanAi = ais.humanAi ? asDirections(ais.humanAi) : BUILT_IN_AIS[config.humanai ?? 'classic'];
    this.board = state.board;
    this.random = state.random;
    this.order = state.order;
    this.choices = state.choices;
  }

  /** @internal `stream` tells apart the games of one simulation. */
  static start(settings: Config, ais: Ais = {}, stream = 0): Game {
    const seed = settings.seed ?? randomSeed();
    const config = seed === settings.seed ? settings : { ...settings, seed };
    const random = Random.fromSeed(seed, stream);
    const board = setUp(config, random);
    const ids = new Int32Array(board.agentCount);
    for (let id = 0; id < ids.length; id++) ids[id] = id;
    const order = orderTurn(board, ids, random);
    return new Game(config, { board, random, order, choices: new Map() }, ais);
  }

  get world(): World {
    return this.board;
  }

  get over(): boolean {
    return this.board.winner !== undefined;
  }

  /** True when no turn is half played. */
  get betweenTurns(): boolean {
    return this.board.yetToAct === 0 || this.over;
  }

  /** The players' agents whose choice is wanted before the next action. */
  due(): number[] {
    const wanted = (id: number): boolean => this.board.isPlayer(id) && !this.choices.has(id);
    if (this.over) return [];
    if (this.config.moves !== 'atonce') return [this.actor].filter(wanted);
    // In id order, which gives away nothing of the coming turn.
    return this.board.yetToAct === 0 ? [...this.order].filter(wanted).sort((a, b) => a - b) : [];
  }

  /** @internal The agent that acts next, if that is left to the AI. */
  get aiActor(): number | undefined {
    return this.board.isPlayer(this.actor) ? undefined : this.actor;
  }

  /** Sets the next action of a player's agent. With no direction, its side's AI chooses, from the board as it stands. */
  choose(id: number, direction?: Offset): void {
    if (!this.board.isPlayer(id)) throw new RangeError(`Agent ${id} does not belong to a player.`);
    this.choices.set(id, directionOf(direction ?? this.aiChoice(id), id, CONTRACTS.choice));
  }

  /** @internal Gives one of the AI's zombies to a player, between turns. A history shows it from its next chapter. */
  takeOver(id: number): void {
    const { kind, player } = this.board.agent(id);
    if (kind !== 'zombie' || player || !this.board.isOnBoard(id))
      throw new RangeError(`Agent ${id} is not one of the AI's zombies.`);
    if (this.over || !this.betweenTurns) throw new RangeError('A zombie can only be taken over between two turns.');
    this.board.handToPlayer(id);
  }

  /** What may happen to a player's human that heads that way now, before it next chooses. */
  risk(id: number, direction: Offset): Risk {
    return this.board.risk(this.board.agent(id).id, directionOf(direction, id, CONTRACTS.risk));
  }

  /** Plays one action, or one step of a runner's, and reports it. `direction` takes the place of the AI's choice. */
  step(direction?: Offset): Action {
    if (this.over) throw new RangeError('The game is over.');
    const id = this.actor;
    const chosen = this.takeChoice(id, direction && directionOf(direction, id, CONTRACTS.choice));
    const action = this.board.describe(id, chosen);
    act(this.board, id, chosen);
    this.orderNextTurn();
    return action;
  }

  /** Plays to the end of the turn, without reports. */
  playTurn(): void {
    if (this.over) return;
    const { board, order, choices, zombieAi, humanAi } = this;
    // This is where a simulation spends its time. Within a turn, only the loss of the last human ends a game.
    for (let place = this.place; place < order.length && board.count('human') > 0; place++) {
      const id = order[place] ?? 0;
      const ai = zombieAi === humanAi || board.isZombie(id) ? zombieAi : humanAi;
      act(board, id, choices.size === 0 ? ai(board, id) : this.takeChoice(id));
      if (board.midStride) place--;
    }
    this.orderNextTurn();
  }

  /** The board, the order of play, the random state and the choices made. `loadGame` reads it. */
  save(): Uint8Array {
    const { board, random, order, choices } = this;
    return encodeGame({ board, random, order, choices });
  }

  /** @internal The board alone, as a history keeps it. */
  snapshot(): Uint8Array {
    return encodeBoard(this.board).bytes;
  }

  /** @internal */
  static load(config: Config, bytes: Uint8Array, ais: Ais = {}): Game {
    return new Game(config, decodeGame(config, bytes), ais);
  }

  /** Where in the order the next action is. */
  private get place(): number {
    const { yetToAct } = this.board;
    return yetToAct === 0 ? 0 : this.order.length - yetToAct;
  }

  private get actor(): number {
    return this.order[this.place] ?? 0;
  }

  private takeChoice(id: number, forAi?: Direction): Direction {
    if (this.choices.size === 0) return forAi ?? this.aiChoice(id);
    // A player's choice lapses if the AI took the agent over in the meantime.
    const chosen = this.board.isPlayer(id) ? this.choices.get(id) : undefined;
    this.choices.delete(id);
    return chosen ?? forAi ?? this.aiChoice(id);
  }

  private aiChoice(id: number): Direction {
    return (this.board.isZombie(id) ? this.zombieAi : this.humanAi)(this.board, id);
  }

  private orderNextTurn(): void {
    if (this.board.yetToAct === 0) this.order = orderTurn(this.board, this.order, this.random);
  }
}
