// How a player's human came to be bitten. The board just before a bite can't tell who moved first in the turn before,
// so each such human's surroundings are noted when it moves, and the bite is compared with them.

import type { Game } from './game.js';
import { type Action, NOBODY, type Point, type World } from './world.js';

export const BITE_CAUSES = ['beside', 'twice', 'turned', 'blocked', 'first', 'noMove', 'ran', 'guessed'] as const;
/**
 * `beside`: its move ended beside the zombie. `blocked`: so did a bump. `twice`: the zombie stepped up and bit between
 * two of its moves. `turned`: the biter was human when it chose. `first`: its pick for this turn had not been played.
 * `noMove`: it had never been asked. `ran`: a runner came up and bit. `guessed`: a player picked its cell in advance.
 */
export type BiteCause = (typeof BITE_CAUSES)[number];

/** The infection of a player's human. */
export interface Bite {
  readonly victim: number;
  readonly biter: number;
  readonly turn: number;
  /** Absent if the victim's last move was not watched. */
  readonly cause?: BiteCause | undefined;
  /** `cameFrom` is where the biter stood when the victim chose, if it has moved since. */
  readonly path: { readonly victim: Point; readonly biter: Point; readonly cameFrom?: Point | undefined };
}

/** How a player's human stood after its latest move. It is plain data, to be saved with the game. */
export interface Stand {
  readonly id: number;
  readonly turn: number;
  /** The zombies that could bite it before it moves again. */
  readonly zombies: readonly (readonly [id: number, cell: number])[];
}

/** Between two moves of a human, a zombie has at most one step and one bite. */
const REACH = 2;

/** Explains bites. Show it every action of a game, each just after it is played. */
export class BiteWatch {
  private readonly latest: Map<number, Stand>;

  /** `stands` are those of the watch that saw the game so far. */
  constructor(
    private readonly game: Game,
    stands: readonly Stand[] = [],
  ) {
    this.latest = new Map(stands.map((stand) => [stand.id, stand]));
  }

  get stands(): Stand[] {
    return [...this.latest.values()];
  }

  /** The bite, if this action infected a player's human. */
  see({ type, turn, agent, target }: Action): Bite | undefined {
    const { world } = this.game;
    if (type === 'escape') this.latest.delete(agent.id);
    else if (agent.player && agent.kind === 'human')
      this.latest.set(agent.id, { id: agent.id, turn, zombies: zombiesNear(world, agent.id) });
    if (type !== 'infect' || !target?.player) return undefined;

    const stand = this.latest.get(target.id);
    this.latest.delete(target.id);
    const stood = new Map(stand?.zombies).get(agent.id);
    const cause = this.causeOf(target.id, agent.id, stand, stood);
    const pointOf = (id: number): Point => ({ x: world.xOf(id), y: world.yOf(id) });
    const cameFrom =
      (cause === 'twice' || cause === 'ran') && stood !== undefined ? world.ground.pointOf(stood) : undefined;
    const path = { victim: pointOf(target.id), biter: pointOf(agent.id), cameFrom };
    return { victim: target.id, biter: agent.id, turn, cause, path };
  }

  private causeOf(victim: number, biter: number, stand?: Stand, stood?: number): BiteCause | undefined {
    const { world, config } = this.game;
    const { last } = world.agent(victim);
    if (config.moves === 'atonce') {
      if (world.agent(biter).infected?.turn === world.turn) return 'turned';
      if (stand?.turn !== world.turn) return 'first';
      if (config.order === 'humansfirst' && world.isPlayer(biter)) return 'guessed';
    }
    if (!stand) return last ? undefined : 'noMove';
    if (world.isRunner(biter) && !world.ground.neighbours(world.cellOf(victim)).includes(stood ?? -1)) return 'ran';
    if (stood === undefined) return 'turned';
    if (!world.ground.neighbours(world.cellOf(victim)).includes(stood)) return 'twice';
    return last?.outcome === 'bump' ? 'blocked' : 'beside';
  }
}

function zombiesNear(world: World, id: number): Stand['zombies'] {
  const zombies = new Map<number, number>();
  for (let dy = -REACH; dy <= REACH; dy++) {
    for (let dx = -REACH; dx <= REACH; dx++) {
      const other = world.idAt(world.xOf(id) + dx, world.yOf(id) + dy);
      if (other !== NOBODY && world.isZombie(other)) zombies.set(other, world.cellOf(other));
    }
  }
  return [...zombies];
}
