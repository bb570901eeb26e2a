import { LRUCache } from 'lru-cache';
import type { Match } from '../../match/match.js';
import { KeyedQueue } from '../../match/runtime/keyed-queue.js';
import { loopTurn } from '../../match/runtime/loop-queue.js';
import { errorCode } from '../discord/error-codes.js';
import type { Draft } from '../messages/message.js';
import { finish } from '../messages/message.js';
import type { MessageToken } from '../ports.js';
import type { WriterServices } from './board-writer.js';

const GAMES_KEPT = 2000;
const MOST_PER_GAME = 30;
/** A crowd's hundreds of views are sent this many at a time. At 200 ms for each, 500 take four seconds. */
const AT_ONCE = 25;

interface Follower {
  readonly token: MessageToken;
  readonly view: (match: Match) => Draft;
  /** What it shows now. */
  moment: number;
}

/** It only ever grows, so a view is never put back to an earlier turn. */
function momentOf({ prompt, game, ending }: Match): number {
  return 3 * prompt + (ending ? 2 : Number(game !== undefined));
}

/**
 * Keeps each person's latest private view of a game on the present turn, for as long as its token lives. On a
 * phone it may be the only picture in sight. They are not saved: after a restart, one press brings a view back.
 */
export class Followers {
  private readonly games = new LRUCache<string, Map<string, Follower>>({ max: GAMES_KEPT });
  private readonly queue = new KeyedQueue();
  private readonly latest = new Map<string, Match>();

  constructor(private readonly services: Pick<WriterServices, 'api' | 'clock' | 'jobs'>) {}

  follow(match: Match, user: string, token: MessageToken | undefined, view: Follower['view']): void {
    this.unfollow(match.id, user);
    const followers = this.games.get(match.id) ?? new Map<string, Follower>();
    if (!token || match.ending || (followers.size >= MOST_PER_GAME && !match.crowd)) return;
    this.games.set(match.id, followers.set(user, { token, view, moment: momentOf(match) }));
  }

  /** Gives back the token of the view that was being kept up. */
  unfollow(id: string, user: string): MessageToken | undefined {
    const followers = this.games.get(id);
    const { token } = followers?.get(user) ?? {};
    followers?.delete(user);
    return token;
  }

  /** Slow edits skip to the newest match. */
  async update(match: Match): Promise<void> {
    const { id } = match;
    if (!this.games.get(id)?.size) return;
    const waiting = this.latest.has(id);
    this.latest.set(id, match);
    if (waiting) return;
    await this.queue.run(id, async () => {
      const newest = this.latest.get(id) ?? match;
      this.latest.delete(id);
      // All share one iterator, which skips a view that has been replaced since.
      const followers = this.games.get(id)?.entries() ?? [];
      const redrawSome = async (): Promise<void> => {
        for (const [user, follower] of followers) await this.redraw(this.latest.get(id) ?? newest, user, follower);
      };
      await Promise.all(Array.from({ length: AT_ONCE }, redrawSome));
      if (newest.ending) this.games.delete(id);
    });
  }

  async catchUp(match: Match, user: string): Promise<void> {
    const follower = this.games.get(match.id)?.get(user);
    if (follower) await this.redraw(match, user, follower);
  }

  private async redraw(match: Match, user: string, follower: Follower): Promise<void> {
    const { api, clock, jobs } = this.services;
    const { token, view, moment } = follower;
    if (token.expiresAt <= clock.now()) return void this.unfollow(match.id, user);
    if (moment >= momentOf(match)) return;
    follower.moment = momentOf(match);
    await loopTurn('bulk');
    // A press may have redrawn it during either wait.
    if (!this.isCurrent(match.id, user, follower)) return;
    const charge = { scope: match.scope, user, urgency: 'automatic' } as const;
    const drawn = await finish(view(match), (picture) => jobs.draw(picture, charge));
    if (!this.isCurrent(match.id, user, follower)) return;
    await api.editByToken(token.value, drawn, token.message).catch((error: unknown) => {
      // A refusal usually means that it was dismissed.
      if (errorCode(error) !== undefined && this.isCurrent(match.id, user, follower)) this.unfollow(match.id, user);
    });
  }

  private isCurrent(id: string, user: string, follower: Follower): boolean {
    return this.games.get(id)?.get(user) === follower;
  }
}
