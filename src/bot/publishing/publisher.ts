import { LRUCache } from 'lru-cache';
import type { Match } from '../../match/match.js';
import { isPrivate } from '../../match/modes/index.js';
import { KeyedQueue, Overloaded } from '../../match/runtime/keyed-queue.js';
import { catalogueFor } from '../../text/index.js';
import { errorCode } from '../discord/api.js';
import type { Delivery, MissingPermission } from '../ports.js';
import { type BoardAnswer, type BoardView, BoardWriter, NO_FINGERPRINTS, type WriterServices } from './board-writer.js';
import { syncPing } from './pings.js';
import { BLOCKED_BY_FILTER, withoutUsersWords } from './refusals.js';

export interface PublisherServices extends WriterServices {
  readonly find: (id: string) => Promise<Match | undefined>;
  readonly viewOf: (match: Match, missing: readonly MissingPermission[]) => Promise<BoardView>;
}

export interface PublishRequest {
  /** The match as it was just saved or loaded. It saves a load, unless a newer one has been saved since. */
  readonly match?: Match | undefined;
  readonly answer?: BoardAnswer | undefined;
  /** What the bot is now known to be missing in the match's channel. */
  readonly missingPermissions?: readonly MissingPermission[] | undefined;
  /** There is a sign that the message is not what was last written to it. */
  readonly outOfStep?: boolean;
}

/** What was shown, or was to be. */
export interface Publication {
  readonly match: Match;
  readonly missingPermissions: readonly MissingPermission[];
  /** Set if Discord refused the board. */
  readonly refusal?: { readonly code: number; readonly error: unknown } | undefined;
}

/** For this long after a write, an old button on the board is just somebody's second tap. */
const SECOND_TAP = 5000;

/**
 * The one writer of each board. It always sends the newest saved state, so slow writes skip frames and never
 * pile up. It never changes a match.
 */
export class BoardPublisher {
  private readonly queue = new KeyedQueue();
  private readonly waiting = new Set<string>();
  private readonly writtenAt = new LRUCache<string, number>({ max: 5000 });

  constructor(private readonly services: PublisherServices) {}

  /** Writes the board if it has changed. After a fault it throws, and the board stays marked as behind. */
  async publish(id: string, request: PublishRequest): Promise<Publication | undefined> {
    if (request.answer || request.missingPermissions || request.outOfStep)
      return this.queue.run(id, () => this.write(id, request));
    // One write that has yet to begin will show this change too.
    if (this.waiting.has(id)) return undefined;
    this.waiting.add(id);
    return this.queue
      .run(id, () => {
        this.waiting.delete(id);
        return this.write(id, request);
      })
      .catch((error: unknown) => {
        if (error instanceof Overloaded) this.waiting.delete(id);
        throw error;
      });
  }

  /** Whether an old button that was pressed can't have been on the board a moment ago. */
  isLongSinceWritten(id: string): boolean {
    return this.services.clock.now() - (this.writtenAt.get(id) ?? 0) > SECOND_TAP;
  }

  private async write(id: string, request: PublishRequest): Promise<Publication | undefined> {
    const { store, find, clock } = this.services;
    const { answer, missingPermissions, outOfStep } = request;
    const stored = await store.deliveries.get(id);
    if (!stored) return undefined;
    const { delivery, revision } = stored;
    const match = request.match?.revision === revision ? request.match : await find(id);
    if (!match) return void (await this.reportDamage(id, delivery, revision));
    if (outOfStep && delivery.board) delivery.board = { ...delivery.board, ...NO_FINGERPRINTS };
    delivery.missingPermissions = missingPermissions ?? delivery.missingPermissions;
    delivery.language = match.language;
    this.writtenAt.set(id, clock.now());

    let refusal: Publication['refusal'];
    try {
      if (answer || match.ending?.reason !== 'channelGone') await this.send(match, delivery, answer);
    } catch (error) {
      const code = errorCode(error);
      if (code === undefined) {
        await store.deliveries.set(id, delivery);
        throw error;
      }
      refusal = { code, error };
    }
    // What Discord refused it would refuse again, so that counts as done too. The next change tries anew.
    await store.deliveries.set(id, { ...delivery, ended: match.ending !== undefined }, match.revision);
    return { match, missingPermissions: delivery.missingPermissions, refusal };
  }

  private async send(match: Match, delivery: Delivery, answer: BoardAnswer | undefined): Promise<void> {
    const { services } = this;
    const write = async (shown: Match): Promise<void> =>
      new BoardWriter(services, shown, await services.viewOf(shown, delivery.missingPermissions), delivery).write(
        answer,
      );
    await write(match).catch((error: unknown) => {
      if (errorCode(error) !== BLOCKED_BY_FILTER) throw error;
      return write(withoutUsersWords(match));
    });
    if (!isPrivate(match)) await syncPing(services, match, delivery);
  }

  /** The buttons stay, in case the game is restored. */
  private async reportDamage(id: string, delivery: Delivery, revision: number): Promise<void> {
    const { api, store, clock } = this.services;
    const { board, language = '' } = delivery;
    const content = `⚠️ ${catalogueFor(language).refusals.damaged}`;
    const token = board?.token && board.token.expiresAt > clock.now() ? board.token : undefined;
    const editing = token
      ? api.editByToken(token.value, { content }, token.message)
      : board && api.edit(board.channel, board.message, { content });
    await editing?.catch(() => undefined);
    await store.deliveries.set(id, { ...delivery, board: board && { ...board, ...NO_FINGERPRINTS } }, revision);
  }
}
