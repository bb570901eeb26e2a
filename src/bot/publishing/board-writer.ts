import { hash } from 'node:crypto';
import { MINUTE } from '../../match/durations.js';
import type { Match, Person } from '../../match/match.js';
import { isPrivate } from '../../match/modes/index.js';
import { takesPart } from '../../match/phase.js';
import { loopTurn } from '../../match/runtime/loop-queue.js';
import type { Charge } from '../../match/runtime/matches.js';
import { goesOnByItself } from '../../match/timers.js';
import { type Api, ORIGINAL } from '../discord/api.js';
import {
  errorCode,
  isDeadToken,
  isFiltered,
  isInvalidBody,
  needsRepost,
  UPLOADS_LIMITED,
} from '../discord/error-codes.js';
import type { Edited, Reply, Responder } from '../discord/responder.js';
import type { Draft, Message } from '../messages/message.js';
import { finish } from '../messages/message.js';
import type { BoardMessage, Delivery } from '../ports.js';
import type { Services } from '../services.js';
import { isTokenOnly } from './delivery.js';

/** A board whose picture is drawn only if it is needed. */
export interface BoardView {
  readonly text: Message;
  /** Changes whenever the picture would. */
  readonly pictureKey: string;
  /** The text with its picture. */
  whole(): Draft;
}

/** An interaction that a board can be sent by, which is quickest and outside the rate limits. */
export type BoardAnswer = { readonly responder: Responder; readonly person: Person; readonly channel: string } & (
  | { readonly as: 'reply' }
  | { readonly as: 'update'; readonly message: string; readonly hidden: boolean }
  /** It has had its own answer, and a follow-up to it is used only if the board can't be reached otherwise. */
  | { readonly as: 'lastResort' }
);

export interface WriterServices extends Pick<Services, 'store' | 'clock' | 'log' | 'jobs'> {
  readonly api: Api;
}

/** With less life than this left in a board's only token, a game with a clock takes the chance of a new one. */
const RENEW_WITHIN = 5 * MINUTE;

/** The fingerprints of a message of which nothing can be assumed. */
export const NO_FINGERPRINTS = { text: '', picture: '' };

/**
 * One write of a board to its message: as the answer to an interaction, or else by the latest interaction's
 * token while that lives, or else through the channel. It keeps `delivery` up to date.
 */
export class BoardWriter {
  private readonly fingerprints: typeof NO_FINGERPRINTS;

  constructor(
    private readonly services: WriterServices,
    private readonly match: Match,
    private readonly board: BoardView,
    private readonly delivery: Delivery,
  ) {
    this.fingerprints = { text: fingerprint(JSON.stringify(board.text)), picture: fingerprint(board.pictureKey) };
  }

  private get tokenOnly(): boolean {
    return isPrivate(this.match) || isTokenOnly(this.delivery);
  }

  /** False if there was no way to show it. */
  async write(offered: BoardAnswer | undefined): Promise<boolean> {
    const { services, match, delivery } = this;
    const answer = offered && this.mayCarry(offered) ? offered : undefined;
    const replied = (answer?.as === 'reply' && (await this.reply(answer.responder))) || (await this.findLostReply());
    if (replied) return this.adopt(replied, answer);
    if (answer?.as === 'update') await this.notePress(answer);
    const anew = answer?.as === 'reply' || (answer?.as === 'lastResort' && this.needsNewToken());
    if (!anew && (await this.edit(answer))) return true;
    // A game whose end was shown is not brought back into the channel unasked.
    if (delivery.ended && (!answer || answer.as === 'lastResort')) return true;
    if (!this.tokenOnly)
      return this.adopt(
        await services.api.post(match.channel, await this.whole('press'), `b${match.id}${delivery.posts}`),
      );
    return answer !== undefined && this.adopt(await this.send(answer.responder), answer);
  }

  /** A private match goes only to its own player, and only in private. Nothing is posted unasked in another channel. */
  private mayCarry(answer: BoardAnswer): boolean {
    const { match } = this;
    if (isPrivate(match)) return takesPart(match, answer.person) && (answer.as !== 'update' || answer.hidden);
    return answer.as !== 'lastResort' || answer.channel === match.channel;
  }

  /**
   * Whether a message may be the board, and not just a copy of it. A public one must be in the match's channel.
   * A private one must be a player's, and never takes the place of a board that others can see.
   */
  private mayBeBoard(channel: string, hidden: boolean, person: Person | undefined): boolean {
    const { match, delivery } = this;
    if (!hidden) return channel === match.channel;
    const replacesPublic = delivery.board !== undefined && !delivery.board.hidden;
    return !replacesPublic && (person === undefined || takesPart(match, person));
  }

  private needsNewToken(): boolean {
    const left = (this.delivery.board?.token?.expiresAt ?? 0) - this.services.clock.now();
    return this.tokenOnly && goesOnByItself(this.match) && left < RENEW_WITHIN;
  }

  private async whole(urgency: Charge['urgency']): Promise<Message> {
    if (this.board.pictureKey !== '') await loopTurn(urgency === 'press' ? 'board' : 'bulk');
    const { scope, host } = this.match;
    return finish(this.board.whole(), (picture) => this.services.jobs.draw(picture, { scope, user: host.id, urgency }));
  }

  private async send(responder: Responder): Promise<Reply> {
    return responder.send(await this.whole('press'), isPrivate(this.match) ? 'private' : 'public');
  }

  private async reply(responder: Responder): Promise<Reply | undefined> {
    const { services, match, delivery } = this;
    delivery.reply = isPrivate(match) ? undefined : responder.replyToken;
    if (delivery.reply) await services.store.deliveries.set(match.id, delivery);
    return this.send(responder).catch((error: unknown) => {
      if (errorCode(error) !== undefined) delivery.reply = undefined;
      return this.tryAnotherRoute(error);
    });
  }

  /** A reply may have been posted without our hearing of it. */
  private async findLostReply(): Promise<Reply | undefined> {
    const { services, delivery } = this;
    const { reply } = delivery;
    delivery.reply = undefined;
    return reply ? services.api.editByToken(reply, await this.whole('press')).catch(this.passOver) : undefined;
  }

  /** Where older copies of a board can't be deleted, whichever is pressed becomes the board. */
  private async notePress({
    responder,
    person,
    channel,
    message: id,
    hidden,
  }: BoardAnswer & { as: 'update' }): Promise<void> {
    const { delivery } = this;
    if (delivery.board?.message === id) return;
    if (!this.mayBeBoard(channel, hidden, person)) await responder.edit(await this.whole('press')).catch(this.passOver);
    else if (!delivery.board || this.tokenOnly) delivery.board = { channel, message: id, hidden, ...NO_FINGERPRINTS };
  }

  /** False if there is no message that can be edited. */
  private async edit(answer: BoardAnswer | undefined): Promise<boolean> {
    const { board, delivery, fingerprints } = this;
    let current = delivery.board;
    if (!current || (current.channel !== this.match.channel && !current.hidden)) return false;
    const responder = answer?.as === 'update' && answer.message === current.message ? answer.responder : undefined;
    // With no other way to the board, this press's token is kept whatever comes of the press.
    if (responder && this.tokenOnly) current = { ...current, token: responder.tokenFor(ORIGINAL) };
    if (current.text === fingerprints.text && current.picture === fingerprints.picture) {
      // A token reaches the pressed message only if the press's first answer is about that message.
      if (this.tokenOnly) await responder?.acknowledge();
      delivery.board = current;
      return true;
    }
    const keep = current.picture === fingerprints.picture ? current.attachments : undefined;
    const changes = keep ? { ...board.text, keep } : await this.whole(responder ? 'press' : 'automatic');
    // After a fault the edit may or may not have landed.
    delivery.board = { ...current, ...NO_FINGERPRINTS };
    try {
      const edited =
        (await responder?.edit(changes).catch(this.tryAnotherRoute)) ?? (await this.editUnasked(current, changes));
      if (edited) delivery.board = { ...current, ...fingerprints, ...edited };
      return edited !== undefined;
    } catch (error) {
      // An edit that we never heard the end of has replaced the picture, so it is sent again.
      if (keep && isInvalidBody(error)) return this.edit(answer);
      if (!needsRepost(error)) throw error;
      this.dropToken();
      return false;
    }
  }

  private async editUnasked(
    { channel, message: id, token }: BoardMessage,
    changes: Message,
  ): Promise<Edited | undefined> {
    const { api, clock } = this.services;
    try {
      if (token && token.expiresAt > clock.now())
        return { token, attachments: (await api.editByToken(token.value, changes, token.message)).attachments };
    } catch (error) {
      if (!isDeadToken(error)) throw error;
      this.dropToken();
    }
    return this.tokenOnly
      ? undefined
      : { token: undefined, attachments: (await api.edit(channel, id, changes)).attachments };
  }

  private dropToken(): void {
    const { delivery } = this;
    delivery.board &&= { ...delivery.board, token: undefined };
  }

  /** Makes a new message the board, and deletes the old one. */
  private async adopt(
    { id, channel, content, attachments, hidden, token }: Reply,
    answer?: BoardAnswer,
  ): Promise<boolean> {
    const { services, board, delivery } = this;
    const old = delivery.board;
    delivery.reply = undefined;
    if (!this.mayBeBoard(channel, hidden, answer?.person)) return this.edit(undefined);
    // A repeated nonce gives back an earlier post, which may be out of date.
    const upToDate = content.trim() === board.text.content.trim();
    delivery.board = {
      channel,
      message: id,
      attachments,
      hidden,
      token,
      ...(upToDate ? this.fingerprints : NO_FINGERPRINTS),
    };
    delivery.posts++;
    await services.store.deliveries.set(this.match.id, delivery);
    if (old && old.message !== id && !old.hidden) await this.delete(old).catch(this.passOver);
    return this.edit(undefined);
  }

  private async delete({ channel, message: id, token }: BoardMessage): Promise<void> {
    const { api, clock } = this.services;
    if (token && token.expiresAt > clock.now()) await api.deleteByToken(token.value, token.message);
    else if (!this.tokenOnly) await api.delete(channel, id);
  }

  /** What is wrong with the message itself would be wrong by any route, and a token may be the only route. */
  private readonly tryAnotherRoute = (error: unknown): undefined => {
    const aboutMessage = isFiltered(error) || errorCode(error) === UPLOADS_LIMITED;
    if (aboutMessage || (this.tokenOnly && !this.delivery.reply)) throw error;
    return this.passOver(error);
  };

  private readonly passOver = (error: unknown): undefined => {
    this.services.log.debug({ err: error, game: this.match.id }, 'one route to a board failed');
    return undefined;
  };
}

export function fingerprint(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 16);
}
