import { MINUTE, SECOND } from '../durations.js';
import { NO_HOST, newSeat } from '../match.js';
import { bundledFile } from './bundled.js';
import { noClosingLines, nothingToSay } from './common.js';
import { CROWD, fitCrowd } from './crowd-town.js';
import type { Mode } from './mode.js';
import { withOptions } from './options.js';
import { bestScoresOf } from './preset.js';

const ID = 'preset:crowd';
/** How long a lobby is open. People come more slowly to a game that nobody has just announced, and to a slow one. */
const COUNTDOWN = { usual: 2 * MINUTE, scheduled: 10 * MINUTE };

/** One outbreak for a whole server. A scheduled one has no host, and is asked for by the id that it must have. */
export const crowd: Mode = {
  id: ID,
  preset: 'crowd',
  async plan({ origin: { host }, now, variant, options = {} }) {
    const { side, difficulty, pace, seed, textOnly } = options;
    if (side || difficulty || pace === 'untimed') return 'notForCrowds';
    const config = withOptions(bundledFile('crowd').config, { pace, seed });
    const scheduled = host === NO_HOST;
    const countdown = Math.max(COUNTDOWN[scheduled ? 'scheduled' : 'usual'], (config.turntime ?? 0) * SECOND);
    return {
      ...{ mode: ID, config, textOnly, ranked: seed === undefined, crowd: { startsAt: now + countdown } },
      ...(scheduled && variant ? { id: variant } : { seats: [newSeat(host, 'humans')] }),
    };
  },
  rematch: undefined,
  seating: { mostPeople: CROWD.people, places: (_, side) => (side === 'humans' ? CROWD.people : 0), fit: fitCrowd },
  private: false,
  makesChallenges: false,
  title: (_, t) => t.presets.crowd,
  story: nothingToSay,
  lesson: nothingToSay,
  terse: true,
  scoresByDifficulty: false,
  leaderboards: [bestScoresOf('crowd')],
  endsWithItsPlayers: true,
  costOfStopping: nothingToSay,
  closingLines: noClosingLines,
  offers: (_, t) => [{ action: 'play', label: t.crowd.buttons.again }],
};
