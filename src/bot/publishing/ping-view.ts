import { userMention } from 'discord.js';
import type { Match } from '../../match/match.js';
import type { Due } from '../../match/phase.js';
import { deadlineOf, isOverdue, isSlow } from '../../match/timers.js';
import { catalogueFor } from '../../text/index.js';
import { button, row } from '../messages/components.js';
import { type Message, message, plain, timestamp } from '../messages/message.js';
import { recap, titleOf } from '../messages/narration.js';

/** The reminder for those who are due. It is a new message, because edits notify nobody. */
export function pingView(match: Match, due: readonly Due[], boardLink: string | undefined): Message {
  const t = catalogueFor(match.language);
  const people = [...new Map(due.map(({ seat }) => [seat.person.id, seat.person])).values()];
  const deadline = deadlineOf(match);
  const [longestAway] = due.map(({ seat }) => seat).sort((a, b) => a.lastMoveTurn - b.lastMoveTurn);
  const call = isOverdue(match) ? t.ping.overdue : match.nudges > 1 ? t.ping.lastCall : t.ping.call;
  return {
    ...message(
      [
        `${call(people.map((person) => userMention(person.id)).join(' '), plain(titleOf(match, t)))} ${boardLink ?? ''}`,
        deadline !== undefined && `⏱️ ${t.board.deadline(timestamp(deadline))}`,
        isSlow(match) && !match.crowd && longestAway && recap(match, longestAway, t),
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
