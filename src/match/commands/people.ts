// What people do in a match, and what its clock does for them. The three tables here say how each of those differs
// between an ordinary game, a puzzle and a crowd.

import type { Match, Person } from '../match.js';
import { type Alarm, type Command, close, refuse } from './command.js';
import * as crowd from './crowd.js';
import * as lobby from './lobby.js';
import * as moves from './moves.js';

interface Commands {
  move(move: moves.Move): Command;
  leaveLobby(person: Person): Command;
  leaveGame(person: Person): Command;
  comeBack(person: Person): Command;
  handOver(person: Person, prompt: number): Command;
  takeHint(person: Person): Command;
  /** Ends a prompt whose time has run out. */
  readonly timeOut: Command;
  /** What is due before anything else, unless the clocks stand still. */
  firstAlarm(match: Match): Alarm | undefined;
}

const ORDINARY: Commands = {
  move: moves.pickMove,
  leaveLobby: lobby.quit,
  leaveGame: moves.leaveAndPlayOn,
  comeBack: moves.comeBackToPrompt,
  handOver: moves.handLateSeatsOver,
  takeHint: moves.unrankForHint,
  timeOut: moves.timeOut,
  firstAlarm: () => undefined,
};

const PUZZLE: Commands = {
  ...ORDINARY,
  // The AI does not solve anybody's puzzle for them.
  leaveGame: (person) => moves.whileSeated(person, close('stopped')),
  // Its hints are exact, and come by `takeAdvice`.
  takeHint: () => refuse('stale'),
};

const CROWD: Commands = {
  // Its moves are saved one by one, by `Matches.pick`.
  move: () => refuse('stale'),
  leaveLobby: crowd.quitCrowd,
  leaveGame: moves.dropOut,
  comeBack: moves.retakeSeats,
  handOver: () => refuse('tooSoon'),
  takeHint: () => refuse('soloOnly'),
  timeOut: crowd.endCrowdTurn,
  firstAlarm: crowd.crowdAlarm,
};

export function commandsOf(match: Match): Commands {
  return match.crowd ? CROWD : match.puzzle ? PUZZLE : ORDINARY;
}

function chosen(choose: (commands: Commands, match: Match) => Command): Command {
  return (match, now) => choose(commandsOf(match), match)(match, now);
}

export const move = (wanted: moves.Move): Command => chosen((own) => own.move(wanted));
export const leaveLobby = (person: Person): Command => chosen((own) => own.leaveLobby(person));
/** Leaves the game, or the lobby if it has not begun. */
export const leave = (person: Person): Command =>
  chosen((own, { game }) => (game ? own.leaveGame(person) : own.leaveLobby(person)));
export const comeBack = (person: Person): Command => chosen((own) => own.comeBack(person));
export const handOver = (person: Person, prompt: number): Command => chosen((own) => own.handOver(person, prompt));
export const takeHint = (person: Person): Command => chosen((own) => own.takeHint(person));
