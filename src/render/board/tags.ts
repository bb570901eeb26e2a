import { type Agent, label, NOBODY, type World } from '../../game/world.js';
import type { Badge } from '../art/badges.js';
import type { Theme } from '../art/themes.js';
import { drawable } from '../scene/fonts.js';
import type { Scene } from '../scene/scene.js';
import type { Camera } from './camera.js';

/** From this many pixels a cell has room for a label, and from the second for a player's name. */
export const LABELLED_CELL = 56;
const NAMED_CELL = 30;
/** On finer boards names float beside their agents, while there are few enough to read. */
const MOST_FLOATING_NAMES = 12;
const FLOATING = { size: 18, width: 110, gap: 12 };

/** The label under each of the AI's agents, where there is room. */
export function addLabels(
  scene: Scene,
  { painter, colours: c }: Theme,
  camera: Camera,
  agents: readonly Agent[],
): void {
  const { cell } = camera;
  for (const agent of cell >= LABELLED_CELL ? agents : []) {
    const words = painter.text(label(agent), Math.round(cell * 0.22), c.text);
    const corner = camera.place(agent.x, agent.y);
    const [x, y] = [corner.x + ((cell - words.width) >> 1), corner.y + cell - words.height];
    scene.put(painter.pill(words.width + 8, words.height, c.panel, 5), x - 4, y);
    scene.put(words, x, y);
  }
}

/** Players' names. A name is cut so that it hides no neighbour, and where that leaves two alike, labels tell them apart. */
export function addNames(
  scene: Scene,
  { painter, colours: c }: Theme,
  camera: Camera,
  world: World,
  players: readonly Agent[],
  names: ReadonlyMap<number, string> | undefined,
  labels: boolean,
  badge: (id: number) => Badge | undefined,
): void {
  const { cell, box } = camera;
  const floating = cell < NAMED_CELL;
  if (floating && players.length > MOST_FLOATING_NAMES) return;
  const size = floating ? FLOATING.size : Math.max(16, Math.round(Math.min(20, cell * 0.28)));
  const tags = players.map((agent) => {
    const freeBelow = (dx: number): boolean => world.idAt(agent.x + dx, agent.y + 1) === NOBODY;
    const width = floating ? FLOATING.width : [-1, 0, 1].every(freeBelow) ? 1.7 * cell : cell;
    const name = drawable(names?.get(agent.id) ?? '');
    return { agent, hangs: freeBelow(0), text: name && painter.cut(name, size, width, '') };
  });
  for (const { agent, hangs, text } of tags) {
    const unique = text && tags.every((other) => other.agent === agent || other.text !== text);
    const shown = unique || !labels ? text : label(agent);
    if (!shown) continue;
    const words = painter.text(shown, size, c.outline);
    const corner = camera.place(agent.x, agent.y);
    const lowest = box.y + box.height - words.height + 10;
    const under = corner.y + cell + (floating ? FLOATING.gap : -words.height * (hangs ? 0.3 : 0.6));
    const y = Math.round(floating && under > lowest ? corner.y - FLOATING.gap - words.height : Math.min(under, lowest));
    const x = Math.round(Math.max(6, Math.min(corner.x + (cell - words.width) / 2, scene.width - words.width - 6)));
    scene.put(painter.pill(words.width + 12, words.height + 2, c.outline, 7), x - 6, y - 1);
    scene.put(painter.pill(words.width + 8, words.height - 2, badge(agent.id)?.colour ?? c.player, 5), x - 4, y + 1);
    scene.put(words, x, y);
  }
}

/** A small name at the feet of each person in a crowd. It takes a part of the next cells only where those are empty. */
export function addCrowdNames(
  scene: Scene,
  { painter, colours: c }: Theme,
  camera: Camera,
  world: World,
  agents: readonly Agent[],
  names: ReadonlyMap<number, string> | undefined,
  own: number | undefined,
): void {
  const { cell } = camera;
  const usual = Math.round(cell * 0.33);
  for (const { id, x, y, kind } of agents) {
    const given = names?.get(id);
    if (given === undefined) continue;
    // A name that can't be drawn still shows that this is a person.
    const name = drawable(given) ?? '•••';
    const isFree = (dx: number): boolean => world.idAt(x + dx, y) === NOBODY;
    const room = isFree(-1) && isFree(1) ? 1.6 * cell : cell - 2;
    const size = painter.cut(name, usual, room) === name ? usual : usual - 2;
    const text = painter.cut(name, size, room, '.');
    const words = painter.text(text, size, id === own ? c.outline : c[`${kind}Text`]);
    const corner = camera.place(x, y);
    const left = Math.max(3, Math.min(corner.x + ((cell - words.width) >> 1), scene.width - words.width - 3));
    const top = corner.y + cell - Math.round(words.height * 0.6);
    scene.put(painter.pill(words.width + 6, words.height - 2, id === own ? c.player : c.panel, 5), left - 3, top + 1);
    scene.put(words, left, top);
  }
}
