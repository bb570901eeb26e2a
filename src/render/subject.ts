import { isFreeForAll } from '../game/config/config.js';
import { puzzlePlayer, puzzleResult } from '../game/puzzle.js';
import type { Catalogue } from '../text/index.js';
import { turnText } from '../text/phrases.js';
import type { AgentLayer } from './board/agents.js';
import type { Arrow } from './board/arrows.js';
import type { Framing } from './board/camera.js';

/** Everything that a picture of the board shows. */
export interface Picture extends AgentLayer, Framing {
  readonly t: Catalogue;
  readonly title?: string | undefined;
  /** The turn to name. By default it is the one that those who act choose for, or else the latest. */
  readonly turn?: number | undefined;
  /** Takes the place of the turn. */
  readonly headline?: string | undefined;
  /** Makes it a puzzle's picture: the whole board, still, under the moves so far, par and the turns left. */
  readonly par?: number | undefined;
  /** Moves to point out, for a hint or a review. */
  readonly arrows?: readonly Arrow[] | undefined;
  /** The cell that a hint is about. */
  readonly spot?: number | undefined;
  /** Shows where each classic zombie would walk if nobody else moved, and says why. */
  readonly teach?: boolean | undefined;
}

export function isShow({ crowd, centre }: Picture): boolean {
  return crowd === true && centre === undefined;
}

/** A puzzle's moves so far against par, and the turns that are left while it goes on. */
export function scoreOf(picture: Picture): { moves: string; left: string | undefined } | undefined {
  const { world, config, par, t } = picture;
  if (par === undefined) return undefined;
  const { id, escaped, infected } = world.agent(puzzlePlayer(config));
  const moves = (escaped ?? infected)?.turn ?? world.nextTurn - Number(!world.hasActed(id));
  const left = endingOf(picture) ? undefined : t.picture.puzzle.left({ turns: world.maxturns - moves });
  return { moves: t.picture.puzzle.moves({ moves, par }), left };
}

/** How a puzzle ended for its player, whatever becomes of the other humans. */
export function endingOf({ world, config, t }: Picture): string | undefined {
  const { endings } = t.picture.puzzle;
  const result = puzzleResult(world, config);
  if (result !== 'lost') return result && endings.solved;
  if (config.nzplayers > 0) return world.escaped > 0 ? endings.gotAway : endings.late;
  return world.isZombie(puzzlePlayer(config)) ? endings.bitten : endings.late;
}

/** The lesson of a first game. Among several humans, a zombie may be after somebody else. */
export function lessonOf({ world, config, t, teach }: Picture): string | undefined {
  if (!teach || (config.zombieai ?? 'classic') !== 'classic') return undefined;
  return t.picture.lesson[world.count('human') === 1 && world.playerCount('human') === 1 ? 'you' : 'nearest'];
}

/** The turn, or how the game ended. */
export function headlineOf(picture: Picture): string {
  const { world, acting, t, par } = picture;
  const headline = picture.headline || (par !== undefined && endingOf(picture));
  if (headline) return headline;
  if (!world.winner) return turnText(picture.turn ?? (acting?.length ? world.nextTurn : world.turn), world.maxturns, t);
  return world.ground.hasExit
    ? t.picture.escapes({ humans: world.escaped })
    : t.picture.wins[world.winner]({ turn: world.turn });
}

/** How many have escaped, if any have and the headline doesn't say so. */
export function escapesOf({ world, t, headline }: Picture): string | undefined {
  return world.escaped > 0 && (headline || !world.winner) ? t.picture.escaped({ humans: world.escaped }) : undefined;
}

/** What those who are to act must do. When both sides are, it is the humans' goal, which the zombies must foil. */
export function taskOf({ world, config, acting, t, headline, arrows }: Picture): string | undefined {
  // What a review says of its arrows matters more.
  if (!acting?.length || world.winner || (headline && arrows?.length)) return undefined;
  const { tasks } = t.picture;
  const { hasExit, exitsOpen, needed, taken } = world.ground;
  if (acting.every((id) => world.isZombie(id)))
    return hasExit && world.escaped === 0 && !isFreeForAll(config) ? tasks.guard : tasks.bite;
  if (!hasExit) return tasks.survive;
  return exitsOpen ? tasks.leave : tasks.gather({ left: needed - taken });
}
