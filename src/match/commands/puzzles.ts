import { EMPTY_JOURNAL } from '../../game/advance.js';
import type { Advice, Person } from '../match.js';
import { seatsOf } from '../phase.js';
import { adviceFor, canRewind, isSolved, movesOf } from '../puzzle.js';
import type { Command } from './command.js';
import { restartWait } from './command.js';

/**
 * Takes back a puzzle's last move, or as many as a hint has just advised, or all of them. That works after a loss too.
 * The game is played again up to there.
 */
export function rewind(person: Person, prompt: number, to: 'lastMove' | 'start'): Command {
  return (match, now) => {
    const { puzzle } = match;
    const moves = movesOf(match);
    if (!puzzle || seatsOf(match, person).length === 0) return 'notPlaying';
    if (match.attempt) return 'noUndo';
    if (!canRewind(match)) return 'ended';
    if (prompt !== match.prompt || moves.length === 0) return 'stale';
    const advice = adviceFor(match);
    const script = to === 'start' ? [] : moves.slice(0, advice?.kind === 'goBack' ? -advice.moves : -1);
    if (puzzle.help !== 'told') puzzle.help = script.length > 0 ? 'undo' : 'none';
    match.journal = { ...EMPTY_JOURNAL, moves: [] };
    match.ending = undefined;
    match.log = [];
    match.prompt++;
    match.activeAt = now;
    for (const seat of match.seats)
      Object.assign(seat, { moves: script.length, lastMoveTurn: script.length, outcome: undefined });
    restartWait(match, now);
    const { config } = match;
    return { open: config, play: { script, actions: script.length * (config.nzombies + config.nhumans) } };
  };
}

/** Puts a hint on the board, if the position is still the one that it was worked out for. */
export function takeAdvice(person: Person, prompt: number, advice: Advice): Command {
  return (match) => {
    if (match.ending) return 'ended';
    if (!match.puzzle || seatsOf(match, person).length === 0) return 'notPlaying';
    if (prompt !== match.prompt) return 'stale';
    match.puzzle.help = 'told';
    match.puzzle.hint = { prompt, advice };
    return {};
  };
}

/** Notes that a puzzle's player is about to be shown a winning move. It costs a win nothing once that is made. */
export function takeReview(person: Person): Command {
  return (match) => {
    if (!match.puzzle || seatsOf(match, person).length === 0) return 'notPlaying';
    if (match.puzzle.help === 'told' || isSolved(match)) return 'already';
    match.puzzle.help = 'told';
    return {};
  };
}
