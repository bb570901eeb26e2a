import { randomBytes } from 'node:crypto';
import {
  type ButtonInteraction,
  ButtonStyle,
  ChannelType,
  ComponentType,
  messageLink,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import type { Catalogue } from '../../text/index.js';
import { Api, type Posted } from '../discord/api.js';
import { errorCode } from '../discord/error-codes.js';
import { row } from '../messages/components.js';
import { type Message, message } from '../messages/message.js';
import { type Connection, lackingPermissions, restFor } from '../registration.js';
import { LimitsMet } from './limits-met.js';
import { PressListener } from './press-listener.js';
import { StepFailed } from './remedies.js';
import { sampleBoard, sampleReplay } from './samples.js';

const channelSchema = z.object({ type: z.number(), guild_id: z.string().optional() });

const WITHOUT_MESSAGES: readonly number[] = [ChannelType.GuildCategory, ChannelType.GuildForum, ChannelType.GuildMedia];
const WITH_THREADS: readonly number[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** Discord takes one first answer for each press, and games give four sorts with a picture. */
export const PRESSES = 4;

function onlyFile({ attachments: [file, ...others] = [] }: Posted): string {
  if (!file || others.length > 0) throw new StepFailed('wrongFiles');
  return file;
}

function inPrivate(posted: Posted): Posted {
  if (!posted.hidden) throw new StepFailed('unexpected');
  onlyFile(posted);
  return posted;
}

/** Makes in one channel each request that games make. Each method is a step, and throws if it fails. */
export class LiveCheck {
  readonly limits = new LimitsMet();
  /** Threads can be opened here. */
  hasThreads = false;
  private readonly rest: REST;
  private readonly api: Api;
  private readonly posted: string[] = [];
  private readonly presses: ButtonInteraction[] = [];
  private server: string | undefined;
  private board: Posted | undefined;
  private listener: PressListener | undefined;
  private pictures = 0;

  constructor(
    private readonly connection: Connection,
    private readonly channel: string,
    private readonly t: Catalogue,
  ) {
    this.rest = restFor(connection);
    this.limits.watch(this.rest);
    this.api = new Api(
      {
        rest: { bot: this.rest, tokens: this.rest },
        applicationId: () => this.press.applicationId,
        metrics: { discordError: () => undefined },
        uploads: { send: (_, request) => request() },
        tokenLimits: { send: (_, __, request) => request() },
      },
      channel,
    );
  }

  /** Links to the messages that it has posted and not deleted. */
  get links(): string[] {
    return this.posted.map((id) => messageLink(this.channel, id, this.server ?? '@me'));
  }

  async findChannel(): Promise<void> {
    const { type, guild_id: server } = channelSchema.parse(await this.rest.get(Routes.channel(this.channel)));
    if (WITHOUT_MESSAGES.includes(type)) throw new StepFailed('notText');
    this.server = server;
    this.hasThreads = WITH_THREADS.includes(type);
  }

  async postBoard(): Promise<void> {
    this.board = await this.post(this.pictured(this.t.doctor.posts.board));
    onlyFile(this.board);
  }

  async changePicture(): Promise<void> {
    this.replaced(await this.api.edit(this.channel, done(this.board).id, this.pictured(this.t.doctor.posts.board)));
  }

  async changeWords(): Promise<void> {
    const before = onlyFile(done(this.board));
    if (onlyFile(await this.edit(message([this.t.doctor.posts.edited]))) !== before) throw new StepFailed('wrongFiles');
  }

  async uploadGif(): Promise<void> {
    onlyFile(await this.post(message([this.t.doctor.posts.replay], [], [sampleReplay(this.t)])));
  }

  async connect(shardCount: number, signal: AbortSignal): Promise<void> {
    this.listener = new PressListener(this.connection, this.server, shardCount);
    await this.listener.connect(signal);
  }

  async showButton(): Promise<void> {
    const { pressIt, button } = this.t.doctor.posts;
    const [id, label] = [done(this.listener).expect(), button({ press: this.presses.length + 1, of: PRESSES })];
    await this.edit(
      message([pressIt], [row({ type: ComponentType.Button, style: ButtonStyle.Primary, custom_id: id, label })]),
    );
  }

  async awaitPress(seconds: number, signal: AbortSignal): Promise<void> {
    this.presses.push(await done(this.listener).press(seconds, signal));
  }

  async update(): Promise<void> {
    this.replaced(await this.api.update(this.press, this.pictured(this.t.doctor.posts.board)));
  }

  async editByToken(): Promise<void> {
    await this.api.defer(this.press, 'update');
    this.replaced(await this.api.editByToken(this.press.token, this.pictured(this.t.doctor.posts.board)));
  }

  async followUp(): Promise<void> {
    const { token } = this.press;
    const { id } = inPrivate(await this.api.followUp(token, this.pictured(this.t.doctor.posts.answer), true));
    onlyFile(await this.api.editByToken(token, this.pictured(this.t.doctor.posts.answer), id));
    await this.api.deleteByToken(token, id);
  }

  async answerPrivately(): Promise<void> {
    inPrivate(await this.api.reply(this.press, this.pictured(this.t.doctor.posts.answer), true));
    await this.api.deleteByToken(this.press.token);
  }

  async answerLater(): Promise<void> {
    await this.api.defer(this.press, 'private');
    inPrivate(await this.api.editByToken(this.press.token, this.pictured(this.t.doctor.posts.answer)));
  }

  /** The bot may not delete a thread, so it archives it. */
  async openThread(): Promise<void> {
    const thread = await this.api.openThread(this.channel, done(this.board).id, 'zombies doctor');
    await this.rest.patch(Routes.channel(thread), { body: { archived: true } });
  }

  /** What the bot is missing here by the press's account, which covers what no step has tried. */
  lackingPermissions(): string[] {
    return this.server ? lackingPermissions(this.press.appPermissions.bitfield) : [];
  }

  /** Deletes all that it can, and then throws if anything is left. */
  async cleanUp(): Promise<void> {
    const errors: unknown[] = [];
    for (const id of this.posted.splice(0)) {
      await this.api.delete(this.channel, id).catch((error: unknown) => {
        const code = errorCode(error);
        if (code === RESTJSONErrorCodes.UnknownMessage || code === RESTJSONErrorCodes.UnknownChannel) return;
        this.posted.push(id);
        errors.push(error);
      });
    }
    await this.listener?.close();
    if (errors.length > 0) throw errors[0];
  }

  private get press(): ButtonInteraction {
    return done(this.presses.at(-1));
  }

  private pictured(words: string): Message {
    return message([words], [], [sampleBoard(++this.pictures, this.t)]);
  }

  /** Checks that the board has a new picture in place of its last. */
  private replaced(board: Posted | undefined): void {
    const [before] = done(this.board).attachments ?? [];
    if (!board) throw new StepFailed('unexpected');
    this.board = board;
    if (onlyFile(board) === before) throw new StepFailed('wrongFiles');
  }

  private async post(view: Message): Promise<Posted> {
    const posted = await this.api.post(this.channel, view, randomBytes(12).toString('hex'));
    this.posted.push(posted.id);
    return posted;
  }

  private async edit(view: Message): Promise<Posted> {
    const { id, attachments: keep } = done(this.board);
    this.board = await this.api.edit(this.channel, id, { ...view, keep });
    return this.board;
  }
}

/** What an earlier step has left for this one. */
function done<Result>(result: Result | undefined): Result {
  if (result === undefined) throw new TypeError('A step ran before the one that it needs.');
  return result;
}
