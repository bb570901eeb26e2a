import type { Direction } from '../../game/direction.js';
import { isDuel } from '../duel.js';
import type { Person, Seat } from '../match.js';
import type { Due } from '../phase.js';
import { agentsOf, asked, awaited, isSolo, livingAgents, phaseOf, seatsOf } from '../phase.js';
import { isOverdue } from '../timers.js';
import type { Effect } from './command.js';
import { type Command, markAbsent, note, restartWait } from './command.js';

const MISSES_ALLOWED = 3;

export function hasMissedTooMany({ misses }: Seat): boolean {
  return misses >= MISSES_ALLOWED;
}

export interface Move {
  readonly person: Person;
  readonly prompt: number;
  readonly direction: Direction;
  /** Which of the person's agents, when several are asked at once. By default the first. */
  readonly agent?: number | undefined;
}

export function pickMove({ person, prompt, direction, agent }: Move): Command {
  return (match, now) => {
    const seats = seatsOf(match, person);
    const mine = agentsOf(person, asked(match));
    if (prompt !== match.prompt && seats.some((seat) => seat.misses > 0)) return 'late';
    if (match.ending) return 'ended';
    if (seats.some((seat) => seat.presence !== 'here')) return 'absent';
    if (seats.length === 0) return 'notPlaying';
    if (prompt !== match.prompt) return 'stale';
    const id = agent ?? mine[0];
    if (id === undefined || !mine.includes(id)) return 'notYourMove';
    const picks = new Map(match.picks);
    if (picks.get(id) === direction.index) return 'picked';

    const firstPick = !mine.some((own) => picks.has(own));
    match.picks = [...picks.set(id, direction.index)];
    match.activeAt = now;
    for (const seat of seats) {
      if (firstPick) seat.moves++;
      seat.misses = 0;
      seat.lastMoveTurn = match.game?.world.nextTurn ?? 0;
    }
    return awaited(match).length === 0 ? { play: {} } : {};
  };
}

/** Has the AI make the moves that some seats owe, and plays on. */
export function aiMovesFor(late: readonly Due[]): Effect {
  return { play: { picks: new Map(late.flatMap(({ agents }) => agents.map((id) => [id, 'ai']))), actions: 1 } };
}

export const timeOut: Command = (match) => {
  const late = awaited(match);
  // A deadline is missed by a person, whichever of their seats it was for.
  const missed = match.seats.filter(({ person }) => agentsOf(person, late).length > 0);
  for (const seat of missed) seat.misses++;
  for (const { person } of missed.filter(hasMissedTooMany)) markAbsent(match, person, 'away');
  const notes = late.map(({ seat }) => note(match, seat.presence === 'away' ? 'away' : 'timeout', seat));
  // If they were the last ones here, the move that they missed is still made.
  return { notes, ...aiMovesFor(late) };
};

/** A command for somebody who has a seat in an open match, and has not left it. */
export function whileSeated(person: Person, command: Command): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    return seatsOf(match, person).some(({ presence }) => presence !== 'left') ? command(match, now) : 'notPlaying';
  };
}

/** Gives a person's seats to the AI, and leaves the prompt as it is. */
export function dropOut(person: Person): Command {
  return whileSeated(person, (match) => {
    const playing = seatsOf(match, person).find((seat) => livingAgents(match, seat).length > 0);
    markAbsent(match, person, 'left');
    return { notes: playing ? [note(match, 'left', playing)] : [] };
  });
}

/** Drops out, and plays on if the others were waiting only for this person. */
export function leaveAndPlayOn(person: Person): Command {
  return (match, now) => {
    const effect = dropOut(person)(match, now);
    const ready = typeof effect !== 'string' && phaseOf(match) === 'prompt' && awaited(match).length === 0;
    return ready ? { ...effect, play: {} } : effect;
  };
}

/** Takes a person's seats back from the AI, and leaves the prompt as it is. */
export function retakeSeats(person: Person): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    const seats = seatsOf(match, person);
    if (seats.length === 0) return 'notPlaying';
    if (seats.every((seat) => seat.presence === 'here')) return 'already';
    if (isDuel(match)) return 'ended';
    for (const seat of seats) {
      seat.presence = 'here';
      seat.returnedOn = match.prompt;
      seat.misses = 0;
    }
    match.activeAt = now;
    return {};
  };
}

/** Retakes seats, with a full turn's time for a move that is due. */
export function comeBackToPrompt(person: Person): Command {
  return (match, now) => {
    const seats = seatsOf(match, person);
    const wasDeserted = phaseOf(match) === 'deserted';
    // Once for each prompt, or leaving and coming back would hold the game up for ever.
    const firstReturn = seats.every((seat) => seat.returnedOn !== match.prompt);
    const effect = retakeSeats(person)(match, now);
    if (typeof effect === 'string') return effect;
    if (wasDeserted || (firstReturn && agentsOf(person, awaited(match)).length > 0)) restartWait(match, now);
    return { notes: seats.slice(0, 1).map((seat) => note(match, 'back', seat)), play: {} };
  };
}

/** Gives the AI the seats that have kept an untimed game waiting too long. In a duel that is one missed deadline. */
export function handLateSeatsOver(person: Person, prompt: number): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    if (!seatsOf(match, person).some(({ presence }) => presence === 'here')) return 'notPlaying';
    if (prompt !== match.prompt) return 'stale';
    const late = awaited(match).filter(({ seat }) => seat.person.id !== person.id);
    if (!isOverdue(match) || late.length === 0) return 'tooSoon';
    match.activeAt = now;
    if (isDuel(match)) return timeOut(match, now);
    for (const { seat } of late) markAbsent(match, seat.person, 'away');
    const notes = late.map(({ seat }) => note(match, 'handedOver', seat));
    return awaited(match).length === 0 ? { notes, play: {} } : { notes };
  };
}

/** Takes the game off the leaderboard. The hint itself is the caller's to show, once this is saved. */
export function unrankForHint(person: Person): Command {
  return (match) => {
    if (match.ending) return 'ended';
    if (!isSolo(match)) return 'soloOnly';
    if (agentsOf(person, awaited(match)).length === 0) return 'notYourMove';
    match.ranked = false;
    return {};
  };
}
