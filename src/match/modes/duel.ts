import { SEATS_FROM_SETTINGS } from './common.js';
import type { Leaderboard, Mode } from './mode.js';
import { bestScoresOf, presetMode } from './preset.js';

/** It counts every ranked game with people on both sides, whatever its mode. */
const WINS_AGAINST_PEOPLE: Leaderboard = {
  name: 'versus',
  title: (t) => t.leaderboard.versus,
  periods: undefined,
  ranking: () => ({ by: 'winsAgainstPeople' }),
};

export const duel: Mode = presetMode({
  name: 'duel',
  bySide: undefined,
  seating: SEATS_FROM_SETTINGS,
  // A cleverer AI is on both sides, and makes nothing harder.
  scoresByDifficulty: false,
  leaderboards: [WINS_AGAINST_PEOPLE, bestScoresOf('duel')],
});
