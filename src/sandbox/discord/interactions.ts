import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { contextOf, installOf } from '../places.js';
import { BOT, type Message, type State, type User } from '../state.js';
import type { Application } from './application.js';
import { Refused } from './errors.js';
import type { Gateway } from './gateway.js';
import type { Draft, Messages, Uploads } from './messages.js';
import { appPermissions, bitfield, userPermissions } from './permissions.js';
import { checked, type FormBody, formSchema, Install, messageBodySchema, suggestionsSchema } from './schemas.js';
import { EPHEMERAL, wireChannel, wireMember, wireMessage, wireUser } from './wire.js';

export const Kind = { command: 2, component: 3, autocomplete: 4, form: 5 } as const;
const Callback = { message: 4, loading: 5, silent: 6, update: 7, suggestions: 8, form: 9 } as const;

const ANSWER_WITHIN = 3000;
const TOKEN_LIFE = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;
/** Expired tokens are kept up to this many, so that they are refused as expired and not as unknown. */
const MOST_KEPT = 5000;

/** What a person did. */
export interface Act {
  readonly kind: (typeof Kind)[keyof typeof Kind];
  readonly user: User;
  readonly channel: string;
  readonly data: object;
  /** The message that was pressed. */
  readonly message?: Message | undefined;
  /** The command as it was typed. */
  readonly command?: string;
}

/** How the bot acknowledged an act, if it did so in time. */
export interface Answer {
  readonly acknowledged: boolean;
  readonly milliseconds: number;
  readonly form?: FormBody;
  readonly choices?: { name: string; value: string }[];
  /** The new messages that it has led to, so far. */
  readonly replies: readonly Message[];
}

interface Interaction extends Act {
  readonly id: string;
  readonly token: string;
  readonly createdAt: number;
  readonly replies: Message[];
  /** The user whose install it came through, where the app has no other. */
  readonly installer: string | undefined;
  followUps: number;
  status: 'waiting' | 'acknowledged' | 'missed';
  original: Message | undefined;
  settle(extra: Pick<Answer, 'form' | 'choices'>): void;
}

/** Interactions and their tokens: three seconds to acknowledge, once, and then 15 minutes of use. */
export class Interactions {
  private readonly byToken = new Map<string, Interaction>();

  constructor(
    private readonly state: State,
    private readonly messages: Messages,
    private readonly gateway: Gateway,
    private readonly application: Application,
    private readonly origin: () => string,
  ) {}

  start(act: Act): Promise<Answer> {
    const { state } = this;
    const channel = state.channel(act.channel);
    const [id, token, started] = [state.newId(), randomUUID(), performance.now()];
    const permissions = bitfield(userPermissions(act.user));
    const installer = installOf(state, channel) === Install.user ? (act.message?.installer ?? act.user.id) : undefined;
    return new Promise((resolve) => {
      const finish = (status: Interaction['status'], extra = {}): void => {
        cancel();
        interaction.status = status;
        resolve({
          ...extra,
          acknowledged: status === 'acknowledged',
          milliseconds: performance.now() - started,
          replies: interaction.replies,
        });
      };
      const cancel = state.time.after(ANSWER_WITHIN, () => finish('missed'));
      const interaction: Interaction = {
        ...act,
        id,
        token,
        createdAt: state.time.now(),
        replies: [],
        installer,
        followUps: 0,
        status: 'waiting',
        original: undefined,
        settle: (extra) => finish('acknowledged', extra),
      };
      this.byToken.set(token, interaction);
      this.forgetOld();

      if (this.application.interactionsEndpointUrl) return;
      this.gateway.dispatch(channel.server, 'INTERACTION_CREATE', {
        id,
        token,
        type: act.kind,
        version: 1,
        application_id: BOT.id,
        data: act.data,
        channel: wireChannel(channel),
        channel_id: channel.id,
        message: act.message && wireMessage(act.message, this.origin()),
        locale: act.user.locale ?? 'en-US',
        app_permissions: bitfield(appPermissions(state, channel)),
        attachment_size_limit: this.messages.fileLimit,
        entitlements: [],
        authorizing_integration_owners: installer
          ? { [Install.user]: installer }
          : { [Install.server]: channel.server ?? '0' },
        context: contextOf(channel),
        ...(channel.server
          ? {
              guild_id: channel.server,
              guild_locale: state.servers.get(channel.server)?.locale,
              member: { ...wireMember(act.user), permissions },
            }
          : { user: wireUser(act.user) }),
      });
    });
  }

  /** Returns the message that the callback made or edited. */
  callback(id: string, token: string, body: unknown, uploads: Uploads): Message | undefined {
    const interaction = this.byToken.get(token);
    if (interaction?.status === 'acknowledged') throw new Refused('alreadyAcknowledged');
    if (
      interaction?.id !== id ||
      interaction.status === 'missed' ||
      this.state.time.now() - interaction.createdAt > ANSWER_WITHIN
    ) {
      throw new Refused('unknownInteraction');
    }
    const { type, data = {} } = checked(z.object({ type: z.enum(Callback), data: z.unknown().optional() }), body);
    const { kind, message } = interaction;
    const allowed =
      kind === Kind.autocomplete
        ? type === Callback.suggestions
        : type !== Callback.suggestions &&
          (type !== Callback.form || kind !== Kind.form) &&
          (message || (type !== Callback.silent && type !== Callback.update));
    if (!allowed) throw new Refused('invalidBody', `callback type ${type} is not valid for this interaction`);

    if (type === Callback.form) interaction.settle({ form: checked(formSchema, data) });
    else if (type === Callback.suggestions) interaction.settle(checked(suggestionsSchema, data));
    else {
      const draft = { body: checked(messageBodySchema, data), uploads };
      if (type === Callback.update) {
        // Unlike other edits, an update is reported to keep only the files that it lists or brings.
        const { attachments = [...uploads.keys()].map((key) => ({ id: key })) } = draft.body;
        this.messages.edit(this.existing(message), { body: { ...draft.body, attachments }, uploads });
      }
      const fresh = type === Callback.message || type === Callback.loading;
      interaction.original = fresh
        ? this.reply(interaction, draft, { loading: type === Callback.loading, command: interaction.command })
        : message;
      interaction.settle({});
    }
    return interaction.original;
  }

  followUp(token: string, draft: Draft): Message {
    const interaction = this.live(token);
    const { original } = interaction;
    // Straight after a loading message, a follow-up takes its place and keeps its audience.
    if (original?.loading && this.state.messages.has(original.id)) return this.messages.edit(original, draft);
    if (interaction.installer && interaction.followUps >= USER_INSTALL_FOLLOW_UPS)
      throw new Refused('tooManyFollowUps');
    const message = this.reply(interaction, draft, {});
    interaction.followUps++;
    return message;
  }

  channelOf(token: string): string | undefined {
    return this.byToken.get(token)?.channel;
  }

  message(token: string, id: string): Message {
    const { original, replies } = this.live(token);
    return this.existing(id === '@original' ? original : replies.find((reply) => reply.id === id));
  }

  private forgetOld(): void {
    for (const { token, createdAt } of this.byToken.values()) {
      if (this.byToken.size <= MOST_KEPT || this.state.time.now() - createdAt <= TOKEN_LIFE) return;
      this.byToken.delete(token);
    }
  }

  private reply(interaction: Interaction, draft: Draft, fields: Partial<Message>): Message {
    const { channel, user, installer } = interaction;
    const forced = this.state.serverOf(this.state.channel(channel))?.repliesForcedPrivate;
    const onlyFor = forced || (draft.body.flags ?? 0) & EPHEMERAL ? user.id : undefined;
    // Unlike a post, a reply notifies only users unless it says otherwise.
    const body: Draft['body'] = { allowed_mentions: { parse: ['users'], users: [], roles: [] }, ...draft.body };
    const message = this.messages.add(channel, { ...draft, body }, { ...fields, onlyFor, installer });
    interaction.replies.push(message);
    return message;
  }

  private existing(message: Message | undefined): Message {
    if (!message || !this.state.messages.has(message.id)) throw new Refused('unknownMessage');
    return message;
  }

  private live(token: string): Interaction {
    const interaction = this.byToken.get(token);
    if (interaction?.status !== 'acknowledged') throw new Refused('unknownWebhook');
    if (this.state.time.now() - interaction.createdAt > TOKEN_LIFE) throw new Refused('expiredToken');
    return interaction;
  }
}
