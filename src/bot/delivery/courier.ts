import { hash } from 'node:crypto';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { setLacks } from '../../match/controls.js';
import { Lanes } from '../../match/lanes.js';
import { LACKS, type Lack, type Match } from '../../match/match.js';
import { isPrivate } from '../../match/phase.js';
import { close } from '../../match/step.js';
import { catalogueFor } from '../../text/index.js';
import type { Services } from '../services.js';
import type { Delivery } from '../store.js';
import type { Board } from '../views/board.js';
import type { View } from '../views/view.js';
import { type Api, errorCode, type Posted } from './api.js';
import { syncPing } from './pings.js';
import type { Responder } from './responder.js';

/** An interaction that the board can ride on, which is quicker and outside the rate limits. */
export interface Ride {
  readonly responder: Responder;
  /** The message that was pressed. Without one, the board is posted anew. */
  readonly pressed?: { readonly channel: string; readonly message: string } | undefined;
}

export interface CourierOptions extends Pick<Services, 'matches' | 'deliveries' | 'settings' | 'log'> {
  readonly api: Api;
  readonly boardOf: (match: Match) => Board;
  readonly lacksIn: (channel: string) => Lack[] | undefined;
}

/** The message can't be edited, but a new one can be posted. */
const REPOST: readonly (number | undefined)[] = [
  Code.UnknownMessage,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.InvalidActionOnArchivedThread,
];
const GONE: readonly (number | undefined)[] = [
  Code.UnknownChannel,
  Code.UnknownGuild,
  Code.CannotSendMessagesToThisUser,
];
const BLOCKED_BY_FILTER = 200_000;
const SWEEP = 200;

/** The one writer of each board. It always sends the newest state, so slow writes skip frames and never queue. */
export class Courier {
  private readonly lanes = new Lanes();
  private readonly queued = new Set<string>();
  private readonly held = new Map<string, number>();

  constructor(private readonly options: CourierOptions) {
    // A new match is shown by the interaction that made it.
    options.matches.listeners.add(({ id, revision }) => revision > 1 && this.refresh(id));
  }

  get busy(): boolean {
    return this.lanes.busy;
  }

  /** Brings a board up to date in the background. */
  refresh(id: string): void {
    if (this.held.has(id) || this.queued.has(id)) return;
    this.queued.add(id);
    this.lanes
      .run(id, () => {
        this.queued.delete(id);
        return this.write(id);
      })
      .catch((error: unknown) => {
        this.queued.delete(id);
        this.options.log.warn({ err: error, game: id }, 'board not delivered; it will be tried again');
      });
  }

  /** Mends the boards that a crash or a fault left behind. */
  sweep(): void {
    for (const id of this.options.deliveries.behind(SWEEP)) this.refresh(id);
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

  /** Writes the board if it has changed, or posts it anew if nothing was pressed. */
  show(id: string, ride: Ride): Promise<void> {
    return this.lanes.run(id, () => this.write(id, ride));
  }

  private async write(id: string, ride?: Ride): Promise<void> {
    const { matches, deliveries, api } = this.options;
    const { match, refused } = matches.find({ id });
    const delivery = deliveries.get(id);
    if (!match) {
      const notice = { content: `⚠️ ${catalogueFor('en').refusals.damaged}` };
      if (refused === 'damaged' && delivery.board)
        await api.edit(delivery.board.channel, delivery.board.message, notice).catch(() => undefined);
      return deliveries.set(id, delivery, Number.MAX_SAFE_INTEGER);
    }
    let shown: number | undefined;
    try {
      if (!isPrivate(match) && match.ending?.reason !== 'channelGone') {
        await this.writeBoard(match, delivery, ride).catch((error: unknown) => {
          if (errorCode(error) !== BLOCKED_BY_FILTER) throw error;
          return this.writeBoard(withoutUsersWords(match), delivery, ride);
        });
        await syncPing(this.options, match, delivery);
      }
      shown = match.revision;
    } catch (error) {
      await this.recover(match, error);
      // Discord refused it, and would again. The next change to the match tries anew.
      shown = match.revision;
    } finally {
      deliveries.set(id, delivery, shown);
    }
  }

  private async writeBoard(match: Match, delivery: Delivery, ride: Ride | undefined): Promise<void> {
    const { api, deliveries, log } = this.options;
    const board = this.options.boardOf(match);
    const prints = { text: fingerprint(JSON.stringify(board.text)), picture: fingerprint(board.pictureKey) };
    const whole = (): View => ({ ...board.text, files: board.draw() });
    const adopt = async ({ id, channel_id: channel, content }: Posted): Promise<void> => {
      const old = delivery.board;
      delivery.board = { channel, message: id, ...prints };
      delivery.reply = undefined;
      delivery.posts++;
      deliveries.set(match.id, delivery);
      if (old && old.message !== id) await api.delete(old.channel, old.message).catch(() => undefined);
      // A repeated nonce gave back an earlier post.
      if (content.trim() !== board.text.content.trim()) await api.edit(channel, id, whole());
    };
    const orByChannel = (error: unknown): undefined => {
      log.debug({ err: error, game: match.id }, 'the interaction could not carry the board');
      return undefined;
    };

    if (ride && !ride.pressed) {
      delivery.reply = ride.responder.replyToken;
      if (delivery.reply) deliveries.set(match.id, delivery);
      const posted = await ride.responder.post(whole()).catch(orByChannel);
      if (posted) return adopt(posted);
    }
    if (delivery.reply) {
      // The reply may have been posted without our hearing of it.
      const posted = await api.editOriginal(delivery.reply, whole()).catch(orByChannel);
      delivery.reply = undefined;
      if (posted) return adopt(posted);
    }
    if (ride?.pressed) delivery.board ??= { ...ride.pressed, text: '', picture: '' };

    const { board: current } = delivery;
    if (current && current.channel === match.channel && (!ride || ride.pressed)) {
      if (current.text === prints.text && current.picture === prints.picture) return;
      const changes = current.picture === prints.picture ? { ...board.text, files: undefined } : whole();
      try {
        const carried =
          ride?.pressed?.message === current.message &&
          (await ride.responder.update(changes).then(() => true, orByChannel));
        if (!carried) await api.edit(current.channel, current.message, changes);
        delivery.board = { ...current, ...prints };
        return;
      } catch (error) {
        // After a fault the edit may or may not have landed, so nothing is assumed of the message.
        delivery.board = { ...current, text: '', picture: '' };
        if (!REPOST.includes(errorCode(error))) throw error;
      }
    }
    await adopt(await api.post(match.channel, whole(), `b${match.id}${delivery.posts}`));
  }

  /** Turns Discord's refusal into a change to the match. Faults that may pass are thrown on. */
  private async recover(match: Match, error: unknown): Promise<void> {
    const { matches, lacksIn, log } = this.options;
    const code = errorCode(error);
    if (code === undefined) throw error;
    const known = [...(lacksIn(match.channel) ?? []), ...(code === Code.ThreadLocked ? ['unlocked'] : [])];
    const explained = known.some((lack) => !match.lacks.some((noted) => noted === lack));
    // Where the gateway has not told us what changed, the mildest cause is assumed first.
    const guess = code === Code.MissingAccess ? 'view' : match.lacks.includes('attach') ? 'send' : 'attach';
    const lacks = new Set([...match.lacks, ...known, ...(explained || code === Code.ThreadLocked ? [] : [guess])]);

    if (GONE.includes(code)) await matches.change(match, close('channelGone'));
    else if (code === Code.MissingAccess || code === Code.MissingPermissions || code === Code.ThreadLocked) {
      await matches.change(match, setLacks(LACKS.filter((lack) => lacks.has(lack))));
    } else log.error({ err: error, game: match.id }, 'Discord refused a board');
  }
}

function fingerprint(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 16);
}

/** The match as it can be shown when a server's filter objects to a title or a name. */
function withoutUsersWords(match: Match): Match {
  const seats = match.seats.map((seat, index) => ({ ...seat, person: { ...seat.person, name: `P${index + 1}` } }));
  return { ...match, seats, config: { ...match.config, title: undefined } };
}
