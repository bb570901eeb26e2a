import { ButtonStyle } from 'discord.js';
import type { World } from '../../../game/world.js';
import type { Match } from '../../../match/match.js';
import { modeOf } from '../../../match/modes/index.js';
import { peopleIn } from '../../../match/phase.js';
import { counts } from '../../../match/result.js';
import { infectionsBy, turnsAlive } from '../../../match/score.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, button, row } from '../../messages/components.js';
import { fitting, type Line, upTo } from '../../messages/message.js';
import { asHuman, who } from '../../messages/narration.js';
import { endingText, resultLines } from '../../messages/outcome.js';
import type { Section } from './section.js';

export function endingSection(match: Match, closingLines: readonly string[], t: Catalogue): Section {
  const world = match.game?.world;
  const headline = `**${endingText(match, t)}**`;
  if (!world) {
    // The board of the game before may be out of reach, so its rematch is offered here too.
    const again =
      match.rematchOf !== undefined &&
      button({ action: 'rematch', game: match.rematchOf }, { label: t.buttons.rematch });
    return { lines: [headline, match.ending?.reason === 'unseenLobby' && t.lobby.unseen], rows: [row(again)] };
  }
  const game = match.id;
  return {
    lines: [
      headline,
      ...upTo(550, resultLines(match, peopleIn(match), t), t.board.andMore),
      match.ranked && !counts(match) && `-# ${t.ending.notCounted}`,
      ...storyLines(match, world, t),
      ...closingLines,
      match.rematch !== undefined && `-# ${t.ending.rematchOn}`,
    ],
    rows: [
      row(...offerButtons(match, t)),
      row(
        button({ action: 'replay', game }, { label: t.buttons.replay }),
        button({ action: 'open', game }, { label: t.buttons.turns }),
      ),
    ],
    picture: world.winner ? {} : { headline: t.game.unfinished },
  };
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

/** What a finished game's mode offers to do next. */
export function offerButtons(match: Match, t: Catalogue): Button[] {
  return modeOf(match)
    .offers(match, t)
    .map(({ action, detail, label }, index) =>
      button(
        { action, game: match.id, detail },
        { label, style: index === 0 ? ButtonStyle.Primary : ButtonStyle.Secondary },
      ),
    );
}
