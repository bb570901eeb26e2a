import { RESTJSONErrorCodes } from 'discord.js';
import type { MessageToken } from '../../match/delivery.js';
import { MINUTE } from '../../match/durations.js';
import type { Clock } from '../../match/runtime/clock.js';
import { KeyedQueue, Overloaded } from '../../match/runtime/keyed-queue.js';
import type { Form } from '../messages/components.js';
import { type Draft, type Draw, finish, type Message, message } from '../messages/message.js';
import { type Api, type InteractionKeys, ORIGINAL, type Posted } from './api.js';
import { errorCode, UPLOADS_LIMITED } from './error-codes.js';
import { TokenLimited } from './token-limits.js';

/** Work that takes longer is acknowledged first. It leaves two of Discord's three seconds for the network. */
const DEFER_AFTER = 1000;
const DEFER_WHEN_WARY = 2000;
/** A token lasts 15 minutes. The last half minute is left for requests on their way. */
const TOKEN_LIFE = 14.5 * MINUTE;

/** As a function, it is made again if Discord won't take its files. */
type Drafting = Draft | (() => Draft);
type Audience = 'public' | 'private';

/** How to hold an interaction open. A loading message fixes who will see the reply. */
export type Deferral = Audience | 'update';

/** A message, with the token that can edit it if it answered an interaction. */
export interface Reply extends Posted {
  readonly token?: MessageToken | undefined;
}

export interface ResponderOptions {
  readonly deferral: Deferral;
  readonly isPress: boolean;
  readonly clock: Clock;
  /** Edits by token may be refused, so the first answer is worth a longer wait. */
  readonly wary: boolean;
  /** Stands in for files that Discord won't take. */
  readonly noUploads: string;
  readonly draw: Draw;
  readonly onAcknowledged: () => void;
}

/** Answers one interaction: acknowledges it once and in time, and picks the right route for each message. */
export class Responder {
  private state: 'new' | 'loading' | 'acknowledged' | 'expired' = 'new';
  private deferral: Deferral;
  /** A callback failed in a way that leaves open whether Discord got it. */
  private unsure = false;
  private readonly queue = new KeyedQueue();
  /** The callback with a message that is on its way. */
  private sending: AbortController | undefined;
  private deferring: Promise<void> | undefined;
  private deferred = false;
  private readonly receivedAt: number;
  private readonly cancelDeferral: () => void;

  constructor(
    readonly api: Api,
    private readonly interaction: InteractionKeys,
    private readonly options: ResponderOptions,
  ) {
    this.deferral = options.deferral;
    this.receivedAt = options.clock.now();
    // This does not wait its turn, since a slow upload may be what is holding things up. If it fails, the next
    // message tries the callback again and reports it.
    this.cancelDeferral = options.clock.at(this.receivedAt + (options.wary ? DEFER_WHEN_WARY : DEFER_AFTER), () =>
      this.defer().catch(() => undefined),
    );
  }

  /** The token by which a public reply to a command can be found again. */
  get replyToken(): string | undefined {
    return this.options.deferral === 'public' ? this.interaction.token : undefined;
  }

  /** Nothing has been shown for it yet, beyond a loading message. */
  get owesAnswer(): boolean {
    return this.state === 'new' || this.state === 'loading';
  }

  /** A message that only the person sees. */
  tell(view: Drafting): Promise<Reply | undefined> {
    return this.withOrWithoutFiles(view, (shown) => this.send(shown, 'private')).catch((error: unknown) => {
      // They have dismissed it already.
      if (errorCode(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
      return undefined;
    });
  }

  /** Replaces the private message that was pressed. */
  update(view: Drafting): Promise<Edited> {
    return this.withOrWithoutFiles(view, (shown) => this.edit(shown));
  }

  /** Replaces the message that was pressed, exactly as given. */
  edit(view: Message): Promise<Edited> {
    return this.inOrder(async () => {
      const { api, interaction } = this;
      const sent = await this.first('update', (signal) => api.update(interaction, view, signal));
      const posted = sent ? sent.result : await api.editByToken(interaction.token, view);
      return { attachments: posted?.attachments, token: this.tokenFor(ORIGINAL) };
    });
  }

  /** A new message, exactly as given. */
  send(view: Message, audience: Audience): Promise<Reply> {
    return this.inOrder(async () => {
      const { api, interaction } = this;
      const original = (posted: Posted): Reply => ({ ...posted, token: this.tokenFor(ORIGINAL) });
      const hidden = audience === 'private';
      if (this.state === 'new') {
        const { unsure } = this;
        const sent = await this.first(audience, (signal) => api.reply(interaction, view, hidden, signal));
        if (sent) return original(sent.result);
        // After an earlier callback, the original may be the board, which this message must not replace.
        if (!unsure && !this.deferred) return original(await api.editByToken(interaction.token, view));
      }
      const loading = this.state === 'loading';
      if (loading && audience === this.deferral) {
        const posted = await api.editByToken(interaction.token, view);
        this.state = 'acknowledged';
        return original(posted);
      }
      this.state = 'acknowledged';
      // A follow-up would take over the loading message, and be seen by the wrong audience.
      if (loading) await api.deleteByToken(interaction.token).catch(() => undefined);
      const posted = await api.followUp(interaction.token, view, hidden);
      return { ...posted, token: this.tokenFor(posted.id) };
    });
  }

  async showForm(form: Form): Promise<void> {
    // A form can only be the first answer.
    if (!(await this.inOrder(() => this.first(this.deferral, () => this.api.showForm(this.interaction, form)))))
      throw new Overloaded();
  }

  /** Shows the person that their private answer is being made. */
  showLoading(): Promise<void> {
    if (this.state === 'new' && !this.deferring) this.deferral = 'private';
    return this.acknowledge();
  }

  /** Keeps the answer for the message that was pressed. False if a loading message has taken its place. */
  keepToPressed(): boolean {
    if (this.state === 'new' && !this.deferring) this.deferral = 'update';
    return this.deferral === 'update';
  }

  /** Leaves nothing waiting, not even a loading message for an answer that turned out to have nothing to say. */
  async finish(): Promise<void> {
    if (this.state === 'new' && !this.deferring && this.options.isPress) this.deferral = 'update';
    await this.acknowledge();
    if (this.state === 'loading') await this.api.deleteByToken(this.interaction.token);
  }

  /** Makes sure that Discord has had its answer. */
  acknowledge(): Promise<void> {
    return this.inOrder(() => this.defer());
  }

  tokenFor(id: string): MessageToken {
    return { value: this.interaction.token, message: id, expiresAt: this.receivedAt + TOKEN_LIFE };
  }

  private async withOrWithoutFiles<Result>(view: Drafting, send: (view: Message) => Promise<Result>): Promise<Result> {
    const draft = (): Draft => (typeof view === 'function' ? view() : view);
    return this.patiently(send, await finish(draft(), this.options.draw)).catch((error: unknown) => {
      if (errorCode(error) !== UPLOADS_LIMITED) throw error;
      const { content, rows } = draft();
      return this.patiently(send, message([content, `⚠️ ${this.options.noUploads}`], rows));
    });
  }

  /** A private message has no other way, so it waits out limits for as long as its token lives. */
  private patiently<Result>(send: (view: Message) => Promise<Result>, view: Message): Promise<Result> {
    return send(view).catch(async (error: unknown) => {
      if (!(error instanceof TokenLimited) || this.options.clock.now() + error.wait > this.receivedAt + TOKEN_LIFE)
        throw error;
      await new Promise<void>((resolve) => this.options.clock.at(this.options.clock.now() + error.wait, resolve));
      return this.patiently(send, view);
    });
  }

  private async defer(): Promise<void> {
    if (this.state !== 'new') return;
    const { deferral } = this;
    this.deferring ??= this.api
      .defer(this.interaction, deferral)
      .then(
        () => true,
        // If a message was on its way, that is what Discord has.
        (error: unknown) => this.isRepeat(error) && !this.sending && this.state === 'new',
      )
      .then((landed) => {
        if (!landed) return;
        this.deferred = true;
        this.settle(deferral === 'update' ? 'acknowledged' : 'loading');
        this.sending?.abort();
      })
      .finally(() => {
        this.deferring = undefined;
      });
    await this.deferring;
  }

  /** Makes the one callback. `undefined` means that Discord already has one: a deferral, or a try whose reply was lost. */
  private async first<Result>(
    deferral: Deferral,
    callback: (signal: AbortSignal) => Promise<Result>,
  ): Promise<{ result: Result } | undefined> {
    await this.deferring?.catch(() => undefined);
    if (this.state !== 'new') return undefined;
    const usual = this.deferral;
    this.deferral = deferral;
    this.sending = new AbortController();
    try {
      const result = await callback(this.sending.signal);
      this.settle('acknowledged');
      return { result };
    } catch (error) {
      await this.deferring?.catch(() => undefined);
      if (this.deferred) return undefined;
      this.deferral = usual;
      if (this.isRepeat(error)) this.settle('acknowledged');
      return undefined;
    } finally {
      this.sending = undefined;
    }
  }

  /** True if a callback failed because Discord has one already. Any other failure is noted, and thrown. */
  private isRepeat(error: unknown): true {
    const code = errorCode(error);
    if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return true;
    if (code === RESTJSONErrorCodes.UnknownInteraction && this.state === 'new') this.state = 'expired';
    this.unsure ||= code === undefined;
    throw error;
  }

  private settle(state: 'loading' | 'acknowledged'): void {
    this.cancelDeferral();
    this.state = state;
    this.options.onAcknowledged();
  }

  private inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.queue.run('', () => {
      // Requests with a dead token count against the bot, so none is made.
      if (this.state === 'expired') throw new Error('Discord has given up on this interaction.');
      return work();
    });
  }
}

/** What is known of a message after an edit. */
export interface Edited {
  readonly attachments: readonly string[] | undefined;
  readonly token: MessageToken | undefined;
}
