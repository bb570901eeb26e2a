import { hash } from 'node:crypto';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Match } from '../../match/match.js';
import { isPrivate } from '../../match/modes/index.js';
import { type Api, errorCode, ORIGINAL } from '../discord/api.js';
import type { Reply, Responder } from '../discord/responder.js';
import type { Message } from '../messages/message.js';
import type { BoardMessage, Delivery, MessageToken } from '../ports.js';
import type { Services } from '../services.js';

/** A board whose picture is drawn only if it is needed. */
export interface BoardView {
  readonly text: Message;
  /** Changes whenever the picture would. */
  readonly pictureKey: string;
  /** The text with its picture. */
  whole(): Message;
}

/** An interaction that the board is the answer to, which is quickest and outside the rate limits. */
export interface BoardAnswer {
  readonly responder: Responder;
  /** The message that was pressed. Without one, the board is posted anew. */
  readonly pressed?: { readonly channel: string; readonly message: string } | undefined;
}

export interface WriterServices extends Pick<Services, 'store' | 'clock' | 'log'> {
  readonly api: Api;
}

/** The message can't be edited, but a new one can be posted. */
const REPOST: readonly (number | undefined)[] = [
  Code.UnknownMessage,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.InvalidActionOnArchivedThread,
];
const DEAD_TOKEN: readonly (number | undefined)[] = [Code.UnknownWebhook, Code.InvalidWebhookToken];

/** The fingerprints of a message of which nothing can be assumed. */
export const NO_FINGERPRINTS = { text: '', picture: '' };

/**
 * One write of a board to its message: as the answer to an interaction, or else by the latest interaction's
 * token while that lives, or else through the channel. It keeps `delivery` up to date.
 */
export class BoardWriter {
  private readonly fingerprints: typeof NO_FINGERPRINTS;
  /** A private message can't be reached through its channel. */
  private readonly hidden: boolean;

  constructor(
    private readonly services: WriterServices,
    private readonly match: Match,
    private readonly board: BoardView,
    private readonly delivery: Delivery,
  ) {
    this.fingerprints = { text: fingerprint(JSON.stringify(board.text)), picture: fingerprint(board.pictureKey) };
    this.hidden = isPrivate(match);
  }

  async write(answer: BoardAnswer | undefined): Promise<void> {
    const { services, match, board, delivery, hidden } = this;
    const anew = answer !== undefined && !answer.pressed;
    const replied = (anew && (await this.reply(answer.responder))) || (await this.findLostReply());
    if (replied) return this.adopt(replied);
    // Older copies of a private board can't be deleted, so whichever is pressed is the board.
    if (answer?.pressed && (!delivery.board || (hidden && delivery.board.message !== answer.pressed.message)))
      delivery.board = { ...answer.pressed, ...NO_FINGERPRINTS };
    if ((!anew && (await this.edit(answer))) || hidden) return;
    // A game whose end was shown is not brought back into the channel unasked.
    if (delivery.ended && !answer) return;
    await this.adopt(await services.api.post(match.channel, board.whole(), `b${match.id}${delivery.posts}`));
  }

  private async reply(responder: Responder): Promise<Reply | undefined> {
    const { services, match, board, delivery, hidden } = this;
    delivery.reply = hidden ? undefined : responder.replyToken;
    if (delivery.reply) await services.store.deliveries.set(match.id, delivery);
    return responder.send(board.whole(), hidden ? 'private' : 'public').catch(this.passOver);
  }

  /** A reply may have been posted without our hearing of it. */
  private async findLostReply(): Promise<Reply | undefined> {
    const { reply } = this.delivery;
    const posted = reply
      ? await this.services.api.editByToken(reply, this.board.whole()).catch(this.passOver)
      : undefined;
    this.delivery.reply = undefined;
    return posted;
  }

  /** False if there is no message that can be edited. */
  private async edit(answer: BoardAnswer | undefined): Promise<boolean> {
    const { board, delivery, fingerprints } = this;
    const current = delivery.board;
    if (!current || (current.channel !== this.match.channel && !this.hidden)) return false;
    if (current.text === fingerprints.text && current.picture === fingerprints.picture) return true;
    const changes = current.picture === fingerprints.picture ? { ...board.text, files: undefined } : board.whole();
    // After a fault the edit may or may not have landed.
    delivery.board = { ...current, ...NO_FINGERPRINTS };
    try {
      const token =
        (answer?.pressed?.message === current.message && (await this.update(answer.responder, current, changes))) ||
        (await this.editByToken(current.token, changes));
      if (!token && this.hidden) return false;
      if (!token) await this.services.api.edit(current.channel, current.message, changes);
      delivery.board = { ...current, ...fingerprints, token };
      return true;
    } catch (error) {
      if (REPOST.includes(errorCode(error))) return false;
      throw error;
    }
  }

  private update(responder: Responder, current: BoardMessage, changes: Message): Promise<MessageToken | undefined> {
    return responder.update(changes).catch((error: unknown) => {
      if (!this.hidden) return this.passOver(error);
      // There is no other way to a private board, so the sweep tries again with this press's token.
      this.delivery.board = { ...current, ...NO_FINGERPRINTS, token: responder.tokenFor(ORIGINAL) };
      throw error;
    });
  }

  /** Gives back the token if it worked. */
  private async editByToken(token: MessageToken | undefined, changes: Message): Promise<MessageToken | undefined> {
    const { api, clock } = this.services;
    if (!token || token.expiresAt <= clock.now()) return undefined;
    try {
      await api.editByToken(token.value, changes, token.message);
      return token;
    } catch (error) {
      if (DEAD_TOKEN.includes(errorCode(error))) return undefined;
      throw error;
    }
  }

  /** Makes a new message the board, and deletes the old one. */
  private async adopt({ id, channel_id: channel, content, token }: Reply): Promise<void> {
    const { services, board, delivery } = this;
    const old = delivery.board;
    // A repeated nonce gives back an earlier post, which may be out of date.
    const upToDate = content.trim() === board.text.content.trim();
    delivery.board = { channel, message: id, token, ...(upToDate ? this.fingerprints : NO_FINGERPRINTS) };
    delivery.reply = undefined;
    delivery.posts++;
    await services.store.deliveries.set(this.match.id, delivery);
    if (old && old.message !== id && !this.hidden)
      await services.api.delete(old.channel, old.message).catch(this.passOver);
    await this.edit(undefined);
  }

  private readonly passOver = (error: unknown): undefined => {
    this.services.log.debug({ err: error, game: this.match.id }, 'one route to a board failed');
    return undefined;
  };
}

function fingerprint(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 16);
}
