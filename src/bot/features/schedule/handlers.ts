import { wholeNumber } from '../../../game/config/values.js';
import { inZone, zoneNamed } from '../../../match/calendar.js';
import { form } from '../../messages/components.js';
import { plain } from '../../messages/message.js';
import type { Timetable } from '../../ports.js';
import { say } from '../answers.js';
import { type Handlers, pick } from '../feature.js';
import { forModerators, settingsView } from '../settings/handlers.js';
import { NO_TIMETABLE } from './timetables.js';
import { PAGES, schedulePage, zoneLabel } from './view.js';

/** What a menu's choice changes. Choosing nothing turns that part off. */
function changeFor(field: string, value: string | undefined): Partial<Timetable> {
  const below = (limit: number): number => Math.min(limit - 1, wholeNumber(value ?? '') ?? 0);
  if (field === 'weekday') return { weekday: below(7) };
  if (field === 'hour') return { hour: below(24) };
  return field === 'role' ? { role: value } : field === 'daily' ? { dailyChannel: value } : { crowdChannel: value };
}

export const scheduleHandlers = {
  settings: forModerators(async (context, { detail }) => {
    const { services, responder, scope } = context;
    const page = pick(PAGES, detail);
    const timetable = (await services.store.timetables.get(scope)) ?? NO_TIMETABLE;
    await responder.update(await (page ? schedulePage(context, page, timetable) : settingsView(context)));
  }),

  schedule: forModerators(async (context, { detail, values: [value], mentionable }) => {
    const { services, responder, scope, t } = context;
    const refused = detail === 'role' && value !== undefined && (value === scope || !mentionable?.byPerson);
    const changes = refused ? {} : changeFor(detail, value);
    const timetable = await services.timetables.change(scope, (old) => ({ ...old, ...changes }));
    const notice = refused ? t.schedule.roleRefused : mentionable?.byBot === false ? t.schedule.roleSilent : undefined;
    await responder.update(await schedulePage(context, detail === 'daily' ? 'daily' : 'crowd', timetable, notice));
  }),

  askZone: forModerators(async ({ services, responder, scope, t }) => {
    const value = zoneLabel(await services.store.calendars.get(scope));
    await responder.showForm(
      form({ action: 'zone' }, t.schedule.buttons.zone, {
        label: t.schedule.zoneField,
        length: 60,
        required: true,
        value,
      }),
    );
  }),

  zone: forModerators(async (context, { values: [typed = ''] }) => {
    const { services, responder, scope, t } = context;
    const zone = zoneNamed(typed);
    if (!zone) return say(context, t.schedule.noSuchZone({ text: plain(typed) }));
    await services.timetables.change(scope, (old) => ({
      ...old,
      calendar: inZone(old.calendar, zone, services.clock.now()),
    }));
    return responder.update(await settingsView(context));
  }),
} satisfies Partial<Handlers>;
