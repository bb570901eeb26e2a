// Whether a map, the keys that lay one out, and the agents go together.

import { LAYOUT_KEYS, TILE_TABLE } from '../tiles.js';
import { type Config, type Numbers, runnersOf, type SizeLimits } from './config.js';
import type { Drawing } from './drawing.js';
import { agentCells, cellsMarked } from './map.js';
import type { Problem } from './problem.js';

const RUNNERS = ['runners'] as const;
type GroundKey = (typeof LAYOUT_KEYS)[number] | 'needed' | 'runners';

/** Why a well-drawn map can't be played. */
export function* mapMisfits({ map, lines, gives }: Drawing, numbers: Numbers, limits: SizeLimits): Generator<Problem> {
  const place = { key: 'map', line: lines[0] } as const;
  const { xdim = 0, ydim = 0, nzombies = 0, nhumans = 0 } = numbers;
  const agents = nzombies + nhumans;
  if (xdim * ydim > limits.cells)
    yield { code: 'mapOverLimit', ...place, of: 'cells', value: xdim * ydim, most: limits.cells };
  if (gives.nzombies === undefined) {
    const floor = cellsMarked(map, TILE_TABLE.floor.mark).length;
    if (agents > floor) yield { code: 'tooLittleFloor', ...place, agents, floor };
  } else if (agents > limits.agents)
    yield { code: 'mapOverLimit', ...place, of: 'agents', value: agents, most: limits.agents };
}

/** Checks the keys that lay out the ground. A drawn map takes their place, so the config comes back without them. */
export function fitGround(
  wanted: Config,
  lineOf: (key: GroundKey) => number | undefined,
): { config: Config; errors: Problem[]; warnings: Problem[] } {
  const config = { ...wanted };
  const [errors, warnings]: [Problem[], Problem[]] = [[], []];
  const drawsAgents = agentCells(config.map ?? []).length > 0;
  for (const key of [...LAYOUT_KEYS.filter((one) => config.map && config[one]), ...(drawsAgents ? RUNNERS : [])]) {
    if (config[key]) warnings.push({ code: 'besideMap', key, line: lineOf(key), dropped: [key] });
    delete config[key];
  }
  if (config.supplies && !config.exits) errors.push({ code: 'noExits', key: 'supplies', line: lineOf('supplies') });
  const [runners, most] = [runnersOf(config), config.nzombies - config.nzplayers];
  if (runners > most) errors.push({ code: 'tooManyRunners', key: 'runners', line: lineOf('runners'), runners, most });

  const cells = config.xdim * config.ydim;
  const things = LAYOUT_KEYS.reduce((sum, key) => sum + (config[key] ?? 0), config.nzombies + config.nhumans);
  if (things > cells) {
    const key = LAYOUT_KEYS.reduce((most, other) => ((config[other] ?? 0) > (config[most] ?? 0) ? other : most));
    errors.push({ code: 'noRoom', key, line: lineOf(key), things, cells });
  }
  const { map, needed = 0 } = config;
  const supplies = map ? cellsMarked(map, TILE_TABLE.supply.mark).length : (config.supplies ?? 0);
  if (needed > supplies)
    errors.push({ code: 'tooFewSupplies', key: 'needed', line: lineOf('needed'), needed, supplies });
  return { config, errors, warnings };
}
