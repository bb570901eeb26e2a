import { modeOf } from '../../../match/modes/index.js';
import { announce, findOrExplain, isAllowedHere } from '../answers.js';
import type { Handlers } from '../feature.js';

/** The buttons of an ending that start another game. */
export const againHandlers = {
  async rematch(context, { game, detail }) {
    const { services, origin } = context;
    if (await isAllowedHere(context))
      await announce(context, await services.starter.rematch(origin, context.ref(game), detail === 'swap'));
  },
  async play(context, { game, detail: variant }) {
    const { services, origin } = context;
    const match = (await isAllowedHere(context)) && (await findOrExplain(context, game));
    if (match) await announce(context, await services.starter.start(origin, modeOf(match), { variant, after: match }));
  },
} satisfies Partial<Handlers>;
