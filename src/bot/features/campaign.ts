import { ButtonStyle, ApplicationCommandOptionType as Type } from 'discord.js';
import { announce, isAllowedHere } from '../answers.js';
import type { Command, Handlers } from '../feature.js';
import { SIDE_EMOJI } from '../views/narration.js';
import { button, menu, row, type View, view } from '../views/view.js';
import type { Visit } from '../visit.js';

function levelsView({ desk, scope, person, t }: Visit): View {
  const won = desk.scores.campaignProgress(scope, person.id);
  const levels = desk.library.campaign.map(({ config, words }, index) => ({
    number: index + 1,
    name: t.campaign.level(index + 1, words[t.language]?.title ?? ''),
    story: words[t.language]?.story,
    side: SIDE_EMOJI[config.nzplayers > 0 ? 'zombies' : 'humans'],
  }));
  const next = levels[won];
  return view(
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

export const campaign: Command = {
  name: 'campaign',
  audience: 'private',
  options: [{ name: 'level', type: Type.Integer, min_value: 1 }],
  async run(visit, given) {
    const level = given.getInteger('level');
    await (level === null
      ? visit.responder.tell(levelsView(visit))
      : announce(visit, await visit.desk.starter.campaign(visit.origin, level)));
  },
};

export const campaignHandlers = {
  async level(visit, { number, values: [chosen] }) {
    if (await isAllowedHere(visit))
      await announce(visit, await visit.desk.starter.campaign(visit.origin, chosen ? Number(chosen) : number));
  },
} satisfies Partial<Handlers>;
