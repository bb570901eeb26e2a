import { SEATS_FROM_SETTINGS } from './common.js';
import type { Mode } from './mode.js';
import { presetMode } from './preset.js';

/** A game to watch, so it has no leaderboard. */
export const outbreak: Mode = {
  ...presetMode({
    name: 'outbreak',
    bySide: undefined,
    seating: SEATS_FROM_SETTINGS,
    scoresByDifficulty: true,
    leaderboards: [],
  }),
  endsWithItsPlayers: false,
};
