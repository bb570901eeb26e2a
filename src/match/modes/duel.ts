import { SEATS_FROM_SETTINGS } from './common.js';
import type { Leaderboard, Mode } from './mode.js';
import { bestScoresOf, presetMode } from './preset.js';

/** It counts every ranked game with people on both sides, whatever its mode. */
const WINS_AGAINST_PEOPLE: Leaderboard = {
  name: 'versus',
  title: (t) => t.leaderboard.versus,
  period: 'season',
  ranking: (season) => ({ by: 'winsAgainstPeople', season }),
};

/** A season lists those who played in it, as they stood after their last game. */
const RATINGS: Leaderboard = {
  name: 'rating',
  title: (t) => t.leaderboard.ratings,
  period: 'season',
  ranking: (season) => ({ by: 'rating', season }),
};

export const duel: Mode = presetMode({
  name: 'duel',
  bySide: undefined,
  seating: SEATS_FROM_SETTINGS,
  // A cleverer AI is on both sides, and makes nothing harder.
  scoresByDifficulty: false,
  leaderboards: [RATINGS, WINS_AGAINST_PEOPLE, bestScoresOf('duel')],
});
