import { LRUCache } from 'lru-cache';
import type { Match } from '../../match/match.js';
import { phaseOf } from '../../match/phase.js';
import { KeyedQueue, Overloaded } from '../../match/runtime/keyed-queue.js';
import { catalogueFor } from '../../text/index.js';
import { errorCode, orIfFiltered } from '../discord/error-codes.js';
import type { Delivery } from '../ports.js';
import { needsRetry, type Restriction } from '../restrictions.js';
import { type BoardAnswer, type BoardView, BoardWriter, NO_FINGERPRINTS, type WriterServices } from './board-writer.js';
import { nextLook, updateRestrictions } from './delivery.js';
import { Pacer } from './pacer.js';
import { PingLimit } from './ping-limit.js';
import { syncPing } from './pings.js';
import { withoutUsersWords } from './refusals.js';

export interface PublisherServices extends WriterServices {
  /** Asks for a board that was put off to be published after all. */
  readonly showLater: (id: string) => void;
  readonly find: (id: string) => Promise<Match | undefined>;
  readonly viewOf: (match: Match, restrictions: readonly Restriction[]) => Promise<BoardView>;
}

export interface PublishRequest {
  /** The match as it was just saved or loaded. It saves a load, unless a newer one has been saved since. */
  readonly match?: Match | undefined;
  readonly answer?: BoardAnswer | undefined;
  /** What has just been found out about the match's channel. */
  readonly restrictions?: readonly Restriction[] | undefined;
  /** There is a sign that the message is not what was last written to it. */
  readonly outOfStep?: boolean;
}

/** How a write went. */
export interface Publication {
  readonly match: Match;
  readonly delivery: Readonly<Delivery>;
  /** The board now shows the match. */
  readonly shown: boolean;
  /** Discord's error, if it refused the board. */
  readonly refusal?: unknown;
}

/** For this long after a write, an old button on the board is just somebody's second tap. */
const SECOND_TAP = 5000;
/** By this time, a request of the last process has landed or never will. */
const LANDED_AFTER = 5000;
const MOST_LEFT_BEHIND = 10_000;

/**
 * The one writer of each board. It always sends the newest saved state, so slow writes skip frames and never
 * pile up. It never changes a match.
 */
export class BoardPublisher {
  private readonly queue = new KeyedQueue();
  private readonly waiting = new Set<string>();
  /** The last process may have sent these something that it never recorded, and that may even be still on its way. */
  private leftBehind = new Set<string>();
  private readonly pacer: Pacer;
  private readonly pings: PingLimit;
  private readonly writtenAt = new LRUCache<string, number>({ max: 5000 });

  constructor(private readonly services: PublisherServices) {
    this.pacer = new Pacer(services.clock);
    this.pings = new PingLimit(services.clock, services.showLater);
  }

  /** Call it before anything is published. */
  async noteLeftBehind(): Promise<void> {
    const { store, clock } = this.services;
    this.leftBehind = new Set(await store.deliveries.behind(clock.now(), MOST_LEFT_BEHIND));
  }

  /** Writes the board if it has changed. After a fault it throws, and the board stays marked as behind. */
  async publish(id: string, request: PublishRequest): Promise<Publication | undefined> {
    if (request.answer || request.restrictions || request.outOfStep)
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
    return this.services.clock.elapsed() - (this.writtenAt.get(id) ?? -Infinity) > SECOND_TAP;
  }

  private async write(id: string, request: PublishRequest): Promise<Publication | undefined> {
    const { store, find, clock } = this.services;
    const { answer, restrictions, outOfStep } = request;
    if (!answer && !restrictions && this.pacer.putsOff(id, () => this.services.showLater(id))) return undefined;
    const stored = await store.deliveries.get(id);
    if (!stored) return undefined;
    const { delivery, revision } = stored;
    const match = request.match?.revision === revision ? request.match : await find(id);
    if (!match) return void (await this.reportDamage(id, delivery, revision));
    const retrying = updateRestrictions(delivery, restrictions, clock.now());
    if (outOfStep || retrying || this.leftBehind.has(id)) forgetContents(delivery);
    delivery.language = match.language;
    this.writtenAt.set(id, clock.elapsed());

    let [shown, refusal]: [boolean, unknown] = [false, undefined];
    try {
      if (answer || match.ending?.reason !== 'channelGone') shown = await this.send(match, delivery, answer);
    } catch (error) {
      if (errorCode(error) === undefined) {
        await store.deliveries.set(id, delivery);
        throw error;
      }
      refusal = error;
    }
    if (match.crowd) this.pacer.note(id, `${delivery.board?.text} ${delivery.board?.picture}`);
    if (!refusal && !needsRetry(delivery.restrictions)) delivery.retry = undefined;
    delivery.ended = match.ending !== undefined && (delivery.ended || shown);
    const writeAgain = this.leftBehind.delete(id);
    if (writeAgain) forgetContents(delivery);
    const look = writeAgain
      ? clock.now() + LANDED_AFTER
      : nextLook(delivery, match, clock.now(), this.pings.isWaiting(id));
    // What Discord refused it would refuse again, so that counts as done too, until the next change or look.
    await store.deliveries.set(id, delivery, match.revision, look);
    return { match, delivery, shown, refusal };
  }

  private async send(match: Match, delivery: Delivery, answer: BoardAnswer | undefined): Promise<boolean> {
    const { services } = this;
    const write = async (version: Match): Promise<boolean> =>
      new BoardWriter(services, version, await services.viewOf(version, delivery.restrictions), delivery).write(answer);
    const shown = await orIfFiltered(write(match), () => write(withoutUsersWords(match)));
    if (!shown) return false;
    if (phaseOf(match) !== 'prompt') delivery.shown = undefined;
    else if (delivery.shown?.number !== match.prompt)
      delivery.shown = { number: match.prompt, at: services.clock.now() };
    await syncPing(services, this.pings, match, delivery);
    return true;
  }

  /** The buttons stay, in case the game is restored. */
  private async reportDamage(id: string, delivery: Delivery, revision: number): Promise<void> {
    const { api, store, clock } = this.services;
    const { board, language = '' } = delivery;
    const content = `⚠️ ${catalogueFor(language).refusals.damaged}`;
    const token = board?.token && board.token.expiresAt > clock.now() ? board.token : undefined;
    const editing = token
      ? api.editByToken(token.value, { content, keep: board?.attachments }, token.message)
      : board && api.edit(board.channel, board.message, { content, keep: board?.attachments });
    await editing?.catch(() => undefined);
    await store.deliveries.set(id, { ...delivery, board: board && { ...board, ...NO_FINGERPRINTS } }, revision);
  }
}

function forgetContents(delivery: Delivery): void {
  delivery.board &&= { ...delivery.board, ...NO_FINGERPRINTS };
}
