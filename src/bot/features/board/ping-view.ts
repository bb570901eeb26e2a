import { messageLink, userMention } from 'discord.js';
import { deadlineOf, isSlow } from '../../../match/clocks.js';
import { isServer } from '../../../match/core.js';
import type { Match } from '../../../match/match.js';
import type { Asked } from '../../../match/seats.js';
import { catalogueFor } from '../../../text/index.js';
import { button, row } from '../../messages/components.js';
import { type Message, message, plain, timestamp } from '../../messages/message.js';
import { recap, titleOf } from '../../messages/narration.js';

/** The reminder for those who are due. It is a new message, because edits notify nobody. */
export function pingView(match: Match, due: readonly Asked[], reminder: number): Message {
  const { board } = match.found.delivery;
  const boardLink = board && messageLink(board.channel, board.message, isServer(match.scope) ? match.scope : '@me');
  const t = catalogueFor(match.language);
  const people = [...new Map(due.map(({ seat }) => [seat.person.id, seat.person])).values()];
  const deadline = deadlineOf(match);
  const [longestAway] = due.map(({ seat }) => seat).sort((a, b) => a.lastMoveTurn - b.lastMoveTurn);
  const call = reminder === 1 ? t.ping.call : deadline === undefined ? t.ping.overdue : t.ping.lastCall;
  return {
    ...message(
      [
        `${call({ people: people.map((person) => userMention(person.id)).join(' '), game: plain(titleOf(match, t)) })} ${boardLink ?? ''}`,
        deadline !== undefined && `⏱️ ${t.ping.deadline({ when: timestamp(deadline) })}`,
        isSlow(match) && longestAway && recap(match, longestAway, t),
      ],
      [
        row(
          button({ action: 'more', game: match.id }, { label: t.buttons.myMove }),
          button({ action: 'repost', game: match.id }, { label: t.buttons.repost }),
        ),
      ],
    ),
    pings: people.map(({ id }) => id),
  };
}
