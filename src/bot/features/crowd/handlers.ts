import { comeBack, move } from '../../../match/commands.js';
import { reachableUntil } from '../../../match/delivery.js';
import { MINUTE } from '../../../match/durations.js';
import { hurryCrowd, joinCrowd } from '../../../match/kinds/crowd/joining.js';
import type { ChangeResult } from '../../../match/runtime/matches.js';
import { seatsOf } from '../../../match/seats.js';
import type { Context } from '../../context.js';
import { readPad } from '../../messages/pad.js';
import { answerThenShow, explain, isAllowedHere } from '../answers.js';
import { showOnBoard } from '../board/press.js';
import type { Handlers, Press } from '../feature.js';
import { showPanel } from '../panel/handlers.js';

/** Where the bot is not a member, a press is spent on the public board once its token has less life than this. */
const RENEW_WITHIN = 10 * MINUTE;
/** One press of a batch is enough for that, and the others are kept for their own answers. */
const renewing = new Set<string>();

/** Answers a press with the person's close-up, which takes the place of their last, and has the public board follow. */
async function answer(context: Context, press: Press, { match, refused }: ChangeResult): Promise<void> {
  const { services, t } = context;
  if (match?.kind !== 'crowd') return explain(context, refused ?? 'stale');
  const now = services.clock.now();
  const needsPress = reachableUntil(services.boards.deliveryOf(match)) - now < RENEW_WITHIN && !renewing.has(match.id);
  if (needsPress && !press.hidden) {
    renewing.add(match.id);
    await showOnBoard(context, press, { match }).finally(() => renewing.delete(match.id));
  } else if (!refused) void services.boards.show(match);
  const quiet = refused === undefined || refused === 'already' || refused === 'escaped' || refused === 'ended';
  const text = quiet ? undefined : `⚠️ ${refused === 'stale' ? t.crowd.tooLate : t.refusals[refused]}`;
  const samePicture = press.hidden && press.action === 'pick' && press.number === match.prompt && !match.ending;
  const showing = showPanel(
    context,
    match,
    press.hidden ? 'update' : 'tell',
    { text },
    samePicture ? press.attachments : undefined,
  );
  await (needsPress && press.hidden ? answerThenShow(context, match, showing) : showing);
}

export const crowdHandlers = {
  async enter(context, press) {
    if (!(await isAllowedHere(context))) return;
    const result = await context.services.matches.change(context.ref(press.game), joinCrowd(context.person));
    await answer(context, press, result);
  },

  async hurry(context, press) {
    const result = await context.services.matches.change(
      context.ref(press.game),
      hurryCrowd(context.person, context.moderator),
    );
    if (result.refused) return explain(context, result.refused);
    await showOnBoard(context, press, result);
    if (seatsOf(result.match, context.person).length > 0) await showPanel(context, result.match, 'tell');
  },

  async pick(context, press) {
    const { services, person } = context;
    const pressed = readPad(press);
    if (!pressed) return explain(context, 'stale');
    const ref = context.ref(press.game);
    const result = await services.matches.change(
      ref,
      move({ person, prompt: press.number, direction: pressed.direction }),
    );
    // An arrow that is too late brings somebody back too, or they might never get a move in.
    const back = result.refused === 'stale' ? await services.matches.change(ref, comeBack(person)) : undefined;
    await answer(context, press, back?.match ? { ...result, match: back.match } : result);
  },
} satisfies Partial<Handlers>;
