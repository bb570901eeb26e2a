import { hash, randomBytes } from 'node:crypto';
import { EMPTY_JOURNAL } from '../../game/advance.js';
import type { Command } from '../command.js';
import { moveTo } from '../commands.js';
import { NOTHING_SENT } from '../delivery.js';
import { rulesOf } from '../kinds/index.js';
import type { Match } from '../match.js';
import type { Mode, Origin, Plan, PuzzleSource, StartRequest } from '../modes/mode.js';
import type { MatchStores } from '../ports.js';
import type { Clock } from './clock.js';
import { KeyedQueue } from './keyed-queue.js';
import type { ChangeResult, Matches } from './matches.js';
import { type Exceeded, RateLimit, type Rates } from './rate-limit.js';

export type StartResult =
  | (ChangeResult & {
      /** For a rematch, the match before it, which now points to the new one. */
      readonly previous?: Match | undefined;
    })
  | { readonly refused: 'openGames' | 'starts'; readonly limit: Exceeded };

export interface StarterOptions {
  readonly matches: Matches;
  readonly store: MatchStores;
  readonly clock: Clock;
  readonly puzzles: PuzzleSource;
  readonly limits: { readonly openGames: Rates; readonly starts: Rates };
}

/** Begins matches, within the limits on how many there may be. No start waits for another person's. */
export class Starter {
  readonly matches: Matches;
  readonly store: MatchStores;
  readonly clock: Clock;
  private readonly queue = new KeyedQueue();
  private readonly starts: RateLimit;
  /** Games that are being opened count as open, so that two can't both slip under a limit. */
  private readonly opening = new Set<Pick<Origin, 'scope' | 'host'>>();

  constructor(private readonly options: StarterOptions) {
    ({ matches: this.matches, store: this.store, clock: this.clock } = options);
    this.starts = new RateLimit(options.limits.starts, options.clock);
  }

  /** One person's starts in a mode take turns, since each plan may depend on the match before. */
  start(origin: Origin, mode: Mode, request: StartRequest = {}): Promise<StartResult> {
    const { matches, store, clock, puzzles } = this.options;
    return this.inTurn<StartResult>(`${origin.scope} ${origin.host.id} ${mode.id}`, async () => {
      const plan = await mode.plan({ ...request, origin, now: clock.now(), records: store, puzzles });
      if (typeof plan === 'string') return { refused: plan };
      return 'resume' in plan ? matches.change({ id: plan.resume }, moveTo(origin)) : this.create(origin, plan);
    });
  }

  /** Gives a command that opens a finished match again, unless its player has begun the same game anew. */
  reopen(origin: Origin, match: Match, command: Command): Promise<StartResult> {
    const { scope, host, mode, variant } = match;
    return this.inTurn<StartResult>(`${scope} ${host.id} ${mode}`, async () => {
      const others = variant ? await this.store.scores.tries(scope, host.id, mode, variant) : [];
      if (others.some(({ id, open }) => open && id !== match.id)) return { match, refused: 'openElsewhere' };
      return this.withRoom(origin, () => this.matches.change(match, command));
    });
  }

  inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    return this.queue.run(key, work);
  }

  /** Does what may open a match, if there is room for another open game. */
  private async withRoom({ scope, host }: Origin, open: () => Promise<StartResult>): Promise<StartResult> {
    const { openGames } = this.options.limits;
    const earlier = [...this.opening].filter((other) => other.scope === scope);
    const own = { scope, host };
    this.opening.add(own);
    try {
      const counts = await this.store.matches.openCounts(scope, host.id);
      const more = { server: earlier.length, person: earlier.filter((other) => other.host.id === host.id).length };
      const per = (['person', 'server'] as const).find((key) => counts[key] + more[key] >= openGames[key]);
      return per ? { refused: 'openGames', limit: { per, most: openGames[per] } } : await open();
    } finally {
      this.opening.delete(own);
    }
  }

  create(origin: Origin, { seats = [], ...plan }: Plan): Promise<StartResult> {
    return this.withRoom(origin, async () => {
      const limit = this.starts.take(origin.scope, origin.host.id);
      if (limit) return { refused: 'starts', limit };
      const now = this.clock.now();
      const alone = plan.config.nhplayers + plan.config.nzplayers <= 1;
      const match: Match = {
        ...origin,
        variant: '',
        ...plan,
        // One person's preference must not take the picture from a board that others share.
        textOnly: plan.textOnly ?? (alone && origin.textOnly),
        id: plan.id ?? newId(),
        ...{
          revision: 0,
          prompt: 0,
          seats: [],
          picks: [],
          log: [],
          results: [],
          journal: EMPTY_JOURNAL,
          game: undefined,
        },
        ...{ since: now, createdAt: now, activeAt: now, credited: 0 },
        found: { at: now, delivery: NOTHING_SENT, behind: false, fullness: 0 },
      };
      return this.matches.add(match, (fresh) => rulesOf(fresh).start(fresh, seats, now));
    });
  }
}

/** Random, so that ids stay unique when servers move between databases. The same `source` gives the same id. */
export function newId(source?: string): string {
  return [...(source ? hash('sha256', source, 'buffer').subarray(0, 10) : randomBytes(10))]
    .map((byte) => '0123456789abcdefghjkmnpqrstvwxyz'[byte % 32])
    .join('');
}
