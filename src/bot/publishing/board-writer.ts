import { hash } from 'node:crypto';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Match } from '../../match/match.js';
import { type Api, errorCode, type Posted } from '../discord/api.js';
import type { Responder } from '../discord/responder.js';
import type { BoardView } from '../features/board/view.js';
import type { Delivery } from '../ports.js';
import type { Services } from '../services.js';

/** An interaction that the board can ride on, which is quicker and outside the rate limits. */
export interface Ride {
  readonly responder: Responder;
  /** The message that was pressed. Without one, the board is posted anew. */
  readonly pressed?: { readonly channel: string; readonly message: string } | undefined;
}

export interface Outlet extends Pick<Services, 'deliveries' | 'log'> {
  readonly api: Api;
}

/** The message can't be edited, but a new one can be posted. */
const REPOST: readonly (number | undefined)[] = [
  Code.UnknownMessage,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.InvalidActionOnArchivedThread,
];

/** The fingerprints of a message of which nothing can be assumed. */
export const UNKNOWN = { text: '', picture: '' };

/** One write of a board to its message, by the best route that works. It keeps `delivery` up to date. */
export class BoardWriter {
  private readonly prints: typeof UNKNOWN;

  constructor(
    private readonly outlet: Outlet,
    private readonly match: Match,
    private readonly board: BoardView,
    private readonly delivery: Delivery,
  ) {
    this.prints = { text: fingerprint(JSON.stringify(board.text)), picture: fingerprint(board.pictureKey) };
  }

  async write(ride: Ride | undefined): Promise<void> {
    const { outlet, match, board, delivery } = this;
    const anew = ride !== undefined && !ride.pressed;
    const replied = (anew && (await this.reply(ride.responder))) || (await this.findLostReply());
    if (replied) return this.adopt(replied);
    if (ride?.pressed) delivery.board ??= { ...ride.pressed, ...UNKNOWN };
    if (!anew && (await this.edit(ride))) return;
    // A game whose end was shown is not brought back into the channel unasked.
    if (delivery.ended && !ride) return;
    await this.adopt(await outlet.api.post(match.channel, board.whole(), `b${match.id}${delivery.posts}`));
  }

  private reply(responder: Responder): Promise<Posted | undefined> {
    this.delivery.reply = responder.replyToken;
    if (this.delivery.reply) this.outlet.deliveries.set(this.match.id, this.delivery);
    return responder.post(this.board.whole()).catch(this.passOver);
  }

  /** A reply may have been posted without our hearing of it. */
  private async findLostReply(): Promise<Posted | undefined> {
    const { reply } = this.delivery;
    const posted = reply
      ? await this.outlet.api.editOriginal(reply, this.board.whole()).catch(this.passOver)
      : undefined;
    this.delivery.reply = undefined;
    return posted;
  }

  /** False if there is no message that can be edited. */
  private async edit(ride: Ride | undefined): Promise<boolean> {
    const { board, delivery, prints } = this;
    const current = delivery.board;
    if (current?.channel !== this.match.channel) return false;
    if (current.text === prints.text && current.picture === prints.picture) return true;
    const changes = current.picture === prints.picture ? { ...board.text, files: undefined } : board.whole();
    // After a fault the edit may or may not have landed.
    delivery.board = { ...current, ...UNKNOWN };
    try {
      const carried =
        ride?.pressed?.message === current.message &&
        (await ride.responder.update(changes).then(() => true, this.passOver));
      if (!carried) await this.outlet.api.edit(current.channel, current.message, changes);
    } catch (error) {
      if (REPOST.includes(errorCode(error))) return false;
      throw error;
    }
    delivery.board = { ...current, ...prints };
    return true;
  }

  /** Makes a new message the board, and deletes the old one. */
  private async adopt({ id, channel_id: channel, content }: Posted): Promise<void> {
    const { outlet, board, delivery } = this;
    const old = delivery.board;
    // A repeated nonce gives back an earlier post, which may be out of date.
    const upToDate = content.trim() === board.text.content.trim();
    delivery.board = { channel, message: id, ...(upToDate ? this.prints : UNKNOWN) };
    delivery.reply = undefined;
    delivery.posts++;
    outlet.deliveries.set(this.match.id, delivery);
    if (old && old.message !== id) await outlet.api.delete(old.channel, old.message).catch(this.passOver);
    await this.edit(undefined);
  }

  private readonly passOver = (error: unknown): undefined => {
    this.outlet.log.debug({ err: error, game: this.match.id }, 'one route to a board failed');
    return undefined;
  };
}

function fingerprint(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 16);
}
