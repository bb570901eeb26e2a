import { randomBytes } from 'node:crypto';
import type { Config } from '../game/config/config.js';
import { randomSeed } from '../game/random.js';
import { otherSide } from '../game/world.js';
import type { Clock } from './clock.js';
import { takesPart } from './controls.js';
import { dayOf } from './daily.js';
import { Lanes } from './lanes.js';
import { begin, hasRoom, newSeat } from './lobby.js';
import type { Match, PresetName } from './match.js';
import type { Matches, MatchRef, Outcome } from './matches.js';
import { type Options, withOptions } from './options.js';
import { type Exceeded, RateLimit, type Rates } from './rate-limit.js';
import type { MatchStore, ScoreStore } from './store.js';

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

/** Who starts a game, and where. */
export type Origin = Pick<Match, 'scope' | 'channel' | 'host' | 'language' | 'textOnly' | 'lacks'>;

export type Started = Outcome | { readonly refused: 'openGames' | 'starts'; readonly limit: Exceeded };

interface Plan extends Pick<Match, 'mode' | 'ranked'>, Partial<Pick<Match, 'difficulty' | 'emptySide' | 'seats'>> {
  readonly config: Config;
}

export interface StarterOptions {
  readonly matches: Matches;
  readonly store: MatchStore;
  readonly scores: ScoreStore;
  readonly library: Library;
  readonly clock: Clock;
  readonly openGames: Rates;
  readonly starts: Rates;
}

const SOLO_PRESETS = { humans: 'survive', zombies: 'hunt' } as const;

/** Every way to begin a match. Starts in one scope take turns, so that two can't both slip under a limit. */
export class Starter {
  private readonly lanes = new Lanes();
  private readonly starts: RateLimit;

  constructor(private readonly options: StarterOptions) {
    this.starts = new RateLimit(options.starts, options.clock);
  }

  file(origin: Origin, file: Config, options: Options): Promise<Started> {
    const plan: Plan = { mode: { kind: 'file' }, config: withOptions(file, options), ranked: false, emptySide: 'host' };
    return this.lanes.run(origin.scope, () => this.start(origin, { ...plan, difficulty: options.difficulty }));
  }

  preset(origin: Origin, name: PresetName | undefined, options: Options): Promise<Started> {
    return this.lanes.run(origin.scope, () => {
      const seats = options.side ? [newSeat(origin.host, options.side)] : [];
      return this.start(origin, { ...this.presetPlan(name, options), seats });
    });
  }

  campaign(origin: Origin, level: number): Promise<Started> {
    const { library, scores } = this.options;
    return this.lanes.run(origin.scope, () => {
      const found = library.campaign[level - 1];
      if (!found) return { refused: 'notFound' };
      if (level > scores.campaignProgress(origin.scope, origin.host.id) + 1) return { refused: 'locked' };
      const config = { ...found.config, title: found.words[origin.language]?.title };
      return this.start(origin, { mode: { kind: 'campaign', level }, config, ranked: true, emptySide: 'host' });
    });
  }

  /** Today's game: the try in hand, or a new one. Only the first try ranks. */
  daily(origin: Origin): Promise<Started> {
    const { library, scores, matches, clock } = this.options;
    return this.lanes.run(origin.scope, () => {
      const day = dayOf(clock.now());
      const tries = scores.dailyTries(origin.scope, origin.host.id, day);
      const inHand = tries.find(({ open }) => open);
      if (inHand) return matches.find(inHand);
      const config = { ...library.presets.daily, seed: scores.dailySeed(origin.scope, day, randomSeed()) };
      return this.start(origin, { mode: { kind: 'daily', day }, config, ranked: tries.length === 0 });
    });
  }

  /** The same game with the same people on a new board. A match has one rematch at most. */
  rematch(origin: Origin, ref: MatchRef, swap: boolean): Promise<Started> {
    const { matches } = this.options;
    return this.lanes.run(origin.scope, async () => {
      const found = matches.find(ref);
      if (found.refused) return found;
      const { match } = found;
      if (!takesPart(match, origin.host)) return { match, refused: 'notPlaying' };
      if (!match.ending || match.rematch || !canRematch(match)) return { match, refused: 'already' };
      const started = await this.start({ ...origin, textOnly: match.textOnly }, this.rematchPlan(match, swap));
      if (started.refused) return started;
      await matches.change(ref, (old) => {
        old.rematch = started.match.id;
        return {};
      });
      return started;
    });
  }

  private presetPlan(wanted: PresetName | undefined, options: Options): Plan {
    const solo = wanted === undefined || wanted === 'survive' || wanted === 'hunt';
    // The other side of a solo preset is the other solo preset, which is balanced for it.
    const name = solo && options.side ? SOLO_PRESETS[options.side] : (wanted ?? 'survive');
    const preset = this.options.library.presets[name];
    const twoSided = preset.nhplayers > 0 && preset.nzplayers > 0;
    const config = withOptions(preset, twoSided ? { ...options, side: undefined } : options);
    const ranked =
      options.seed === undefined && config.nzplayers === preset.nzplayers && config.nhplayers === preset.nhplayers;
    return { mode: { kind: 'preset', name }, config, ranked, difficulty: options.difficulty };
  }

  private rematchPlan(old: Match, swap: boolean): Plan {
    const { mode, config, difficulty, emptySide } = old;
    const seats = old.seats
      .filter(({ presence }) => presence !== 'left')
      .map(({ person, side }) => newSeat(person, swap ? otherSide(side) : side));
    if (mode.kind === 'preset') {
      const plan = this.presetPlan(mode.name, { difficulty, side: seats[0]?.side });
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
      seats,
      emptySide,
    };
  }

  private async start(origin: Origin, { seats = [], ...plan }: Plan): Promise<Started> {
    const { store, matches, clock, openGames } = this.options;
    for (const [per, filter] of [
      ['person', { host: origin.host.id }],
      ['server', {}],
    ] as const) {
      const most = openGames[per];
      if (store.open(origin.scope, filter).length >= most) return { refused: 'openGames', limit: { per, most } };
    }
    const limit = this.starts.take(origin.scope, origin.host.id);
    if (limit) return { refused: 'starts', limit };

    const now = clock.now();
    const match: Match = {
      ...origin,
      emptySide: 'ai',
      ...plan,
      id: newId(),
      revision: 0,
      prompt: 0,
      seats: [],
      picks: [],
      drive: 'playing',
      since: now,
      nudges: 0,
      log: [],
      createdAt: now,
      activeAt: now,
      game: undefined,
    };
    if (plan.config.nhplayers + plan.config.nzplayers <= 1) return matches.add(match, begin(origin.host));
    for (const seat of seats) {
      const seated = match.seats.some(({ person }) => person.id === seat.person.id);
      if (!seated && hasRoom(match, seat.side)) match.seats.push(seat);
    }
    return matches.add(match, () => ({}));
  }
}

export function canRematch({ mode, game }: Match): boolean {
  return game !== undefined && (mode.kind === 'file' || mode.kind === 'preset');
}

/** Random, so that ids stay unique when servers move between databases. */
function newId(): string {
  return [...randomBytes(10)].map((byte) => '0123456789abcdefghjkmnpqrstvwxyz'[byte % 32]).join('');
}
