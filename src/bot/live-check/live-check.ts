import { randomBytes } from 'node:crypto';
import {
  type ButtonInteraction,
  ButtonStyle,
  ChannelType,
  ComponentType,
  InteractionResponseType,
  MessageFlags,
  messageLink,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import type { Catalogue } from '../../text/index.js';
import { errorCode } from '../discord/error-codes.js';
import { row } from '../messages/components.js';
import type { Upload } from '../messages/message.js';
import { type Connection, lackingPermissions, restFor } from '../registration.js';
import { PressListener } from './press-listener.js';
import { StepFailed } from './remedies.js';
import { sampleBoard, sampleReplay } from './samples.js';

const channelSchema = z.object({ type: z.number(), guild_id: z.string().optional() });
const messageSchema = z.object({
  id: z.string(),
  flags: z.number().default(0),
  attachments: z.array(z.object({ id: z.string() })),
});
const callbackSchema = z.object({ resource: z.object({ message: messageSchema }) });
type Shown = z.infer<typeof messageSchema>;

const WITHOUT_MESSAGES: readonly number[] = [ChannelType.GuildCategory, ChannelType.GuildForum, ChannelType.GuildMedia];

function withFile({ name, data, description }: Upload, body: object): RequestData {
  return { body: { ...body, attachments: [{ id: '0', filename: name, description }] }, files: [{ name, data }] };
}

function onlyFile({ attachments: [file, ...others] }: Shown): string {
  if (!file || others.length > 0) throw new StepFailed('wrongFiles');
  return file.id;
}

/**
 * Does in one channel what a game does there. Each method is a step, and throws if it fails. It makes its own
 * requests, because it judges Discord's answers, which the bot does not read.
 */
export class LiveCheck {
  private readonly rest: REST;
  private readonly posted: Shown[] = [];
  private server: string | undefined;
  private board: Shown | undefined;
  private listener: PressListener | undefined;
  private press: ButtonInteraction | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly channel: string,
    private readonly t: Catalogue,
  ) {
    this.rest = restFor(connection);
  }

  /** Links to the messages that it has posted and not deleted. */
  get links(): string[] {
    return this.posted.map(({ id }) => messageLink(this.channel, id, this.server ?? '@me'));
  }

  async findChannel(): Promise<void> {
    const { type, guild_id: server } = channelSchema.parse(await this.rest.get(Routes.channel(this.channel)));
    if (WITHOUT_MESSAGES.includes(type)) throw new StepFailed('notText');
    this.server = server;
  }

  async postBoard(): Promise<void> {
    this.board = await this.post(this.t.doctor.posts.board, sampleBoard(1, this.t));
    onlyFile(this.board);
  }

  async changePicture(): Promise<void> {
    const before = onlyFile(done(this.board));
    if (onlyFile(await this.edit(withFile(sampleBoard(2, this.t), {}))) === before) throw new StepFailed('wrongFiles');
  }

  async changeWords(): Promise<void> {
    const before = done(this.board).attachments;
    const { attachments } = await this.edit({ body: { content: this.t.doctor.posts.edited, attachments: before } });
    if (JSON.stringify(attachments) !== JSON.stringify(before)) throw new StepFailed('wrongFiles');
  }

  async uploadGif(): Promise<void> {
    onlyFile(await this.post(this.t.doctor.posts.replay, sampleReplay(this.t)));
  }

  async connect(shardCount: number, signal: AbortSignal): Promise<void> {
    this.listener = new PressListener(this.connection, this.server, shardCount);
    await this.listener.connect(signal);
  }

  async showButton(): Promise<void> {
    const { pressIt, button: label } = this.t.doctor.posts;
    const { customId } = done(this.listener);
    const components = [row({ type: ComponentType.Button, style: ButtonStyle.Primary, custom_id: customId, label })];
    await this.edit({ body: { content: pressIt, components, attachments: done(this.board).attachments } });
  }

  async awaitPress(seconds: number, signal: AbortSignal): Promise<void> {
    this.press = await done(this.listener).press(seconds, signal);
  }

  async answerPrivately(): Promise<void> {
    const { id, token, applicationId } = done(this.press);
    const data = { content: this.t.doctor.posts.answer, flags: MessageFlags.Ephemeral };
    const body = { type: InteractionResponseType.ChannelMessageWithSource, data };
    const query = new URLSearchParams({ with_response: 'true' });
    const answer = await this.rest.post(Routes.interactionCallback(id, token), { body, query, auth: false }).then(
      (response) => callbackSchema.parse(response).resource.message,
      async (error: unknown) => {
        if (errorCode(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
        // A running bot was quicker, or the reply to a first try was lost.
        return messageSchema.parse(
          await this.rest.post(Routes.webhook(applicationId, token), { body: data, auth: false }),
        );
      },
    );
    if (!(answer.flags & MessageFlags.Ephemeral)) throw new StepFailed('unexpected');
  }

  /** What the bot is missing here by the press's account, which covers what no step has tried. */
  lackingPermissions(): string[] {
    return this.server ? lackingPermissions(done(this.press).appPermissions.bitfield) : [];
  }

  /** Deletes all that it can, and then throws if anything is left. */
  async cleanUp(): Promise<void> {
    const errors: unknown[] = [];
    for (const message of this.posted.splice(0)) {
      await this.rest.delete(Routes.channelMessage(this.channel, message.id)).catch((error: unknown) => {
        const code = errorCode(error);
        if (code === RESTJSONErrorCodes.UnknownMessage || code === RESTJSONErrorCodes.UnknownChannel) return;
        this.posted.push(message);
        errors.push(error);
      });
    }
    await this.listener?.close();
    if (errors.length > 0) throw errors[0];
  }

  private async post(content: string, file: Upload): Promise<Shown> {
    const request = withFile(file, { content, nonce: randomBytes(12).toString('hex'), enforce_nonce: true });
    const send = (): Promise<unknown> => this.rest.post(Routes.channelMessages(this.channel), request);
    // If only the reply was lost, the nonce gives back the first message, which can then be deleted.
    const message = messageSchema.parse(
      await send().catch((error: unknown) => (errorCode(error) === undefined ? send() : Promise.reject(error))),
    );
    this.posted.push(message);
    return message;
  }

  private async edit(request: RequestData): Promise<Shown> {
    const route = Routes.channelMessage(this.channel, done(this.board).id);
    this.board = messageSchema.parse(await this.rest.patch(route, request));
    return this.board;
  }
}

/** What an earlier step has left for this one. */
function done<Result>(result: Result | undefined): Result {
  if (result === undefined) throw new TypeError('A step ran before the one that it needs.');
  return result;
}
