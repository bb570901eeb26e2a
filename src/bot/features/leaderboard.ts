import { ApplicationCommandOptionType as Type } from 'discord.js';
import { dayOf } from '../../match/daily.js';
import type { Ranking, Standing } from '../../match/store.js';
import type { Catalogue } from '../../text/index.js';
import { type Command, choicesOf, type Handlers, pick } from '../feature.js';
import { button, form, menu, plain, row, type View, view } from '../views/view.js';
import { NAME_LENGTH, tidyName, type Visit } from '../visit.js';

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

function leaderboardView({ desk, scope, person, t }: Visit, wanted: string | null | undefined): View {
  const name = pick(BOARDS, wanted) ?? BOARDS[0];
  const standings = desk.scores.standings(scope, rankingOf(name, desk.clock.now()));
  const line = ({ rank, user, name: player, points }: Standing): string => {
    const entry = `${plain(player)} · ${name === 'versus' ? t.leaderboard.wins(points) : t.leaderboard.points(points)}`;
    // The backslash keeps Discord from renumbering ties as a list.
    return `${rank}\\. ${user === person.id ? `**${entry}**` : entry} ${MEDALS[rank - 1] ?? ''}`.trim();
  };
  const shown = standings.filter(({ user }, index) => index < SHOWN || user === person.id);
  return view(
    [
      `### 🏆 ${boardTitle(t, name)}`,
      ...shown.map(line),
      shown.length === 0 && t.leaderboard.empty,
      `-# ${t.leaderboard.record(plain(person.name), desk.scores.record(scope, person.id))}`,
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

export const leaderboard: Command = {
  name: 'leaderboard',
  audience: 'private',
  options: [{ name: 'mode', type: Type.String, choices: choicesOf(BOARDS, boardTitle) }],
  run: (visit, given) => visit.responder.tell(leaderboardView(visit, given.getString('mode'))),
};

export const leaderboardHandlers = {
  ranking: (visit, { values }) => visit.responder.update(leaderboardView(visit, values[0])),
  async askNickname({ responder, preferences, t }, { detail }) {
    const field = {
      label: t.leaderboard.nicknameField,
      length: NAME_LENGTH,
      required: false,
      value: preferences.nickname,
    };
    await responder.showForm(form({ action: 'nickname', detail }, t.buttons.nickname, field));
  },
  nickname(visit, { detail, values }) {
    const { desk, scope, person, preferences } = visit;
    const nickname = tidyName(values[0] ?? '') || undefined;
    desk.settings.setPreferences(scope, person.id, { ...preferences, nickname });
    return visit.responder.update(
      leaderboardView({ ...visit, person: { ...person, name: nickname ?? visit.discordName } }, detail),
    );
  },
} satisfies Partial<Handlers>;
