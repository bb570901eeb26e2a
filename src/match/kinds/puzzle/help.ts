import { EMPTY_JOURNAL } from '../../../game/advance.js';
import { type Advice, takeBack } from '../../../game/puzzle-help.js';
import type { Command } from '../../command.js';
import type { Person } from '../../core.js';
import { seatsOf } from '../../seats.js';
import { adviceFor, canRewind, isSolved, movesOf, type PuzzleMatch } from './puzzle.js';

/** A command that only a puzzle's own player may give. */
function onOwnPuzzle(person: Person, command: Command<PuzzleMatch>): Command {
  return (match, now) =>
    match.kind === 'puzzle' && seatsOf(match, person).length > 0 ? command(match, now) : 'notPlaying';
}

/** Takes moves back, also after a loss. The game is played again up to there. */
export function rewind(person: Person, prompt: number, to: 'lastMove' | 'start'): Command {
  return onOwnPuzzle(person, (match, now) => {
    if (match.attempt) return 'noUndo';
    if (!canRewind(match)) return 'ended';
    if (prompt !== match.prompt || movesOf(match).length === 0) return 'stale';
    const { moves: script, help } = takeBack(to, movesOf(match), match.help, adviceFor(match));
    const { config } = match;
    match.help = help;
    match.journal = { ...EMPTY_JOURNAL, moves: [] };
    match.ending = undefined;
    match.log = [];
    match.prompt++;
    match.since = match.activeAt = now;
    for (const seat of match.seats)
      Object.assign(seat, { moves: script.length, lastMoveTurn: script.length, outcome: undefined });
    return { open: config, play: { script, actions: script.length * (config.nzombies + config.nhumans) } };
  });
}

/** Puts a hint on the board, if the position is still the one that it was worked out for. */
export function takeAdvice(person: Person, prompt: number, advice: Advice): Command {
  return onOwnPuzzle(person, (match) => {
    if (match.ending) return 'ended';
    if (prompt !== match.prompt) return 'stale';
    match.help = 'told';
    match.hint = { prompt, advice };
    return {};
  });
}

/** Notes that a puzzle's player is about to be shown a winning move. It costs a win nothing once that is made. */
export function takeReview(person: Person): Command {
  return onOwnPuzzle(person, (match) => {
    if (match.help === 'told' || isSolved(match)) return 'already';
    match.help = 'told';
    return {};
  });
}

export function markShared(person: Person, shared: boolean): Command {
  return onOwnPuzzle(person, (match) => {
    if (match.shared === shared) return 'already';
    match.shared = shared;
    return {};
  });
}
