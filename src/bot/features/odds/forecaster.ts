import { LRUCache } from 'lru-cache';
import type { Odds } from '../../../analysis/odds.js';
import type { Config } from '../../../game/config/config.js';
import { writeConfig } from '../../../game/config/write.js';
import { RateLimit } from '../../../match/runtime/rate-limit.js';
import type { Services } from '../../services.js';

/** Under a second of one thread. */
const EFFORT = { games: 300, work: 10_000_000, standIn: 'careful' } as const;

/** Works out the odds of settings, once each. */
export class Forecaster {
  private readonly known = new LRUCache<string, Odds>({ max: 1000 });
  private readonly running = new Map<string, Promise<Odds | undefined>>();
  private readonly rate: RateLimit;

  constructor(private readonly services: Pick<Services, 'jobs' | 'clock' | 'limits' | 'log'>) {
    this.rate = new RateLimit(services.limits.odds, services.clock);
  }

  get busy(): boolean {
    return this.running.size > 0;
  }

  peek(config: Config): Odds | undefined {
    return this.known.get(keyOf(config));
  }

  /** `undefined` when the person or the server has made too many requests. */
  async find(config: Config, scope: string, user: string): Promise<Odds | undefined> {
    const { jobs, log } = this.services;
    const key = keyOf(config);
    const found = this.known.get(key) ?? this.running.get(key);
    if (found || jobs.isSwampedBy({ scope, user }) || this.rate.take(scope, user)) return found;
    const work = jobs
      .odds({ config, ...EFFORT }, { scope, user })
      .then((odds) => this.known.set(key, odds).get(key))
      .catch((error: unknown) => void log.warn({ err: error }, 'odds failed'))
      .finally(() => this.running.delete(key));
    this.running.set(key, work);
    return work;
  }
}

/** The settings that bear on how a game goes. */
function keyOf({ seed, title, delay, turntime, theme, zombiecolor, humancolor, ...rules }: Config): string {
  return writeConfig(rules);
}
