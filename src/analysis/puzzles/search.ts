import { type Direction, directionAt } from '../../game/direction.js';
import { directionNamed } from '../../game/puzzle.js';
import { States } from './states.js';
import type { Trial } from './trial.js';

/** Of equally short wins, this order prefers the plainest. */
const MOVES = (['stay', 'n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw'] as const).map(directionNamed);
/** What it costs to keep a state, beyond its own numbers. */
const KEEPING = 8;

/** Winning moves, or `false` if there are none, or `null` if the limit came first. */
export type Line = Direction[] | false | null;

/** Searches a puzzle from wherever its trial stands, and counts the work against a limit. */
export class Search {
  work = 0;
  private readonly moveCost: number;

  constructor(
    private readonly trial: Trial,
    private readonly limit: number,
  ) {
    const { xdim, ydim, agentCount } = trial.board;
    // An action takes longer where the nearest enemy may be far away, or one of a crowd.
    this.moveCost = trial.width * (1 + Math.floor((xdim * ydim) / 4096) + Math.floor(agentCount / 64));
  }

  /** Counts so many moves, and says whether the limit allows them. */
  affords(moves: number): boolean {
    this.work += moves * this.moveCost;
    return this.work <= this.limit;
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

  /** Breadth first. Coming to a state again later is never quicker. With no win, the trial is put back. */
  private shortest(): Line {
    const { trial } = this;
    const states = new States(trial);
    const first = trial.moves;
    /** For each state, the one that it came from and the move, as one number. */
    const links = [states.add()];
    for (let state = 0, moves = first, nextDepth = 1; state < states.count; state++) {
      if (state === nextDepth) {
        moves++;
        nextDepth = states.count;
      }
      states.restore(state, moves);
      for (const move of MOVES) {
        if (trial.moves !== moves) states.restore(state, moves);
        if (trial.bumps(move)) continue;
        if (!this.affords(1)) return null;
        const result = trial.play(move);
        if (result === 'won') return [...lineTo(state, links), move];
        if (result === 'lost' || states.add() < links.length) continue;
        links.push(16 * state + move.index);
        this.work += trial.width + KEEPING;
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
    const line = (): Direction[] => path.flatMap(({ tried }) => MOVES[tried - 1] ?? []);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const move = MOVES[step.tried++];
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
