// What became of players' humans: a bite, and how it happened, or an escape.

import type { Bite } from '../../game/bite.js';
import { isFreeForAll } from '../../game/config/config.js';
import type { World } from '../../game/world.js';
import type { Core, Seat } from '../../match/core.js';
import { livingAgents } from '../../match/seats.js';
import type { Catalogue } from '../../text/index.js';
import { bittenText } from '../../text/phrases.js';
import { asHuman, isFresh, nameOfAgent, who } from './narration.js';

const MOST_TOLD = 3;

/** For the picture: the bites that the board still shows the scene of. */
export function freshBites(match: Core): Bite['path'][] {
  // Its victim is about to pick as a zombie, and must be easy to find.
  if (isFreeForAll(match.config)) return [];
  return match.journal.bites.flatMap(({ turn, path }) => (isFresh(match, turn) ? [path] : []));
}

/** How an agent was bitten, in one sentence. `own` speaks to its player. */
export function biteText(match: Core, world: World, id: number, own: boolean, t: Catalogue): string | undefined {
  const { infected } = world.agent(id);
  if (!infected) return undefined;
  const { cause } = match.journal.bites.find(({ victim }) => victim === id) ?? {};
  const victim = own ? undefined : who(match, asHuman(match, id), t);
  return bittenText({ turn: infected.turn, cause }, victim, nameOfAgent(match, world.agent(infected.by), t), t);
}

/** Tells of some seats' bites: for the rest of the game if a seat has no agent left, and else for a turn. */
export function bittenLines(match: Core, seats: readonly Seat[], own: boolean, t: Catalogue): string[] {
  const world = match.game?.world;
  if (!world) return [];
  const bitten = seats.flatMap((seat) => {
    const out = livingAgents(match, seat).length === 0;
    return seat.agents.flatMap((id) => {
      const { infected } = world.agent(id);
      const told = infected && (out || isFresh(match, infected.turn));
      return told ? [{ id, turn: infected.turn, own: own && seat.agents.length === 1 }] : [];
    });
  });
  return bitten
    .sort((a, b) => a.turn - b.turn)
    .slice(-MOST_TOLD)
    .map(({ id, own }) => {
      const next = !world.isPlayer(id) ? t.game.aiTakesOver : own ? t.game.youPlayOn : t.game.playsOn;
      return `☣️ **${biteText(match, world, id, own, t)}** ${next}`;
    });
}
