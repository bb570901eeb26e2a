import { DAY, HOUR, MINUTE, SECOND } from './durations.js';
import type { Match } from './match.js';
import { isBetweenPeople, isSolo, phaseOf } from './phase.js';

const IDLE_LIMIT = 30 * DAY;
const LOBBY_LIMIT = HOUR;
const TRY_IN_HAND = 15 * MINUTE;
const FIRST_NUDGE = 30 * SECOND;
/** From this turn time on, people put the game away between moves. */
const SLOW_TURN = 10 * MINUTE;
/** In an untimed game, the others can hand a seat to the AI once it has kept them waiting this long. */
const HAND_OVER_AFTER = HOUR;
/** The floor keeps one game well inside Discord's rate limit for a channel. */
const DELAY = { least: 1500, usual: 2000 };

function turnTime({ config }: Match): number {
  return (config.turntime ?? 0) * SECOND;
}

export function isSlow(match: Match): boolean {
  return turnTime(match) >= SLOW_TURN;
}

export function deadlineOf(match: Match): number | undefined {
  const running = turnTime(match) > 0 && phaseOf(match) === 'prompt' && !match.suspended;
  return running ? match.since + turnTime(match) : undefined;
}

/** When a lobby begins by itself, if it does. */
export function countdownOf({ game, crowd }: Match): number | undefined {
  return game ? undefined : crowd?.startsAt;
}

/** When an unused lobby or a forgotten game closes. A try closes with its challenge, unless it is being played. */
export function expiryOf(match: Match): number {
  if (match.attempt) return Math.max(match.attempt.closesAt, match.activeAt + TRY_IN_HAND);
  return match.activeAt + (match.game ? IDLE_LIMIT : Math.max(LOBBY_LIMIT, 2 * turnTime(match)));
}

/** How long after a prompt each reminder is sent. */
export function nudgeTimes(match: Match): number[] {
  const time = turnTime(match);
  if (match.crowd) return isSlow(match) ? [time * 0.75] : [];
  if (time === 0) return isSolo(match) ? [] : [FIRST_NUDGE, HAND_OVER_AFTER];
  const first = Math.min(time / 2, FIRST_NUDGE);
  return isSlow(match) ? [first, time * 0.75] : [first];
}

/** How long an automatic game waits between turns. */
export function delayOf({ config }: Match): number {
  return Math.max(DELAY.least, config.delay ?? DELAY.usual);
}

/** Whether time alone changes the game: it has a clock, or it plays itself. */
export function goesOnByItself(match: Match): boolean {
  const phase = phaseOf(match);
  if (phase === 'lobby') return countdownOf(match) !== undefined;
  return phase === 'prompt' ? turnTime(match) > 0 : phase === 'automatic' && match.drive === 'playing';
}

/** How long a prompt that no clock will end may keep the others waiting. */
export function patienceOf(match: Match): number {
  return Math.max(HAND_OVER_AFTER, turnTime(match));
}

/** Whether the others need wait no longer: an untimed prompt has had its last reminder, or a timed one its time. */
export function isOverdue(match: Match): boolean {
  return phaseOf(match) === 'prompt' && (match.overdue || (turnTime(match) === 0 && match.nudges > 1));
}

/** When an untimed prompt will become overdue, if that is still to come. */
export function handOverTime(match: Match): number | undefined {
  const running = turnTime(match) === 0 && phaseOf(match) === 'prompt' && !match.suspended;
  return running && !isSolo(match) && !isOverdue(match) ? match.since + HAND_OVER_AFTER : undefined;
}

/** Whether nothing happens until one person comes back to it. Such a game takes none of its server's room. */
export function isResting(match: Match): boolean {
  return match.game !== undefined && !isBetweenPeople(match) && !goesOnByItself(match) && match.drive !== 'skipping';
}
