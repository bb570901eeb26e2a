import { ApplicationCommandOptionType as Type } from 'discord.js';
import { dayOf } from '../../../match/modes/daily.js';
import type { Ranking, Standing } from '../../../match/ports.js';
import type { Catalogue } from '../../../text/index.js';
import { type Context, NAME_LENGTH, tidyName } from '../../context.js';
import { button, form, type Message, menu, message, plain, row } from '../../messages/message.js';
import { choicesOf, type Handlers, pick, type SlashCommand } from '../feature.js';

const BOARDS = ['survive', 'hunt', 'daily', 'campaign', 'versus', 'duel', 'party', 'classic'] as const;
type BoardName = (typeof BOARDS)[number];
const SHOWN = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

function boardTitle(t: Catalogue, name: BoardName): string {
  return name === 'daily' || name === 'campaign' || name === 'versus' ? t.leaderboard.boards[name] : t.presets[name];
}

function rankingOf(name: BoardName, now: number): Ranking {
  if (name === 'daily') return { kind: name, day: dayOf(now) };
  return name === 'campaign' || name === 'versus' ? { kind: name } : { kind: 'preset', name };
}

function leaderboardView({ services, scope, person, t }: Context, wanted: string | null | undefined): Message {
  const name = pick(BOARDS, wanted) ?? BOARDS[0];
  const standings = services.scores.standings(scope, rankingOf(name, services.clock.now()));
  const line = ({ rank, user, name: player, points }: Standing): string => {
    const entry = `${plain(player)} · ${name === 'versus' ? t.leaderboard.wins(points) : t.leaderboard.points(points)}`;
    // The backslash keeps Discord from renumbering ties as a list.
    return `${rank}\\. ${user === person.id ? `**${entry}**` : entry} ${MEDALS[rank - 1] ?? ''}`.trim();
  };
  const shown = standings.filter(({ user }, index) => index < SHOWN || user === person.id);
  return message(
    [
      `### 🏆 ${boardTitle(t, name)}`,
      ...shown.map(line),
      shown.length === 0 && t.leaderboard.empty,
      `-# ${t.leaderboard.record(plain(person.name), services.scores.record(scope, person.id))}`,
    ],
    [
      menu(
        { action: 'ranking' },
        boardTitle(t, name),
        BOARDS.map((value) => ({ label: boardTitle(t, value), value, default: value === name })),
      ),
      row(
        button({ action: 'askNickname', detail: name }, { label: t.buttons.nickname }),
        button({ action: 'csv' }, { label: t.buttons.csv }),
      ),
    ],
  );
}

export const leaderboard: SlashCommand = {
  name: 'leaderboard',
  audience: 'private',
  options: [{ name: 'mode', type: Type.String, choices: choicesOf(BOARDS, boardTitle) }],
  run: (context, given) => context.responder.tell(leaderboardView(context, given.getString('mode'))),
};

export const leaderboardHandlers = {
  ranking: (context, { values }) => context.responder.update(leaderboardView(context, values[0])),
  async askNickname({ responder, preferences, t }, { detail }) {
    const field = {
      label: t.leaderboard.nicknameField,
      length: NAME_LENGTH,
      required: false,
      value: preferences.nickname,
    };
    await responder.showForm(form({ action: 'nickname', detail }, t.buttons.nickname, field));
  },
  nickname(context, { detail, values }) {
    const { services, scope, person, preferences } = context;
    const nickname = tidyName(values[0] ?? '') || undefined;
    services.settings.setPreferences(scope, person.id, { ...preferences, nickname });
    return context.responder.update(
      leaderboardView({ ...context, person: { ...person, name: nickname ?? context.discordName } }, detail),
    );
  },
} satisfies Partial<Handlers>;
