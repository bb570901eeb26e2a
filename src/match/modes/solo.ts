import { SEATS_FROM_SETTINGS } from './common.js';
import type { Mode } from './mode.js';
import { bestScoresOf, type PresetName, presetMode } from './preset.js';

/** The other side of a solo preset is the other solo preset. */
function soloMode(name: PresetName): Mode {
  return presetMode({
    name,
    bySide: { humans: 'survive', zombies: 'hunt' },
    seating: SEATS_FROM_SETTINGS,
    scoresByDifficulty: true,
    leaderboards: [bestScoresOf(name)],
  });
}

export const survive: Mode = soloMode('survive');
export const hunt: Mode = soloMode('hunt');
