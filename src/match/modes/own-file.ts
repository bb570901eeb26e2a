import { noClosingLines, nothingToSay, rematchOffers, rematchSeats, SEATS_FROM_SETTINGS } from './common.js';
import type { Mode } from './mode.js';
import { withOptions } from './options.js';
import { unlessChallenged } from './puzzles.js';

const ID = 'file';

/** A game from somebody's own INI file. It never ranks. */
export const ownFile: Mode = {
  id: ID,
  preset: undefined,
  async plan(context) {
    const { file, options = {} } = context;
    if (!file) return 'notFound';
    if (options.side && file[options.side === 'humans' ? 'nhumans' : 'nzombies'] === 0) return 'emptySide';
    const { difficulty, textOnly } = options;
    const config = withOptions(file, options);
    return unlessChallenged(context, { mode: ID, config, ranked: false, emptySide: 'host', difficulty, textOnly });
  },
  rematch(old, swap) {
    const { difficulty, textOnly, emptySide } = old;
    const config = { ...old.config, ...old.offered };
    const swapped = {
      nhplayers: Math.min(config.nzplayers, config.nhumans),
      nzplayers: Math.min(config.nhplayers, config.nzombies),
    };
    const next = { ...config, ...(swap && swapped), seed: undefined };
    return { mode: ID, config: next, ranked: false, difficulty, textOnly, emptySide, seats: rematchSeats(old, swap) };
  },
  seating: SEATS_FROM_SETTINGS,
  private: false,
  makesChallenges: false,
  title: ({ config }, t) => config.title ?? t.game.name,
  story: nothingToSay,
  lesson: nothingToSay,
  terse: false,
  scoresByDifficulty: true,
  leaderboards: [],
  endsWithItsPlayers: false,
  costOfStopping: nothingToSay,
  closingLines: noClosingLines,
  offers: rematchOffers,
};
