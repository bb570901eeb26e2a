import { ButtonStyle, ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import { forget as forgetPerson } from '../../../match/runtime/forget.js';
import { catalogueFor, LANGUAGES } from '../../../text/index.js';
import type { Context } from '../../context.js';
import { customId } from '../../messages/custom-id.js';
import { button, type Message, menu, message, type Row, row } from '../../messages/message.js';
import type { ServerSettings } from '../../ports.js';
import { say } from '../answers.js';
import { type Handler, type Handlers, pick, type SlashCommand } from '../feature.js';

function settingsView({ services, scope, t }: Context): Message {
  const { language, channels } = services.settings.server(scope);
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
    [`### ${t.settings.heading}`, t.settings.summary(channels.map((id) => `<#${id}>`).join(', '))],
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
  return (context, { values }) => {
    const { services, scope, moderator, t } = context;
    if (!moderator) return say(context, t.settings.moderatorsOnly);
    services.settings.setServer(scope, { ...services.settings.server(scope), ...change(values) });
    return context.responder.update(settingsView(context));
  };
}

export const settings: SlashCommand = {
  name: 'settings',
  audience: 'private',
  anywhere: true,
  run: (context) =>
    context.moderator ? context.responder.tell(settingsView(context)) : say(context, context.t.settings.moderatorsOnly),
};

export const forget: SlashCommand = {
  name: 'forget',
  audience: 'private',
  anywhere: true,
  run: ({ responder, t }) =>
    responder.tell(
      message(
        [t.forget.warning],
        [row(button({ action: 'forget' }, { label: t.buttons.forget, style: ButtonStyle.Danger }))],
      ),
    ),
};

export const settingsHandlers = {
  language: changing(([language]) => ({ language: pick(LANGUAGES, language) })),
  channels: changing((channels) => ({ channels })),
  async forget({ services, person, responder, t }) {
    await responder.update(
      message([t.forget.done(await forgetPerson(services.matches, services.store, person.id, services.clock.now()))]),
    );
  },
} satisfies Partial<Handlers>;
