import { ButtonStyle, ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import { forget as forgetPerson } from '../../match/forget.js';
import { catalogueFor, LANGUAGES } from '../../text/index.js';
import { say } from '../answers.js';
import { type Command, type Handler, type Handlers, pick } from '../feature.js';
import { customId } from '../routes.js';
import type { ServerSettings } from '../store.js';
import { button, menu, type Row, row, type View, view } from '../views/view.js';
import type { Visit } from '../visit.js';

function settingsView({ desk, scope, t }: Visit): View {
  const { language, channels } = desk.settings.server(scope);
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
  return view(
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
  return (visit, { values }) => {
    const { desk, scope, moderator, t } = visit;
    if (!moderator) return say(visit, t.settings.moderatorsOnly);
    desk.settings.setServer(scope, { ...desk.settings.server(scope), ...change(values) });
    return visit.responder.update(settingsView(visit));
  };
}

export const settings: Command = {
  name: 'settings',
  audience: 'private',
  anywhere: true,
  run: (visit) =>
    visit.moderator ? visit.responder.tell(settingsView(visit)) : say(visit, visit.t.settings.moderatorsOnly),
};

export const forget: Command = {
  name: 'forget',
  audience: 'private',
  anywhere: true,
  run: ({ responder, t }) =>
    responder.tell(
      view(
        [t.forget.warning],
        [row(button({ action: 'forget' }, { label: t.buttons.forget, style: ButtonStyle.Danger }))],
      ),
    ),
};

export const settingsHandlers = {
  language: changing(([language]) => ({ language: pick(LANGUAGES, language) })),
  channels: changing((channels) => ({ channels })),
  async forget({ desk, person, responder, t }) {
    await responder.update(
      view([t.forget.done(await forgetPerson(desk.matches, desk.store, person.id, desk.clock.now()))]),
    );
  },
} satisfies Partial<Handlers>;
