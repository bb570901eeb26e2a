import type { Config } from '../../../game/config/config.js';
import type { Solution } from '../../../game/puzzle.js';
import type { Refusal } from '../../core.js';

import { type Mode, type Plan, type PlanContext, unlessChallenged } from '../mode.js';
import { puzzlePlan } from './puzzles.js';

const ID = 'level';

/** A match on a puzzle that counts for nothing. */
export async function practice(
  context: PlanContext,
  config: Config,
  known: Partial<Solution>,
): Promise<Plan | Refusal> {
  const plan = await puzzlePlan(context, config, known);
  return unlessChallenged(context, { ...plan, mode: ID, ranked: false, textOnly: context.options?.textOnly });
}

/** A puzzle from somebody's own INI file, or from a challenge that has closed. It never ranks. */
export const ownLevel: Mode = {
  id: ID,
  kind: 'puzzle',
  async plan(context) {
    const { file, solution, after } = context;
    if (file && solution) return practice(context, file, solution);
    return after?.kind === 'puzzle' ? practice(context, after.config, after) : 'notFound';
  },
  title: ({ config }, t) => config.title ?? t.puzzle.untitled,
  leaderboards: [],
};
