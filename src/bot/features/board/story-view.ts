// What an ending tells of the game, besides its results.

import type { Agent, World } from '../../../game/world.js';
import type { Core } from '../../../match/core.js';
import { infectionsBy } from '../../../match/outcomes.js';
import { turnsAlive } from '../../../match/score.js';
import { isBetweenPeople } from '../../../match/seats.js';
import type { Catalogue } from '../../../text/index.js';
import { biteText } from '../../messages/fates.js';
import { type Line, upTo } from '../../messages/message.js';
import { asHuman, isFresh, ownerOf, who } from '../../messages/narration.js';

const MOST_EXPLAINED = 2;

export function storyLines(match: Core, world: World, t: Catalogue): Line[] {
  const isOwned = ({ id }: Agent): boolean => ownerOf(match, id) !== undefined;
  const humans = world.agents().filter(({ kind, infected }) => kind === 'human' || infected);
  const told = humans.filter(isOwned);
  // Alone, a player would win every award.
  const awards = isBetweenPeople(match);
  return [
    ...biteLines(match, world, told, t),
    awards && (world.ground.hasExit ? escapeLine(match, told, t) : lastedLine(match, world, humans, t)),
    awards &&
      bestLine(
        match,
        carried(match),
        (id, count) => `📦 ${t.ending.carried({ name: who(match, asHuman(match, id), t), count })}`,
      ),
    awards &&
      bestLine(
        match,
        infectionsBy(world),
        (id, count) => `🧠 ${t.ending.hungriest({ zombie: who(match, world.agent(id), t), count })}`,
      ),
  ];
}

/** How the last players were bitten, and then who infected the others. */
function biteLines(match: Core, world: World, humans: readonly Agent[], t: Catalogue): Line[] {
  const victims = humans
    .flatMap(({ id, infected }) => (infected ? { id, ...infected } : []))
    .sort((a, b) => a.turn - b.turn);
  const explained = victims
    .filter(({ turn }) => isFresh(match, turn) || !isBetweenPeople(match))
    .slice(-MOST_EXPLAINED);
  const bites = victims
    .filter((victim) => !explained.includes(victim))
    .map(({ id, by, turn }) =>
      t.ending.bite({ victim: who(match, asHuman(match, id), t), zombie: who(match, world.agent(by), t), turn }),
    );
  return [
    ...explained.map(({ id }) => `☣️ ${biteText(match, world, id, false, t)}`),
    bites.length > 0 && `-# ☣️ ${upTo(300, bites, t.board.andMore).join(' · ')}`,
  ];
}

function escapeLine(match: Core, humans: readonly Agent[], t: Catalogue): Line {
  const escapes = humans.flatMap(({ id, escaped }) =>
    escaped ? t.ending.onTurn({ name: who(match, asHuman(match, id), t), turn: escaped.turn }) : [],
  );
  return escapes.length > 0 && `-# 🚪 ${t.board.escaped({ names: t.list(upTo(200, escapes, t.board.andMore)) })}`;
}

function lastedLine(match: Core, world: World, humans: readonly Agent[], t: Catalogue): Line {
  const longest = humans.reduce((most, { id }) => Math.max(most, turnsAlive(world, id)), 0);
  const lasted = humans.filter(({ id }) => turnsAlive(world, id) === longest && ownerOf(match, id));
  const names = lasted.slice(0, 3).map(({ id }) => who(match, asHuman(match, id), t));
  return (
    lasted.length > 0 &&
    `-# ⏳ ${t.ending.lasted({ names: t.list([...names, ...andMore(lasted.length - 3, t)]), turns: longest })}`
  );
}

function carried({ journal }: Core): Map<number, number> {
  const counts = new Map<number, number>();
  for (const id of journal.carriers) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** An award for the one agent with the highest count, if that is more than one. */
function bestLine(match: Core, counts: ReadonlyMap<number, number>, text: (id: number, count: number) => string): Line {
  const [best, runnerUp] = [...counts].sort(([, a], [, b]) => b - a);
  return best && best[1] > (runnerUp?.[1] ?? 1) && ownerOf(match, best[0]) !== undefined && `-# ${text(...best)}`;
}

function andMore(count: number, t: Catalogue): string[] {
  return count > 0 ? [t.board.andMore({ count })] : [];
}
