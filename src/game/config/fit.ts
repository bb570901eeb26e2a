// Whether a map, the keys that lay one out, and the agents go together.

import type { Config, Numbers, SizeLimits } from './config.js';
import type { Drawing } from './drawing.js';
import { cellsMarked, TILE_MARKS } from './map.js';
import type { Problem } from './problem.js';

const LAYOUT_KEYS = ['walls', 'supplies', 'exits'] as const;
const GROUND_KEYS = [...LAYOUT_KEYS, 'needed'] as const;
type GroundKey = (typeof GROUND_KEYS)[number];

/** Why a well-drawn map can't be played. */
export function* mapMisfits({ map, lines, gives }: Drawing, numbers: Numbers, limits: SizeLimits): Generator<Problem> {
  const place = { key: 'map', line: lines[0] } as const;
  const { xdim = 0, ydim = 0, nzombies = 0, nhumans = 0 } = numbers;
  const agents = nzombies + nhumans;
  if (xdim * ydim > limits.cells)
    yield { code: 'mapOverLimit', ...place, of: 'cells', value: xdim * ydim, most: limits.cells };
  if (gives.nzombies === undefined) {
    const floor = cellsMarked(map, TILE_MARKS.floor).length;
    if (agents > floor) yield { code: 'tooLittleFloor', ...place, agents, floor };
  } else if (agents > limits.agents)
    yield { code: 'mapOverLimit', ...place, of: 'agents', value: agents, most: limits.agents };
}

/** The config without the keys that don't fit its board. They are no errors, as another program may own them. */
export function fitGround(
  wanted: Config,
  lineOf: (key: GroundKey) => number | undefined,
): { config: Config; warnings: Problem[] } {
  const config = { ...wanted };
  const warnings: Problem[] = [];
  const drop = (problem: Problem & { key: GroundKey }, keys: readonly GroundKey[] = [problem.key]): void => {
    const dropped = keys.filter((key) => config[key]);
    warnings.push({ ...problem, line: lineOf(problem.key), dropped });
    for (const key of dropped) delete config[key];
  };
  if (config.map) for (const key of LAYOUT_KEYS) if (config[key]) drop({ code: 'besideMap', key });
  if (config.supplies && !config.exits) drop({ code: 'noExits', key: 'supplies' }, ['supplies', 'needed']);

  const cells = config.xdim * config.ydim;
  const things = LAYOUT_KEYS.reduce((sum, key) => sum + (config[key] ?? 0), config.nzombies + config.nhumans);
  if (things > cells) {
    const key = LAYOUT_KEYS.reduce((most, other) => ((config[other] ?? 0) > (config[most] ?? 0) ? other : most));
    drop({ code: 'noRoom', key, things, cells }, GROUND_KEYS);
  }
  const { map, needed = 0 } = config;
  const supplies = map ? cellsMarked(map, TILE_MARKS.supply).length : (config.supplies ?? 0);
  if (needed > supplies) drop({ code: 'tooFewSupplies', key: 'needed', needed, supplies });
  return { config, warnings };
}
