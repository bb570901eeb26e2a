import { DamagedSave } from '../../game/formats/packing.js';
import type { Match } from '../match.js';
import { campaign } from './campaign.js';
import { classic } from './classic.js';
import { daily } from './daily.js';
import { duel } from './duel.js';
import type { Mode } from './mode.js';
import { outbreak } from './outbreak.js';
import { ownFile } from './own-file.js';
import { party } from './party.js';
import { hunt, survive } from './solo.js';

/** Every mode. The presets and the leaderboards are offered in this order. */
export const MODES: readonly Mode[] = [survive, hunt, daily, campaign, duel, party, outbreak, classic, ownFile];

/** What the start command plays when it is given nothing. */
export const DEFAULT_MODE: Mode = survive;

export function modeOf(match: Pick<Match, 'mode'>): Mode {
  const mode = MODES.find(({ id }) => id === match.mode);
  if (!mode) throw new DamagedSave(`There is no mode called ${match.mode}.`);
  return mode;
}

export function isPrivate(match: Match): boolean {
  return modeOf(match).visibility.private;
}

export function isSecret(match: Match, now: number): boolean {
  return now < modeOf(match).visibility.secretUntil(match);
}
