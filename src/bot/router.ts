import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AutocompleteInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { DamagedSave } from '../game/formats/packing.js';
import { SECOND } from '../match/durations.js';
import { SaveConflict, StoreAway, StoreUnavailable } from '../match/ports.js';
import { KeyedQueue, Overloaded } from '../match/runtime/keyed-queue.js';
import { USUAL_FILE_LIMIT } from '../render/endings/replay.js';
import { type Catalogue, catalogueFor } from '../text/index.js';
import { type Caller, callerOf } from './caller.js';
import type { BotServices, Context } from './context.js';
import { Api } from './discord/api.js';
import { errorCode } from './discord/error-codes.js';
import { whoMayMention } from './discord/permissions.js';
import { type RawChannel, rawInteractionSchema, scopeOf } from './discord/place.js';
import { type Deferral, Responder } from './discord/responder.js';
import { TokenLimited } from './discord/token-limits.js';
import { isAllowedHere, say } from './features/answers.js';
import { ANSWERED_PRIVATELY, COMMANDS, HANDLERS } from './features/index.js';
import { openGames } from './features/open-games.js';
import { tellOfLapsedLimit } from './features/settings/handlers.js';
import { gameChoice } from './features/summaries.js';
import { isLiveCheckPress } from './live-check/press-listener.js';
import { FORM_FIELD } from './messages/components.js';
import { parseCustomId } from './messages/custom-id.js';
import { message, shorten } from './messages/message.js';
import type { Tenure } from './tenure.js';

const DOUBLE_TAP = 3 * SECOND;
/** A process that has taken over answers within a second, and a refusal must not get in before it. */
const GIVE_WAY = 1.5 * SECOND;

/** Hands each interaction to its feature, and sees that it is answered whatever happens there. */
export class Router {
  /** A resumed gateway may send an event again. */
  private readonly seen = new LRUCache<string, true>({ max: 5000 });
  private readonly rawChannels = new LRUCache<string, NonNullable<RawChannel>>({ max: 5000 });
  private readonly lastPresses = new LRUCache<string, { id: string; at: number }>({ max: 5000 });
  private readonly arrivals = new KeyedQueue();
  private handling = 0;

  constructor(
    private readonly services: BotServices,
    private readonly tenure: Tenure,
  ) {}

  get busy(): boolean {
    return this.handling > 0;
  }

  /** Takes an interaction as the gateway sent it, just before `handle` gets it. */
  noteRaw(payload: unknown): void {
    const raw = rawInteractionSchema.safeParse(payload).data;
    if (raw?.channel) this.rawChannels.set(raw.id, raw.channel);
  }

  async handle(interaction: Interaction): Promise<void> {
    if (this.seen.has(interaction.id) || isLiveCheckPress(interaction)) return;
    this.seen.set(interaction.id, true);
    this.handling++;
    try {
      if (!this.serving) await this.refuse(interaction);
      else await (interaction.isAutocomplete() ? this.suggest(interaction) : this.answer(interaction));
    } catch (error) {
      this.services.log.warn({ err: error }, 'an interaction could not be answered');
    } finally {
      this.handling--;
    }
  }

  private get serving(): boolean {
    return this.tenure.standing === 'held';
  }

  /** Without the database there is no telling whether it is down, or this process is cut off and has been replaced. */
  private async refuse(interaction: Interaction): Promise<void> {
    await sleep(GIVE_WAY);
    if (this.tenure.standing === 'lost' || interaction.isAutocomplete()) return;
    const refusal = message([catalogueFor(interaction.locale).errors.databaseAway]);
    await new Api(this.services.link, scopeOf(interaction))
      .reply(interaction, refusal, true)
      .catch((error: unknown) => {
        if (errorCode(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
      });
  }

  private async answer(interaction: Interaction): Promise<void> {
    const { services } = this;
    const started = performance.now();
    const command = interaction.isChatInputCommand()
      ? COMMANDS.find(({ name }) => name === interaction.options.getSubcommand(false))
      : undefined;
    const kind = interaction.isCommand() ? 'command' : 'press';
    const deferral = kind === 'press' ? deferralOf(interaction) : (command?.audience ?? 'private');
    const [t, scope] = [catalogueFor(interaction.locale), scopeOf(interaction)];
    const responder = new Responder(new Api(services.link, scope), interaction, {
      deferral,
      isPress: 'message' in interaction && interaction.message !== null,
      clock: services.clock,
      wary: services.link.tokenLimits.isWary(scope, 'edit'),
      noUploads: t.board.noUploads,
      draw: (picture) =>
        services.jobs.draw(picture, {
          scope,
          user: interaction.user.id,
          urgency: 'awaited',
        }),
      onAcknowledged: () => services.metrics.answered(kind, (performance.now() - started) / 1000),
    });
    const repeated = this.isDoubleTap(interaction);
    try {
      const context: Context = { ...(await this.callerOf(interaction)), services, responder, repeated };
      // People may go on playing through their own installs after the bot is removed.
      if (context.server.removed) await services.store.settings.markPresent(context.scope);
      if (interaction.isMessageComponent() || interaction.isModalSubmit()) await press(context, interaction);
      else if (!command || !interaction.isChatInputCommand()) await say(context, context.t.errors.unknownControl);
      else if (command.anywhere || (await isAllowedHere(context))) await command.run(context, interaction.options);
      if (command) await tellOfLapsedLimit(context);
    } catch (error) {
      // An apology would meet the same limit.
      if (error instanceof TokenLimited) return;
      if (error instanceof StoreUnavailable) services.scheduler.stall();
      // The database's absence is logged once, and not for each press that it caught.
      if (this.serving) services.log.error({ err: error, command: command?.name }, 'an interaction failed');
      await responder.tell(message([apology(error, t)]));
    }
    await responder.finish();
  }

  /** Looking one person up can take longer than another, and a channel's presses must go on in the order they came. */
  private callerOf(interaction: Interaction): Promise<Caller> {
    const raw = this.rawChannels.get(interaction.id);
    const caller = callerOf(interaction, raw, this.services);
    // Its failure is heard of when its turn comes.
    caller.catch(() => undefined);
    return this.arrivals.run(interaction.channelId ?? '', () => caller);
  }

  private isDoubleTap(interaction: Interaction): boolean {
    if (!interaction.isButton()) return false;
    const press = { id: `${interaction.message.id} ${interaction.customId}`, at: this.services.clock.elapsed() };
    const last = this.lastPresses.get(interaction.user.id);
    this.lastPresses.set(interaction.user.id, press);
    return last?.id === press.id && press.at - last.at < DOUBLE_TAP;
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const caller = await this.callerOf(interaction);
    const typed = interaction.options.getFocused().toLowerCase();
    const choices = (await openGames(this.services, caller))
      .map((match) => gameChoice(match, caller.person, caller.t))
      .map(({ label, description, value }) => ({ name: shorten(`${label} · ${description}`, 100), value }));
    await interaction.respond(
      choices.filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(typed)).slice(0, 25),
    );
  }
}

/** After any other deferral, a private answer would have to be a follow-up, and a whole channel has few of those. */
function deferralOf(interaction: Interaction): Deferral {
  // A form that a command has opened has no message to update.
  if (interaction.isModalSubmit() && !interaction.message) return 'private';
  const onPublic = interaction.isButton() && !interaction.message.flags.has(MessageFlags.Ephemeral);
  return onPublic && ANSWERED_PRIVATELY.has(parseCustomId(interaction.customId)?.action) ? 'private' : 'update';
}

function press(context: Context, interaction: MessageComponentInteraction | ModalSubmitInteraction): Promise<unknown> {
  const route = parseCustomId(interaction.customId);
  if (!route) return say(context, context.t.errors.unknownControl);
  const chosen = interaction.isAnySelectMenu() ? interaction.values : [];
  return HANDLERS[route.action](context, {
    ...route,
    values: interaction.isModalSubmit() ? [interaction.fields.getTextInputValue(FORM_FIELD)] : chosen,
    message: interaction.message?.id,
    content: interaction.message?.content ?? '',
    hidden: interaction.message?.flags.has(MessageFlags.Ephemeral) ?? false,
    attachments: [...(interaction.message?.attachments.keys() ?? [])],
    mentionable: interaction.isRoleSelectMenu() ? whoMayMention(interaction) : undefined,
    fileLimit: interaction.attachmentSizeLimit || USUAL_FILE_LIMIT,
  });
}

function apology(error: unknown, t: Catalogue): string {
  // It may have gone during the commit, or after it while the answer was being made.
  if (error instanceof StoreAway) return t.errors.maybeSaved;
  if (error instanceof StoreUnavailable) return t.errors.notSaved;
  if (error instanceof DamagedSave) return t.refusals.damaged;
  return error instanceof Overloaded || error instanceof SaveConflict ? t.errors.busy : t.errors.unexpected;
}
