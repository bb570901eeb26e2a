import type { Config } from '../../../game/config/config.js';
import type { Solution } from '../../../game/puzzle.js';

import type { Mode, Plan, PlanContext } from '../mode.js';
import { puzzlePlan } from './puzzles.js';

const ID = 'level';

/** A match on a puzzle that counts for nothing. */
export async function practice(context: PlanContext, config: Config, known: Partial<Solution>): Promise<Plan> {
  return { ...(await puzzlePlan(context, config, known)), mode: ID, ranked: false };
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

/** A level that its author is trying out in private. */
export const draft: Mode = {
  ...ownLevel,
  id: 'draft',
  async plan(context) {
    const plan = await ownLevel.plan(context);
    return typeof plan === 'object' && 'kind' in plan && plan.kind === 'puzzle'
      ? { ...plan, mode: draft.id, draft: true }
      : plan;
  },
};
