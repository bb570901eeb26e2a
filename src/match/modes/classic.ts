import { SEATS_FROM_SETTINGS } from './common.js';
import type { Mode } from './mode.js';
import { bestScoresOf, presetMode } from './preset.js';

export const classic: Mode = presetMode({
  name: 'classic',
  bySide: undefined,
  seating: SEATS_FROM_SETTINGS,
  scoresByDifficulty: true,
  leaderboards: [bestScoresOf('classic')],
});
