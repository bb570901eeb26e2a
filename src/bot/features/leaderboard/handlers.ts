import { ApplicationCommandOptionType as Type } from 'discord.js';
import { MODES } from '../../../match/modes/index.js';
import type { Standing } from '../../../match/ports.js';
import { type Context, NAME_LENGTH, tidyName } from '../../context.js';
import { button, form, menu, row } from '../../messages/components.js';
import { type Message, message, plain } from '../../messages/message.js';
import type { Handlers, SlashCommand } from '../feature.js';

const LEADERBOARDS = MODES.flatMap(({ leaderboards }) => leaderboards);
const SHOWN = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

async function leaderboardView(
  { services, scope, person, t }: Context,
  wanted: string | null | undefined,
): Promise<Message> {
  const { scores } = services.store;
  const chosen = LEADERBOARDS.find(({ name }) => name === wanted) ?? LEADERBOARDS[0];
  if (!chosen) return message([t.leaderboard.empty]);
  const ranking = chosen.ranking(services.clock.now());
  const standings = await scores.standings(scope, ranking);
  const line = ({ rank, user, name: player, points }: Standing): string => {
    const entry = `${plain(player)} · ${ranking.by === 'winsAgainstPeople' ? t.leaderboard.wins(points) : t.leaderboard.points(points)}`;
    // The backslash keeps Discord from renumbering ties as a list.
    return `${rank}\\. ${user === person.id ? `**${entry}**` : entry} ${MEDALS[rank - 1] ?? ''}`.trim();
  };
  const shown = standings.filter(({ user }, index) => index < SHOWN || user === person.id);
  return message(
    [
      `### 🏆 ${chosen.title(t)}`,
      ...shown.map(line),
      shown.length === 0 && t.leaderboard.empty,
      `-# ${t.leaderboard.record(plain(person.name), await scores.record(scope, person.id))}`,
    ],
    [
      menu(
        { action: 'ranking' },
        chosen.title(t),
        LEADERBOARDS.map(({ name, title }) => ({ label: title(t), value: name, default: name === chosen.name })),
      ),
      row(
        button({ action: 'askNickname', detail: chosen.name }, { label: t.buttons.nickname }),
        button({ action: 'csv' }, { label: t.buttons.csv }),
      ),
    ],
  );
}

export const leaderboard: SlashCommand = {
  name: 'leaderboard',
  audience: 'private',
  options: [{ name: 'mode', type: Type.String, choices: LEADERBOARDS.map(({ name, title }) => [name, title]) }],
  run: async (context, given) => context.responder.tell(await leaderboardView(context, given.getString('mode'))),
};

export const leaderboardHandlers = {
  ranking: async (context, { values }) => context.responder.update(await leaderboardView(context, values[0])),
  async askNickname({ responder, preferences, t }, { detail }) {
    const field = {
      label: t.leaderboard.nicknameField,
      length: NAME_LENGTH,
      required: false,
      value: preferences.nickname,
    };
    await responder.showForm(form({ action: 'nickname', detail }, t.buttons.nickname, field));
  },
  async nickname(context, { detail, values }) {
    const { services, scope, person, preferences } = context;
    const nickname = tidyName(values[0] ?? '') || undefined;
    await services.store.settings.setPreferences(scope, person.id, { ...preferences, nickname });
    return context.responder.update(
      await leaderboardView({ ...context, person: { ...person, name: nickname ?? context.discordName } }, detail),
    );
  },
} satisfies Partial<Handlers>;
