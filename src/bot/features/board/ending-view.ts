import { ButtonStyle } from 'discord.js';
import type { World } from '../../../game/world.js';
import type { Match } from '../../../match/match.js';
import { canRematch } from '../../../match/modes/plans.js';
import { peopleIn } from '../../../match/phase.js';
import { infectionsBy, participationOf, turnsAlive } from '../../../match/score.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, button, fitting, type Line, row, upTo } from '../../messages/message.js';
import { asHuman, nameOf, SIDE_EMOJI, who } from '../../messages/narration.js';
import type { Backdrop, Parts } from './view.js';

/** How a game ended, in a few words. */
export function resultOf({ ending, game }: Match, t: Catalogue): string | undefined {
  const world = game?.world;
  if (world?.winner) return `${SIDE_EMOJI[world.winner]} ${t.picture.wins[world.winner](world.turn)}`;
  return ending && ending.reason !== 'won' ? t.ending.reasons[ending.reason] : undefined;
}

export function endingParts(match: Match, backdrop: Backdrop, t: Catalogue): Parts {
  const world = match.game?.world;
  const headline = `**${resultOf(match, t)}**`;
  if (!world) return { lines: [headline], rows: [] };
  const game = match.id;
  return {
    lines: [
      headline,
      ...scoreLines(match, t),
      ...storyLines(match, world, t),
      match.mode.kind === 'daily' && world.winner && `🔥 ${t.daily.streak(backdrop.streak)}`,
      match.rematch !== undefined && `-# ${t.ending.rematchOn}`,
    ],
    rows: [
      row(...nextSteps(match, backdrop, t)),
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

function nextSteps(match: Match, { library }: Backdrop, t: Catalogue): (Button | false)[] {
  const { mode, id: game, host } = match;
  const style = ButtonStyle.Primary;
  if (mode.kind === 'daily')
    return [
      match.ending?.reason === 'won' &&
        match.ranked &&
        button({ action: 'share', game }, { label: t.buttons.share, style }),
    ];
  if (mode.kind === 'campaign') {
    const onward = participationOf(match, host).result === 'won' && mode.level < library.campaign.length;
    return [
      button(
        { action: 'level', number: mode.level + Number(onward) },
        { label: onward ? t.buttons.nextLevel : t.buttons.tryAgain, style },
      ),
    ];
  }
  if (!canRematch(match) || match.rematch) return [];
  return [
    button({ action: 'rematch', game }, { label: t.buttons.rematch, style }),
    match.seats.length > 0 && button({ action: 'rematch', game, detail: 'swap' }, { label: t.buttons.swap }),
  ];
}

/** A daily result for the channel: how it went, and nothing of where anybody was. */
export function shareLines(match: Match, world: World, streak: number, t: Catalogue): string[] {
  const { result, score } = participationOf(match, match.host);
  const alive = Math.max(0, ...match.seats.flatMap(({ agents }) => agents.map((id) => turnsAlive(world, id))));
  const green = Math.floor((10 * alive) / Math.max(1, world.maxturns));
  return [
    `${'🟩'.repeat(green)}${'⬛'.repeat(10 - green)} ${result === 'won' ? '🏆' : '☣️'}`,
    `${t.daily.shared(nameOf(match.host, t), alive, world.maxturns, score)} · 🔥 ${t.daily.streak(streak)}`,
  ];
}
