import type { AiLevel, Config } from '../config/config.js';
import type { Ai, DirectionAi } from '../world.js';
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

/** About how many classic actions one action of a level costs. */
const COSTS: Readonly<Record<AiLevel, number>> = { easy: 1, classic: 1, smart: 250 };

export function actionCost({ zombieai = 'classic', humanai = 'classic' }: Config): number {
  return Math.max(COSTS[zombieai], COSTS[humanai]);
}
