import { moveToChannel, setLacks, takesPart } from '../match/controls.js';
import type { Match } from '../match/match.js';
import { awaited, isBlocked, isPrivate } from '../match/phase.js';
import type { Started } from '../match/starter.js';
import type { Refusal } from '../match/step.js';
import { lackNames, mention } from './views/narration.js';
import { view } from './views/view.js';
import type { Visit } from './visit.js';

/** A private line. */
export function say(visit: Visit, ...lines: string[]): Promise<void> {
  return visit.responder.tell(view(lines));
}

/** Says privately why nothing changed, and whose move it is. */
export function explain(visit: Visit, refusal: Refusal, match?: Match): Promise<void> {
  const { t } = visit;
  const aboutMoves = ['notYourMove', 'notPlaying', 'stale', 'late', 'picked'].includes(refusal);
  const due = match && aboutMoves ? [...new Set(awaited(match).map(({ seat }) => mention(seat.person, t)))] : [];
  const lacks = match && isBlocked(match) && !match.ending ? lackNames(match, t) : '';
  return visit.responder.tell(
    view([
      t.refusals[refusal],
      due.length > 0 && t.board.waitingFor(due.join(', ')),
      lacks.length > 0 && t.board.blocked(lacks),
    ]),
  );
}

/** The match with this id in the visitor's scope. If there is none, they are told why. */
export async function findOrExplain(visit: Visit, id: string): Promise<Match | undefined> {
  const { match, refused } = visit.desk.matches.find(visit.ref(id));
  if (refused) await explain(visit, refused);
  return match;
}

/** Tells the visitor if games are kept out of this channel. */
export async function isAllowedHere(visit: Visit): Promise<boolean> {
  if (visit.allowedHere) return true;
  const { channels } = visit.desk.settings.server(visit.scope);
  await say(visit, visit.t.settings.notHere(channels.map((id) => `<#${id}>`).join(', ')));
  return false;
}

/** Answers with a game's board. If Discord would not take it that way, the person is still answered. */
async function postBoard(visit: Visit, id: string): Promise<void> {
  const { desk, responder, t } = visit;
  await desk.courier.show(id, { responder });
  if (!responder.owesAnswer) return;
  const { match } = desk.matches.find({ id });
  const lacks = match ? lackNames(match, t) : '';
  await say(visit, lacks.length > 0 ? t.board.blocked(lacks) : t.board.postedApart);
}

/** Shows a game that was just started, or says why it was not. */
export async function announce(visit: Visit, started: Started): Promise<void> {
  const { desk, responder, t } = visit;
  if ('limit' in started) return say(visit, t.limits[started.refused](started.limit.most, started.limit.per));
  if (started.refused) return explain(visit, started.refused, started.match);
  if (isPrivate(started.match)) return responder.tell(desk.boardOf(started.match).whole());
  await postBoard(visit, started.match.id);
}

/** Posts a board anew at the bottom of this channel. Only its own people can bring it from another. */
export async function repost(visit: Visit, match: Match): Promise<void> {
  const { desk, responder, origin, person, t } = visit;
  if (isPrivate(match))
    return takesPart(match, person) ? responder.tell(desk.boardOf(match).whole()) : say(visit, t.daily.secret);
  const elsewhere = match.channel !== origin.channel;
  if (elsewhere && (match.ending || !takesPart(match, person)))
    return say(visit, t.board.elsewhere(`<#${match.channel}>`));
  await desk.courier.holding(match.id, async () => {
    if (elsewhere) await desk.matches.change(match, moveToChannel(origin.channel));
    await desk.matches.change(match, setLacks(origin.lacks));
    await postBoard(visit, match.id);
  });
}
