import { ChannelType, ComponentType, channelMention, SelectMenuDefaultValueType } from 'discord.js';
import { type Catalogue, catalogueFor, LANGUAGES } from '../../../text/index.js';
import type { Context } from '../../context.js';
import { menu } from '../../messages/components.js';
import { customId } from '../../messages/custom-id.js';
import { type Message, message, type Row } from '../../messages/message.js';
import type { ServerSettings } from '../../ports.js';
import { say } from '../answers.js';
import { type Handler, type Handlers, pick, type SlashCommand } from '../feature.js';

function settingsView({ language, channels }: ServerSettings, t: Catalogue): Message {
  const channelMenu: Row = {
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.ChannelSelect,
        custom_id: customId({ action: 'channels' }),
        placeholder: t.settings.anyChannel,
        channel_types: [
          ChannelType.GuildText,
          ChannelType.GuildAnnouncement,
          ChannelType.GuildVoice,
          ChannelType.GuildForum,
        ],
        required: false,
        min_values: 0,
        max_values: 25,
        default_values: channels.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
      },
    ],
  };
  const languages = LANGUAGES.map((value) => ({
    label: catalogueFor(value).languageName,
    value,
    default: value === language,
  }));
  return message(
    [`### ${t.settings.heading}`, t.settings.summary(channels.map(channelMention).join(', '))],
    [
      channelMenu,
      menu({ action: 'language' }, t.settings.serverLanguage, [
        { label: t.settings.serverLanguage, value: 'auto', default: !language },
        ...languages,
      ]),
    ],
  );
}

function changing(change: (values: readonly string[]) => Partial<ServerSettings>): Handler {
  return async (context, { values }) => {
    const { services, scope, server, moderator, t } = context;
    if (!moderator) return say(context, t.settings.moderatorsOnly);
    const changed = { ...server, ...change(values) };
    await services.store.settings.setServer(scope, changed);
    return context.responder.update(settingsView(changed, t));
  };
}

export const settings: SlashCommand = {
  name: 'settings',
  audience: 'private',
  anywhere: true,
  run: (context) =>
    context.moderator
      ? context.responder.tell(settingsView(context.server, context.t))
      : say(context, context.t.settings.moderatorsOnly),
};

export const settingsHandlers = {
  language: changing(([language]) => ({ language: pick(LANGUAGES, language) })),
  channels: changing((channels) => ({ channels })),
} satisfies Partial<Handlers>;

/** The first moderator to use a command hears that the allowed channels are gone. */
export async function tellOfLapsedLimit(context: Context): Promise<void> {
  const { services, scope, server, moderator, limitLapsed, t } = context;
  if (!moderator || !limitLapsed) return;
  await say(context, `⚠️ ${t.settings.lapsed}`);
  await services.store.settings.setServer(scope, server);
}
