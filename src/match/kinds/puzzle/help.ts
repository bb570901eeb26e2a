import { EMPTY_JOURNAL } from '../../../game/advance.js';
import type { DirectionName } from '../../../game/direction.js';
import { type Advice, takeBack } from '../../../game/puzzle-help.js';
import type { Command } from '../../command.js';
import type { Person } from '../../core.js';
import { seatsOf } from '../../seats.js';
import { canRewind, movesOf, type PuzzleMatch } from './puzzle.js';

/** A command that only a puzzle's own player may give. */
function onOwnPuzzle(person: Person, command: Command<PuzzleMatch>): Command {
  return (match, now) =>
    match.kind === 'puzzle' && seatsOf(match, person).length > 0 ? command(match, now) : 'notPlaying';
}

/** Takes moves back, also after a loss. The game is played again up to there. */
export function rewind(person: Person, prompt: number, count: number | 'all'): Command {
  return onOwnPuzzle(person, (match, now) => {
    if (match.attempt) return 'noUndo';
    if (!canRewind(match)) return 'ended';
    if (prompt !== match.prompt || (movesOf(match).length === 0 && !match.helped)) return 'stale';
    const { moves: script, helped } = takeBack(count, movesOf(match));
    const { config } = match;
    match.helped = helped;
    if (script.length < (match.lostAt ?? 0)) match.lostAt = undefined;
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
    match.helped = true;
    if (advice.kind === 'idea') match.idea = advice.name;
    match.hint = { prompt, advice };
    return {};
  });
}

/** Notes that the last of some moves left no win, if the game still begins with them. */
export function markLost(moves: readonly DirectionName[]): Command {
  return (match) => {
    if (match.kind !== 'puzzle' || moves.some((move, index) => movesOf(match)[index] !== move)) return 'stale';
    match.lostAt = moves.length;
    return {};
  };
}

export function markShared(person: Person, shared: boolean): Command {
  return onOwnPuzzle(person, (match) => {
    if (match.shared === shared) return 'already';
    match.shared = shared;
    return {};
  });
}
