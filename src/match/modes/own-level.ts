import type { Config } from '../../game/config/config.js';
import type { Solution } from '../../game/puzzle.js';
import type { Refusal } from '../match.js';
import { noClosingLines, nothingToSay } from './common.js';
import type { Mode, Plan, PlanContext } from './mode.js';
import { PUZZLE_RULES, puzzleOffers, puzzlePlan, unlessChallenged } from './puzzles.js';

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
  ...PUZZLE_RULES,
  id: ID,
  preset: undefined,
  async plan(context) {
    const { file, solution, after } = context;
    if (file && solution) return practice(context, file, solution);
    return after?.puzzle ? practice(context, after.config, after.puzzle) : 'notFound';
  },
  private: false,
  makesChallenges: 'atOnce',
  title: ({ config }, t) => config.title ?? t.puzzle.untitled,
  story: nothingToSay,
  lesson: nothingToSay,
  scoresByDifficulty: false,
  leaderboards: [],
  costOfStopping: nothingToSay,
  closingLines: noClosingLines,
  offers: (match, t) => puzzleOffers(match, t, []),
};
