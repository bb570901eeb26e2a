import { LRUCache } from 'lru-cache';
import type { Match } from '../../match/match.js';
import { KeyedQueue } from '../../match/runtime/keyed-queue.js';
import { errorCode } from '../discord/error-codes.js';
import type { Message } from '../messages/message.js';
import type { MessageToken } from '../ports.js';
import type { WriterServices } from './board-writer.js';

const GAMES_KEPT = 2000;
const MOST_PER_GAME = 30;

interface Follower {
  readonly token: MessageToken;
  readonly view: (match: Match) => Message | Promise<Message>;
  /** What it shows now. */
  moment: string;
}

function momentOf({ prompt, ending }: Match): string {
  return `${prompt} ${ending?.reason}`;
}

/**
 * Keeps each person's latest private view of a game on the present turn, for as long as its token lives. On a
 * phone it may be the only picture in sight. They are not saved: after a restart, one press brings a view back.
 */
export class Followers {
  private readonly games = new LRUCache<string, Map<string, Follower>>({ max: GAMES_KEPT });
  private readonly queue = new KeyedQueue();
  private readonly latest = new Map<string, Match>();

  constructor(private readonly services: Pick<WriterServices, 'api' | 'clock'>) {}

  follow(match: Match, user: string, token: MessageToken | undefined, view: Follower['view']): void {
    this.unfollow(match.id, user);
    const followers = this.games.get(match.id) ?? new Map<string, Follower>();
    if (!token || match.ending || followers.size >= MOST_PER_GAME) return;
    this.games.set(match.id, followers.set(user, { token, view, moment: momentOf(match) }));
  }

  unfollow(id: string, user: string): void {
    this.games.get(id)?.delete(user);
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
      await Promise.all([...(this.games.get(id) ?? [])].map(([user, follower]) => this.redraw(newest, user, follower)));
      if (newest.ending) this.games.delete(id);
    });
  }

  private async redraw(match: Match, user: string, follower: Follower): Promise<void> {
    const { api, clock } = this.services;
    const { token, view, moment } = follower;
    if (token.expiresAt <= clock.now()) return this.unfollow(match.id, user);
    if (moment === momentOf(match)) return;
    follower.moment = momentOf(match);
    await api.editByToken(token.value, await view(match), token.message).catch((error: unknown) => {
      // A refusal usually means that it was dismissed.
      if (errorCode(error) !== undefined) this.unfollow(match.id, user);
    });
  }
}
