import type { Config } from '../../game/config/config.js';
import { otherSide } from '../../game/world.js';
import { newSeat } from '../commands/lobby.js';
import type { Match, PresetName } from '../match.js';
import { type Options, withOptions } from './options.js';

/** The games that come with the package. */
export interface Library {
  readonly presets: Readonly<Record<PresetName | 'daily', Config>>;
  readonly campaign: readonly Level[];
}

export interface Level {
  readonly config: Config;
  /** By language. */
  readonly words: Readonly<Record<string, { readonly title: string; readonly story: string }>>;
}

/** What kind of match to make, and whom to seat in its lobby. */
export type Plan = Pick<Match, 'mode' | 'config' | 'ranked'> &
  Partial<Pick<Match, 'difficulty' | 'emptySide' | 'seats' | 'textOnly'>>;

const SOLO_PRESETS = { humans: 'survive', zombies: 'hunt' } as const;

export function filePlan(file: Config, options: Options): Plan {
  return {
    mode: { kind: 'file' },
    config: withOptions(file, options),
    ranked: false,
    emptySide: 'host',
    difficulty: options.difficulty,
    textOnly: options.textOnly,
  };
}

export function presetPlan({ presets }: Library, wanted: PresetName | undefined, options: Options): Plan {
  const solo = wanted === undefined || wanted === 'survive' || wanted === 'hunt';
  // The other side of a solo preset is the other solo preset, which is balanced for it.
  const name = solo && options.side ? SOLO_PRESETS[options.side] : (wanted ?? 'survive');
  const preset = presets[name];
  const twoSided = preset.nhplayers > 0 && preset.nzplayers > 0;
  const config = withOptions(preset, twoSided ? { ...options, side: undefined } : options);
  const ranked =
    options.seed === undefined && config.nzplayers === preset.nzplayers && config.nhplayers === preset.nhplayers;
  return { mode: { kind: 'preset', name }, config, ranked, difficulty: options.difficulty, textOnly: options.textOnly };
}

export function canRematch({ mode, game }: Match): boolean {
  return game !== undefined && (mode.kind === 'file' || mode.kind === 'preset');
}

export function rematchPlan(library: Library, old: Match, swap: boolean): Plan {
  const { mode, config, difficulty, emptySide, textOnly } = old;
  const seats = old.seats
    .filter(({ person, presence }) => person.id && presence !== 'left')
    .map(({ person, side }) => newSeat(person, swap ? otherSide(side) : side));
  if (mode.kind === 'preset') {
    const plan = presetPlan(library, mode.name, { difficulty, textOnly, side: seats[0]?.side });
    return { ...plan, config: { ...plan.config, turntime: config.turntime }, seats, emptySide };
  }
  const swapped = {
    nhplayers: Math.min(config.nzplayers, config.nhumans),
    nzplayers: Math.min(config.nhplayers, config.nzombies),
  };
  return {
    mode,
    config: { ...config, ...(swap && swapped), seed: undefined },
    ranked: false,
    difficulty,
    textOnly,
    seats,
    emptySide,
  };
}
