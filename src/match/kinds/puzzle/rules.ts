import { EMPTY_JOURNAL } from '../../../game/advance.js';
import { puzzlePlayer, puzzleResult } from '../../../game/puzzle.js';
import type { Rules } from '../../command.js';
import { NOBODY, newSeat } from '../../core.js';
import { MINUTE } from '../../durations.js';
import { recordOutcomes } from '../../outcomes.js';
import { multiplierOf } from '../../score.js';
import { end, expiry, isHost, moveInTurn, retakeSeats, startGame, stopFor } from '../../steps.js';
import { storageRefusal } from '../../storage.js';
import { isSolved, movesOf, type PuzzleMatch, ranks, starsOf } from './puzzle.js';

const POINTS_PER_STAR = 100;
/** A try closes with its challenge, unless its player has moved within this time. */
const TRY_IN_HAND = 15 * MINUTE;

export const PUZZLE: Rules<PuzzleMatch> = {
  start(match, _, now) {
    const { host, config } = match;
    const seat = { ...newSeat(host, config.nzplayers > 0 ? 'zombies' : 'humans'), agents: [puzzlePlayer(config)] };
    match.journal = { ...EMPTY_JOURNAL, moves: [] };
    return storageRefusal(match, false) ?? startGame(match, [seat], config, now);
  },
  move: moveInTurn,
  // The AI does not solve anybody's puzzle for them.
  leave: (match, person, now) => (isHost(match, person) ? end(match, 'stopped', now) : 'notPlaying'),
  comeBack: retakeSeats,
  stop: stopFor,
  mayStop: isHost,
  replaceHost(match) {
    match.host = NOBODY;
  },
  alarms(match) {
    if (!match.attempt) return [expiry(match)];
    const at = Math.max(match.attempt.closesAt, match.activeAt + TRY_IN_HAND);
    return [{ at, needs: 'nothing', ring: (now) => end(match, 'closed', now) }];
  },
  reminders: () => [],
  isPrivate: ({ attempt, draft }) => attempt !== undefined || draft === true,
  endsWithItsPlayers: () => true,
  settle(match, _, now) {
    // A zombie has lost once anybody escapes.
    if (!match.ending && match.game && puzzleResult(match.game.world, match.config)) end(match, 'out', now);
    recordOutcomes(match);
  },
  worth: (match) => () => ({
    score: multiplierOf(match) * POINTS_PER_STAR * starsOf(match),
    ranked: ranks(match) && !match.helped,
    stars: starsOf(match),
    moves: isSolved(match) ? movesOf(match).length : null,
    attempt: match.attempt?.number ?? 0,
  }),
  isRated: () => false,
};
