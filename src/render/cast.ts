import { type Action, type Agent, type Kind, label, type World } from '../game/world.js';
import type { Camera } from './camera.js';
import { burst, figure, plate, ring, SMALLEST_FIGURE, trail } from './figures.js';
import { drawable } from './scene/fonts.js';
import type { Scene, Sprite } from './scene/scene.js';
import type { Theme } from './themes.js';

/** From this many pixels a cell has room for a label, and from the second for a player's name. */
const LABELLED_CELL = 50;
const NAMED_CELL = 30;
/** On finer boards names float beside their agents, while there are few enough to read. */
const MOST_FLOATING_NAMES = 12;
/** In an animated turn, the moment at which the infected change. */
const BITE = 0.5;

export interface Cast {
  readonly world: World;
  /** The agents whose move it is. */
  readonly acting?: readonly number[] | undefined;
  /** Their owners' names, by agent. */
  readonly names?: ReadonlyMap<number, string> | undefined;
  /** The turn's actions. With them the agents walk to their places, in place of leaving trails. */
  readonly animate?: readonly Action[] | undefined;
}

/** Puts the agents on the board, with what they last did and who they are. */
export function addCast(scene: Scene, theme: Theme, camera: Camera, cast: Cast): void {
  const { world, animate } = cast;
  const { cell, box } = camera;
  const agents = world.agents().filter(({ x, y }) => camera.shows(x, y));
  const acting = new Set(cast.acting);
  const actions = new Map(animate?.map((action) => [action.agent.id, action]));
  const labelled = cell >= LABELLED_CELL && !animate;
  const detailed = cell >= SMALLEST_FIGURE;
  // Between a player's moves, part of the turn before has been played too.
  const fresh = world.turn - Number(acting.size > 0 && world.turn === world.nextTurn);

  /** Adds a sprite on an agent's cell. One that walks over an edge also leaves by the opposite edge. */
  const follow = (agent: Agent, sprite: Omit<Sprite, 'x' | 'y'>, shiftX = 0, shiftY = 0): void => {
    const corner = camera.place(agent.x, agent.y, sprite.looks[0]?.width);
    const placed = { ...sprite, x: corner.x + shiftX, y: corner.y + shiftY, clip: box };
    const { type, dx = 0, dy = 0 } = actions.get(agent.id) ?? {};
    const glide = type === 'move' ? { dx: dx * cell, dy: dy * cell } : undefined;
    scene.add({ ...placed, glide });
    const wrapsX = Math.floor((agent.x - dx) / world.xdim);
    const wrapsY = Math.floor((agent.y - dy) / world.ydim);
    if (glide && (wrapsX || wrapsY))
      scene.add({ ...placed, glide, x: placed.x - wrapsX * box.width, y: placed.y - wrapsY * box.height });
  };

  for (const agent of detailed && !animate ? agents : []) {
    if (agent.last?.outcome !== 'move') continue;
    const { dx, dy } = agent.last.direction;
    follow(agent, { looks: [trail(theme, agent.kind, cell, dx, dy)] }, -dx * (cell >> 1), -dy * (cell >> 1));
  }
  const size = labelled ? Math.round(cell * 0.84) : Math.max(3, Math.round(cell));
  for (const agent of agents) {
    const bitten = agent.infected !== undefined && agent.infected.turn >= fresh;
    const action = actions.get(agent.id);
    const addFigure = (kind: Kind, timing: Pick<Sprite, 'enters' | 'exits'>): void => {
      const strides = action?.type === 'move' || action?.type === 'infect' ? [0, 1] : [0];
      const looks = strides.map((stride) => figure(theme, kind, size, stride, agent.last?.direction.dx === -1));
      follow(agent, { looks, ...timing }, 0, labelled ? -Math.round(cell * 0.06) : 0);
    };
    if (agent.player && detailed) follow(agent, { looks: [plate(theme, cell, acting.has(agent.id))] });
    if (bitten) follow(agent, { looks: [burst(theme, Math.max(7, Math.round(cell * 1.2)))], enters: BITE });
    if (bitten && animate) addFigure('human', { exits: BITE });
    addFigure(agent.kind, { enters: bitten ? BITE : 0 });
  }
  const players = agents.filter(({ player }) => player);
  for (const agent of detailed ? [] : players)
    follow(agent, { looks: [ring(theme, Math.round(cell) + (acting.has(agent.id) ? 26 : 16))] });
  if (animate) return;
  for (const agent of labelled ? agents : []) if (!agent.player) addTag(scene, theme, camera, agent, label(agent));
  if (cell >= NAMED_CELL || players.length <= MOST_FLOATING_NAMES) addNames(scene, theme, camera, players, cast.names);
}

function tagSize(cell: number, player: boolean): number {
  return player ? Math.max(cell < NAMED_CELL ? 18 : 15, Math.round(cell * 0.29)) : Math.round(cell * 0.22);
}

/** A name is cut to its cell, so that it hides no neighbour. Where that leaves two alike, labels tell them apart. */
function addNames(scene: Scene, theme: Theme, camera: Camera, players: readonly Agent[], names: Cast['names']): void {
  const { cell } = camera;
  const tags = players.map((agent) => {
    const name = drawable(names?.get(agent.id) ?? '');
    return name && theme.studio.cut(name, tagSize(cell, true), cell < NAMED_CELL ? 110 : cell + 2, '');
  });
  for (const [index, agent] of players.entries()) {
    const tag = tags[index];
    addTag(scene, theme, camera, agent, tag && tags.indexOf(tag) === tags.lastIndexOf(tag) ? tag : label(agent));
  }
}

function addTag(scene: Scene, { studio, colours: c }: Theme, camera: Camera, agent: Agent, text: string): void {
  const { cell, box } = camera;
  const words = studio.text(text, tagSize(cell, agent.player), agent.player ? c.outline : c.muted);
  const corner = camera.place(agent.x, agent.y);
  const clamp = (value: number, most: number): number => Math.round(Math.max(4, Math.min(value, most)));
  const x = clamp(corner.x + (cell - words.width) / 2, scene.width - words.width - 4);
  const below =
    cell < NAMED_CELL
      ? cell + (cell < SMALLEST_FIGURE ? 10 : -2)
      : cell - words.height * (cell < LABELLED_CELL ? 0.45 : 0.92);
  const y = clamp(corner.y + below, box.y + box.height - words.height + 10);
  if (agent.player) {
    scene.put(studio.pill(words.width + 12, words.height + 2, c.outline, 7), x - 6, y - 1);
    scene.put(studio.pill(words.width + 8, words.height - 2, c.player, 5), x - 4, y + 1);
  }
  scene.put(words, x, y);
}
