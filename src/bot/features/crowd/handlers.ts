import { hurryCrowd, joinCrowd } from '../../../match/commands/crowd.js';
import { comeBack } from '../../../match/commands/people.js';
import { seatsOf } from '../../../match/phase.js';
import type { ChangeResult } from '../../../match/runtime/matches.js';
import type { Context } from '../../context.js';
import { readPad } from '../../messages/pad.js';
import { answerThenShow, explain, isAllowedHere } from '../answers.js';
import { showOnBoard } from '../board/press.js';
import type { Handlers, Press } from '../feature.js';
import { boardNeedsPress } from './board-token.js';
import { showCloseUp } from './close-up.js';

/** Answers a press with the person's close-up, and has the public board follow if the match has changed. */
async function answer(context: Context, press: Press, result: ChangeResult, changed: boolean): Promise<void> {
  const { services, t } = context;
  const { match, refused } = result;
  if (!match?.crowd) return explain(context, refused ?? 'stale');
  const needed = await boardNeedsPress(context, match);
  if (needed && !press.hidden) await showOnBoard(context, press, { match });
  else if (changed) void services.boards.show(match);
  const quiet = refused === undefined || refused === 'already' || refused === 'escaped' || refused === 'ended';
  const notice = quiet ? undefined : `⚠️ ${refused === 'stale' ? t.crowd.tooLate : t.refusals[refused]}`;
  const samePicture = press.hidden && press.action === 'pick' && press.number === match.prompt;
  const showing = showCloseUp(
    context,
    match,
    press.hidden ? 'update' : 'tell',
    notice,
    samePicture ? press.attachments : undefined,
  );
  await (needed && press.hidden ? answerThenShow(context, match, showing) : showing);
}

export const crowdHandlers = {
  async enter(context, press) {
    if (!(await isAllowedHere(context))) return;
    const result = await context.services.matches.change(context.ref(press.game), joinCrowd(context.person));
    await answer(context, press, result, !result.refused);
  },

  async hurry(context, press) {
    const result = await context.services.matches.change(
      context.ref(press.game),
      hurryCrowd(context.person, context.moderator),
    );
    if (result.refused) return explain(context, result.refused);
    await showOnBoard(context, press, result);
    if (seatsOf(result.match, context.person).length > 0) await showCloseUp(context, result.match, 'tell');
  },

  async pick(context, press) {
    const { services, person } = context;
    const pressed = readPad(press);
    if (!pressed) return explain(context, 'stale');
    const ref = context.ref(press.game);
    const result = await services.matches.pick(ref, { person, prompt: press.number, direction: pressed.direction });
    const { match, refused } = result;
    // Any arrow brings somebody back: also one that is too late, or they might never get a move in.
    const returning =
      (!refused || refused === 'stale') &&
      match?.crowd &&
      seatsOf(match, person).some(({ presence }) => presence !== 'here');
    const latest = returning ? (await services.matches.change(ref, comeBack(person))).match : undefined;
    const turnEnded = !refused && (match.prompt !== press.number || match.ending !== undefined);
    // A reminder names only those who have yet to pick.
    const reminded = !refused && match.nudges > 0;
    await answer(context, press, latest ? { ...result, match: latest } : result, turnEnded || reminded || !!latest);
  },
} satisfies Partial<Handlers>;
