import { lookAround, sightingOf } from '../game/ai/sight.js';
import { DIRECTIONS, type Direction, STAY } from '../game/direction.js';
import { isThreatened } from '../game/threat.js';
import { label, NOBODY, type Outcome, type World } from '../game/world.js';
import type { Catalogue } from '../text/index.js';

const SIGHT = 12;
const ENEMIES_NAMED = 3;

/** What an agent would see in the picture, in words: enough to play a whole game by. */
export function describeSurroundings(world: World, id: number, t: Catalogue): string[] {
  const { x, y, kind } = world.agent(id);
  const nearest = world.nearestEnemy(id);
  const enemies = lookAround(world, id, kind === 'human', SIGHT, ENEMIES_NAMED);
  if (enemies.length === 0 && nearest !== NOBODY) enemies.push(sightingOf(world, id, nearest));
  const bearings = enemies.map(({ id: other, dx, dy, distance }) =>
    t.surroundings.bearing(label(world.agent(other)), distance, dx, dy),
  );

  const leading = (outcome: Outcome): Direction[] =>
    DIRECTIONS.filter((direction) => world.preview(id, direction) === outcome);
  const list = (heading: string, directions: readonly Direction[]): string[] =>
    directions.length === 0 ? [] : [`${heading}: ${directions.map(({ name }) => t.game.directions[name]).join(', ')}.`];
  const inReach =
    kind === 'human' ? [...leading('move'), STAY].filter(({ dx, dy }) => isThreatened(world, x + dx, y + dy)) : [];
  return [
    bearings.length > 0 ? `${t.surroundings.nearest[kind]}: ${bearings.join('; ')}.` : t.surroundings.noEnemies,
    ...list(t.surroundings.infect, leading('infect')),
    ...list(t.surroundings.free, leading('move')),
    ...list(t.surroundings.inReach, inReach),
    ...list(t.surroundings.blocked, leading('bump')),
  ];
}
