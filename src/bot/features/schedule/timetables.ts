import { nextWeekly, seasonOf, today, UTC_CALENDAR } from '../../../match/calendar.js';
import { NOBODY } from '../../../match/core.js';
import { DAY, HOUR, MINUTE } from '../../../match/durations.js';
import { crowd } from '../../../match/modes/crowd/crowd.js';
import { todaysChallenge } from '../../../match/modes/puzzle/daily.js';
import { blocksPlay, type Restriction } from '../../../match/restrictions.js';
import { KeyedQueue } from '../../../match/runtime/keyed-queue.js';
import { newId } from '../../../match/runtime/starter.js';
import { languageOf } from '../../../text/language.js';
import type { Boards } from '../../outbox/boards.js';
import type { PostPlace, Posts } from '../../outbox/posts.js';
import type { Timetable } from '../../ports.js';
import type { Services } from '../../services.js';
import { CALL } from '../crowd/posts.js';
import { isPodiumInTime, PODIUM } from '../leaderboard/view.js';

/** A crowd that is later than this is skipped. */
const LATEST_CROWD = HOUR;
/** How soon a channel that can't be used is tried again. */
const RETRY_AFTER = 10 * MINUTE;
/** No change of the zone, the day or the hour brings a second crowd in one week. */
const LEAST_BETWEEN_CROWDS = 6 * DAY;

export const NO_TIMETABLE: Timetable = { calendar: UTC_CALENDAR, weekday: 6, hour: 18 };

/** Why nothing can be posted in a channel: it is gone, the bot may not post there, or games are kept out of it. */
export type ChannelProblem = 'gone' | 'closed' | 'notAllowed';

export interface TimetablesServices extends Services {
  readonly posts: Posts;
  readonly boards: Boards;
  /** The language that a server has on Discord. */
  readonly localeOf: (scope: string) => string;
  readonly missingIn: (channel: string) => readonly Restriction[] | undefined;
}

/**
 * Does what servers have scheduled. Each post and each game has a key that its date fixes, and is saved before the
 * timetable moves on, so doing a step again after a crash adds nothing.
 */
export class Timetables {
  private readonly queue = new KeyedQueue();

  constructor(private readonly services: TimetablesServices) {}

  /** Changes a timetable, and does what is then due. */
  change(scope: string, change = (timetable: Timetable): Timetable => timetable): Promise<Timetable> {
    const { store, clock } = this.services;
    return this.queue.run(scope, async () => {
      const now = clock.now();
      const old = (await store.timetables.get(scope)) ?? NO_TIMETABLE;
      const changed = rescheduled(old, change(old), now);
      const task = { job: 'timetable', id: scope } as const;
      // It stays due until all of this is done. The day's puzzle takes its date from the stored calendar.
      await store.due.want(task, scope, now + MINUTE);
      if (changed.calendar !== old.calendar) await store.timetables.set(scope, changed);
      const { day, endsAt } = today(changed.calendar, now);
      const season = await this.closeSeason(scope, changed, day);
      const posted = (await this.postPuzzle(scope, changed)) && season === seasonOf(day);
      const timetable = { ...(await this.startCrowd(scope, changed, now)), season };
      const { dailyChannel, crowdChannel, nextCrowd = Infinity } = timetable;
      const next = Math.min(
        endsAt,
        nextCrowd > now ? nextCrowd : now + RETRY_AFTER,
        now + (posted ? DAY : RETRY_AFTER),
      );
      await store.timetables.set(scope, timetable);
      await store.due.want(task, scope, dailyChannel || crowdChannel ? next : null);
      return timetable;
    });
  }

  async problemWith(scope: string, channel: string): Promise<ChannelProblem | undefined> {
    const { store, missingIn } = this.services;
    const missing = missingIn(channel);
    const allowed = (await store.settings.lookUp(scope)).server.channels.filter(missingIn);
    if (!missing) return 'gone';
    if (blocksPlay(missing)) return 'closed';
    return allowed.length > 0 && !allowed.includes(channel) ? 'notAllowed' : undefined;
  }

  /** Where a server wants its daily puzzle, if it has said and that works. */
  async dailyPlace(scope: string): Promise<PostPlace | undefined> {
    const timetable = await this.services.store.timetables.get(scope);
    return timetable && this.placeIn(scope, timetable.dailyChannel);
  }

  private async placeIn(scope: string, channel: string | undefined): Promise<PostPlace | undefined> {
    const { store, missingIn, localeOf } = this.services;
    if (!channel || (await this.problemWith(scope, channel))) return undefined;
    const { language = languageOf(localeOf(scope)) ?? 'en' } = (await store.settings.lookUp(scope)).server;
    return { channel, language, restrictions: missingIn(channel) ?? [] };
  }

  /** Posts the podium of a season that has just closed. Gives the season whose podium is the next to post. */
  private async closeSeason(scope: string, timetable: Timetable, day: number): Promise<number> {
    const { dailyChannel, crowdChannel, season } = timetable;
    if (season === undefined || !isPodiumInTime(season, day) || !(dailyChannel || crowdChannel)) return seasonOf(day);
    const place = (await this.placeIn(scope, dailyChannel)) ?? (await this.placeIn(scope, crowdChannel));
    if (!place) return season;
    await this.services.posts.add({ scope, mode: PODIUM, variant: String(season) }, place);
    return seasonOf(day);
  }

  /** False if today's puzzle has nowhere to go. */
  private async postPuzzle(scope: string, timetable: Timetable): Promise<boolean> {
    const { store, clock, puzzles, posts } = this.services;
    const { dailyChannel } = timetable;
    const place = await this.placeIn(scope, dailyChannel);
    if (place) await posts.add(await todaysChallenge(scope, { now: clock.now(), records: store, puzzles }), place);
    return place !== undefined || !dailyChannel;
  }

  private async startCrowd(scope: string, timetable: Timetable, now: number): Promise<Timetable> {
    const { starter, matches, boards, posts, missingIn, log } = this.services;
    const { calendar, weekday, hour, nextCrowd: due, role } = timetable;
    if (due === undefined || now < due) return timetable;
    // After weeks of downtime, this week's may still be in time.
    const latest = Math.max(due, nextWeekly(calendar, weekday, hour, now - LATEST_CROWD));
    const inTime = latest <= now && now - latest <= LATEST_CROWD;
    const place = inTime && (await this.placeIn(scope, timetable.crowdChannel));
    const next = { ...timetable, nextCrowd: nextWeekly(calendar, weekday, hour, now) };
    if (!place) return inTime ? timetable : next;
    const id = newId(`${scope} ${latest}`);
    const origin = { scope, channel: place.channel, language: place.language ?? '', host: NOBODY, textOnly: false };
    const found = await matches.find({ id });
    const started = found.refused === 'notFound' ? await starter.start(origin, crowd, { variant: id }) : found;
    if (started.refused) {
      log.warn({ reason: started.refused }, 'a scheduled crowd could not start');
      return timetable;
    }
    if (!started.match.ending) await boards.show(started.match, { restrictions: missingIn(place.channel) });
    if (role) await posts.add({ scope, mode: CALL, variant: id }, place);
    return { ...next, lastCrowd: latest };
  }
}

/** Works out the next crowd anew, since what decides it may have changed, or the system's clock been set back. */
function rescheduled(old: Timetable, timetable: Timetable, now: number): Timetable {
  const { calendar, weekday, hour, crowdChannel, lastCrowd = -Infinity } = timetable;
  if (!crowdChannel) return { ...timetable, nextCrowd: undefined };
  const next = nextWeekly(calendar, weekday, hour, now);
  const again = Math.abs(next - lastCrowd) < LEAST_BETWEEN_CROWDS;
  const fresh = again ? nextWeekly(calendar, weekday, hour, next) : next;
  const same = weekday === old.weekday && hour === old.hour && calendar.zone === old.calendar.zone;
  return { ...timetable, nextCrowd: same ? Math.min(old.nextCrowd ?? Infinity, fresh) : fresh };
}
