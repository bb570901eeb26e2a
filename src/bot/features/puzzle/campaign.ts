import { ButtonStyle, ApplicationCommandOptionType as Type } from 'discord.js';
import {
  type CampaignChapter,
  CHAPTERS,
  campaignLevels,
  campaign as campaignMode,
  chapterHolding,
  frontier,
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

function chapterName({ piece }: CampaignChapter, t: Catalogue): string {
  return piece ? t.game.pieces[piece] : t.campaign.firstChapter;
}

function levelsView(chapter: CampaignChapter, won: ReadonlyMap<number, number>, t: Catalogue): Message {
  const { first, last } = chapter;
  const open = frontier(chapter, won);
  const levels = campaignLevels()
    .map((level, index) => ({
      number: index + 1,
      name: `${t.campaign.level({ level: index + 1, title: levelWords(index + 1, t)?.title ?? '' })} ${'⭐'.repeat(won.get(index + 1) ?? 0)}`.trim(),
      story: levelWords(index + 1, t)?.story,
      side: SIDE_EMOJI[level.config.nzplayers > 0 ? 'zombies' : 'humans'],
    }))
    .slice(first - 1, last);
  const next = levels[open - first];
  return message(
    [
      `### ${t.campaign.heading({ chapter: chapterName(chapter, t), won: open - first, levels: levels.length })}`,
      ...levels
        .filter(({ number }) => number <= open + LOCKED_SHOWN)
        .map(({ number, name, side }) =>
          number === open ? `▶️ ${side} **${name}**` : `${number < open ? '✅' : '🔒'} ${side} ${name}`,
        ),
      last > open + LOCKED_SHOWN && `🔒 ${t.board.andMore({ count: last - open - LOCKED_SHOWN })}`,
      next ? `*${next.story}*` : `🏆 **${t.campaign.complete}**`,
    ],
    [
      row(
        next &&
          button(
            { action: 'level', number: open },
            { label: t.buttons.playLevel({ level: open }), style: ButtonStyle.Primary },
          ),
      ),
      menu(
        { action: 'level' },
        t.campaign.replay,
        levels.slice(0, open - first).map(({ number, name }) => ({ label: name, value: String(number) })),
      ),
      row(
        ...CHAPTERS.map(
          (other) =>
            other !== chapter && button({ action: 'chapter', number: other.first }, { label: chapterName(other, t) }),
        ),
      ),
    ],
  );
}

/** By default, a chapter that is half won, or else the first that is not won. */
export async function campaignView({ services, scope, person, t }: Context, level = 0): Promise<Message> {
  const won = await levelsWon(services.store, scope, person.id);
  const left = CHAPTERS.filter((one) => frontier(one, won) <= one.last);
  const chapter = chapterHolding(level) ?? left.findLast(({ first }) => won.has(first)) ?? left[0] ?? CHAPTERS[0];
  return levelsView(chapter, won, t);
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
    const level = given.getInteger('level');
    if (level !== null) return startLevel(context, level);
    await context.responder.tell(await campaignView(context));
  },
};

export const campaignHandlers = {
  chapter: async (context, { number }) => context.responder.update(await campaignView(context, number)),
  async level(context, { number, values: [chosen] }) {
    if (await isAllowedHere(context)) await startLevel(context, chosen ?? number);
  },
} satisfies Partial<Handlers>;
