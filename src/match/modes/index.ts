import { DamagedSave } from '../../game/formats/packing.js';
import type { Match } from '../match.js';
import { campaign } from './campaign.js';
import { memberChallenge } from './challenge.js';
import { classic } from './classic.js';
import { crowd } from './crowd.js';
import { daily } from './daily.js';
import { duel } from './duel.js';
import { escapePuzzle } from './escape.js';
import type { Mode } from './mode.js';
import type { Options } from './options.js';
import { outbreak } from './outbreak.js';
import { ownFile } from './own-file.js';
import { ownLevel } from './own-level.js';
import { party } from './party.js';
import { hunt, survive } from './solo.js';

/** Every mode. The presets and the leaderboards are offered in this order. */
export const MODES: readonly Mode[] = [
  escapePuzzle,
  survive,
  hunt,
  daily,
  campaign,
  duel,
  party,
  crowd,
  outbreak,
  classic,
  ownFile,
  ownLevel,
  memberChallenge,
];

/** What the start command plays when it is given no file or preset. A puzzle has no use for these options. */
export function defaultMode({ side, pace, seed }: Options): Mode {
  return side || pace || seed !== undefined ? survive : escapePuzzle;
}

export function modeOf(match: Pick<Match, 'mode'>): Mode {
  const mode = MODES.find(({ id }) => id === match.mode);
  if (!mode) throw new DamagedSave(`There is no mode called ${match.mode}.`);
  return mode;
}

export function isPrivate(match: Match): boolean {
  return modeOf(match).private;
}
