import {
  HTTPError,
  InteractionResponseType,
  MessageFlags,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import type { Form } from '../messages/components.js';
import type { Message } from '../messages/message.js';
import type { Metrics } from '../services.js';
import { errorCode } from './error-codes.js';
import type { RefusedRequests } from './refused.js';
import type { TokenLimits } from './token-limits.js';
import type { Uploads } from './uploads.js';

const messageSchema = z
  .object({
    id: z.string(),
    channel_id: z.string(),
    content: z.string(),
    flags: z.number().default(0),
    attachments: z.array(z.object({ id: z.string() })).optional(),
  })
  .transform(({ id, channel_id: channel, content, flags, attachments }) => ({
    id,
    channel,
    content,
    /** Discord may make a reply private that was meant for everybody. */
    hidden: (flags & MessageFlags.Ephemeral) !== 0,
    attachments: attachments?.map((file) => file.id),
  }));
const callbackSchema = z.object({ resource: z.object({ message: messageSchema }) });
export type Posted = z.infer<typeof messageSchema>;

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** How a token names the message that its interaction made or was pressed on. */
export const ORIGINAL = '@original';

export interface InteractionKeys {
  readonly id: string;
  readonly token: string;
}

function payload(
  { content, rows, files = [], keep = [], pings = [], roles }: Message,
  extra: object = {},
): { body: object; files: RequestData['files'] } {
  return {
    body: {
      content,
      components: rows,
      // On an edit this is the whole final list. It is always given, since Discord may drop the files without it.
      attachments: [
        ...keep.map((id) => ({ id })),
        ...files.map(({ name, description }, index) => ({ id: String(index), filename: name, description })),
      ],
      allowed_mentions: { parse: [], users: pings, roles },
      ...extra,
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}

function visibility(hidden: boolean): object {
  return hidden ? { flags: MessageFlags.Ephemeral } : {};
}

interface Routing {
  readonly rest: { readonly bot: REST; readonly tokens: REST };
  readonly applicationId: () => string;
  readonly metrics: Pick<Metrics, 'discordError'>;
  readonly uploads: Pick<Uploads, 'send'>;
  readonly tokenLimits: Pick<TokenLimits, 'send'>;
}

export interface Link extends Routing {
  readonly uploads: Uploads;
  readonly tokenLimits: TokenLimits;
  readonly refused: RefusedRequests;
}

/** Every request about messages in one scope. They go straight to discord.js's REST client, so nothing is cached. */
export class Api {
  constructor(
    private readonly link: Routing,
    private readonly scope: string,
  ) {}

  async reply(interaction: InteractionKeys, view: Message, hidden: boolean, signal?: AbortSignal): Promise<Posted> {
    const { body: data, files } = payload(view, visibility(hidden));
    const body = { type: InteractionResponseType.ChannelMessageWithSource, data };
    return callbackSchema.parse(await this.callback(interaction, { body, files, signal, query: WITH_RESPONSE }))
      .resource.message;
  }

  async update(interaction: InteractionKeys, view: Message, signal?: AbortSignal): Promise<Posted | undefined> {
    const { body: data, files } = payload(view);
    const body = { type: InteractionResponseType.UpdateMessage, data };
    return callbackSchema.safeParse(await this.callback(interaction, { body, files, signal, query: WITH_RESPONSE }))
      .data?.resource.message;
  }

  async defer(interaction: InteractionKeys, as: 'public' | 'private' | 'update'): Promise<void> {
    const loading = {
      type: InteractionResponseType.DeferredChannelMessageWithSource,
      data: visibility(as === 'private'),
    };
    await this.callback(interaction, {
      body: as === 'update' ? { type: InteractionResponseType.DeferredMessageUpdate } : loading,
    });
  }

  async showForm(interaction: InteractionKeys, data: Form): Promise<void> {
    await this.callback(interaction, { body: { type: InteractionResponseType.Modal, data } });
  }

  async editByToken(token: string, view: Message, id = ORIGINAL): Promise<Posted> {
    const route = Routes.webhookMessage(this.link.applicationId(), token, id);
    return messageSchema.parse(await this.send(RequestMethod.Patch, route, { ...payload(view), auth: false }));
  }

  async deleteByToken(token: string, id = ORIGINAL): Promise<void> {
    await this.send(RequestMethod.Delete, Routes.webhookMessage(this.link.applicationId(), token, id), { auth: false });
  }

  async followUp(token: string, view: Message, hidden: boolean): Promise<Posted> {
    const route = Routes.webhook(this.link.applicationId(), token);
    return messageSchema.parse(
      await this.send(RequestMethod.Post, route, { ...payload(view, visibility(hidden)), auth: false }),
    );
  }

  /** A repeat with the same nonce gives back the first message, in place of posting another. */
  async post(channel: string, view: Message, nonce: string): Promise<Posted> {
    return messageSchema.parse(
      await this.send(
        RequestMethod.Post,
        Routes.channelMessages(channel),
        payload(view, { nonce, enforce_nonce: true }),
      ),
    );
  }

  async edit(channel: string, message: string, view: Message): Promise<Posted> {
    return messageSchema.parse(
      await this.send(RequestMethod.Patch, Routes.channelMessage(channel, message), payload(view)),
    );
  }

  async delete(channel: string, message: string): Promise<void> {
    await this.send(RequestMethod.Delete, Routes.channelMessage(channel, message), {});
  }

  /** Returns the thread's id, which is always that of its message. */
  async openThread(channel: string, message: string, name: string): Promise<string> {
    const body = { name, auto_archive_duration: 10_080 };
    await this.send(RequestMethod.Post, Routes.threads(channel, message), { body }).catch((error: unknown) => {
      // A repeat after a lost reply finds the thread made already.
      if (errorCode(error) !== RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage) throw error;
    });
    return message;
  }

  private callback({ id, token }: InteractionKeys, data: RequestData): Promise<unknown> {
    return this.send(RequestMethod.Post, Routes.interactionCallback(id, token), { ...data, auth: false });
  }

  private send(method: RequestMethod, route: RouteLike, data: RequestData): Promise<unknown> {
    const { link, scope } = this;
    const request = (): Promise<unknown> => this.request(method, route, data);
    const upload = (): Promise<unknown> => (data.files?.length ? link.uploads.send(scope, request) : request());
    const use = method === RequestMethod.Post ? 'followUp' : 'edit';
    return route.startsWith('/webhooks') ? link.tokenLimits.send(scope, use, upload) : upload();
  }

  /** discord.js waits out 429s and repeats after a 5xx or a reset, but not after a connection closes quietly. */
  private async request(method: RequestMethod, fullRoute: RouteLike, data: RequestData, tries = 3): Promise<unknown> {
    try {
      return await this.link.rest[data.auth === false ? 'tokens' : 'bot'].request({ ...data, method, fullRoute });
    } catch (error) {
      if (data.signal?.aborted || error instanceof RateLimitError) throw error;
      this.link.metrics.discordError(
        String(errorCode(error) ?? (error instanceof HTTPError ? error.status : 'network')),
      );
      const dropped =
        error instanceof Error && 'code' in error && (error.code === 'UND_ERR_SOCKET' || error.code === 'EPIPE');
      if (dropped && tries > 1) return this.request(method, fullRoute, data, tries - 1);
      throw error;
    }
  }
}
