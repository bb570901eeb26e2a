import { type Direction, directionAt } from '../../game/direction.js';
import { directionNamed } from '../../game/puzzle.js';
import { States } from './states.js';
import type { Trial } from './trial.js';
import { Walks } from './walks.js';

/** Of equally short wins, this order prefers the plainest. */
const MOVES = (['stay', 'n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw'] as const).map(directionNamed);
/** What it costs to keep a state, beyond its own numbers. */
const KEEPING = 8;
/** What it costs to measure the way from one cell. */
const MEASURING = 4;

/** What it costs to keep a changed cell of the ground, beyond the few that any small puzzle has. */
const GROUND_CELL = 16;
const FREE_GROUND = 1000;

/** Winning moves, or `false` if there are none, or `null` if the limit came first. */
export type Line = Direction[] | false | null;

/** Searches a puzzle from wherever its trial stands, and counts the work against a limit. */
export class Search {
  work = 0;
  private readonly moves: readonly Direction[];
  private readonly moveCost: number;

  constructor(
    private readonly trial: Trial,
    private readonly limit: number,
    mayWait = true,
  ) {
    this.moves = mayWait ? MOVES : MOVES.slice(1);
    const { xdim, ydim, agentCount } = trial.board;
    // An action takes longer where the nearest enemy may be far away, or one of a crowd.
    this.moveCost = trial.width * (1 + Math.floor((xdim * ydim) / 2048) + Math.floor(agentCount / 64));
  }

  /** Counts so many moves, and says whether the limit allows them. */
  affords(moves: number): boolean {
    this.work += moves * this.moveCost;
    return this.work + GROUND_CELL * Math.max(0, this.trial.grounds.size - FREE_GROUND) <= this.limit;
  }

  /** The shortest win. */
  best(): Line {
    const { trial } = this;
    if (trial.result) return trial.result === 'won' && [];
    const zombie = trial.board.isZombie(trial.player);
    const { hasExit } = trial.board.ground;
    if (!zombie && !hasExit) return this.lasting();
    const line = this.shortest();
    // Zombies also win by keeping everybody from the exit.
    return line === false && zombie && hasExit ? this.lasting() : line;
  }

  /** A*, which takes states by the quickest win that they might lead to. With no win, the trial is put back. */
  private shortest(): Line {
    const { trial } = this;
    const states = new States(trial);
    const walks = new Walks(trial);
    this.work += MEASURING * walks.measured;
    const first = trial.moves;
    const soonest = first + walks.least();
    /** For each state, the fewest moves to it, and the state that it then came from and the move as one number. */
    const depths = [first];
    const links = [0];
    /** The states still to be tried, by how much later than `soonest` they could win. */
    const queues = [[states.add()]];
    // The latest in a queue is taken first, so the plainest move goes in last.
    const moves = this.moves.toReversed();
    for (const [later, queue] of queues.entries()) {
      for (let state = queue?.pop(); state !== undefined; state = queue.pop()) {
        const depth = depths[state] ?? 0;
        states.restore(state, depth);
        // A quicker way to it was found, and it has had its turn.
        if (depth + walks.least() < soonest + later) continue;
        for (const move of moves) {
          if (trial.moves !== depth) states.restore(state, depth);
          if (trial.bumps(move)) continue;
          if (!this.affords(1)) return null;
          const result = trial.play(move);
          if (result === 'won') return [...lineTo(state, links), move];
          if (result === 'lost') continue;
          const win = trial.moves + walks.least();
          if (win > trial.board.maxturns) continue;
          const next = states.add();
          if ((depths[next] ?? Infinity) <= trial.moves) continue;
          depths[next] = trial.moves;
          links[next] = 16 * state + move.index;
          const waiting = queues[win - soonest] ?? [];
          waiting.push(next);
          queues[win - soonest] = waiting;
          this.work += trial.width + KEEPING;
        }
      }
    }
    states.restore(0, first);
    return false;
  }

  /** Depth first, for a line that lasts until time is up. One that comes back to a state can go round for ever. */
  private lasting(): Line {
    const { trial } = this;
    const states = new States(trial);
    const first = trial.moves;
    const wanted = trial.board.maxturns - first;
    const path = [{ state: states.add(), tried: 0 }];
    /** For each state, the most moves that it has been seen to last, and its place on the path if it is there. */
    const lasts = [0];
    const places = [0];
    const line = (): Direction[] => path.flatMap(({ tried }) => this.moves[tried - 1] ?? []);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const move = this.moves[step.tried++];
      if (!move) {
        places[step.state] = -1;
        path.pop();
        const before = path.at(-1)?.state;
        if (before !== undefined) lasts[before] = Math.max(lasts[before] ?? 0, 1 + (lasts[step.state] ?? 0));
        continue;
      }
      states.restore(step.state, first + path.length - 1);
      if (trial.bumps(move)) continue;
      if (!this.affords(1)) return null;
      const result = trial.play(move);
      if (result === 'won') return line();
      if (result === 'lost') continue;
      const state = states.add();
      const place = places[state] ?? -1;
      if (place >= 0) return this.goRound(line(), place, wanted);
      const known = lasts[state];
      if (known !== undefined && path.length + known < wanted) {
        lasts[step.state] = Math.max(lasts[step.state] ?? 0, 1 + known);
        continue;
      }
      lasts[state] = 0;
      places[state] = path.length;
      path.push({ state, tried: 0 });
      this.work += trial.width + 3 * KEEPING;
    }
    return false;
  }

  /** Repeats the end of a line from a place, up to a length. Those moves are work too, since somebody must play them. */
  private goRound(line: Direction[], from: number, length: number): Line {
    this.work += KEEPING * (length - line.length);
    if (!this.affords(length - line.length)) return null;
    for (let place = from; line.length < length; place++) line.push(...line.slice(place, place + 1));
    return line;
  }
}

function lineTo(state: number, links: readonly number[]): Direction[] {
  const line: Direction[] = [];
  for (let at = state; at > 0; at = Math.floor((links[at] ?? 0) / 16)) line.push(directionAt((links[at] ?? 0) % 16));
  return line.reverse();
}
