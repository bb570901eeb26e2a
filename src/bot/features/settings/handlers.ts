import { ChannelType, channelMention } from 'discord.js';
import { LANGUAGES } from '../../../text/index.js';
import { languageName } from '../../../text/language.js';
import type { Context } from '../../context.js';
import { channelMenu, menu } from '../../messages/components.js';
import { type Message, message } from '../../messages/message.js';
import type { ServerSettings } from '../../ports.js';
import { say } from '../answers.js';
import { type Handler, type Handlers, pick, type SlashCommand } from '../feature.js';
import { scheduleSection } from '../schedule/view.js';

const PLAYABLE = [ChannelType.GuildText, ChannelType.GuildAnnouncement, ChannelType.GuildVoice, ChannelType.GuildForum];

export async function settingsView(context: Context): Promise<Message> {
  const { t } = context;
  const { language, channels } = context.server;
  const schedule = await scheduleSection(context);
  const languages = LANGUAGES.map((value) => ({
    label: languageName(value),
    value,
    default: value === language,
  }));
  return message(
    [
      `### ${t.settings.heading}`,
      t.settings.summary({ kept: channels.length > 0, channels: t.list(channels.map(channelMention)) }),
      ...schedule.lines,
    ],
    [
      channelMenu({ action: 'channels' }, t.settings.anyChannel, PLAYABLE, 25, channels),
      menu({ action: 'language' }, t.settings.serverLanguage, [
        { label: t.settings.serverLanguage, value: 'auto', default: !language },
        ...languages,
      ]),
      schedule.row,
    ],
  );
}

export function forModerators(handler: Handler): Handler {
  return (context, press) =>
    context.moderator ? handler(context, press) : say(context, context.t.settings.moderatorsOnly);
}

function changing(change: (values: readonly string[]) => Partial<ServerSettings>): Handler {
  return forModerators(async (context, { values }) => {
    const server = { ...context.server, ...change(values) };
    await context.services.store.settings.setServer(context.scope, server);
    return context.responder.update(await settingsView({ ...context, server }));
  });
}

export const settings: SlashCommand = {
  name: 'settings',
  audience: 'private',
  anywhere: true,
  run: async (context) =>
    context.moderator
      ? context.responder.tell(await settingsView(context))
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
