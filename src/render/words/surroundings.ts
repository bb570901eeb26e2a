import { lookAround, sightingOf } from '../../game/ai/sight.js';
import { DIRECTIONS, type Direction, STAY } from '../../game/direction.js';
import type { Tile } from '../../game/tiles.js';
import { wayToGoal } from '../../game/way.js';
import { label, NOBODY, type Outcome, type Risk, type World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { bearingText, progressText } from '../../text/phrases.js';

const SIGHT = 12;
const ENEMIES_NAMED = 3;

export interface Telling {
  /** What to call an enemy, if anything. By default, its label. */
  readonly nameOf?: (id: number) => string | undefined;
  /** It is not this agent's move, so nothing can be promised of its steps. */
  readonly waiting?: boolean;
}

/** What an agent would see in the picture, in words: enough to play a whole game by. */
export function describeSurroundings(world: World, id: number, t: Catalogue, telling: Telling = {}): string[] {
  const { nameOf = (other: number): string => label(world.agent(other)), waiting } = telling;
  const { kind } = world.agent(id);
  const { ground } = world;
  const nearest = world.nearestEnemy(id);
  const enemies = lookAround(world, id, kind === 'human', SIGHT, ENEMIES_NAMED);
  if (enemies.length === 0 && nearest !== NOBODY) enemies.push(sightingOf(world, id, nearest));
  const called = (other: number): string =>
    [t.surroundings.enemies[world.isRunner(other) ? 'runner' : world.agent(other).kind], nameOf(other)]
      .join(' ')
      .trim();
  // Among walls, a distance as the crow flies is no number of steps.
  const bearings = enemies.map(({ id: other, dx, dy, distance: steps }) => {
    const bearing = bearingText(dx, dy, t);
    return `${called(other)}: ${ground.empty && steps ? t.surroundings.away({ bearing, steps }) : bearing}.`;
  });
  const way = ground.empty ? undefined : wayToGoal(world, id);
  return [
    bearings.length > 0 ? bearings.join(' ') : t.surroundings.noEnemies,
    ...(ground.hasExit ? [progressText(world, t)] : []),
    ...(way ? list(t.surroundings.way({ goal: way.goal, steps: way.steps }), way.directions, t, 'or') : []),
    ...(waiting ? [] : describeSteps(world, id, t)),
  ];
}

function describeSteps(world: World, id: number, t: Catalogue): string[] {
  const { ground } = world;
  const leading = (outcome: Outcome): Direction[] =>
    DIRECTIONS.filter((direction) => world.preview(id, direction) === outcome);
  const blockedBy = (obstacle: string | undefined): Direction[] =>
    leading('bump').filter((direction) => {
      const cell = ground.next(world.cellOf(id), direction);
      return obstacle === (cell < 0 ? 'edge' : ground.isWalkable(cell) ? undefined : ground.tileOf(cell));
    });
  const obstacles: Readonly<Record<Exclude<Tile, 'floor' | 'supply'> | 'edge', string>> = t.surroundings.obstacles;
  // When all choose at once a blocker may leave, so a blocked step can have a risk that staying has not.
  const steps = DIRECTIONS.filter(
    (direction) => world.preview(id, direction) !== 'bump' || world.risk(id, direction) !== world.risk(id, STAY),
  );
  const risking = (risk: Risk): string[] =>
    list(
      t.surroundings.risks[risk],
      steps.filter((direction) => world.risk(id, direction) === risk),
      t,
    );
  return [
    ...(world.isZombie(id)
      ? [...list(t.surroundings.infect, leading('infect'), t), ...list(t.surroundings.free, leading('move'), t)]
      : [...risking('none'), ...risking('some'), ...risking('high')]),
    ...list(t.surroundings.pushes, leading('push'), t),
    ...Object.entries(obstacles).flatMap(([obstacle, heading]) => list(heading, blockedBy(obstacle), t)),
    ...list(t.surroundings.blocked, blockedBy(undefined), t),
  ];
}

function list(heading: string, directions: readonly Direction[], t: Catalogue, joiner?: 'or'): string[] {
  const names = directions.map(({ name }) => t.game.directions[name]);
  return names.length === 0 ? [] : [`${heading}: ${joiner ? t.list(names, 'disjunction') : names.join(', ')}.`];
}
