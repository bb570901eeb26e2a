import { type AiLevel, type Config, hasExit, hasMap, isCrowd } from '../config/config.js';
import type { Ai, DirectionAi } from '../world.js';
import { MOST_CELLS } from './area.js';
import { classicAi } from './classic.js';
import { easyAi } from './easy.js';
import { smartAi } from './smart.js';

export const BUILT_IN_AIS: Readonly<Record<AiLevel, DirectionAi>> = {
  easy: easyAi,
  classic: classicAi,
  smart: smartAi,
};

/** The built-in AIs, by the names that `zombieai` and `humanai` take. */
export const AIS: Readonly<Record<AiLevel, Ai>> = BUILT_IN_AIS;

/** About how many classic actions one smart action costs. On a large map each must find its own paths. */
const SMART_COST = { field: 250, smallMap: 500, largeMap: 10_000, crowd: 100 };
/** A crowd also shares searches of the whole town, which add the cost of a classic action for so many cells. */
const CROWD_CELLS = 60;

export function actionCost(config: Config): number {
  if (config.zombieai !== 'smart' && config.humanai !== 'smart') return 1;
  if (!hasMap(config) && config.edges !== 'closed') return SMART_COST.field;
  const cells = config.xdim * config.ydim;
  if (hasExit(config) && isCrowd(config, config.nzombies + config.nhumans))
    return SMART_COST.crowd + Math.ceil(cells / CROWD_CELLS);
  return cells > MOST_CELLS ? SMART_COST.largeMap : SMART_COST.smallMap;
}
