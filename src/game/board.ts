import type { Config } from './config/config.js';
import { type Direction, directionAt, type Offset } from './direction.js';
import { DamagedSave, type Unpacker } from './packing.js';
import { LargeSearch } from './search/large.js';
import type { Search } from './search/search.js';
import { SMALL_SIDE, SmallSearch } from './search/small.js';
import { shortestOffset, wrap, wrapStep } from './torus.js';
import {
  type Action,
  type Agent,
  type Identity,
  type Kind,
  NOBODY,
  OUTCOMES,
  type Outcome,
  type Side,
  type World,
} from './world.js';

// An agent is a run of numbers in one array, which keeps a million of them small and quick.
const X = 0;
const Y = 1;
const ZOMBIE = 2;
const PLAYER = 3;
/** 0 before its first action, then 1 + 4 × direction + outcome. */
const LAST = 4;
const INFECTED_IN = 5;
const INFECTED_BY = 6;
/** The enemy that was nearest last time. It only speeds up the search, so it is not saved. */
const LAST_ENEMY = 7;
const FIELDS = 8;

// Places in `OUTCOMES`.
const STAYED = 0;
const MOVED = 1;
const BUMPED = 2;
const INFECTED = 3;

/** The world and the rules that change it. It knows what an action does, and not who acts next. */
export class Board implements World {
  readonly xdim: number;
  readonly ydim: number;
  readonly maxturns: number;
  readonly agentCount: number;
  actions = 0;
  private readonly keepsBitten: boolean;
  private readonly data: Int32Array;
  /** The id on each cell, plus one. */
  private readonly cells: Int32Array;
  private readonly humanSearch: Search;
  private readonly zombieSearch: Search;
  private humans = 0;
  private playerHumans = 0;
  private playerZombies = 0;

  /** An empty board. Every agent must be placed before anything else is asked of it. */
  constructor(config: Config) {
    this.xdim = config.xdim;
    this.ydim = config.ydim;
    this.maxturns = config.maxturns;
    this.agentCount = config.nzombies + config.nhumans;
    this.keepsBitten = config.bitten === 'keep';
    const memory = new ArrayBuffer(4 * (this.agentCount * FIELDS + this.xdim * this.ydim));
    this.data = new Int32Array(memory, 0, this.agentCount * FIELDS);
    this.cells = new Int32Array(memory, this.data.byteLength);
    const SearchForSize = Math.max(this.xdim, this.ydim) <= SMALL_SIDE ? SmallSearch : LargeSearch;
    this.humanSearch = new SearchForSize(this.xdim, this.ydim);
    this.zombieSearch = new SearchForSize(this.xdim, this.ydim);
  }

  get turn(): number {
    return this.actions === 0 ? 0 : Math.ceil(this.actions / this.agentCount);
  }

  get nextTurn(): number {
    return this.actions === 0 ? 1 : Math.floor(this.actions / this.agentCount) + 1;
  }

  get winner(): Side | undefined {
    if (this.humans === 0) return 'zombies';
    return this.actions >= this.maxturns * this.agentCount ? 'humans' : undefined;
  }

  place(id: number, x: number, y: number, zombie: boolean, player: boolean): void {
    this.set(id, ZOMBIE, Number(zombie));
    this.set(id, PLAYER, Number(player));
    this.set(id, LAST_ENEMY, id);
    this.set(id, X, x);
    this.set(id, Y, y);
    this.cells[y * this.xdim + x] = id + 1;
    (zombie ? this.zombieSearch : this.humanSearch).toggle(x, y);
    if (!zombie) this.humans++;
    if (player && zombie) this.playerZombies++;
    if (player && !zombie) this.playerHumans++;
  }

  preview(id: number, { dx, dy }: Offset): Outcome {
    if (dx === 0 && dy === 0) return 'stay';
    const target = this.idAt(this.xOf(id) + dx, this.yOf(id) + dy);
    if (target === NOBODY) return 'move';
    return this.isZombie(id) && !this.isZombie(target) ? 'infect' : 'bump';
  }

  /** Does what `preview` foresees. This and `nearestEnemy` are the hot path, so they read the arrays directly. */
  apply(id: number, { dx, dy, index }: Direction): void {
    const { data, cells, xdim } = this;
    const at = id * FIELDS;
    const fromX = data[at + X] ?? 0;
    const fromY = data[at + Y] ?? 0;
    const x = wrapStep(fromX + dx, xdim);
    const y = wrapStep(fromY + dy, this.ydim);
    const target = (cells[y * xdim + x] ?? 0) - 1;
    const zombie = data[at + ZOMBIE] === 1;
    let outcome = dx === 0 && dy === 0 ? STAYED : BUMPED;
    if (target === NOBODY) {
      outcome = MOVED;
      cells[fromY * xdim + fromX] = 0;
      cells[y * xdim + x] = id + 1;
      data[at + X] = x;
      data[at + Y] = y;
      const search = zombie ? this.zombieSearch : this.humanSearch;
      search.toggle(fromX, fromY);
      search.toggle(x, y);
    } else if (zombie && !this.isZombie(target)) {
      outcome = INFECTED;
      this.infect(target, id);
    }
    data[at + LAST] = 1 + 4 * index + outcome;
    this.actions++;
  }

  /** The event that `apply` would be. */
  describe(id: number, { dx, dy }: Direction): Action {
    const type = this.preview(id, { dx, dy });
    const action = { type, turn: this.nextTurn, agent: this.identity(id), dx, dy };
    if (type === 'move' || type === 'stay') return action;
    return { ...action, target: this.identity(this.idAt(this.xOf(id) + dx, this.yOf(id) + dy)) };
  }

  nearestEnemy(id: number): number {
    const { data } = this;
    const at = id * FIELDS;
    const zombie = data[at + ZOMBIE] === 1;
    if (this.humans === (zombie ? 0 : this.agentCount)) return NOBODY;
    const search = zombie ? this.humanSearch : this.zombieSearch;
    const last = (data[at + LAST_ENEMY] ?? 0) * FIELDS;
    const cell = search.nearest(data[at + X] ?? 0, data[at + Y] ?? 0, data[last + X] ?? 0, data[last + Y] ?? 0);
    const enemy = (this.cells[cell] ?? 0) - 1;
    data[at + LAST_ENEMY] = enemy;
    return enemy;
  }

  offset(from: number, to: number): Offset {
    const { data } = this;
    return {
      dx: shortestOffset(data[from * FIELDS + X] ?? 0, data[to * FIELDS + X] ?? 0, this.xdim),
      dy: shortestOffset(data[from * FIELDS + Y] ?? 0, data[to * FIELDS + Y] ?? 0, this.ydim),
    };
  }

  count(kind: Kind): number {
    return kind === 'human' ? this.humans : this.agentCount - this.humans;
  }

  playerCount(kind: Kind): number {
    return kind === 'human' ? this.playerHumans : this.playerZombies;
  }

  agent(id: number): Agent {
    if (!Number.isInteger(id) || id < 0 || id >= this.agentCount) throw new RangeError(`No agent has the id ${id}.`);
    const last = this.get(id, LAST) - 1;
    const turn = this.get(id, INFECTED_IN);
    return {
      id,
      kind: this.isZombie(id) ? 'zombie' : 'human',
      player: this.isPlayer(id),
      x: this.xOf(id),
      y: this.yOf(id),
      last: last < 0 ? undefined : { direction: directionAt(last >> 2), outcome: OUTCOMES[last & 3] ?? 'stay' },
      infected: turn === 0 ? undefined : { turn, by: this.get(id, INFECTED_BY) },
    };
  }

  agents(): Agent[] {
    return Array.from({ length: this.agentCount }, (_, id) => this.agent(id));
  }

  xOf(id: number): number {
    return this.get(id, X);
  }

  yOf(id: number): number {
    return this.get(id, Y);
  }

  isZombie(id: number): boolean {
    return this.get(id, ZOMBIE) === 1;
  }

  isPlayer(id: number): boolean {
    return this.get(id, PLAYER) === 1;
  }

  idAt(x: number, y: number): number {
    return (this.cells[wrap(y, this.ydim) * this.xdim + wrap(x, this.xdim)] ?? 0) - 1;
  }

  packedCell(x: number, y: number): number {
    const id = this.idAt(x, y);
    return id === NOBODY ? 0 : (id << 3) | (this.get(id, PLAYER) << 2) | (1 + this.get(id, ZOMBIE));
  }

  /** The numbers that `Board.load` reads. This layout is a stored format. */
  save(): number[] {
    const numbers = [this.actions];
    for (let id = 0; id < this.agentCount; id++) {
      const flags = this.get(id, ZOMBIE) + 2 * this.get(id, PLAYER) + 4 * this.get(id, LAST);
      numbers.push(this.xOf(id), this.yOf(id), flags, this.get(id, INFECTED_IN), this.get(id, INFECTED_BY));
    }
    return numbers;
  }

  static load(config: Config, saved: Unpacker): Board {
    const board = new Board(config);
    board.actions = saved.next(config.maxturns * board.agentCount + 1);
    for (let id = 0; id < board.agentCount; id++) {
      const x = saved.next(config.xdim);
      const y = saved.next(config.ydim);
      const flags = saved.next(4 * 37);
      if (board.idAt(x, y) !== NOBODY) throw new DamagedSave('Two saved agents share a cell.');
      board.place(id, x, y, (flags & 1) !== 0, (flags & 2) !== 0);
      board.set(id, LAST, flags >> 2);
      board.set(id, INFECTED_IN, saved.next());
      board.set(id, INFECTED_BY, saved.next(board.agentCount));
    }
    return board;
  }

  private infect(id: number, by: number): void {
    this.humanSearch.toggle(this.xOf(id), this.yOf(id));
    this.zombieSearch.toggle(this.xOf(id), this.yOf(id));
    this.set(id, ZOMBIE, 1);
    this.set(id, INFECTED_IN, this.nextTurn);
    this.set(id, INFECTED_BY, by);
    this.humans--;
    if (!this.isPlayer(id)) return;
    this.playerHumans--;
    if (this.keepsBitten) this.playerZombies++;
    else this.set(id, PLAYER, 0);
  }

  private identity(id: number): Identity {
    return { id, kind: this.isZombie(id) ? 'zombie' : 'human', player: this.isPlayer(id) };
  }

  private get(id: number, field: number): number {
    return this.data[id * FIELDS + field] ?? 0;
  }

  private set(id: number, field: number, value: number): void {
    this.data[id * FIELDS + field] = value;
  }
}
