import { SEATS_FROM_SETTINGS } from './common.js';
import type { Mode } from './mode.js';
import { bestScoresOf, presetMode } from './preset.js';

/** The original game, which is told in full and plays on when its player is out. */
export const classic: Mode = {
  ...presetMode({
    name: 'classic',
    bySide: undefined,
    seating: SEATS_FROM_SETTINGS,
    scoresByDifficulty: true,
    leaderboards: [bestScoresOf('classic')],
  }),
  terse: false,
  endsWithItsPlayers: false,
};
