import { ApplicationCommandOptionType as Type } from 'discord.js';
import { ALL_TIME } from '../../../match/calendar.js';
import { DAILY, isDirect } from '../../../match/core.js';
import { DAY } from '../../../match/durations.js';
import { MODES } from '../../../match/modes/index.js';
import { campaign } from '../../../match/modes/puzzle/campaign.js';
import { streakOf } from '../../../match/modes/puzzle/daily.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import type { Context } from '../../context.js';
import { type Button, button, form, menu, row } from '../../messages/components.js';
import { type Line, type Message, message, plain, timestamp } from '../../messages/message.js';
import { nameOf, titleOf } from '../../messages/narration.js';
import { ratedText } from '../../messages/outcome.js';
import { currentPerson, NAME_LENGTH, tidyName } from '../../names.js';
import { isAllowedHere, say } from '../answers.js';
import type { Handlers, Press, SlashCommand } from '../feature.js';
import { gameChoice } from '../summaries.js';
import { type Page, pageOf } from './page.js';
import { LEADERBOARDS, SHOWN, seasonName, standingLine } from './view.js';

const BEST_GAMES = 3;

async function tableLines(
  { services, scope }: Context,
  { board, period, present }: Page,
  t: Catalogue,
  viewer?: string,
): Promise<Line[]> {
  const ranking = board.ranking(period);
  const standings = await services.store.scores.standings(scope, ranking, SHOWN, viewer);
  const ofDay = period < present || !viewer ? t.daily.title({ day: t.date(period * DAY) }) : board.title(t);
  return [
    `### 🏆 ${board.period === 'day' ? ofDay : `${board.title(t)} · ${seasonName(period, t)}`}`,
    ...standings.map((standing) => standingLine(standing, ranking, t, viewer)),
    standings.length === 0 && t.leaderboard.empty,
  ];
}

async function leaderboardView(
  context: Context,
  name: string | null | undefined,
  wantedPeriod?: number,
): Promise<Message> {
  const { services, scope, person, t } = context;
  const page = await pageOf(context, name, wantedPeriod);
  if (!page) return message([t.leaderboard.empty]);
  const { board, period, present } = page;
  const detail = board.name;
  const lines = await tableLines(context, page, t, person.id);
  const record = await services.store.scores.record(scope, person.id);
  const turnTo = (number: number, label: string): Button =>
    button({ action: 'ranking', number, detail }, { label, disabled: number > present });
  const steps =
    period === ALL_TIME
      ? [turnTo(present, t.buttons.thisSeason)]
      : [
          turnTo(period - 1, t.buttons.earlier),
          turnTo(period + 1, t.buttons.later),
          board.period === 'season' && turnTo(ALL_TIME, t.leaderboard.allTime),
        ];
  return message(
    [
      ...lines,
      `-# ${t.leaderboard.record({ ...record, name: plain(person.name) })}`,
      record.unlisted && `-# ${t.leaderboard.unlisted}`,
    ],
    [
      menu(
        { action: 'ranking' },
        board.title(t),
        LEADERBOARDS.map(({ name: value, title }) => ({ label: title(t), value, default: value === detail })),
      ),
      row(...steps),
      row(
        button({ action: 'record', number: period, detail }, { label: t.buttons.record }),
        !isDirect(scope) &&
          !lines.includes(t.leaderboard.empty) &&
          button({ action: 'postRanking', number: period, detail }, { label: t.buttons.post }),
      ),
      row(
        button({ action: 'askNickname', number: period, detail }, { label: t.buttons.nickname }),
        button({ action: 'csv' }, { label: t.buttons.csv }),
        context.moderator && button({ action: 'moderate', number: period, detail }, { label: t.buttons.moderate }),
      ),
    ],
  );
}

async function recordView({ services, scope, person, t }: Context, { detail, number }: Press): Promise<Message> {
  const { store, matches, clock } = services;
  const record = await store.scores.record(scope, person.id);
  const best = await Promise.all(
    (await store.scores.bestGames(scope, person.id, BEST_GAMES)).map(async ({ id, score }) => ({
      score,
      match: (await matches.find({ id })).match,
    })),
  );
  const games = best.flatMap(({ match, score }) => (match ? { match, score } : []));
  const scores = MODES.flatMap(({ id, preset }) => {
    const name = preset ? t.presets[preset] : id === DAILY ? t.daily.season : t.campaign.leaderboard;
    return record.scores.get(id) && (preset || [DAILY, campaign.id].includes(id))
      ? `${name} ${t.number(record.scores.get(id) ?? 0)}`
      : [];
  });
  return message(
    [
      `**${t.leaderboard.record({ ...record, name: plain(person.name) })}**`,
      `⚔️ ${record.rated ? ratedText(record.rated, t) : t.leaderboard.unrated}`,
      `🔥 ${t.daily.streak({ days: await streakOf(scope, person.id, store, { now: clock.now() }) })} · ⭐ ${t.leaderboard.stars({ stars: record.stars })}`,
      record.winsAgainstPeople > 0 && `🏆 ${t.leaderboard.versus({ wins: record.winsAgainstPeople })}`,
      scores.length > 0 && `📊 ${scores.join(' · ')}`,
      games.length > 0 && `**${t.leaderboard.bestGames}**`,
      ...games.map(
        ({ match, score }) =>
          `- ${plain(titleOf(match, t))} · ${t.leaderboard.points({ points: score })} · ${timestamp(match.createdAt, 'd')}`,
      ),
    ],
    [
      menu(
        { action: 'open' },
        t.history.choose,
        games.map(({ match }) => gameChoice(match, person, t)),
      ),
      row(button({ action: 'ranking', number, detail }, { label: t.buttons.goBack })),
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
  record: async (context, press) => context.responder.update(await recordView(context, press)),
  async postRanking(context, { detail, number }) {
    const { services, responder, origin, scope, person } = context;
    if (!(await isAllowedHere(context)) || context.repeated) return;
    const limit = services.rates.exports.take(scope, person.id);
    if (limit) return say(context, context.t.limits.exports({ most: limit.most, per: limit.per }));
    const page = await pageOf(context, detail, number);
    const t = catalogueFor(origin.language);
    const lines = page ? await tableLines(context, page, t) : [];
    const { hidden } = await responder.send(
      message([...lines, `-# ${t.leaderboard.postedBy({ name: nameOf(person, t) })}`]),
      'public',
    );
    if (hidden) await say(context, context.t.daily.notShared);
  },
  async askNickname({ responder, preferences, t }, { detail, number }) {
    const field = {
      label: t.leaderboard.nicknameField,
      length: NAME_LENGTH,
      required: false,
      value: preferences.nickname,
    };
    await responder.showForm(form({ action: 'nickname', number, detail }, t.buttons.nickname, field));
  },
  async nickname(context, { detail, number, values }) {
    const { services, scope, person, preferences, discordName, t } = context;
    const { names, settings } = services.store;
    const [typed = ''] = values;
    const nickname = tidyName(typed) || undefined;
    if (typed.trim() && !nickname) return say(context, t.leaderboard.blankNickname);
    if (nickname && (await names.isTaken(scope, person.id, nickname))) return say(context, t.leaderboard.nicknameTaken);
    await settings.setPreferences(scope, person.id, { ...preferences, nickname });
    const { name } = await settings.lookUp(scope, person.id);
    const renamed = await currentPerson(names, scope, { id: person.id, name }, nickname ?? discordName);
    // Somebody who has not played yet has no stored name, and a nickname must be theirs alone from now on.
    if (nickname) await names.rename(scope, person.id, renamed.name);
    return context.responder.update(await leaderboardView({ ...context, person: renamed }, detail, number));
  },
} satisfies Partial<Handlers>;
