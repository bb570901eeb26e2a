import { piecesIn } from '../../game/config/config.js';
import { DIRECTIONS, type Direction } from '../../game/direction.js';
import type { Piece } from '../../game/tiles.js';
import type { World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { bearingText } from '../../text/phrases.js';
import { chasesOf } from '../board/chases.js';
import { zombieOrder } from '../board/order.js';
import { nearestGoal } from '../board/pointer.js';
import { escapesOf, headlineOf, isShow, lessonOf, type Picture, scoreOf, taskOf } from '../subject.js';

/** Discord allows 1,024 characters. The rest is kept for saying how many agents were left out. */
const ROOM = 990;
const MOST_CHASES = 4;
const MOST_ORDERED = 9;
const GROUPS = ['high', 'some', 'none', 'bite', 'step', 'blocked'] as const;

/** What a picture shows, for those who can't see it. */
export function altText(picture: Picture): string {
  if (picture.crowd && picture.centre !== undefined) return closeUpText(picture, picture.centre);
  const { world, t } = picture;
  const { ground } = world;
  const words = t.picture.described;
  const sentence = (phrase: string | undefined): string | undefined => phrase?.replace(/[^.!]$/, '$&.');
  const score = scoreOf(picture);
  const order = score ? zombieOrder(world) : [];
  const places = order
    .slice(0, MOST_ORDERED)
    .map((id, index) => words.place({ place: index + 1, x: world.xOf(id) + 1, y: world.yOf(id) + 1 }));
  let text = [
    t.picture.alt({
      xdim: world.xdim,
      ydim: world.ydim,
      headline: headlineOf(picture),
      zombies: world.count('zombie'),
      humans: world.count('human'),
    }),
    sentence(score?.moves),
    sentence(score?.left),
    isShow(picture) &&
      t.picture.crowd.bitten({ humans: world.agents().filter(({ infected }) => infected?.turn === world.turn).length }),
    !picture.crowd && ground.closed && words.closed,
    !picture.crowd && hasWalls(world) && words.walls,
    ...piecesIn(picture.config).map((piece) => placesOf(world, piece, t)),
    ground.hasExit &&
      ground.needed > 0 &&
      words.supplies({ taken: Math.min(ground.taken, ground.needed), needed: ground.needed }),
    ground.hasExit && sentence(t.picture.exit[ground.exitsOpen ? 'open' : 'shut']),
    sentence(escapesOf(picture)),
    sentence(taskOf(picture)),
    ...(picture.arrows ?? []).map(({ move, kind }) => words[kind]({ direction: t.game.directions[move] })),
    order.length > 0 && words.order({ places: [...places, ...(order.length > places.length ? ['…'] : [])].join('; ') }),
    lessonOf(picture),
    ...(picture.teach ? chasesOf(world, picture.config).slice(0, MOST_CHASES) : []).map(({ zombie, end }) =>
      words.chase({ x: world.xOf(zombie) + 1, y: world.yOf(zombie) + 1, end }),
    ),
  ]
    .filter(Boolean)
    .join(' ')
    .slice(0, ROOM);
  const acting = isShow(picture) ? [] : (picture.acting?.filter((id) => world.isOnBoard(id)) ?? []);
  for (const [index, id] of acting.entries()) {
    const longer = `${text} ${choices(world, id, t)}`;
    if (longer.length > ROOM) return `${text} ${words.more({ agents: acting.length - index })}`;
    text = longer;
  }
  return text;
}

/** A player's own part of a crowd: the way to their goal, and their choices if they are to move. */
function closeUpText({ world, acting, t }: Picture, id: number): string {
  const { goal, way } = world.isOnBoard(id) ? nearestGoal(world, id) : {};
  return [
    acting?.includes(id) && world.isOnBoard(id)
      ? choices(world, id, t)
      : t.picture.crowd.around({ x: world.xOf(id) + 1, y: world.yOf(id) + 1 }),
    goal && way && `${t.picture.crowd.goals[goal]}: ${bearingText(way.dx, way.dy, t)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function placesOf(world: World, piece: Piece, t: Catalogue): string | undefined {
  const runners = world.agents().filter(({ runner, fell }) => runner && !fell);
  const points = piece === 'runner' ? runners : world.ground.cellsOf(piece).map((cell) => world.ground.pointOf(cell));
  const places = points.slice(0, MOST_CHASES).map(({ x, y }) => t.picture.described.cell({ x: x + 1, y: y + 1 }));
  if (points.length > places.length) places.push('…');
  return points.length > 0 ? `${t.game.pieces[piece]}: ${places.join('; ')}.` : undefined;
}

function hasWalls({ ground, xdim, ydim }: World): boolean {
  for (let cell = 0; !ground.empty && cell < xdim * ydim; cell++) if (ground.tileOf(cell) === 'wall') return true;
  return false;
}

/** Where an agent is, and its directions by what they lead to. A bump that is a danger is named as both. */
function choices(world: World, id: number, t: Catalogue): string {
  const words = t.picture.described;
  const zombie = world.isZombie(id);
  const groupOf = (direction: Direction): (typeof GROUPS)[number] => {
    const [outcome, risk] = [world.preview(id, direction), world.risk(id, direction)];
    if (risk !== 'none') return risk;
    if (outcome === 'bump') return 'blocked';
    return outcome === 'infect' ? 'bite' : zombie ? 'step' : 'none';
  };
  const groups = DIRECTIONS.map(groupOf);
  const lists = GROUPS.flatMap((group) => {
    const isIn = (direction: Direction): boolean =>
      groups[direction.index] === group || (group === 'blocked' && world.preview(id, direction) === 'bump');
    const names = DIRECTIONS.filter(isIn).map(({ name }) => t.game.directions[name]);
    return names.length > 0 ? [`${words[group]}: ${names.join(', ')}.`] : [];
  });
  return [words[zombie ? 'zombie' : 'human']({ x: world.xOf(id) + 1, y: world.yOf(id) + 1 }), ...lists].join(' ');
}
