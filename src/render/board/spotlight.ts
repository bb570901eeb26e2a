// A crowd's public picture: the corner of the town where most is happening, beside a plan of it all and the latest news.

import { cheapest } from '../../game/ai/cheapest.js';
import type { Agent } from '../../game/world.js';
import { NOBODY } from '../../game/world.js';
import { figure } from '../art/figures.js';
import type { Theme } from '../art/themes.js';
import { drawable } from '../scene/fonts.js';
import { Scene } from '../scene/scene.js';
import type { Picture } from '../subject.js';
import { addAgents } from './agents.js';
import { Camera } from './camera.js';
import { addFrame } from './edges.js';
import { addGoals, door } from './goals.js';
import { addGround } from './ground.js';
import { addPieces } from './pieces.js';
import { addCounts, addPlan, addTown, COUNTS_HEIGHT } from './show.js';

const WIDTH = 720;
const MARGIN = 12;
const SCENE = 440;
const PLAN = WIDTH - SCENE - 3 * MARGIN;
const NEWS = { rows: 5, height: 37 };
/** How far from its middle the scene shows. */
const REACH = 3;

/** The person around whom there is most to see: bites, escapes, and people with a zombie close behind. */
function hotSpot({ world, names }: Picture): number {
  const people = world
    .agents()
    .filter(({ id, escaped }) => names?.has(id) && (!escaped || escaped.turn === world.turn));
  const gap = (one: number, other: number): number => world.ground.gap(world.cellOf(one), world.cellOf(other));
  const drama = ({ id, kind, infected, escaped }: Agent): number => {
    if (infected?.turn === world.turn) return 12;
    const enemy = escaped ? NOBODY : world.nearestEnemy(id);
    return escaped ? 4 : kind === 'human' && enemy !== NOBODY && gap(id, enemy) <= 2 ? 5 : 1;
  };
  const weighed = people.map((agent) => ({ id: agent.id, weight: drama(agent) }));
  const around = (id: number): number =>
    weighed.reduce((sum, other) => sum + (gap(id, other.id) <= REACH ? other.weight : 0), 0);
  return weighed.length > 0 ? cheapest(weighed, ({ id, weight }) => -around(id) - weight).id : 0;
}

export function spotlightScene(theme: Theme, picture: Picture): Scene {
  const { painter, colours: c } = theme;
  const { world } = picture;
  const camera = new Camera(world, { centre: hotSpot(picture), across: 2 * REACH + 1 }, MARGIN, COUNTS_HEIGHT, SCENE);
  const scene = new Scene(WIDTH, COUNTS_HEIGHT + SCENE + MARGIN, painter.palette);
  scene.put(painter.block(WIDTH, scene.height, c.panel), 0, 0);
  addCounts(scene, theme, picture, Math.round);
  addGround(scene, theme, world, camera);
  addGoals(scene, theme, world, camera);
  addPieces(scene, theme, camera, picture);
  addAgents(scene, theme, camera, picture);

  const plan = new Camera(world, {}, SCENE + 2 * MARGIN, COUNTS_HEIGHT, PLAN);
  addPlan(scene, theme, world, plan);
  addTown(scene, theme, picture, plan, (pixels) => Math.round(pixels * 0.34));
  addFrame(scene, theme, plan, camera);
  addNews(scene, theme, picture, COUNTS_HEIGHT + PLAN + MARGIN);
  return scene;
}

function addNews(scene: Scene, theme: Theme, { world, names }: Picture, top: number): void {
  const { painter, colours: c } = theme;
  const left = SCENE + 2 * MARGIN;
  const news = world
    .agents()
    .flatMap(({ id, infected, escaped }) => {
      const [name, event] = [drawable(names?.get(id) ?? ''), infected ?? escaped];
      return name && event ? { name, turn: event.turn, bitten: infected !== undefined } : [];
    })
    .sort((a, b) => b.turn - a.turn);
  for (const [index, { name, turn, bitten }] of news.slice(0, NEWS.rows).entries()) {
    const y = top + index * NEWS.height;
    scene.put(bitten ? figure(theme, 'zombie', 32) : door(theme, 32, true), left, y);
    scene.put(painter.text(painter.cut(name, 25, PLAN - 42), 25, turn === world.turn ? c.text : c.muted), left + 42, y);
  }
}
