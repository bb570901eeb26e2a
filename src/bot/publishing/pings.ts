import { messageLink } from 'discord.js';
import type { Match } from '../../match/match.js';
import { awaited, isBlocked } from '../../match/phase.js';
import { type Api, errorCode } from '../discord/api.js';
import { pingView } from '../features/board/ping-view.js';
import type { Delivery, SettingsStore } from '../ports.js';

/** Puts up the reminder that a match calls for, and takes down the one that it no longer does. */
export async function syncPing(
  { api, settings }: { api: Api; settings: SettingsStore },
  match: Match,
  delivery: Delivery,
): Promise<void> {
  const wanted = match.nudges > 0 && !isBlocked(match);
  const due = wanted
    ? awaited(match).filter(({ seat }) => settings.preferences(match.scope, seat.person.id).pings)
    : [];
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
