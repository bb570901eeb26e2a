import { isFreeForAll } from '../../../game/config/config.js';
import { SIDES, type Side, type World } from '../../../game/world.js';
import type { Core } from '../../../match/core.js';
import type { Catalogue } from '../../../text/index.js';
import { ownerOf, SIDE_EMOJI } from '../../messages/narration.js';

/** What a side has to do to win, from here. */
function goalOf(world: World, side: Side, t: Catalogue): string {
  const { hasExit, exitsOpen, needed, taken } = world.ground;
  if (!hasExit) return t.board.goals[side]({ turns: world.maxturns, long: world.maxturns >= 100 });
  if (side === 'zombies') return world.escaped > 0 ? t.board.goals.tooLate : t.board.goals.guard;
  return exitsOpen ? t.board.goals.exit : t.board.goals.supplies({ left: needed - taken, more: taken > 0 });
}

/** The goal of whoever is to move, and at first how to read the board. With no `agent`, it is for all who pick. */
export function adviceOf(
  match: Core,
  world: World,
  agent: number | undefined,
  wordsOnly: boolean,
  t: Catalogue,
): string {
  const { board } = t;
  const seat = agent === undefined ? undefined : ownerOf(match, agent);
  if (agent === undefined || !seat) {
    const opening = world.turn === 0;
    if (isFreeForAll(match.config)) return opening ? board.guessing : wordsOnly ? goalOf(world, 'humans', t) : '';
    const sides = SIDES.filter((side) => (opening || wordsOnly) && match.seats.some((one) => one.side === side));
    const goals = sides.map((side) => `${SIDE_EMOJI[side]} ${goalOf(world, side, t)}`);
    return [...goals, opening && board.secretPicks].filter(Boolean).join(' ');
  }
  const { kind } = world.agent(agent);
  if (kind === 'zombie' && isFreeForAll(match.config)) return board.goals.guess;
  if (kind === 'zombie' && seat.side === 'humans') return board.goals.turned;
  const goal = goalOf(world, seat.side, t);
  // The picture's header keeps to the task.
  if (wordsOnly || seat.moves > 0) return wordsOnly || goal === board.goals.tooLate ? goal : '';
  const key = match.config.moves === 'atonce' && kind === 'zombie' ? board.playedLater : board.marks[kind];
  return `${goal} ${board.onGold} ${key}`;
}
