import type { Config } from '../game/config/config.js';
import type { Catalogue } from '../text/index.js';
import type { AgentLayer } from './agents.js';
import type { Framing } from './camera.js';

/** Everything that a picture of the board shows. */
export interface Picture extends AgentLayer, Framing {
  readonly config: Config;
  readonly t: Catalogue;
  readonly title?: string | undefined;
  /** Takes the place of the turn. */
  readonly headline?: string | undefined;
}

/** The turn, or how the game ended. */
export function headlineOf({ world, acting, t, headline }: Picture): string {
  if (headline) return headline;
  if (!world.winner) return t.game.turnOf(acting?.length ? world.nextTurn : world.turn, world.maxturns);
  return world.ground.hasExit ? t.picture.escapes(world.escaped) : t.picture.wins[world.winner](world.turn);
}

/** How many have escaped, if any have and the headline doesn't say so. */
export function escapesOf({ world, t, headline }: Picture): string | undefined {
  return world.escaped > 0 && (headline || !world.winner) ? t.picture.escaped(world.escaped) : undefined;
}

/** What those who are to act must do. When both sides are, it is the humans' goal, which the zombies must foil. */
export function taskOf({ world, acting, t }: Picture): string | undefined {
  if (!acting?.length || world.winner) return undefined;
  const { tasks } = t.picture;
  const { hasExit, exitsOpen, needed, taken } = world.ground;
  if (acting.every((id) => world.isZombie(id))) return hasExit && world.escaped === 0 ? tasks.guard : tasks.bite;
  if (!hasExit) return tasks.survive;
  return exitsOpen ? tasks.leave : tasks.gather(needed - taken);
}
