import { DamagedSave } from '../../game/formats/packing.js';
import type { Match } from '../match.js';
import { crowd } from './crowd/crowd.js';
import type { Mode } from './mode.js';
import { campaign } from './puzzle/campaign.js';
import { memberChallenge } from './puzzle/challenge.js';
import { daily } from './puzzle/daily.js';
import { escapePuzzle } from './puzzle/escape.js';
import { draft, ownLevel } from './puzzle/own-level.js';
import { classic, duel, hunt, outbreak, ownFile, party, survive } from './table/tables.js';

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
  draft,
  memberChallenge,
];

export function modeOf(match: Match): Mode {
  const mode = MODES.find(({ id }) => id === match.mode);
  if (!mode) throw new DamagedSave(`There is no mode called ${match.mode}.`);
  // A mode's earlier games may be of another kind than it makes now.
  return mode.kind === match.kind ? mode : ownFile;
}
