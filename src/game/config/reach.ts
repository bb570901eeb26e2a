import { flood } from '../state/flood.js';
import { Terrain } from '../state/terrain.js';
import { mayOpen, TILE_TABLE } from '../tiles.js';
import { type Config, hasExit } from './config.js';
import { cellsMarked } from './map.js';
import type { Problem } from './problem.js';

/** The first supply and the first exit of a drawn map that walls keep every human from. `lines` are its rows'. */
export function unreachableGoals(config: Config, lines: readonly number[]): Problem[] {
  const { map, nhumans } = config;
  if (!map || nhumans === 0 || !hasExit(config)) return [];
  const ground = new Terrain(config).draw(map);
  const humans = ['H', 'h'].flatMap((mark) => cellsMarked(map, mark));
  // Where no human is drawn, one may start on any floor.
  const reached = flood(humans.length > 0 ? humans : cellsMarked(map, TILE_TABLE.floor.mark), (cell) =>
    mayOpen(ground.tileOf(cell)) ? ground.neighbours(cell, (next) => next >= 0) : [],
  );
  return (['supply', 'exit'] as const).flatMap((goal) => {
    const cell = ground.cellsOf(goal).find((each) => !reached.has(each));
    if (cell === undefined) return [];
    const { x, y } = ground.pointOf(cell);
    return { code: 'unreachable', key: 'map', line: lines[y], goal, row: y + 1, column: x + 1 };
  });
}
