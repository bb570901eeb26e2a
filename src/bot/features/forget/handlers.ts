import { ButtonStyle } from 'discord.js';
import { forget as forgetPerson } from '../../../match/runtime/forget.js';
import { button, row } from '../../messages/components.js';
import { message } from '../../messages/message.js';
import type { Handlers, SlashCommand } from '../feature.js';

export const forget: SlashCommand = {
  name: 'forget',
  audience: 'private',
  anywhere: true,
  run: ({ responder, t }) =>
    responder.tell(
      message(
        [t.forget.warning],
        [row(button({ action: 'forget' }, { label: t.buttons.forget, style: ButtonStyle.Danger }))],
      ),
    ),
};

export const forgetHandlers = {
  async forget({ services: { matches, store, clock, scheduler }, person, responder, t }) {
    const games = await forgetPerson(matches, store, person.id, clock.now());
    scheduler.lookNow();
    await responder.update(message([t.forget.done({ games })]));
  },
} satisfies Partial<Handlers>;
