import { NOBODY, newSeat } from '../../core.js';
import { MINUTE, SECOND } from '../../durations.js';

import { bundledFile } from '../bundled.js';
import { bestScoresOf, type Mode } from '../mode.js';
import { withOptions } from '../options.js';

const ID = 'preset:crowd';
/** How long a lobby is open. People come more slowly to a game that nobody has just announced, and to a slow one. */
const COUNTDOWN = { usual: 2 * MINUTE, scheduled: 10 * MINUTE };

/** One outbreak for a whole server. A scheduled one has no host, and is asked for by the id that it must have. */
export const crowd: Mode = {
  id: ID,
  kind: 'crowd',
  preset: 'crowd',
  async plan({ origin: { host }, variant, options = {} }) {
    const { side, difficulty, pace, seed, textOnly } = options;
    if (side || difficulty || pace === 'untimed') return 'notForCrowds';
    const config = withOptions(bundledFile('crowd').config, { pace, seed });
    const scheduled = host === NOBODY;
    const countdown = Math.max(COUNTDOWN[scheduled ? 'scheduled' : 'usual'], (config.turntime ?? 0) * SECOND);
    const opening = scheduled && variant ? { id: variant } : { seats: [newSeat(host, 'humans')] };
    return { kind: 'crowd', countdown, mode: ID, config, textOnly, ranked: seed === undefined, ...opening };
  },
  title: (_, t) => t.presets.crowd,
  leaderboards: [bestScoresOf('crowd')],
};
