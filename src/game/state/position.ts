import { type Config, hasMap, runnersOf } from '../config/config.js';
import { DIRECTIONS, type Direction, directionAt, type Offset, STAY } from '../direction.js';
import { type Agent, type Kind, NOBODY, type Outcome } from '../world.js';
import { LargeSearch } from './large-search.js';
import type { Search } from './search.js';
import { SMALL_SIDE, SmallSearch } from './small-search.js';
import { OUTSIDE, Terrain } from './terrain.js';
import { shortestOffset, wrapStep } from './torus.js';

// An agent is a run of numbers in one array, which keeps a million of them small and quick.
const X = 0;
const Y = 1;
const ZOMBIE = 2;
const PLAYER = 3;
const LAST_DIRECTION = 4;
const INFECTED_IN = 5;
const INFECTED_BY = 6;
/** The enemy that was nearest last time. It only speeds up the search, so it is not saved. */
const LAST_ENEMY = 7;
const ACTED_IN = 8;
const FIELDS = 9;

// The low bits of an agent's standing. Its cell is above them.
const IS_ZOMBIE = 1;
const IS_PLAYER = 2;
const IS_GONE = 4;
const ROLE_BITS = 3;

/** Where everybody is, and how far the game has got. It keeps its own books straight, and decides nothing. */
export class Position {
  readonly xdim: number;
  readonly ydim: number;
  readonly maxturns: number;
  readonly agentCount: number;
  readonly ground: Terrain;
  /** It wraps and has nothing on it, so the ground need not be asked. */
  readonly featureless: boolean;
  actions = 0;
  /** The turn of the latest action, or 0 before the first. */
  turn = 0;
  /** How many agents have yet to act in that turn. */
  yetToAct = 0;
  /** A runner has taken its first step, and its second comes next. */
  midStride = false;
  /** The runners' ids. */
  readonly runners: readonly number[];
  /** How many humans have left the board. */
  escaped = 0;
  private readonly data: Int32Array;
  private readonly lastOutcomes: (Outcome | undefined)[];
  /** The id on each cell, plus one. Where half the bytes will do, more of the board stays in the processor's cache. */
  private readonly cells: Uint16Array | Int32Array;
  private readonly humanSearch: Search;
  private readonly zombieSearch: Search;
  /** The size at which offsets wrap. A closed board acts as the corner of one too large for any way round to be shorter. */
  private readonly xspan: number;
  private readonly yspan: number;
  /** The turn in which each agent that has left the board did so. */
  private readonly gone = new Map<number, number>();
  private humans = 0;
  private zombies = 0;
  private playerHumans = 0;
  private playerZombies = 0;

  /** An empty board. Every agent must be placed before anything else is asked of it. */
  constructor(readonly config: Config) {
    this.xdim = config.xdim;
    this.ydim = config.ydim;
    this.maxturns = config.maxturns;
    this.agentCount = config.nzombies + config.nhumans;
    const Cells = this.agentCount < 2 ** 16 ? Uint16Array : Int32Array;
    const memory = new ArrayBuffer(4 * this.agentCount * FIELDS + Cells.BYTES_PER_ELEMENT * this.xdim * this.ydim);
    this.data = new Int32Array(memory, 0, this.agentCount * FIELDS);
    this.cells = new Cells(memory, this.data.byteLength);
    this.lastOutcomes = new Array(this.agentCount);
    const runners = runnersOf(config);
    this.runners = Array.from({ length: runners }, (_, index) => config.nzombies - runners + index);
    this.ground = new Terrain(config);
    this.featureless = !this.ground.closed && !hasMap(config);
    this.xspan = this.ground.closed ? 2 * this.xdim - 1 : this.xdim;
    this.yspan = this.ground.closed ? 2 * this.ydim - 1 : this.ydim;
    const SearchForSize = Math.max(this.xspan, this.yspan) <= SMALL_SIDE ? SmallSearch : LargeSearch;
    const extent = { xspan: this.xspan, yspan: this.yspan, xdim: this.xdim };
    this.humanSearch = new SearchForSize(extent);
    this.zombieSearch = new SearchForSize(extent);
  }

  get onBoard(): number {
    return this.humans + this.zombies;
  }

  get nextTurn(): number {
    return this.yetToAct === 0 ? this.turn + 1 : this.turn;
  }

  place(id: number, x: number, y: number, zombie: boolean, player: boolean): void {
    this.set(id, ZOMBIE, Number(zombie));
    this.set(id, PLAYER, Number(player));
    this.set(id, LAST_ENEMY, id);
    this.set(id, X, x);
    this.set(id, Y, y);
    this.cells[y * this.xdim + x] = id + 1;
    (zombie ? this.zombieSearch : this.humanSearch).add(x, y);
    if (zombie) this.zombies++;
    else this.humans++;
    this.countPlayer(id, 1);
  }

  /** This, `agentAhead` and `nearestEnemy` are the hot path, so they read the arrays directly. */
  move(id: number, { dx, dy }: Direction): void {
    const { data, cells, xdim } = this;
    const at = id * FIELDS;
    const fromX = data[at + X] ?? 0;
    const fromY = data[at + Y] ?? 0;
    const x = wrapStep(fromX + dx, xdim);
    const y = wrapStep(fromY + dy, this.ydim);
    cells[fromY * xdim + fromX] = 0;
    cells[y * xdim + x] = id + 1;
    data[at + X] = x;
    data[at + Y] = y;
    const search = data[at + ZOMBIE] === 1 ? this.zombieSearch : this.humanSearch;
    search.move(fromX, fromY, x, y);
  }

  makeZombie(id: number): void {
    this.humanSearch.remove(this.xOf(id), this.yOf(id));
    this.zombieSearch.add(this.xOf(id), this.yOf(id));
    this.countPlayer(id, -1);
    this.set(id, ZOMBIE, 1);
    this.countPlayer(id, 1);
    this.humans--;
    this.zombies++;
  }

  /** Takes an agent off the board. */
  remove(id: number, turn: number): void {
    this.lift(id);
    this.placeGone(id, this.xOf(id), this.yOf(id), this.isZombie(id), turn);
  }

  /** Like `place`, for one that left the board there. Somebody else may stand on that cell by now. */
  placeGone(id: number, x: number, y: number, zombie: boolean, turn: number): void {
    this.set(id, ZOMBIE, Number(zombie));
    this.set(id, PLAYER, 0);
    this.set(id, X, x);
    this.set(id, Y, y);
    this.gone.set(id, turn);
    if (!zombie) this.escaped++;
  }

  /** An agent's cell and role as one number, which is all of it that bears on later play. */
  standing(id: number): number {
    const { data } = this;
    const at = id * FIELDS;
    const cell = (data[at + Y] ?? 0) * this.xdim + (data[at + X] ?? 0);
    const role = (data[at + ZOMBIE] ?? 0) * IS_ZOMBIE + (data[at + PLAYER] ?? 0) * IS_PLAYER;
    return (cell << ROLE_BITS) | role | (this.isOnBoard(id) ? 0 : IS_GONE);
  }

  /**
   * Puts everybody back to their standings, which begin at `start`, and says whether a role changed. Last actions and
   * the turns of infections and escapes are not put back.
   */
  restore(standings: Int32Array, start: number): boolean {
    let changes = 0;
    for (let id = 0; id < this.agentCount; id++) {
      const standing = standings[start + id] ?? 0;
      const change = standing ^ this.standing(id);
      if (change === 0) continue;
      changes |= change;
      const cell = standing >> ROLE_BITS;
      const y = (cell / this.xdim) | 0;
      const x = cell - y * this.xdim;
      if (((change | standing) & IS_GONE) === 0 && (change & (IS_ZOMBIE | IS_PLAYER)) === 0) {
        this.carry(id, x, y);
        continue;
      }
      this.lift(id);
      if (standing & IS_GONE) this.placeGone(id, x, y, (standing & IS_ZOMBIE) !== 0, this.turn);
      else this.place(id, x, y, (standing & IS_ZOMBIE) !== 0, (standing & IS_PLAYER) !== 0);
    }
    return (changes & (IS_ZOMBIE | IS_GONE)) !== 0;
  }

  handToAi(id: number): void {
    this.countPlayer(id, -1);
    this.set(id, PLAYER, 0);
  }

  handToPlayer(id: number): void {
    this.countPlayer(id, -1);
    this.set(id, PLAYER, 1);
    this.countPlayer(id, 1);
  }

  setInfection(id: number, turn: number, by: number): void {
    this.set(id, INFECTED_IN, turn);
    this.set(id, INFECTED_BY, by);
  }

  setLastAction(id: number, direction: Direction, outcome: Outcome): void {
    this.data[id * FIELDS + LAST_DIRECTION] = direction.index;
    this.lastOutcomes[id] = outcome;
  }

  setActed(id: number): void {
    this.data[id * FIELDS + ACTED_IN] = this.turn;
  }

  spendAction(id: number, direction: Direction, outcome: Outcome): void {
    const { data } = this;
    const at = id * FIELDS;
    data[at + LAST_DIRECTION] = direction.index;
    this.lastOutcomes[id] = outcome;
    this.actions++;
    if (this.midStride) return;
    data[at + ACTED_IN] = this.turn;
    this.yetToAct--;
  }

  /** The cell that an agent would head for. */
  cellAhead(id: number, direction: Direction): number {
    return this.ground.cellAt(this.xOf(id) + direction.dx, this.yOf(id) + direction.dy);
  }

  /** Who is on that cell, or `NOBODY`. It must be on the board. */
  agentAhead(id: number, { dx, dy }: Direction): number {
    const { data, xdim } = this;
    const x = wrapStep((data[id * FIELDS + X] ?? 0) + dx, xdim);
    const y = wrapStep((data[id * FIELDS + Y] ?? 0) + dy, this.ydim);
    return (this.cells[y * xdim + x] ?? 0) - 1;
  }

  nearestEnemy(id: number): number {
    const { data } = this;
    const at = id * FIELDS;
    const zombie = data[at + ZOMBIE] === 1;
    if ((zombie ? this.humans : this.zombies) === 0) return NOBODY;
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
      dx: shortestOffset(data[from * FIELDS + X] ?? 0, data[to * FIELDS + X] ?? 0, this.xspan),
      dy: shortestOffset(data[from * FIELDS + Y] ?? 0, data[to * FIELDS + Y] ?? 0, this.yspan),
    };
  }

  bearing(from: number, to: number): Direction {
    const { data } = this;
    const dx = shortestOffset(data[from * FIELDS + X] ?? 0, data[to * FIELDS + X] ?? 0, this.xspan);
    const dy = shortestOffset(data[from * FIELDS + Y] ?? 0, data[to * FIELDS + Y] ?? 0, this.yspan);
    // Shifts give the signs, where comparing would branch on a coin toss.
    return DIRECTIONS[4 + (dx >> 31) - ((0 - dx) >> 31) + 3 * ((dy >> 31) - ((0 - dy) >> 31))] ?? STAY;
  }

  count(kind: Kind): number {
    return kind === 'human' ? this.humans : this.zombies;
  }

  playerCount(kind: Kind): number {
    return kind === 'human' ? this.playerHumans : this.playerZombies;
  }

  agent(id: number): Agent {
    if (!Number.isInteger(id) || id < 0 || id >= this.agentCount) throw new RangeError(`No agent has the id ${id}.`);
    const outcome = this.lastOutcomes[id];
    const turn = this.get(id, INFECTED_IN);

    const agent: Agent = {
      id,
      kind: this.isZombie(id) ? 'zombie' : 'human',
      player: this.isPlayer(id),
      x: this.xOf(id),
      y: this.yOf(id),
      last: outcome && { direction: directionAt(this.get(id, LAST_DIRECTION)), outcome },
      infected: turn === 0 ? undefined : { turn, by: this.get(id, INFECTED_BY) },
    };
    const marked: Agent = this.isRunner(id) ? { ...agent, runner: true } : agent;
    if (this.isOnBoard(id)) return marked;
    return { ...marked, [this.isZombie(id) ? 'fell' : 'escaped']: { turn: this.gone.get(id) ?? 0 } };
  }

  agents(): Agent[] {
    return Array.from({ length: this.agentCount }, (_, id) => this.agent(id));
  }

  isOnBoard(id: number): boolean {
    return this.gone.size === 0 || !this.gone.has(id);
  }

  hasActed(id: number): boolean {
    return this.get(id, ACTED_IN) === (this.nextTurn | 0);
  }

  cellOf(id: number): number {
    return this.yOf(id) * this.xdim + this.xOf(id);
  }

  xOf(id: number): number {
    return this.get(id, X);
  }

  yOf(id: number): number {
    return this.get(id, Y);
  }

  isZombie(id: number): boolean {
    return this.data[id * FIELDS + ZOMBIE] === 1;
  }

  isPlayer(id: number): boolean {
    return this.get(id, PLAYER) === 1;
  }

  isRunner(id: number): boolean {
    return id < this.config.nzombies && id >= this.config.nzombies - this.runners.length && !this.isPlayer(id);
  }

  idAt(x: number, y: number): number {
    return this.idOn(this.ground.cellAt(x, y));
  }

  idOn(cell: number): number {
    return cell === OUTSIDE ? NOBODY : (this.cells[cell] ?? 0) - 1;
  }

  packedCell(x: number, y: number): number {
    const id = this.idAt(x, y);
    return id === NOBODY ? 0 : (id << 3) | (this.get(id, PLAYER) << 2) | (1 + this.get(id, ZOMBIE));
  }

  /** `lift` and `place` for an agent whose role stays, which is the solver's hot path. */
  private carry(id: number, x: number, y: number): void {
    const { data, cells, xdim } = this;
    const at = id * FIELDS;
    const fromX = data[at + X] ?? 0;
    const fromY = data[at + Y] ?? 0;
    if (cells[fromY * xdim + fromX] === id + 1) cells[fromY * xdim + fromX] = 0;
    cells[y * xdim + x] = id + 1;
    data[at + X] = x;
    data[at + Y] = y;
    const search = data[at + ZOMBIE] === 1 ? this.zombieSearch : this.humanSearch;
    search.move(fromX, fromY, x, y);
  }

  /** The reverse of `place`. Somebody else may have been put back on its cell already. */
  private lift(id: number): void {
    if (this.gone.size > 0 && this.gone.delete(id)) {
      if (!this.isZombie(id)) this.escaped--;
      return;
    }
    const cell = this.cellOf(id);
    if (this.cells[cell] === id + 1) this.cells[cell] = 0;
    (this.isZombie(id) ? this.zombieSearch : this.humanSearch).remove(this.xOf(id), this.yOf(id));
    if (this.isZombie(id)) this.zombies--;
    else this.humans--;
    this.countPlayer(id, -1);
  }

  private countPlayer(id: number, change: number): void {
    if (!this.isPlayer(id)) return;
    if (this.isZombie(id)) this.playerZombies += change;
    else this.playerHumans += change;
  }

  private get(id: number, field: number): number {
    return this.data[id * FIELDS + field] ?? 0;
  }

  private set(id: number, field: number, value: number): void {
    this.data[id * FIELDS + field] = value;
  }
}
