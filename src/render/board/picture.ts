import { puzzlePlayer } from '../../game/puzzle.js';
import type { World } from '../../game/world.js';
import { figure, ring } from '../art/figures.js';
import { type Theme, themeOf } from '../art/themes.js';
import { encodePng } from '../scene/png.js';
import { Scene } from '../scene/scene.js';
import { isShow, type Picture } from '../subject.js';
import { addAgents } from './agents.js';
import { addArrows, addSpot, cellsAhead } from './arrows.js';
import { addBites } from './bites.js';
import { Camera, needsZoom } from './camera.js';
import { addChases, addStops, chasesOf } from './chases.js';
import { addEdges, addFrame, addOpenEdges } from './edges.js';
import { addGoals, addHiddenSupplies } from './goals.js';
import { addGround } from './ground.js';
import { addHeader, headerHeight } from './header.js';
import { addSymbols, addTiles, marksOf } from './marks.js';
import { addOrder } from './order.js';
import { addPieces } from './pieces.js';
import { addPointer } from './pointer.js';
import { showCamera, showScene, showWidth } from './show.js';
import { spotlightScene } from './spotlight.js';

/** Twice the width at which Discord shows a picture on a phone. */
const WIDTH = 720;
/** Hundreds of these are drawn each turn, and the time goes with the pixels. */
const CROWD_CLOSE_UP = 560;
const MARGIN = 12;
const MAP = 160;

/** Where a picture puts the board's cells. `width` scales all of it. */
export function cameraOf(asked: Picture, width = widthOf(asked)): Camera {
  if (isShow(asked)) return showCamera(asked.world, width);
  const picture = framed(asked);
  const { world, centre, strip } = picture;
  const scaled = scaleTo(width);
  const zoom = isCloseUp(picture);
  const top = scaled(strip ? MARGIN : headerHeight(picture, zoom ? MAP + MARGIN : 0));
  const widest = width - 2 * scaled(MARGIN);
  // On Discord, where it has no labels, it is no taller than it is wide, so that the pad fits beneath it on a phone.
  const fitting = Math.floor((width - top - scaled(MARGIN)) * Math.max(1, world.xdim / world.ydim));
  const side = isSmallPuzzle(picture) || (picture.labels === false && !strip) ? Math.min(widest, fitting) : widest;
  return new Camera(world, { centre, zoom, strip, crowd: picture.crowd }, (width - side) >> 1, top, side);
}

function widthOf(picture: Picture): number {
  if (isShow(picture)) return showWidth(picture.world);
  return picture.crowd ? CROWD_CLOSE_UP : WIDTH;
}

function isSmallPuzzle({ world, par }: Picture): boolean {
  return par !== undefined && !needsZoom(world);
}

/** A puzzle is planned on a board that stands still, with all of it in sight. */
function framed(picture: Picture): Picture {
  return isSmallPuzzle(picture) ? { labels: false, ...picture, centre: undefined, strip: false } : picture;
}

/** Lays out a picture. */
export function boardScene(asked: Picture, width = widthOf(asked)): Scene {
  if (isShow(asked) && asked.zoom) return spotlightScene(themeOf(asked.config), asked);
  if (isShow(asked)) return showScene(themeOf(asked.config), asked, width);
  const picture = framed(asked);
  const { world, config, centre, strip, acting = [], arrows = [] } = picture;
  const theme = themeOf(config);
  const scaled = scaleTo(width);
  const zoom = isCloseUp(picture);
  const camera = cameraOf(picture, width);
  const scene = new Scene(width, camera.box.y + camera.box.height + scaled(MARGIN), theme.painter.palette);
  const marks = marksOf(world, acting);
  const chases = picture.teach ? chasesOf(world, config) : [];
  const pointedAt = cellsAhead(world, arrows);

  scene.put(theme.painter.block(scene.width, scene.height, theme.colours.panel), 0, 0);
  if (!strip) addHeader(scene, theme, picture, zoom ? MAP + MARGIN : 0, scaled);
  if (zoom && centre !== undefined) addMap(scene, theme, world, centre, camera);
  addGround(scene, theme, world, camera, isSmallPuzzle(picture));
  if (isSmallPuzzle(picture) && !world.ground.closed) addOpenEdges(scene, theme, camera);
  addEdges(scene, theme, world, camera, scaled(MARGIN - 2));
  addTiles(scene, theme, world, camera, marks);
  addGoals(scene, theme, world, camera, picture.animate);
  addPieces(scene, theme, camera, picture);
  if (centre !== undefined && acting.includes(centre)) addPointer(scene, theme, world, camera, centre);
  addChases(scene, theme, world, camera, chases);
  const solver = picture.par === undefined ? undefined : puzzlePlayer(config);
  addAgents(scene, theme, camera, picture, solver);
  addHiddenSupplies(scene, theme, world, camera);
  addBites(scene, theme, world, camera, picture.bites ?? []);
  addStops(scene, theme, world, camera, chases);
  addSymbols(
    scene,
    theme,
    world,
    camera,
    marks.filter(({ cell }) => !pointedAt.includes(cell)),
  );
  // Numbers would stand still while their zombies walk.
  if (solver !== undefined && !picture.animate) addOrder(scene, theme, world, camera);
  addArrows(scene, theme, world, camera, arrows);
  if (picture.spot !== undefined) addSpot(scene, theme, world, camera, picture.spot);
  return scene;
}

export function drawBoard(picture: Picture): Buffer {
  return encodePng(boardScene(picture));
}

function scaleTo(width: number): (pixels: number) => number {
  return (pixels) => Math.round((pixels * width) / WIDTH);
}

function isCloseUp({ world, zoom, centre, strip }: Picture): boolean {
  return zoom === true && !strip && centre !== undefined && needsZoom(world);
}

/** The whole board in small, centred like the close-up, with a frame round the part that it shows. */
function addMap(scene: Scene, theme: Theme, world: World, centre: number, closeUp: Camera): void {
  const camera = new Camera(world, { centre }, scene.width - MARGIN - MAP, MARGIN, MAP);
  const { box, cell } = camera;
  addGround(scene, theme, world, camera);
  addEdges(scene, theme, world, camera, 2);
  addFrame(scene, theme, camera, closeUp);
  const size = Math.max(1, Math.min(12, Math.round(cell)));
  const dots = { zombie: figure(theme, 'zombie', size), human: figure(theme, 'human', size) };
  for (let id = 0; id < world.agentCount; id++) {
    if (!world.isOnBoard(id)) continue;
    const { x, y } = camera.place(world.xOf(id), world.yOf(id), size);
    scene.put(world.isZombie(id) ? dots.zombie : dots.human, x, y, box);
  }
  addGoals(scene, theme, world, camera);
  scene.add({ graphics: [ring(theme, size + 12)], ...camera.place(world.xOf(centre), world.yOf(centre), size + 12) });
}
