import { hash } from 'node:crypto';
import type { Person } from '../../match/core.js';
import { type Delivery, isTokenOnly, type SentMessage } from '../../match/delivery.js';
import { MINUTE } from '../../match/durations.js';
import { loopTurn, type Step } from '../../match/runtime/loop-queue.js';
import { Api, type Link, ORIGINAL } from '../discord/api.js';
import {
  errorCode,
  isDeadToken,
  isFiltered,
  isInvalidBody,
  needsRepost,
  UPLOADS_LIMITED,
} from '../discord/error-codes.js';
import type { Edited, Reply, Responder } from '../discord/responder.js';
import { TokenLimited } from '../discord/token-limits.js';
import { type Attached, finish, type Message } from '../messages/message.js';
import type { Services } from '../services.js';

/** What a message says now. Its picture is drawn only if it has changed. */
export interface Contents {
  readonly text: Message;
  readonly picture?: { readonly key: string; draw(): Attached | Promise<Attached | undefined> } | undefined;
}

/** A board or a post: one message that is kept up to date. */
export interface Addressee {
  /** Begins the nonce of each message that is posted for it. */
  readonly nonce: string;
  readonly scope: string;
  readonly channel: string;
  /** Whose share of the threads its picture comes out of. */
  readonly user: string;
  readonly isPrivate: boolean;
  /** It will change with nobody pressing. */
  readonly ticking: boolean;
  /** Players wait to see it, even if none of them has pressed. */
  readonly asksForMoves?: boolean;
  /** Whether a private message to this person may stand for it. */
  mayHold(person: Person): boolean;
  /** What is left in a channel from which it has moved. */
  readonly pointer?: Message;
  /** Saves its delivery as it stands halfway. */
  keep(): Promise<void>;
}

/** An interaction that a message can be sent by, which is quickest and outside the rate limits. */
export type Answer = { readonly responder: Responder; readonly person: Person; readonly channel: string } & (
  | { readonly as: 'reply' }
  | { readonly as: 'update'; readonly message: string; readonly hidden: boolean }
  /** It has had its own answer, and a follow-up to it is used only if the board can't be reached otherwise. */
  | { readonly as: 'lastResort' }
);

/** With less life than this left in a board's only token, a game with a clock takes the chance of a new one. */
const RENEW_WITHIN = 5 * MINUTE;

/** The fingerprints of a message of which nothing can be assumed. */
export const NO_FINGERPRINTS = { text: '', picture: '' };

/**
 * One write of a board or a post: as the answer to an interaction, or else by the latest interaction's
 * token while that lives, or else through the channel. It keeps `delivery` up to date.
 */
export class Writer {
  private readonly api: Api;
  private readonly fingerprints: typeof NO_FINGERPRINTS;

  constructor(
    private readonly services: Pick<Services, 'clock' | 'log' | 'jobs'> & { readonly link: Link },
    private readonly to: Addressee,
    private readonly contents: Contents,
    private readonly delivery: Delivery,
  ) {
    this.api = new Api(services.link, to.scope);
    this.fingerprints = {
      text: fingerprint(JSON.stringify(contents.text)),
      picture: fingerprint(contents.picture?.key ?? ''),
    };
  }

  private get tokenOnly(): boolean {
    return this.to.isPrivate || isTokenOnly(this.delivery);
  }

  /** False if there was no way to show it. */
  async write(offered: Answer | undefined): Promise<boolean> {
    const { to, delivery } = this;
    let answer = offered && this.mayCarry(offered) ? offered : undefined;
    if (answer?.as === 'update' && !answer.responder.keepToPressed()) answer = { ...answer, as: 'lastResort' };
    const replied = (answer?.as === 'reply' && (await this.reply(answer.responder))) || (await this.findLostReply());
    if (replied) return this.adopt(replied, answer);
    if (answer?.as === 'update') await this.notePress(answer);
    const anew = answer?.as === 'reply' || (answer?.as === 'lastResort' && this.needsNewToken());
    if (!anew && (await this.edit(answer))) return true;

    if (delivery.ended && (!answer || answer.as === 'lastResort')) return false;
    if (!this.tokenOnly)
      return this.adopt(await this.api.post(to.channel, await this.whole('board'), to.nonce + delivery.posts));
    return answer !== undefined && this.adopt(await this.send(answer.responder), answer);
  }

  /** A private match goes only to its own player, and only in private. Nothing is posted unasked in another channel. */
  private mayCarry(answer: Answer): boolean {
    const { to } = this;
    if (to.isPrivate) return to.mayHold(answer.person) && (answer.as !== 'update' || answer.hidden);
    return answer.as !== 'lastResort' || answer.channel === to.channel;
  }

  /**
   * Whether a message may be the board, and not just a copy of it. A public one must be in the match's channel.
   * A private one must be a player's, and never takes the place of a board that others can see.
   */
  private mayBeBoard(channel: string, hidden: boolean, person: Person | undefined): boolean {
    const { to, delivery } = this;
    if (!hidden) return channel === to.channel;
    const replacesPublic = delivery.board !== undefined && !delivery.board.hidden;
    return !replacesPublic && (person === undefined || to.mayHold(person));
  }

  private needsNewToken(): boolean {
    const left = (this.delivery.board?.token?.expiresAt ?? 0) - this.services.clock.now();
    return this.tokenOnly && this.to.ticking && left < RENEW_WITHIN;
  }

  private async whole(step: Step): Promise<Message> {
    const { text, picture } = this.contents;
    if (!picture) return text;
    await loopTurn(step);
    const { scope, user } = this.to;
    const file = await picture.draw();
    return finish({ ...text, files: file ? [file] : [] }, (large) =>
      this.services.jobs.draw(large, { scope, user, urgency: step === 'bulk' ? 'automatic' : 'press' }),
    );
  }

  private async send(responder: Responder): Promise<Reply> {
    return responder.send(await this.whole('board'), this.to.isPrivate ? 'private' : 'public');
  }

  private async reply(responder: Responder): Promise<Reply | undefined> {
    const { to, delivery } = this;
    delivery.reply = to.isPrivate ? undefined : responder.replyToken;
    if (delivery.reply) await to.keep();
    return this.send(responder).catch((error: unknown) => {
      if (errorCode(error) !== undefined) delivery.reply = undefined;
      return this.tryAnotherRoute(error);
    });
  }

  /** A reply may have been posted without our hearing of it. */
  private async findLostReply(): Promise<Reply | undefined> {
    const { delivery } = this;
    const { reply } = delivery;
    delivery.reply = undefined;
    return reply ? this.api.editByToken(reply, await this.whole('board')).catch(this.passOver) : undefined;
  }

  /** Where older copies of a board can't be deleted, whichever is pressed becomes the board. */
  private async notePress({
    responder,
    person,
    channel,
    message: id,
    hidden,
  }: Answer & { as: 'update' }): Promise<void> {
    const { delivery } = this;
    if (delivery.board?.message === id) return;
    if (!this.mayBeBoard(channel, hidden, person)) await responder.edit(await this.whole('board')).catch(this.passOver);
    else if (!delivery.board || this.tokenOnly) delivery.board = { channel, message: id, hidden, ...NO_FINGERPRINTS };
  }

  /** False if there is no message that can be edited. */
  private async edit(answer: Answer | undefined): Promise<boolean> {
    const { contents, delivery, fingerprints } = this;
    let current = delivery.board;
    if (!current || (current.channel !== this.to.channel && !current.hidden)) return false;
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
    const step = responder ? 'board' : this.to.asksForMoves ? 'deadline' : 'bulk';
    const changes = keep ? { ...contents.text, keep } : await this.whole(step);
    delivery.writtenAt = this.services.clock.now();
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
    { channel, message: id, token }: SentMessage,
    changes: Message,
  ): Promise<Edited | undefined> {
    const { api } = this;
    const { clock } = this.services;
    try {
      if (token && token.expiresAt > clock.now())
        return { token, attachments: (await api.editByToken(token.value, changes, token.message)).attachments };
    } catch (error) {
      if (!isDeadToken(error) && !(error instanceof TokenLimited && !this.tokenOnly)) throw error;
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
  private async adopt({ id, channel, content, attachments, hidden, token }: Reply, answer?: Answer): Promise<boolean> {
    const { contents, delivery } = this;
    const old = delivery.board;
    delivery.reply = undefined;
    if (!this.mayBeBoard(channel, hidden, answer?.person)) return this.edit(undefined);
    // A repeated nonce gives back an earlier post, which may be out of date.
    const upToDate = content.trim() === contents.text.content.trim();
    delivery.board = {
      channel,
      message: id,
      attachments,
      hidden,
      token,
      ...(upToDate ? this.fingerprints : NO_FINGERPRINTS),
    };
    delivery.posts++;
    delivery.writtenAt = this.services.clock.now();
    await this.to.keep();
    const { pointer } = this.to;
    if (old && old.message !== id && !old.hidden)
      await (pointer && old.channel !== channel ? this.editUnasked(old, pointer) : this.delete(old)).catch(
        this.passOver,
      );
    return this.edit(undefined);
  }

  private async delete({ channel, message: id, token }: SentMessage): Promise<void> {
    const { api } = this;
    const { clock } = this.services;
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
    this.services.log.debug({ err: error, message: this.to.nonce }, 'one route to a board failed');
    return undefined;
  };
}

export function fingerprint(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 16);
}
