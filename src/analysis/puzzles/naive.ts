import type { Config } from '../../game/config/config.js';
import { DIRECTIONS } from '../../game/direction.js';
import { flood } from '../../game/state/flood.js';
import type { Ground } from '../../game/world.js';
import { States } from './states.js';
import { Trial } from './trial.js';

/** Measures the way to the nearest supply, or to an exit once they are open, as the ground changes. */
export function goalDistance(ground: Ground): (cell: number) => number {
  const known = new Map<string, Map<number, number>>();
  return (cell) => {
    const goals = ground.cellsOf(ground.exitsOpen ? 'exit' : 'supply');
    const key = `${goals} ${ground.cellsOf('pit')}`;
    // A walker sees that a pit is in the way, and hopes that a crate is not.
    const isWay = (next: number): boolean => ground.isWalkable(next) || ground.tileOf(next) === 'crate';
    const steps = known.get(key) ?? flood(goals, (from) => ground.neighbours(from, isWay));
    known.set(key, steps);
    return steps.get(cell) ?? Infinity;
  };
}

/** Whether a human wins by walking to the nearest goal and avoiding only steps that lose at once, with any luck in ties. */
export function walkingWins(config: Config): boolean {
  const trial = new Trial(config);
  const { board, player } = trial;
  const distance = goalDistance(board.ground);
  const states = new States(trial);
  /** For each state that a walk reaches, the fewest moves to it. */
  const reached = new Map([[states.add(), 0]]);
  for (const [state, moves] of reached) {
    states.restore(state, moves);
    const steps = DIRECTIONS.filter((move) => !trial.bumps(move))
      .map((move) => ({ move, left: distance(board.cellAhead(player, move)) }))
      .sort((a, b) => a.left - b.left);
    let nearest = Infinity;
    for (const { move, left } of steps) {
      if (left > nearest) break;
      states.restore(state, moves);
      const result = trial.play(move);
      if (result === 'won') return true;
      if (result === 'lost') continue;
      nearest = left;
      const next = states.add();
      if (!reached.has(next)) reached.set(next, moves + 1);
    }
  }
  return false;
}
