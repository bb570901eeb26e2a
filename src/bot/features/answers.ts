import type { Refusal } from '../../match/commands/command.js';
import { moveToChannel, setLacks, takesPart } from '../../match/commands/controls.js';
import type { Match } from '../../match/match.js';
import { awaited, isBlocked, isPrivate } from '../../match/phase.js';
import type { Started } from '../../match/runtime/starter.js';
import type { Context } from '../context.js';
import { message } from '../messages/message.js';
import { lackNames, mention } from '../messages/narration.js';

/** A private line. */
export function say(context: Context, ...lines: string[]): Promise<void> {
  return context.responder.tell(message(lines));
}

/** Says privately why nothing changed, and whose move it is. */
export function explain(context: Context, refusal: Refusal, match?: Match): Promise<void> {
  const { t } = context;
  const aboutMoves = ['notYourMove', 'notPlaying', 'stale', 'late', 'picked'].includes(refusal);
  const due = match && aboutMoves ? [...new Set(awaited(match).map(({ seat }) => mention(seat.person, t)))] : [];
  const lacks = match && isBlocked(match) && !match.ending ? lackNames(match, t) : '';
  return context.responder.tell(
    message([
      t.refusals[refusal],
      due.length > 0 && t.board.waitingFor(due.join(', ')),
      lacks.length > 0 && t.board.blocked(lacks),
    ]),
  );
}

/** The match with this id in the visitor's scope. If there is none, they are told why. */
export async function findOrExplain(context: Context, id: string): Promise<Match | undefined> {
  const { match, refused } = context.services.matches.find(context.ref(id));
  if (refused) await explain(context, refused);
  return match;
}

/** Tells the visitor if games are kept out of this channel. */
export async function isAllowedHere(context: Context): Promise<boolean> {
  if (context.allowedHere) return true;
  const { channels } = context.services.settings.server(context.scope);
  await say(context, context.t.settings.notHere(channels.map((id) => `<#${id}>`).join(', ')));
  return false;
}

/** Answers with a game's board. If Discord would not take it that way, the person is still answered. */
async function postBoard(context: Context, id: string): Promise<void> {
  const { services, responder, t } = context;
  await services.publisher.show(id, { responder });
  if (!responder.owesAnswer) return;
  const { match } = services.matches.find({ id });
  const lacks = match ? lackNames(match, t) : '';
  await say(context, lacks.length > 0 ? t.board.blocked(lacks) : t.board.postedApart);
}

/** Shows a game that was just started, or says why it was not. */
export async function announce(context: Context, started: Started): Promise<void> {
  const { services, responder, t } = context;
  if ('limit' in started) return say(context, t.limits[started.refused](started.limit.most, started.limit.per));
  if (started.refused) return explain(context, started.refused, started.match);
  if (isPrivate(started.match)) return responder.tell(services.boardOf(started.match).whole());
  await postBoard(context, started.match.id);
}

/** Posts a board anew at the bottom of this channel. Only its own people can bring it from another. */
export async function repost(context: Context, match: Match): Promise<void> {
  const { services, responder, origin, person, t } = context;
  if (isPrivate(match))
    return takesPart(match, person) ? responder.tell(services.boardOf(match).whole()) : say(context, t.daily.secret);
  const elsewhere = match.channel !== origin.channel;
  if (elsewhere && (match.ending || !takesPart(match, person)))
    return say(context, t.board.elsewhere(`<#${match.channel}>`));
  await services.publisher.holding(match.id, async () => {
    if (elsewhere) await services.matches.change(match, moveToChannel(origin.channel));
    await services.matches.change(match, setLacks(origin.lacks));
    await postBoard(context, match.id);
  });
}
