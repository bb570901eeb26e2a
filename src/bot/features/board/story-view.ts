// What an ending tells of the game, besides its results.

import type { Agent, World } from '../../../game/world.js';
import type { Match } from '../../../match/match.js';
import { modeOf } from '../../../match/modes/index.js';
import { infectionsBy } from '../../../match/outcomes.js';
import { isBetweenPeople } from '../../../match/phase.js';
import { turnsAlive } from '../../../match/score.js';
import type { Catalogue } from '../../../text/index.js';
import { biteText } from '../../messages/fates.js';
import { fitting, type Line, upTo } from '../../messages/message.js';
import { asHuman, isFresh, ownerOf, who } from '../../messages/narration.js';

const MOST_EXPLAINED = 2;

export function storyLines(match: Match, world: World, t: Catalogue): Line[] {
  const isOwned = ({ id }: Agent): boolean => ownerOf(match, id) !== undefined;
  const humans = world
    .agents()
    .filter(({ kind, infected }) => kind === 'human' || infected)
    .sort((a, b) => Number(isOwned(b)) - Number(isOwned(a)));
  const { terse } = modeOf(match);
  const told = terse ? humans.filter(isOwned) : humans;
  // Alone, a player would win every award.
  const awards = !terse || isBetweenPeople(match);
  return [
    ...biteLines(match, world, told, t),
    awards && (world.ground.hasExit ? escapeLine(match, told, t) : lastedLine(match, world, humans, t)),
    awards &&
      bestLine(
        match,
        carried(match),
        (id, count) => `📦 ${t.ending.carried(who(match, asHuman(match, id), t), count)}`,
      ),
    awards &&
      bestLine(
        match,
        infectionsBy(world),
        (id, count) => `🧠 ${t.ending.hungriest(who(match, world.agent(id), t), count)}`,
      ),
  ];
}

/** How the last players were bitten, and then who infected whom, players first. */
function biteLines(match: Match, world: World, humans: readonly Agent[], t: Catalogue): Line[] {
  const victims = humans
    .flatMap(({ id, infected }) => (infected ? [{ id, ...infected, owned: ownerOf(match, id) !== undefined }] : []))
    .sort((a, b) => Number(b.owned) - Number(a.owned) || a.turn - b.turn);
  const explained = victims
    .filter(({ owned, turn }) => owned && (isFresh(match, turn) || !isBetweenPeople(match)))
    .slice(-MOST_EXPLAINED);
  const last = modeOf(match).terse ? undefined : match.log.at(-1);
  const logged = last?.type === 'infect' ? last.target?.id : undefined;
  const rest = victims.filter((victim) => !explained.includes(victim) && victim.id !== logged);
  const bites = rest
    .slice(0, Math.min(12, Math.max(3, rest.filter(({ owned }) => owned).length)))
    .map(({ id, by, turn }) => t.ending.bite(who(match, asHuman(match, id), t), who(match, world.agent(by), t), turn));
  const shown = fitting(300, bites);
  return [
    ...explained.map(({ id }) => `☣️ ${biteText(match, world, id, false, t)}`),
    shown.length > 0 && `-# ☣️ ${[...shown, ...andMore(rest.length - shown.length, t)].join(' · ')}`,
  ];
}

function escapeLine(match: Match, humans: readonly Agent[], t: Catalogue): Line {
  const escapes = humans.flatMap(({ id, escaped }) =>
    escaped ? t.ending.onTurn(who(match, asHuman(match, id), t), escaped.turn) : [],
  );
  return escapes.length > 0 && `-# 🚪 ${t.board.escaped(upTo(200, escapes, t.board.andMore).join(', '))}`;
}

function lastedLine(match: Match, world: World, humans: readonly Agent[], t: Catalogue): Line {
  const longest = humans.reduce((most, { id }) => Math.max(most, turnsAlive(world, id)), 0);
  const lasted = humans.filter(({ id }) => turnsAlive(world, id) === longest && mayBeAwarded(match, id));
  const names = lasted.slice(0, 3).map(({ id }) => who(match, asHuman(match, id), t));
  return (
    lasted.length > 0 && `-# ⏳ ${t.ending.lasted([...names, ...andMore(lasted.length - 3, t)].join(', '), longest)}`
  );
}

function carried({ journal }: Match): Map<number, number> {
  const counts = new Map<number, number>();
  for (const id of journal.carriers) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** An award for the one agent with the highest count, if that is more than one. */
function bestLine(
  match: Match,
  counts: ReadonlyMap<number, number>,
  text: (id: number, count: number) => string,
): Line {
  const [best, runnerUp] = [...counts].sort(([, a], [, b]) => b - a);
  return best && best[1] > (runnerUp?.[1] ?? 1) && mayBeAwarded(match, best[0]) && `-# ${text(...best)}`;
}

function mayBeAwarded(match: Match, id: number): boolean {
  return !modeOf(match).terse || ownerOf(match, id) !== undefined;
}

function andMore(count: number, t: Catalogue): string[] {
  return count > 0 ? [t.board.andMore(count)] : [];
}
