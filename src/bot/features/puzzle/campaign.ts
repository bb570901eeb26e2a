import { ButtonStyle, ApplicationCommandOptionType as Type } from 'discord.js';
import {
  campaignLevels,
  campaign as campaignMode,
  levelsWon,
  levelWords,
} from '../../../match/modes/puzzle/campaign.js';
import type { Catalogue } from '../../../text/index.js';
import type { Context } from '../../context.js';
import { button, menu, row } from '../../messages/components.js';
import { type Message, message } from '../../messages/message.js';
import { SIDE_EMOJI } from '../../messages/narration.js';
import { announce, isAllowedHere } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';

/** How many of the levels that are still locked are named. */
const LOCKED_SHOWN = 2;

function levelsView(stars: readonly number[], t: Catalogue): Message {
  const won = stars.length;
  const levels = campaignLevels().map((level, index) => ({
    number: index + 1,
    name: t.campaign.level(index + 1, levelWords(level, t.language).title),
    story: levelWords(level, t.language).story,
    side: SIDE_EMOJI[level.config.nzplayers > 0 ? 'zombies' : 'humans'],
  }));
  const next = levels[won];
  return message(
    [
      `### ${t.campaign.heading(won, levels.length)}`,
      ...levels
        .slice(0, won + 1 + LOCKED_SHOWN)
        .map(({ number, name, side }) =>
          number === won + 1
            ? `▶️ ${side} **${name}**`
            : `${number <= won ? '✅' : '🔒'} ${side} ${name} ${'⭐'.repeat(stars[number - 1] ?? 0)}`.trim(),
        ),
      levels.length > won + 1 + LOCKED_SHOWN && `🔒 ${t.board.andMore(levels.length - won - 1 - LOCKED_SHOWN)}`,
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
        levels.slice(0, won).map(({ number, name }) => ({
          label: `${name} ${'⭐'.repeat(stars[number - 1] ?? 0)}`.trim(),
          value: String(number),
        })),
      ),
    ],
  );
}

async function startLevel(context: Context, level: number | string): Promise<void> {
  await announce(
    context,
    await context.services.starter.start(context.origin, campaignMode, { variant: String(level) }),
  );
}

export const campaign: SlashCommand = {
  name: 'campaign',
  audience: 'private',
  options: [{ name: 'level', type: Type.Integer, min_value: 1 }],
  async run(context, given) {
    const { services, responder, scope, person, t } = context;
    const level = given.getInteger('level');
    if (level !== null) return startLevel(context, level);
    await responder.tell(levelsView(await levelsWon(services.store, scope, person.id), t));
  },
};

export const campaignHandlers = {
  async level(context, { number, values: [chosen] }) {
    if (await isAllowedHere(context)) await startLevel(context, chosen ?? number);
  },
} satisfies Partial<Handlers>;
