import { messageLink } from 'discord.js';
import type { Match } from '../../match/match.js';
import { awaited, type Due } from '../../match/phase.js';
import { errorCode } from '../discord/api.js';
import type { Delivery } from '../ports.js';
import type { WriterServices } from './board-writer.js';
import { pingView } from './ping-view.js';

/** Puts up the reminder that a match calls for, and takes down the one that it no longer does. */
export async function syncPing({ api, store }: WriterServices, match: Match, delivery: Delivery): Promise<void> {
  const due: Due[] = [];
  for (const one of match.nudges > 0 && !match.suspended ? awaited(match) : [])
    if ((await store.settings.preferences(match.scope, one.seat.person.id)).pings) due.push(one);
  const key = due.length > 0 ? `${match.prompt}:${match.nudges}` : undefined;
  const { ping, board } = delivery;
  if (ping?.key === key) return;
  if (ping) {
    await api.delete(ping.channel, ping.message).catch((error: unknown) => {
      // A refusal is final. After a fault the next delivery tries again.
      if (errorCode(error) === undefined) throw error;
    });
    delivery.ping = undefined;
  }
  if (key === undefined) return;
  const link = board && messageLink(board.channel, board.message, match.scope.startsWith('dm:') ? '@me' : match.scope);
  const posted = await api.post(match.channel, pingView(match, due, link), `p${match.id}${delivery.posts}`);
  delivery.ping = { channel: match.channel, message: posted.id, key };
  delivery.posts++;
}
