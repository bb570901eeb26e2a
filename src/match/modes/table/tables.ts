import { type Config, runnersOf } from '../../../game/config/config.js';
import type { Side } from '../../../game/world.js';
import { newSeat, type Seat } from '../../core.js';
import { newTable, type TableFields, type TableMatch } from '../../kinds/table/table.js';
import { bundledFile } from '../bundled.js';
import { bestScoresOf, type Mode, type Plan, type PresetName } from '../mode.js';
import { type Options, withOptions } from '../options.js';
import { fitParty, PARTY } from './party-town.js';

export interface Seating {
  readonly mostPeople: number;
  /** How many people a side has room for. */
  places(config: Config, side: Side): number;
  /** The settings for so many people on each side. */
  fit(config: Config, humans: number, zombies: number): Config;
}

export interface TableMode extends Mode {
  readonly seating: Seating;
  /** The game goes on by itself when its players are out. */
  readonly playsOn?: boolean;
  /** A cleverer AI is on both sides and makes nothing harder, so the difficulty does not multiply scores. */
  readonly evenSides?: boolean;
  /** The match that follows a finished one, with some people on their sides. */
  again(old: TableMatch, seats: Seat[], swap: boolean): Plan & TableFields;
}

/** A seat for each player's agent in the settings. A side that nobody joins is left to the AI. */
const SEATS_FROM_SETTINGS: Seating = {
  // More names than this would not fit in a message.
  mostPeople: 24,
  places: (config, side) => (side === 'humans' ? config.nhplayers : config.nzplayers),
  fit: (config, humans, zombies) => ({
    ...config,
    nhplayers: humans && config.nhplayers,
    nzplayers: zombies && config.nzplayers,
  }),
};

/** Plays `presets/NAME.ini`. `bySide` names the presets that are balanced for somebody who asks for a side. */
function presetMode(name: PresetName, bySide?: Readonly<Record<Side, PresetName>>): TableMode {
  const planFor = (options: Options): Plan & TableFields => {
    const played = (options.side && bySide?.[options.side]) ?? name;
    const { config: preset } = bundledFile(played);
    // With players on both sides already, `side` only says where the host sits.
    const twoSided = preset.nhplayers > 0 && preset.nzplayers > 0;
    const config = withOptions(preset, twoSided ? { ...options, side: undefined } : options);
    const ranked =
      options.seed === undefined && config.nzplayers === preset.nzplayers && config.nhplayers === preset.nhplayers;
    const { difficulty, textOnly } = options;
    return { ...newTable(), mode: `preset:${played}`, config, ranked, difficulty, textOnly };
  };
  return {
    id: `preset:${name}`,
    kind: 'table',
    preset: name,
    plan: async ({ origin, options = {} }) => ({
      ...planFor(options),
      seats: options.side ? [newSeat(origin.host, options.side)] : [],
    }),
    again({ difficulty, textOnly, config: { turntime } }, seats) {
      const plan = planFor({ difficulty, textOnly, side: seats[0]?.side });
      return { ...plan, config: { ...plan.config, turntime } };
    },
    title: (_, t) => t.presets[name],
    seating: SEATS_FROM_SETTINGS,
    leaderboards: [],
  };
}

const SOLO = { humans: 'survive', zombies: 'hunt' } as const;
export const survive: TableMode = presetMode('survive', SOLO);
export const hunt: TableMode = presetMode('hunt', SOLO);
export const classic: TableMode = { ...presetMode('classic'), playsOn: true };
export const outbreak: TableMode = { ...presetMode('outbreak'), playsOn: true };

export const party: TableMode = {
  ...presetMode('party'),
  seating: { mostPeople: PARTY.people, places: (_, side) => PARTY.places[side], fit: fitParty },
  leaderboards: [bestScoresOf('party')],
  evenSides: true,
};

export const duel: TableMode = {
  ...presetMode('duel'),
  evenSides: true,
  leaderboards: [
    // A season lists those who played in it, as they stood after their last game.
    {
      name: 'rating',
      title: (t) => t.leaderboard.ratings,
      period: 'season',
      ranking: (season) => ({ by: 'rating', season }),
    },
  ],
};

/** A game from somebody's own INI file. It never ranks. */
export const ownFile: TableMode = {
  id: 'file',
  kind: 'table',
  async plan({ file, options = {} }) {
    if (!file) return 'notFound';
    const { side, difficulty, textOnly } = options;
    if (side && (side === 'humans' ? file.nhumans : file.nzombies - runnersOf(file)) === 0) return 'emptySide';
    const config = withOptions(file, options);
    return { ...newTable('host'), mode: 'file', config, ranked: false, difficulty, textOnly };
  },
  again({ difficulty, textOnly, config: played, offered }, _, swap) {
    const config = { ...played, ...offered, seed: undefined };
    const swapped = {
      nhplayers: Math.min(config.nzplayers, config.nhumans),
      nzplayers: Math.min(config.nhplayers, config.nzombies - runnersOf(config)),
    };
    return {
      ...newTable(),
      mode: 'file',
      config: { ...config, ...(swap && swapped) },
      ranked: false,
      difficulty,
      textOnly,
    };
  },
  title: ({ config }, t) => config.title ?? t.game.name,
  seating: SEATS_FROM_SETTINGS,
  playsOn: true,
  leaderboards: [],
};

/** A table with no preset is a game from a file. */
export function tableModeOf({ mode }: TableMatch): TableMode {
  return [survive, hunt, duel, party, outbreak, classic].find(({ id }) => id === mode) ?? ownFile;
}
