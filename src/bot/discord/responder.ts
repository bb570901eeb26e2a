import { RESTJSONErrorCodes } from 'discord.js';
import { MINUTE } from '../../match/durations.js';
import type { Form } from '../messages/components.js';
import type { Message } from '../messages/message.js';
import type { MessageToken } from '../ports.js';
import { type Api, errorCode, type InteractionKeys, ORIGINAL, type Posted } from './api.js';

/** Work that takes longer is acknowledged first. It leaves two of Discord's three seconds for the network. */
const DEFER_AFTER = 1000;

/** How to hold an interaction open. A loading message fixes who will see the reply. */
export type Deferral = 'public' | 'private' | 'update';

/** A message, with the token that can edit it if it answered an interaction. */
export interface Reply extends Posted {
  readonly token?: MessageToken;
}

/** A token lasts 15 minutes. The last half minute is left for requests on their way. */
const TOKEN_LIFE = 14.5 * MINUTE;

/** Answers one interaction: acknowledges it once and in time, and picks the right route for each message. */
export class Responder {
  private state: 'new' | 'loading' | 'acknowledged' | 'expired' = 'new';
  /** A callback failed in a way that leaves open whether Discord got it. */
  private unsure = false;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly timer: NodeJS.Timeout;

  constructor(
    private readonly api: Api,
    private readonly interaction: InteractionKeys,
    private readonly deferral: Deferral,
    private readonly receivedAt: number,
    private readonly onAcknowledged: () => void,
  ) {
    // If this fails, the next message tries the callback again and reports it.
    this.timer = setTimeout(() => this.acknowledge().catch(() => undefined), DEFER_AFTER);
  }

  /** The token by which a public reply to a command can be found again. */
  get replyToken(): string | undefined {
    return this.deferral === 'public' ? this.interaction.token : undefined;
  }

  /** Nothing has been shown for it yet, beyond a loading message. */
  get owesAnswer(): boolean {
    return this.state === 'new' || this.state === 'loading';
  }

  /** A message that only the person sees. */
  async tell(view: Message): Promise<void> {
    await this.send(view, 'private').catch((error: unknown) => {
      // They have dismissed it already.
      if (errorCode(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
    });
  }

  /** Replaces the message that was pressed. Gives the token that can edit it again. */
  update(view: Message): Promise<MessageToken> {
    return this.inOrder(async () => {
      const { api, interaction } = this;
      if (!(await this.first(() => api.update(interaction, view)))) await api.editByToken(interaction.token, view);
      return this.tokenFor(ORIGINAL);
    });
  }

  showForm(form: Form): Promise<unknown> {
    return this.inOrder(() => this.first(() => this.api.showForm(this.interaction, form)));
  }

  /** Makes sure that Discord has had its answer. */
  acknowledge(): Promise<void> {
    return this.inOrder(async () => {
      if (this.state !== 'new') return;
      await this.first(() => this.api.defer(this.interaction, this.deferral));
      if (this.deferral !== 'update') this.state = 'loading';
    });
  }

  /** A new message. */
  send(view: Message, audience: 'public' | 'private'): Promise<Reply> {
    return this.inOrder(async () => {
      const original = (posted: Posted): Reply => ({ ...posted, token: this.tokenFor(ORIGINAL) });
      const { api, interaction, state } = this;
      const hidden = audience === 'private';
      if (state === 'new') {
        const { unsure } = this;
        const sent = await this.first(() => api.reply(interaction, view, hidden));
        if (sent) return original(sent.result);
        // After an earlier callback, the original may be the board, which this message must not replace.
        if (!unsure) return original(await api.editByToken(interaction.token, view));
      }
      if (state === 'loading' && audience === this.deferral) {
        const posted = await api.editByToken(interaction.token, view);
        this.state = 'acknowledged';
        return original(posted);
      }
      this.state = 'acknowledged';
      // A follow-up would take over the loading message, and be seen by the wrong audience.
      if (state === 'loading') await api.deleteOriginal(interaction.token).catch(() => undefined);
      const posted = await api.followUp(interaction.token, view, hidden);
      return { ...posted, token: this.tokenFor(posted.id) };
    });
  }

  tokenFor(id: string): MessageToken {
    return { value: this.interaction.token, message: id, expiresAt: this.receivedAt + TOKEN_LIFE };
  }

  /** Makes the one callback. `undefined` means that Discord already has it, perhaps from a try whose reply was lost. */
  private async first<Result>(callback: () => Promise<Result>): Promise<{ result: Result } | undefined> {
    if (this.state !== 'new') return undefined;
    const sent = await callback().then(
      (result) => ({ result }),
      (error: unknown) => {
        if (errorCode(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
        if (errorCode(error) === RESTJSONErrorCodes.UnknownInteraction) this.state = 'expired';
        this.unsure ||= errorCode(error) === undefined;
        throw error;
      },
    );
    clearTimeout(this.timer);
    this.state = 'acknowledged';
    this.onAcknowledged();
    return sent;
  }

  private inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => {
      // Requests with a dead token count against the bot, so none is made.
      if (this.state === 'expired') throw new Error('Discord has given up on this interaction.');
      return work();
    });
    this.queue = result.catch(() => undefined);
    return result;
  }
}
