import { ChannelType, channelMention, roleMention } from 'discord.js';
import { type Calendar, dateOf, localTime, today } from '../../../match/calendar.js';
import { DAILY } from '../../../match/core.js';
import type { Context } from '../../context.js';
import { button, channelMenu, menu, roleMenu, row } from '../../messages/components.js';
import { type Line, type Message, message, plain, type Row, timestamp } from '../../messages/message.js';
import type { Timetable } from '../../ports.js';
import { NO_TIMETABLE } from './timetables.js';

export const PAGES = ['daily', 'crowd'] as const;
const POSTABLE = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** What is scheduled in a channel, and what keeps that from happening. */
async function channelLines(
  { services, scope, t }: Context,
  summary: string,
  channel: string | undefined,
): Promise<Line[]> {
  const problem = channel && (await services.timetables.problemWith(scope, channel));
  return [summary, problem && `⚠️ ${t.schedule.problems[problem]}`];
}

async function dailyLines(context: Context, { dailyChannel, calendar }: Timetable): Promise<Line[]> {
  const { services, scope, t } = context;
  if (!dailyChannel) return [`🧩 ${t.schedule.noDaily}`];
  const { day, endsAt } = today(calendar, services.clock.now());
  const post = await services.posts.find({ scope, mode: DAILY, variant: dateOf(day) });
  const refused = post?.channel === dailyChannel && !post.board && post.retry;
  return [
    ...(await channelLines(context, `🧩 ${t.schedule.daily({ channel: channelMention(dailyChannel) })}`, dailyChannel)),
    post?.board &&
      post.channel !== dailyChannel &&
      `-# ${t.schedule.postedElsewhere({ channel: channelMention(post.channel), when: timestamp(endsAt) })}`,
    refused && `⚠️ ${t.schedule.refused({ when: timestamp(refused.at) })}`,
  ];
}

function crowdLines(context: Context, { crowdChannel, nextCrowd, role }: Timetable): Promise<Line[]> {
  const { t } = context;
  const summary =
    crowdChannel && nextCrowd
      ? t.schedule.crowd({
          channel: channelMention(crowdChannel),
          when: timestamp(nextCrowd, 'F'),
          calls: Boolean(role),
          role: roleMention(role ?? ''),
        })
      : t.schedule.noCrowd;
  return channelLines(context, `👥 ${summary}`, crowdChannel);
}

/** The schedule's part of the settings. */
export async function scheduleSection(context: Context): Promise<{ lines: Line[]; row: Row }> {
  const { services, scope, t } = context;
  const timetable = (await services.store.timetables.get(scope)) ?? NO_TIMETABLE;
  const now = services.clock.now();
  const { endsAt } = today(timetable.calendar, now);
  const clock = new Date(localTime(now, timetable.calendar.zone)).toISOString().slice(11, 16);
  return {
    lines: [
      `🕛 ${t.schedule.zone({ zone: plain(zoneLabel(timetable.calendar)), clock, when: timestamp(endsAt) })}`,
      ...(await dailyLines(context, timetable)),
      ...(await crowdLines(context, timetable)),
    ],
    row: row(
      button({ action: 'askZone' }, { label: t.schedule.buttons.zone }),
      ...PAGES.map((detail) => button({ action: 'settings', detail }, { label: t.schedule.buttons[detail] })),
    ),
  };
}

/** The signs in the names of fixed offsets are the reverse of what people write. */
export function zoneLabel({ zone }: Calendar): string {
  return zone.replace(/^Etc\/GMT([+-])/, (_, sign) => `UTC${sign === '+' ? '-' : '+'}`);
}

export async function schedulePage(
  context: Context,
  page: (typeof PAGES)[number],
  timetable: Timetable,
  notice?: string,
): Promise<Message> {
  const { t } = context;
  const field = (detail: string): { action: 'schedule'; detail: string } => ({ action: 'schedule', detail });
  const channel = timetable[`${page}Channel`];
  const exists = channel && (await context.services.timetables.problemWith(context.scope, channel)) !== 'gone';
  const numbers = (name: 'weekday' | 'hour', length: number, label: (value: number) => string): Row =>
    menu(
      field(name),
      t.schedule.menus[name],
      Array.from({ length }, (_, value) => ({
        label: label(value),
        value: String(value),
        default: value === timetable[name],
      })),
    );
  const time = [
    numbers('weekday', 7, t.weekday),
    numbers('hour', 24, (hour) => `${String(hour).padStart(2, '0')}:00 (${zoneLabel(timetable.calendar)})`),
    roleMenu(field('role'), t.schedule.menus.role, timetable.role),
  ];
  return message(
    [
      `### ${t.schedule.buttons[page]}`,
      ...(await (page === 'daily' ? dailyLines : crowdLines)(context, timetable)),
      `-# ${channel ? '' : `${t.schedule.turnOn} `}${t.schedule.help[page]}`,
      notice && `⚠️ ${notice}`,
    ],
    [
      channelMenu(field(page), t.schedule.menus.channel, POSTABLE, 1, exists ? [channel] : []),
      ...(page === 'crowd' ? time : []),
      row(
        button({ action: 'settings' }, { label: t.buttons.goBack }),
        channel !== undefined && button({ ...field(page), number: 1 }, { label: t.schedule.buttons.off }),
      ),
    ],
  );
}
