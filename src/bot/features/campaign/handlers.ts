import { ButtonStyle, ApplicationCommandOptionType as Type } from 'discord.js';
import type { Context } from '../../context.js';
import { button, type Message, menu, message, row } from '../../messages/message.js';
import { SIDE_EMOJI } from '../../messages/narration.js';
import { announce, isAllowedHere } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';

function levelsView({ services, scope, person, t }: Context): Message {
  const won = services.scores.campaignProgress(scope, person.id);
  const levels = services.library.campaign.map(({ config, words }, index) => ({
    number: index + 1,
    name: t.campaign.level(index + 1, words[t.language]?.title ?? ''),
    story: words[t.language]?.story,
    side: SIDE_EMOJI[config.nzplayers > 0 ? 'zombies' : 'humans'],
  }));
  const next = levels[won];
  return message(
    [
      `### ${t.campaign.heading(won, levels.length)}`,
      ...levels.map(({ number, name, side }) =>
        number === won + 1 ? `▶️ ${side} **${name}**` : `${number <= won ? '✅' : '🔒'} ${side} ${name}`,
      ),
      next ? `*${next.story}*` : `🏆 **${t.campaign.complete}**`,
    ],
    [
      row(
        next &&
          button(
            { action: 'level', number: next.number },
            { label: t.buttons.playLevel(next.number), style: ButtonStyle.Primary },
          ),
      ),
      menu(
        { action: 'level' },
        t.campaign.replay,
        levels.slice(0, won).map(({ number, name }) => ({ label: name, value: String(number) })),
      ),
    ],
  );
}

export const campaign: SlashCommand = {
  name: 'campaign',
  audience: 'private',
  options: [{ name: 'level', type: Type.Integer, min_value: 1 }],
  async run(context, given) {
    const level = given.getInteger('level');
    await (level === null
      ? context.responder.tell(levelsView(context))
      : announce(context, await context.services.starter.campaign(context.origin, level)));
  },
};

export const campaignHandlers = {
  async level(context, { number, values: [chosen] }) {
    if (await isAllowedHere(context))
      await announce(
        context,
        await context.services.starter.campaign(context.origin, chosen ? Number(chosen) : number),
      );
  },
} satisfies Partial<Handlers>;
