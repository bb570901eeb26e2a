// The commands that every match takes. Each kind has more in its own folder.
import type { Command, Move } from './command.js';
import { type EndReason, NOBODY, type Person, type Place } from './core.js';
import { mayStop, rulesOf } from './kinds/index.js';
import { seatsOf, takesPart } from './seats.js';
import { end, isHost } from './steps.js';

function whileOpen(command: Command): Command {
  return (match, now) => (match.ending ? 'ended' : command(match, now));
}

export function move(wanted: Move): Command {
  return (match, now) => {
    if (!match.ending) return rulesOf(match).move(match, wanted, now);
    const missed = wanted.prompt !== match.prompt && seatsOf(match, wanted.person).some(({ misses }) => misses > 0);
    return missed ? 'late' : 'ended';
  };
}

/** Leaves the game, or the lobby if it has not begun. */
export function leave(person: Person): Command {
  return whileOpen((match, now) => rulesOf(match).leave(match, person, now));
}

export function comeBack(person: Person): Command {
  return whileOpen((match, now) => rulesOf(match).comeBack(match, person, now));
}

export function stop(person: Person, moderator: boolean): Command {
  return (match, now) => {
    if (!mayStop(match, person, moderator)) return isHost(match, person) ? 'moderatorsOnly' : 'hostOrModerator';
    return match.ending ? 'ended' : rulesOf(match).stop(match, person, now);
  };
}

export function close(reason: EndReason): Command {
  return whileOpen((match, now) => end(match, reason, now));
}

export function showAsText(person: Person, textOnly: boolean): Command {
  return (match) => {
    if (!takesPart(match, person)) return 'notPlaying';
    match.textOnly = textOnly;
    return {};
  };
}

export function moveTo({ channel, parentChannel }: Place): Command {
  return (match) => {
    match.channel = channel;
    match.parentChannel = parentChannel;
    return {};
  };
}

/** Leaves the match, and takes the person's id and name out of it. */
export function erase(person: Person): Command {
  return (match, now) => {
    const left = leave(person)(match, now);
    for (const seat of seatsOf(match, person)) seat.person = NOBODY;
    if (match.ending?.by?.id === person.id) match.ending = { ...match.ending, by: NOBODY };
    if (isHost(match, person)) rulesOf(match).replaceHost(match, now);
    const erased = person.id;
    match.results = match.results.filter(({ user }) => user !== erased);
    return typeof left === 'string' || match.ending ? { erased } : { ...left, erased };
  };
}
