import type { Direction } from '../../game/direction.js';
import type { Person } from '../match.js';
import { agentsOf, asked, awaited, isSolo, livingAgents, phaseOf, seatsOf } from '../phase.js';
import { isOverdue } from '../timers.js';
import { type Command, close, markAbsent, note, restartWait } from './command.js';

export interface Move {
  readonly person: Person;
  readonly prompt: number;
  readonly direction: Direction;
  /** Which of the person's agents, when several are asked at once. By default the first. */
  readonly agent?: number | undefined;
}

export function move({ person, prompt, direction, agent }: Move): Command {
  return (match, now) => {
    if (match.crowd) return 'stale';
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

export function leave(person: Person): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    const seats = (match.game ? seatsOf(match, person) : []).filter((seat) => seat.presence !== 'left');
    if (seats.length === 0) return 'notPlaying';
    // The AI does not solve anybody's puzzle for them.
    if (match.puzzle) return close('stopped')(match, now);
    markAbsent(match, person, 'left');
    const playing = seats.filter((seat) => livingAgents(match, seat).length > 0);
    const notes = playing.slice(0, 1).map((seat) => note(match, 'left', seat));
    return phaseOf(match) === 'prompt' && awaited(match).length === 0 && !match.crowd ? { notes, play: {} } : { notes };
  };
}

export function comeBack(person: Person): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    const seats = seatsOf(match, person);
    if (seats.length === 0) return 'notPlaying';
    if (seats.every((seat) => seat.presence === 'here')) return 'already';
    const wasDeserted = phaseOf(match) === 'deserted';
    // Once for each prompt, or leaving and coming back would hold the game up for ever.
    const firstReturn = seats.every((seat) => seat.returnedOn !== match.prompt);
    for (const seat of seats) {
      seat.presence = 'here';
      seat.absentSince = undefined;
      seat.returnedOn = match.prompt;
      seat.relieved = true;
      seat.misses = 0;
    }
    if (wasDeserted || (firstReturn && !match.crowd && agentsOf(person, awaited(match)).length > 0))
      restartWait(match, now);
    match.activeAt = now;
    return match.crowd ? {} : { notes: seats.slice(0, 1).map((seat) => note(match, 'back', seat)), play: {} };
  };
}

/** Gives the AI the seats that have kept an untimed game waiting too long. Any other player may ask. */
export function handOver(person: Person, prompt: number): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    if (!seatsOf(match, person).some(({ presence }) => presence === 'here')) return 'notPlaying';
    if (prompt !== match.prompt) return 'stale';
    const late = awaited(match).filter(({ seat }) => seat.person.id !== person.id);
    if (match.crowd || !isOverdue(match) || late.length === 0) return 'tooSoon';
    for (const { seat } of late) markAbsent(match, seat.person, 'away');
    match.activeAt = now;
    const notes = late.map(({ seat }) => note(match, 'handedOver', seat));
    return awaited(match).length === 0 ? { notes, play: {} } : { notes };
  };
}

/** Takes the game off the leaderboard. The hint itself is the caller's to show, once this is saved. */
export function takeHint(person: Person): Command {
  return (match) => {
    if (match.ending) return 'ended';
    if (!isSolo(match) || match.crowd) return 'soloOnly';
    if (match.puzzle) return 'stale';
    if (agentsOf(person, awaited(match)).length === 0) return 'notYourMove';
    match.ranked = false;
    return {};
  };
}
