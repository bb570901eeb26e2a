import type { Side } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { newSeat } from '../match.js';
import { bundledFile } from './bundled.js';
import { noClosingLines, nothingToSay, rematchOffers, rematchSeats } from './common.js';
import type { Leaderboard, Mode, Plan } from './mode.js';
import { type Options, withOptions } from './options.js';

export type PresetName = keyof Catalogue['presets'];

export interface Preset extends Pick<Mode, 'seating' | 'scoresByDifficulty' | 'leaderboards'> {
  /** Its file is `presets/NAME.ini`, and its words are under this name in the catalogues. */
  readonly name: PresetName;
  /** The preset to play for somebody who asks for a side, where each side has one that is balanced for it. */
  readonly bySide: Readonly<Record<Side, PresetName>> | undefined;
}

function idOf(name: PresetName): string {
  return `preset:${name}`;
}

export function bestScoresOf(name: PresetName): Leaderboard {
  return {
    name,
    title: (t) => t.presets[name],
    period: 'season',
    ranking: (season) => ({ by: 'bestScore', mode: idOf(name), season }),
  };
}

/** A mode that plays one of the package's INI files, in public and with rematches. */
export function presetMode({ name, bySide, ...parts }: Preset): Mode {
  const planFor = (options: Options): Plan => {
    const played = (options.side && bySide?.[options.side]) ?? name;
    const { config: preset } = bundledFile(played);
    // With players on both sides already, `side` only says where the host sits.
    const twoSided = preset.nhplayers > 0 && preset.nzplayers > 0;
    const config = withOptions(preset, twoSided ? { ...options, side: undefined } : options);
    const ranked =
      options.seed === undefined && config.nzplayers === preset.nzplayers && config.nhplayers === preset.nhplayers;
    return { mode: idOf(played), config, ranked, difficulty: options.difficulty, textOnly: options.textOnly };
  };
  return {
    ...parts,
    id: idOf(name),
    preset: name,
    plan: async ({ origin, options = {} }) => ({
      ...planFor(options),
      seats: options.side ? [newSeat(origin.host, options.side)] : [],
    }),
    rematch(old, swap) {
      const seats = rematchSeats(old, swap);
      const plan = planFor({ difficulty: old.difficulty, textOnly: old.textOnly, side: seats[0]?.side });
      return { ...plan, config: { ...plan.config, turntime: old.config.turntime }, seats, emptySide: old.emptySide };
    },
    private: false,
    makesChallenges: false,
    title: (_, t) => t.presets[name],
    story: nothingToSay,
    lesson: nothingToSay,
    terse: true,
    endsWithItsPlayers: true,
    costOfStopping: nothingToSay,
    closingLines: noClosingLines,
    offers: rematchOffers,
  };
}
