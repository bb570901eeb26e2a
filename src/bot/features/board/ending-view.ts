import { ButtonStyle } from 'discord.js';
import type { World } from '../../../game/world.js';
import type { Match } from '../../../match/match.js';
import { modeOf } from '../../../match/modes/index.js';
import { peopleIn } from '../../../match/phase.js';
import { infectionsBy, participationOf, turnsAlive } from '../../../match/score.js';
import type { Catalogue } from '../../../text/index.js';
import { button, row } from '../../messages/components.js';
import { fitting, type Line, upTo } from '../../messages/message.js';
import { asHuman, endingText, nameOf, who } from '../../messages/narration.js';
import type { Section } from './section.js';

export function endingSection(match: Match, closingLines: readonly string[], t: Catalogue): Section {
  const world = match.game?.world;
  const headline = `**${endingText(match, t)}**`;
  if (!world) return { lines: [headline], rows: [] };
  const game = match.id;
  const offers = modeOf(match)
    .offers(match, t)
    .map(({ action, detail, label }, index) =>
      button({ action, game, detail }, { label, style: index === 0 ? ButtonStyle.Primary : ButtonStyle.Secondary }),
    );
  return {
    lines: [
      headline,
      ...scoreLines(match, t),
      ...storyLines(match, world, t),
      ...closingLines,
      match.rematch !== undefined && `-# ${t.ending.rematchOn}`,
    ],
    rows: [
      row(...offers),
      row(
        button({ action: 'replay', game }, { label: t.buttons.replay }),
        button({ action: 'open', game }, { label: t.buttons.turns }),
      ),
    ],
    picture: world.winner ? {} : { headline: t.game.unfinished },
  };
}

function scoreLines(match: Match, t: Catalogue): string[] {
  if (match.ending?.reason !== 'won') return [];
  const results = peopleIn(match)
    .filter(({ id }) => id)
    .map((person) => ({ person, ...participationOf(match, person) }))
    .sort((a, b) => Number(b.ranked) - Number(a.ranked) || b.score - a.score);
  const lines = results.map(
    ({ person, result, score, ranked }) =>
      `${result === 'won' ? '🏆' : '💀'} ${t.ending.score(nameOf(person, t), result === 'won', score, ranked)}`,
  );
  return upTo(550, lines, t.board.andMore);
}

/** Who infected whom, players first, and who lasted longest. */
function storyLines(match: Match, world: World, t: Catalogue): Line[] {
  const humans = world.agents().filter(({ kind, infected }) => kind === 'human' || infected);
  const owned = new Set(match.seats.flatMap(({ agents }) => agents));
  const playersFirst = (a: { id: number }, b: { id: number }): number =>
    Number(owned.has(b.id)) - Number(owned.has(a.id));
  const victims = humans
    .flatMap(({ id, infected }) => (infected ? [{ id, ...infected }] : []))
    .sort((a, b) => playersFirst(a, b) || a.turn - b.turn);
  const told = victims.slice(0, Math.max(3, victims.filter(({ id }) => owned.has(id)).length)).slice(0, 12);
  const bites = told.map(({ id, by, turn }) =>
    t.ending.bite(who(match, world.agent(by), t), who(match, asHuman(match, id), t), turn),
  );
  const shown = fitting(450, bites);

  const longest = humans.reduce((most, { id }) => Math.max(most, turnsAlive(world, id)), 0);
  const lasted = humans.filter(({ id }) => turnsAlive(world, id) === longest).sort(playersFirst);
  const lastedNames = lasted.slice(0, 3).map(({ id }) => who(match, asHuman(match, id), t));
  const [hungriest, runnerUp] = [...infectionsBy(world)].sort(([, a], [, b]) => b - a);
  const more = (count: number): string[] => (count > 0 ? [t.board.andMore(count)] : []);
  return [
    shown.length > 0 && `-# ☣️ ${[...shown, ...more(victims.length - shown.length)].join(' · ')}`,
    lasted.length > 0 && `-# ⏳ ${t.ending.lasted([...lastedNames, ...more(lasted.length - 3)].join(', '), longest)}`,
    hungriest &&
      hungriest[1] > (runnerUp?.[1] ?? 1) &&
      `-# 🧠 ${t.ending.hungriest(who(match, world.agent(hungriest[0]), t), hungriest[1])}`,
  ];
}
