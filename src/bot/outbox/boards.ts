import { channelMention } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { goesOnByItself, isUnattended, reminderTimes, wakeTime } from '../../match/alarms.js';
import { deadlineOf, isOutOfReach, PROMPTLY } from '../../match/clocks.js';
import { type Delivery, decodeDelivery, isTokenOnly, reachableUntil } from '../../match/delivery.js';
import type { Task } from '../../match/due.js';
import { SECOND } from '../../match/durations.js';
import { isPrivate } from '../../match/kinds/index.js';
import type { Match } from '../../match/match.js';
import { isPrompting, takesPart } from '../../match/seats.js';
import { catalogueFor } from '../../text/index.js';
import { Api, ORIGINAL } from '../discord/api.js';
import { message } from '../messages/message.js';
import { withoutUsersWords } from './refusals.js';
import { forgetContents, type Letter, type Occasion, type Sender, soonest } from './sender.js';
import { type Contents, NO_FINGERPRINTS } from './writer.js';

/** For this long after a write, an old button on the board is just somebody's second tap. */
const SECOND_TAP = 5 * SECOND;
/** By this time, a request of the last process has landed or never will. */
const LANDED_AFTER = 5 * SECOND;
const BOARDS_KEPT = 20_000;

export interface BoardView extends Contents {
  /** When it will say something else, even if nobody plays. */
  readonly changesAt?: number | undefined;
}

export interface BoardViews {
  view(match: Match): Promise<BoardView>;
  /** The least time between two edits that nobody has pressed for. */
  leastGap(match: Match): number;
  /** Told of each match that is to be shown. */
  onShow(match: Match): void;
}

export interface ShowOptions extends Occasion {
  /** A button was pressed that the board should no longer have. */
  readonly oldButton?: boolean;
}

/** A board as this process, its only writer, last left it. A match that was loaded during a write has an older record. */
interface Board {
  readonly delivery: Delivery;
  revision: number;
  /** The last process may have sent it something that it never recorded, and that may still be on its way. */
  unsure: boolean;
  withheld?: boolean;
}

/** Shows saved matches, always the newest state, so slow writes skip frames. It never changes a match. */
export class Boards {
  private readonly boards = new LRUCache<string, Board>({ max: BOARDS_KEPT });
  private readonly unshown = new Map<string, Match>();
  private readonly startedAt: number;

  constructor(
    private readonly sender: Sender,
    private readonly views: BoardViews,
  ) {
    this.startedAt = sender.services.clock.now();
  }

  deliveryOf(match: Match): Readonly<Delivery> {
    return this.boardOf(match).delivery;
  }

  /** It never fails. A board that could not be shown stays due. */
  show(match: Match, options: ShowOptions = {}): Promise<void> {
    return this.sender.background.run(() => this.deliver(match, options));
  }

  /** The scheduler's job: a board that a crash, a fault or another process has left behind, or that time changes. */
  async serve(task: Task): Promise<void> {
    const { queue, services } = this.sender;
    // It is due until the write that is under way has been noted.
    if (this.unshown.has(task.id) || queue.has(task.id)) return;
    const { match, refused } = await services.matches.find({ id: task.id });
    // A new board is its command's to post, unless that has come to nothing.
    const isNew = match && match.createdAt > this.startedAt && services.clock.now() < match.createdAt + PROMPTLY;
    if (match && (!isNew || this.boards.has(match.id))) await this.deliver(match, {});
    if (refused === 'damaged') await this.reportDamage(task);
  }

  /** Keeps a new match's board back while the place for it is being made. */
  async withhold(match: Match, work: () => Promise<void>): Promise<void> {
    const board = this.boardOf(match);
    board.withheld = true;
    await work().finally(() => {
      board.withheld = false;
    });
  }

  private async deliver(match: Match, options: ShowOptions): Promise<void> {
    const { queue, budget, services } = this.sender;
    const { id } = match;
    const { delivery, withheld } = this.boardOf(match);
    if (withheld) return;
    const waiting = this.unshown.get(id);
    if (match.revision >= (waiting?.revision ?? 0)) this.unshown.set(id, match);
    this.views.onShow(match);
    // The write that is waiting will show the newest, but a frame may wait for long.
    const isCovered = waiting && (isUnattended(match) || !isUnattended(waiting));
    if (isCovered && !options.answer && !options.restrictions) return;
    // Discord does not count what goes by an interaction's token.
    const purpose = isUnattended(match)
      ? 'frame'
      : (delivery.board?.token?.expiresAt ?? 0) <= services.clock.now() && 'board';
    if (purpose && !options.answer && this.gapLeft(match, delivery) <= 0) await budget.take(purpose);
    await queue.run(id, async () => {
      if (options.answer || options.restrictions || this.unshown.has(id)) await this.write(match, options);
    });
  }

  private gapLeft(match: Match, { writtenAt = 0 }: Delivery): number {
    const now = this.sender.services.clock.now();
    return Math.min(writtenAt, now) + this.views.leastGap(match) - now;
  }

  private boardOf({ id, revision, found }: Match): Board {
    const board = this.boards.get(id) ?? { delivery: { ...found.delivery }, revision, unsure: found.behind };
    this.boards.set(id, board);
    return board;
  }

  private async write(asked: Match, options: ShowOptions): Promise<void> {
    const { matches, store, clock } = this.sender.services;
    const { id } = asked;
    const newest = this.unshown.get(id) ?? asked;
    this.unshown.delete(id);
    const current = newest.revision >= (this.boards.get(id)?.revision ?? Infinity);
    const match = current ? newest : (await matches.find({ id })).match;
    if (!match) return;
    const board = this.boardOf(match);
    board.revision = match.revision;
    const { delivery } = board;
    const { answer, restrictions } = options;
    const urgent = restrictions || (answer && (answer.as !== 'lastResort' || isTokenOnly(delivery)));
    const wait = this.gapLeft(match, delivery);
    const next = wait > 0 && !urgent ? clock.now() + wait : await this.send(match, board, options);
    const seen = asDelivered(match, delivery, clock.now());
    await store.due.shown({
      ...{ id, wanted: match.revision, next, data: JSON.stringify(delivery) },
      ...{ wakeAt: wakeTime(seen), remindAt: reminderTimes(seen)[0] },
    });
  }

  /** Gives the time at which the board needs another look, even if its match does not change. */
  private async send(match: Match, board: Board, options: ShowOptions): Promise<number | undefined> {
    const { store, clock } = this.sender.services;
    const { delivery, unsure } = board;
    const wasOutOfReach = clock.now() >= reachableUntil(delivery);
    const landed = (at: number, { shown, ...rest }: Delivery): Delivery => ({
      ...rest,
      shown: shown?.number === match.prompt ? shown : isPrompting(match) ? { number: match.prompt, at } : undefined,
      ...(wasOutOfReach && at < reachableUntil(rest) && { resumedAt: at }),
    });
    let [drawn, changesAt]: [Match, number | undefined] = [match, undefined];
    const t = catalogueFor(match.language);
    const letter: Letter = {
      ...{ nonce: `b${match.id}`, scope: match.scope, channel: match.channel, user: match.host.id },
      ...{ isPrivate: isPrivate(match), ticking: goesOnByItself(match), final: match.ending !== undefined },
      asksForMoves: !isUnattended(match),
      usersWords: [match.config.title, match.host.name, ...match.seats.map(({ person }) => person.name)].join(),
      pointer: message([`-# ${t.board.moved({ channel: channelMention(match.channel) })}`]),
      mayHold: (person) => takesPart(match, person),
      keep: () =>
        store.due.done({ job: 'board', id: match.id, wanted: -1, next: undefined, data: JSON.stringify(delivery) }),
      contents: async (bare) => {
        // It is drawn as things will stand once it has landed.
        const token = options.answer?.responder.tokenFor(ORIGINAL);
        const carried = token && { board: { channel: '', message: '', ...NO_FINGERPRINTS, ...delivery.board, token } };
        drawn = asDelivered(match, landed(clock.now(), { ...delivery, ...carried }), clock.now());
        const view = await this.views.view(bare ? withoutUsersWords(drawn) : drawn);
        changesAt = view.changesAt;
        return view;
      },
    };
    const justSent = (delivery.writtenAt ?? 0) >= Math.max(this.startedAt, clock.now() - SECOND_TAP);
    if (unsure || (options.oldButton && !justSent)) forgetContents(delivery);
    delivery.language = match.language;
    delivery.ended &&= match.ending !== undefined;
    const unseen = match.ending?.reason === 'channelGone' && !options.answer;
    const { shown, retryAt } = unseen
      ? { shown: false, retryAt: Infinity }
      : await this.sender.send(letter, delivery, options);
    const now = clock.now();
    if (shown) Object.assign(delivery, landed(now, delivery), { ended: match.ending !== undefined });
    // Whatever was in the way may have gone, but the players have yet to see that.
    else if (wasOutOfReach && now < reachableUntil(delivery))
      Object.assign(delivery, { shown: undefined, resumedAt: now });
    board.unsure = false;
    if (unsure) forgetContents(delivery);
    const seen = asDelivered(match, delivery, now);
    const untrue =
      (letter.ticking && isOutOfReach(seen) !== isOutOfReach(drawn)) ||
      (deadlineOf(seen) ?? 0) - (deadlineOf(drawn) ?? 0) > PROMPTLY;
    return soonest(
      retryAt,
      shown ? (untrue ? now : changesAt) : undefined,
      unsure ? now + LANDED_AFTER : undefined,
      letter.ticking && !isOutOfReach(seen) ? reachableUntil(delivery) : undefined,
    );
  }

  /** The buttons stay, in case the game is restored. */
  private async reportDamage(task: Task): Promise<void> {
    const { link, store, clock } = this.sender.services;
    const delivery = decodeDelivery(task.data);
    const { board, language = '' } = delivery;
    const api = new Api(link, task.scope);
    const view = { content: `⚠️ ${catalogueFor(language).refusals.damaged}`, keep: board?.attachments };
    const token = board?.token && board.token.expiresAt > clock.now() ? board.token : undefined;
    const editing = token
      ? api.editByToken(token.value, view, token.message)
      : board && api.edit(board.channel, board.message, view);
    await editing?.catch(() => undefined);
    this.boards.delete(task.id);
    forgetContents(delivery);
    await store.due.done({ ...task, next: undefined, data: JSON.stringify(delivery) });
  }
}

function asDelivered(match: Match, delivery: Delivery, at: number): Match {
  return { ...match, found: { ...match.found, delivery, at } };
}
