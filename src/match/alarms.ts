// What time does to a match.

import { clockStart, isOutOfReach, isPromptShown } from './clocks.js';
import type { Alarm, Command } from './command.js';
import { isTokenOnly } from './delivery.js';
import { rulesOf } from './kinds/index.js';
import type { Match } from './match.js';
import { attended, isBetweenPeople, isPrompting } from './seats.js';
import { end } from './steps.js';

function alarmsOf(match: Match): Alarm[] {
  if (match.ending) return [];
  const { restrictions, board } = match.found.delivery;
  const lost = restrictions.includes('channel') ? 'channelGone' : board?.hidden && !match.game && 'unseenLobby';
  if (lost) return [{ at: 0, needs: 'nothing', ring: (now) => end(match, lost, now) }];
  return rulesOf(match).alarms(match);
}

function runningAlarms(match: Match): Alarm[] {
  const board = !isOutOfReach(match);
  const met = { nothing: true, board, prompt: board && isPromptShown(match) };
  return alarmsOf(match).filter(({ needs }) => met[needs]);
}

export function wakeTime(match: Match): number | undefined {
  const times = runningAlarms(match).map(({ at }) => at);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Does what is due, if anything is. */
export const wake: Command = (match, now) =>
  runningAlarms(match)
    .find(({ at }) => at <= now)
    ?.ring(now) ?? 'tooSoon';

/** Whether time alone changes the game, for as long as its board can be kept up. */
export function goesOnByItself(match: Match): boolean {
  return alarmsOf(match).some(({ needs }) => needs !== 'nothing');
}

/** A game under way in which nobody is there to move. Whatever it does can wait for the games in which somebody is. */
export function isUnattended(match: Match): boolean {
  return match.game !== undefined && !match.ending && attended(match).size === 0;
}

/** Whether nothing happens until one person comes back to it. Such a game takes none of its server's room. */
export function isResting(match: Match): boolean {
  const isIdle = ({ at, needs }: Alarm): boolean => needs === 'nothing' && at > match.since;
  return match.game !== undefined && !isBetweenPeople(match) && alarmsOf(match).every(isIdle);
}

/** When each reminder of the present prompt is due. */
export function reminderTimes(match: Match): number[] {
  const { delivery } = match.found;
  if (!isPrompting(match) || !isPromptShown(match) || isOutOfReach(match) || isTokenOnly(delivery)) return [];
  return rulesOf(match)
    .reminders(match)
    .map((after) => clockStart(match) + after);
}
