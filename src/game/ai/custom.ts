import { towards } from '../direction.js';
import type { Ai, DirectionAi } from '../world.js';

/** Somebody's own AI may answer with any offset. Only its signs count. */
export function asDirections(ai: Ai): DirectionAi {
  return (world, id) => {
    const { dx, dy } = ai(world, id);
    return towards(dx, dy);
  };
}
