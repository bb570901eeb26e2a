import { messageLink } from 'discord.js';
import { isServer, type Match } from '../../match/match.js';
import { awaited, type Due } from '../../match/phase.js';
import { errorCode } from '../discord/error-codes.js';
import type { Delivery } from '../ports.js';
import { fingerprint, type WriterServices } from './board-writer.js';
import { isTokenOnly } from './delivery.js';
import type { PingLimit } from './ping-limit.js';
import { pingView } from './ping-view.js';

/** No more mentions than this fit in a message. */
const MOST_PINGED = 60;

/** Puts up the reminder that a match calls for, keeps it true, and takes down the one that it no longer calls for. */
export async function syncPing(
  { api, store }: WriterServices,
  limit: PingLimit,
  match: Match,
  delivery: Delivery,
): Promise<void> {
  const due: Due[] = [];
  const waiting = match.nudges > 0 && !match.suspended && !isTokenOnly(delivery) ? awaited(match) : [];
  // Where not all fit, each turn begins with others.
  const first = waiting.length > MOST_PINGED ? (match.prompt * MOST_PINGED) % waiting.length : 0;
  for (const one of [...waiting.slice(first), ...waiting.slice(0, first)])
    if (due.length < MOST_PINGED && (await store.settings.lookUp(match.scope, one.seat.person.id)).preferences.pings)
      due.push(one);
  const key = due.length > 0 ? `${match.prompt}:${match.nudges}` : undefined;
  const { ping, board } = delivery;
  if (ping && ping.key !== key) {
    if (ping.message) await api.delete(ping.channel, ping.message).catch(unlessFault);
    delivery.ping = undefined;
  }
  if (key === undefined) return limit.cancel(match.id);
  if (ping?.key !== key && !limit.allows(match.id)) return;

  const link = board && messageLink(board.channel, board.message, isServer(match.scope) ? match.scope : '@me');
  const view = pingView(match, due, link);
  const text = fingerprint(view.content);
  if (ping?.key !== key) {
    const posted = await api.post(match.channel, view, `p${match.id}${delivery.posts}`).catch(unlessFault);
    delivery.ping = { channel: match.channel, message: posted?.id ?? '', key, text };
    delivery.posts++;
  } else if (ping.text !== text) {
    // An edit notifies nobody a second time.
    if (ping.message) await api.edit(ping.channel, ping.message, view).catch(unlessFault);
    delivery.ping = { ...ping, text };
  }
}

/** A game goes on without a ping that Discord refuses. After a fault, the next delivery tries again. */
function unlessFault(error: unknown): undefined {
  if (errorCode(error) === undefined) throw error;
  return undefined;
}
