import { ApplicationCommandOptionType as Type } from 'discord.js';
import { MODES } from '../../../match/modes/index.js';
import type { Context } from '../../context.js';
import { type Button, button, form, menu, row } from '../../messages/components.js';
import { type Message, message, plain } from '../../messages/message.js';
import { currentPerson, NAME_LENGTH, tidyName } from '../../names.js';
import { say } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { standingLine } from './view.js';

const LEADERBOARDS = MODES.flatMap(({ leaderboards }) => leaderboards);
const SHOWN = 10;

async function leaderboardView(
  { services, scope, person, t }: Context,
  wanted: string | null | undefined,
  wantedPeriod = Infinity,
): Promise<Message> {
  const { scores } = services.store;
  const chosen = LEADERBOARDS.find(({ name }) => name === wanted) ?? LEADERBOARDS[0];
  if (!chosen) return message([t.leaderboard.empty]);
  const { periods } = chosen;
  const present = periods?.at(services.clock.now()) ?? 0;
  const period = Math.min(wantedPeriod, present);
  const ranking = chosen.ranking(period);
  const turnTo = (to: number, label: string): Button | undefined =>
    periods &&
    button(
      { action: 'ranking', number: Math.max(0, to), detail: chosen.name },
      { label, disabled: to > present || to < 0 },
    );
  const standings = await scores.standings(scope, ranking);

  const shown = standings.filter(({ user }, index) => index < SHOWN || user === person.id);
  return message(
    [
      `### 🏆 ${periods && period < present ? periods.title(period, t) : chosen.title(t)}`,
      ...shown.map((standing) => standingLine(standing, ranking, t, person.id)),
      shown.length === 0 && t.leaderboard.empty,
      `-# ${t.leaderboard.record(plain(person.name), await scores.record(scope, person.id))}`,
    ],
    [
      menu(
        { action: 'ranking' },
        chosen.title(t),
        LEADERBOARDS.map(({ name, title }) => ({ label: title(t), value: name, default: name === chosen.name })),
      ),
      row(turnTo(period - 1, t.buttons.earlier), turnTo(period + 1, t.buttons.later)),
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
  anywhere: true,
  options: [{ name: 'mode', type: Type.String, choices: LEADERBOARDS.map(({ name, title }) => [name, title]) }],
  run: async (context, given) => context.responder.tell(await leaderboardView(context, given.getString('mode'))),
};

export const leaderboardHandlers = {
  ranking: async (context, { values: [chosen], detail, number }) =>
    context.responder.update(
      await (chosen ? leaderboardView(context, chosen) : leaderboardView(context, detail, number)),
    ),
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
    const { services, scope, person, preferences, discordName, t } = context;
    const { names, settings } = services.store;
    const [typed = ''] = values;
    const nickname = tidyName(typed) || undefined;
    if (typed.trim() && !nickname) return say(context, t.leaderboard.blankNickname);
    if (nickname && (await names.isTaken(scope, person.id, nickname))) return say(context, t.leaderboard.nicknameTaken);
    await settings.setPreferences(scope, person.id, { ...preferences, nickname });
    const renamed = await currentPerson(names, scope, person.id, nickname ?? discordName);
    // Somebody who has not played yet has no stored name, and a nickname must be theirs alone from now on.
    if (nickname) await names.rename(scope, person.id, renamed.name);
    return context.responder.update(await leaderboardView({ ...context, person: renamed }, detail));
  },
} satisfies Partial<Handlers>;
