import {
  type AutocompleteInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { DamagedSave } from '../game/formats/packing.js';
import { Overloaded } from '../match/lanes.js';
import { StoreUnavailable } from '../match/store.js';
import { USUAL_FILE_LIMIT } from '../render/replay.js';
import { type Catalogue, catalogueFor } from '../text/index.js';
import { isAllowedHere, say } from './answers.js';
import { Responder } from './delivery/responder.js';
import { COMMANDS, HANDLERS } from './features/index.js';
import { openGames } from './features/manage.js';
import { parseCustomId } from './routes.js';
import { gameChoice } from './views/history.js';
import { FORM_FIELD, shorten, view } from './views/view.js';
import { callerOf, type Desk, type Visit } from './visit.js';

/** Hands each interaction to its feature, and sees that it is answered whatever happens there. */
export class Router {
  /** A resumed gateway may send an event again. */
  private readonly seen = new LRUCache<string, true>({ max: 5000 });
  private handling = 0;

  constructor(private readonly desk: Desk) {}

  get busy(): boolean {
    return this.handling > 0;
  }

  async handle(interaction: Interaction): Promise<void> {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    this.handling++;
    try {
      await (interaction.isAutocomplete() ? this.suggest(interaction) : this.answer(interaction));
    } catch (error) {
      this.desk.log.warn({ err: error }, 'an interaction could not be answered');
    } finally {
      this.handling--;
    }
  }

  private async answer(interaction: Interaction): Promise<void> {
    const { desk } = this;
    const started = performance.now();
    const command = interaction.isChatInputCommand()
      ? COMMANDS.find(({ name }) => name === interaction.options.getSubcommand(false))
      : undefined;
    const kind = interaction.isCommand() ? 'command' : 'press';
    const deferral = kind === 'press' ? 'update' : (command?.audience ?? 'private');
    const responder = new Responder(desk.api, interaction, deferral, () =>
      desk.metrics.answered(kind, (performance.now() - started) / 1000),
    );
    try {
      const visit: Visit = { ...callerOf(interaction, desk), desk, responder };
      if (interaction.isMessageComponent() || interaction.isModalSubmit()) await press(visit, interaction);
      else if (!command || !interaction.isChatInputCommand()) await say(visit, visit.t.errors.unknownControl);
      else if (command.anywhere || (await isAllowedHere(visit))) await command.run(visit, interaction.options);
    } catch (error) {
      desk.log.error({ err: error, command: command?.name }, 'an interaction failed');
      await responder.tell(view([apology(error, catalogueFor(interaction.locale))]));
    }
    await responder.acknowledge();
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const caller = callerOf(interaction, this.desk);
    const typed = interaction.options.getFocused().toLowerCase();
    const choices = openGames(this.desk, caller)
      .map((match) => gameChoice(match, caller.t))
      .map(({ label, description, value }) => ({ name: shorten(`${label} · ${description}`, 100), value }));
    await interaction.respond(
      choices.filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(typed)).slice(0, 25),
    );
  }
}

function press(visit: Visit, interaction: MessageComponentInteraction | ModalSubmitInteraction): Promise<void> {
  const route = parseCustomId(interaction.customId);
  if (!route) return say(visit, visit.t.errors.unknownControl);
  const chosen = interaction.isAnySelectMenu() ? interaction.values : [];
  return HANDLERS[route.action](visit, {
    ...route,
    values: interaction.isModalSubmit() ? [interaction.fields.getTextInputValue(FORM_FIELD)] : chosen,
    message: interaction.message?.id,
    hidden: interaction.message?.flags.has(MessageFlags.Ephemeral) ?? false,
    fileLimit: interaction.attachmentSizeLimit || USUAL_FILE_LIMIT,
  });
}

function apology(error: unknown, t: Catalogue): string {
  if (error instanceof StoreUnavailable) return t.errors.notSaved;
  if (error instanceof DamagedSave) return t.refusals.damaged;
  return error instanceof Overloaded ? t.errors.busy : t.errors.unexpected;
}
