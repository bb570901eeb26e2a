import { LRUCache } from 'lru-cache';
import type { Lack, Match } from '../../match/match.js';
import { isPrivate, phaseOf } from '../../match/phase.js';
import { KeyedQueue } from '../../match/runtime/keyed-queue.js';
import { catalogueFor } from '../../text/index.js';
import { errorCode } from '../discord/api.js';
import type { BoardView } from '../features/board/view.js';
import type { Delivery } from '../ports.js';
import type { Services } from '../services.js';
import { BoardWriter, type Outlet, type Ride, UNKNOWN } from './board-writer.js';
import { syncPing } from './pings.js';
import { BLOCKED_BY_FILTER, stepAfterRefusal, withoutUsersWords } from './refusals.js';

export interface PublisherOptions extends Outlet, Pick<Services, 'matches' | 'settings' | 'clock'> {
  readonly boardOf: (match: Match) => BoardView;
  readonly lacksIn: (channel: string) => Lack[] | undefined;
}

// Together these stay under Discord's 50 requests a second, which leaves room for deadlines and pings.
const BOARDS_PER_SWEEP = 150;
const AUTOMATIC_FRAMES_PER_SECOND = 20;
/** For this long after a write, an old button on the board is just somebody's second tap. */
const ECHO = 5000;

/** The one writer of each board. It always sends the newest state, so slow writes skip frames and never queue. */
export class BoardPublisher {
  private readonly queues = new KeyedQueue();
  private readonly queued = new Set<string>();
  private readonly held = new Map<string, number>();
  private readonly writtenAt = new LRUCache<string, number>({ max: 5000 });
  private readonly doubted = new Set<string>();
  private frames = { second: 0, sent: 0 };
  private leftBehind: string[] | undefined;

  constructor(private readonly options: PublisherOptions) {
    options.matches.listeners.add((match) => {
      // A new match is shown by the interaction that made it, and another shard's by that shard.
      if (match.revision > 1 && options.deliveries.isBehind(match.id) && this.affords(match)) this.refresh(match.id);
    });
  }

  get busy(): boolean {
    return this.queues.busy;
  }

  /** Brings a board up to date in the background. */
  refresh(id: string): void {
    if (this.held.has(id) || this.queued.has(id)) return;
    this.queued.add(id);
    void this.show(id).finally(() => this.queued.delete(id));
  }

  /** Mends the boards that a crash or a fault left behind. */
  sweep(): void {
    const behind = this.options.deliveries.behind(BOARDS_PER_SWEEP);
    // A request that the last process had on its way may land after ours, so those boards are written twice.
    const again = this.leftBehind ?? [];
    this.leftBehind = this.leftBehind ? [] : behind;
    for (const id of again) this.doubted.add(id);
    for (const id of [...behind, ...again]) this.refresh(id);
  }

  /** An old button was pressed. Unless we have only just replaced it, the message is not what we think it is. */
  doubt(id: string): void {
    if (this.options.clock.now() - (this.writtenAt.get(id) ?? 0) > ECHO) this.doubted.add(id);
  }

  /** Keeps background writes off a board while an interaction, which will carry it, is at work. */
  async holding(id: string, work: () => Promise<void>): Promise<void> {
    this.held.set(id, (this.held.get(id) ?? 0) + 1);
    try {
      await work();
    } finally {
      const holders = (this.held.get(id) ?? 1) - 1;
      if (holders > 0) this.held.set(id, holders);
      else this.held.delete(id);
      if (this.options.deliveries.isBehind(id)) this.refresh(id);
    }
  }

  /** Writes the board if it has changed. It never fails: what is saved and not shown is left for the sweep. */
  show(id: string, ride?: Ride): Promise<void> {
    return this.queues
      .run(id, () => this.write(id, ride))
      .catch((error: unknown) =>
        this.options.log.warn({ err: error, game: id }, 'board not delivered; it will be tried again'),
      );
  }

  private affords(match: Match): boolean {
    if (phaseOf(match) !== 'automatic' || this.held.has(match.id)) return true;
    const second = Math.floor(this.options.clock.now() / 1000);
    if (this.frames.second !== second) this.frames = { second, sent: 0 };
    return ++this.frames.sent <= AUTOMATIC_FRAMES_PER_SECOND;
  }

  private async write(id: string, ride: Ride | undefined): Promise<void> {
    const { matches, deliveries, clock, lacksIn, log } = this.options;
    this.queued.delete(id);
    const { match } = matches.find({ id });
    const delivery = deliveries.get(id);
    if (this.doubted.delete(id) && delivery.board) delivery.board = { ...delivery.board, ...UNKNOWN };
    if (!match) return this.reportDamage(id, delivery);
    let shown: number | undefined;
    try {
      this.writtenAt.set(id, clock.now());
      if (!isPrivate(match) && (ride || match.ending?.reason !== 'channelGone')) await this.send(match, delivery, ride);
      shown = match.revision;
    } catch (error) {
      const code = errorCode(error);
      if (code === undefined) throw error;
      const step = stepAfterRefusal(code, match, lacksIn(match.channel) ?? []);
      if (step) await matches.change(match, step);
      else log.error({ err: error, game: id }, 'Discord refused a board');
      // Discord would refuse it again. The next change to the match tries anew.
      shown = match.revision;
    } finally {
      const ended = delivery.ended || (shown !== undefined && match.ending !== undefined);
      deliveries.set(id, { ...delivery, language: match.language, ended }, shown);
    }
  }

  private async send(match: Match, delivery: Delivery, ride: Ride | undefined): Promise<void> {
    const write = (shown: Match): Promise<void> =>
      new BoardWriter(this.options, shown, this.options.boardOf(shown), delivery).write(ride);
    await write(match).catch((error: unknown) => {
      if (errorCode(error) !== BLOCKED_BY_FILTER) throw error;
      return write(withoutUsersWords(match));
    });
    await syncPing(this.options, match, delivery);
  }

  /** The buttons stay, in case the game is restored. */
  private async reportDamage(id: string, delivery: Delivery): Promise<void> {
    const { api, deliveries } = this.options;
    const { board, language = '' } = delivery;
    const content = `⚠️ ${catalogueFor(language).refusals.damaged}`;
    if (board) await api.edit(board.channel, board.message, { content }).catch(() => undefined);
    deliveries.set(id, { ...delivery, board: board && { ...board, ...UNKNOWN } }, Number.MAX_SAFE_INTEGER);
  }
}
