import { randomBytes } from 'node:crypto';
import type { Config } from '../../game/config/config.js';
import { randomSeed } from '../../game/state/random.js';
import { otherSide } from '../../game/world.js';
import { takesPart } from '../commands/controls.js';
import { begin, hasRoom, newSeat } from '../commands/lobby.js';
import type { Match, PresetName } from '../match.js';
import { dayOf } from '../modes/daily.js';
import type { Options } from '../modes/options.js';
import { canRematch, filePlan, type Library, type Plan, presetPlan, rematchPlan } from '../modes/plans.js';
import type { MatchStore, ScoreStore } from '../ports.js';
import type { Clock } from './clock.js';
import { KeyedQueue } from './keyed-queue.js';
import type { ChangeResult, Matches, MatchRef } from './matches.js';
import { type Exceeded, RateLimit, type Rates } from './rate-limit.js';

/** Who starts a game, and where. */
export type Origin = Pick<Match, 'scope' | 'channel' | 'host' | 'language' | 'textOnly' | 'lacks'>;

export type Started = ChangeResult | { readonly refused: 'openGames' | 'starts'; readonly limit: Exceeded };

export interface StarterOptions {
  readonly matches: Matches;
  readonly store: MatchStore;
  readonly scores: ScoreStore;
  readonly library: Library;
  readonly clock: Clock;
  readonly openGames: Rates;
  readonly starts: Rates;
}

/** Every way to begin a match. Starts in one scope take turns, so that two can't both slip under a limit. */
export class Starter {
  private readonly queues = new KeyedQueue();
  private readonly starts: RateLimit;

  constructor(private readonly options: StarterOptions) {
    this.starts = new RateLimit(options.starts, options.clock);
  }

  file(origin: Origin, file: Config, options: Options): Promise<Started> {
    return this.queues.run(origin.scope, () => this.start(origin, filePlan(file, options)));
  }

  preset(origin: Origin, name: PresetName | undefined, options: Options): Promise<Started> {
    return this.queues.run(origin.scope, () => {
      const seats = options.side ? [newSeat(origin.host, options.side)] : [];
      return this.start(origin, { ...presetPlan(this.options.library, name, options), seats });
    });
  }

  campaign(origin: Origin, level: number): Promise<Started> {
    const { library, scores } = this.options;
    return this.queues.run(origin.scope, () => {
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
    return this.queues.run(origin.scope, () => {
      const day = dayOf(clock.now());
      const tries = scores.dailyTries(origin.scope, origin.host.id, day);
      const inHand = tries.find(({ open }) => open);
      if (inHand) return matches.find(inHand);
      const config = { ...library.presets.daily, seed: scores.dailySeed(origin.scope, day, randomSeed()) };
      const ranked = tries.length === 0 && !scores.hasErasedTry(origin.scope, origin.host.id, day);
      return this.start(origin, { mode: { kind: 'daily', day }, config, ranked });
    });
  }

  /** The same game with the same people on a new board. A match has one rematch at most. */
  rematch(origin: Origin, ref: MatchRef, swap: boolean): Promise<Started> {
    const { matches, library } = this.options;
    return this.queues.run(origin.scope, async () => {
      const found = matches.find(ref);
      if (found.refused) return found;
      const { match } = found;
      if (!takesPart(match, origin.host)) return { match, refused: 'notPlaying' };
      if (!match.ending || match.rematch || !canRematch(match)) return { match, refused: 'already' };
      const started = await this.start(origin, rematchPlan(library, match, swap));
      if (started.refused) return started;
      await matches.change(ref, (old) => {
        old.rematch = started.match.id;
        return {};
      });
      return started;
    });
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
    const alone = plan.config.nhplayers + plan.config.nzplayers <= 1;
    const match: Match = {
      ...origin,
      emptySide: 'ai',
      ...plan,
      // One person's preference must not take the picture from a board that others share.
      textOnly: plan.textOnly ?? (alone && origin.textOnly),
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
    if (alone) return matches.add(match, begin(origin.host));
    for (const seat of seats) {
      const seated = match.seats.some(({ person }) => person.id === seat.person.id);
      const side = [seat.side, otherSide(seat.side)].find((wanted) => hasRoom(match, wanted));
      if (side && !seated) match.seats.push({ ...seat, side });
    }
    return matches.add(match, () => ({}));
  }
}

/** Random, so that ids stay unique when servers move between databases. */
function newId(): string {
  return [...randomBytes(10)].map((byte) => '0123456789abcdefghjkmnpqrstvwxyz'[byte % 32]).join('');
}
