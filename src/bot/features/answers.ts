// Answers that several features give.

import { channelMention } from 'discord.js';
import type { Refusal } from '../../match/core.js';
import { isPrivate } from '../../match/kinds/index.js';
import type { Match } from '../../match/match.js';
import type { ChallengeKey } from '../../match/ports.js';
import { blocksPlay } from '../../match/restrictions.js';
import type { StartResult } from '../../match/runtime/starter.js';
import { awaited, hasEscaped, seatsOf, takesPart } from '../../match/seats.js';
import { ownerOf } from '../caller.js';
import type { BotServices, Context } from '../context.js';
import { message, upTo, whenText } from '../messages/message.js';
import { nameOf, restrictionsWarning } from '../messages/narration.js';
import type { Answer } from '../outbox/writer.js';

/** A private line. */
export async function say(context: Context, ...lines: string[]): Promise<void> {
  await context.responder.tell(message(lines));
}

/** Says privately why nothing changed, and whose move it is. */
export async function explain(context: Context, refusal: Refusal, match?: Match): Promise<void> {
  const { t, restrictions, repeated } = context;
  if (repeated) return;
  const aboutMoves = ['notYourMove', 'notPlaying', 'stale', 'late', 'picked'].includes(refusal);
  const due = match && aboutMoves ? [...new Set(awaited(match).map(({ seat }) => nameOf(seat.person, t)))] : [];
  const blocked = match && !match.ending && match.channel === context.origin.channel && blocksPlay(restrictions);
  const away =
    refusal === 'notYourMove' && match && seatsOf(match, context.person).some((seat) => hasEscaped(match, seat));
  await context.responder.tell(
    message([
      away ? t.panel.escaped : t.refusals[refusal],
      due.length > 0 && t.board.waitingFor({ people: t.list(upTo(600, due, t.board.andMore)) }),
      blocked && restrictionsWarning(restrictions, t),
    ]),
  );
}

/** The match with this id in the caller's scope. If there is none, they are told why. */
export async function findOrExplain(context: Context, id: string): Promise<Match | undefined> {
  const { match, refused } = await context.services.matches.find(context.ref(id));
  if (refused) await explain(context, refused);
  return match;
}

/** When the solution of a challenge, or of a try at one, may be seen. `undefined` if it may be now. */
export async function secretUntil({ services }: Context, key: ChallengeKey): Promise<number | undefined> {
  const until = (await services.store.challenges.find(key))?.closesAt ?? 0;
  return services.clock.now() < until ? until : undefined;
}

/** Every route to a solution asks this first. If it must wait, the caller is told until when. */
export async function refuseIfSecret(context: Context, key: ChallengeKey): Promise<boolean> {
  const until = await secretUntil(context, key);
  if (until) await say(context, context.t.history.secret({ when: whenText(until) }));
  return until !== undefined;
}

/** A match whose turns the caller may see. If they may not, they are told why. */
export async function findViewable(context: Context, id: string): Promise<Match | undefined> {
  const match = await findOrExplain(context, id);
  if (!match || !isPrivate(match) || takesPart(match, context.person)) return match;
  // A try opens with its challenge, and a draft never does.
  if (!(await context.services.store.challenges.find(match))) await say(context, context.t.history.privateBoard);
  else if (!(await refuseIfSecret(context, match))) return match;
  return undefined;
}

/** Tells the caller if games are kept out of this channel. */
export async function isAllowedHere(context: Context): Promise<boolean> {
  if (!context.allowedHere)
    await say(
      context,
      context.t.settings.notHere({ channels: context.t.list(context.server.channels.map(channelMention)) }),
    );
  return context.allowedHere;
}

/** Counts a search or an export against the caller's limits. If they may have none just now, it says why. */
export function longWorkRefusal(context: Context, kind: keyof BotServices['rates']): string | undefined {
  const { services, scope, person, t } = context;
  const swamped = services.jobs.isSwampedBy(ownerOf(context));
  const limit = swamped ? undefined : services.rates[kind].take(scope, person.id);
  return swamped ? t.errors.busy : limit && t.limits[kind]({ most: limit.most, per: limit.per });
}

export async function mayStartLongWork(context: Context, kind: keyof BotServices['rates']): Promise<boolean> {
  const reason = longWorkRefusal(context, kind);
  if (reason) await say(context, reason);
  return !reason;
}

export function answerer({ responder, person, origin }: Context): Pick<Answer, 'responder' | 'person' | 'channel'> {
  return { responder, person, channel: origin.channel };
}

/** Answers with a game's board. If Discord would not take it that way, the person is still answered. */
export async function postBoard(context: Context, match: Match): Promise<void> {
  const { services, responder, restrictions, t } = context;
  await services.boards.show(match, { answer: { ...answerer(context), as: 'reply' }, restrictions });
  if (!responder.owesAnswer) return;

  await say(context, restrictionsWarning(services.boards.deliveryOf(match).restrictions, t) ?? t.board.postedApart);
}

/** Has the board follow a change whose answer is something else, such as a panel. */
export async function answerThenShow(context: Context, match: Match, answering: Promise<unknown>): Promise<void> {
  await answering.finally(() =>
    context.services.boards.show(match, { answer: { ...answerer(context), as: 'lastResort' } }),
  );
}

/** Shows a game that was just started, or says why it was not. */
export async function announce(context: Context, started: StartResult): Promise<void> {
  if ('limit' in started)
    return say(context, context.t.limits[started.refused]({ most: started.limit.most, per: started.limit.per }));
  if (started.refused) return explain(context, started.refused, started.match);
  if (started.previous) void context.services.boards.show(started.previous);
  await postBoard(context, started.match);
}
