import { towards } from '../../game/direction.js';
import { type Action, type Identity, KINDS, label, type World } from '../../game/world.js';
import type { Match, Note, Person, Seat } from '../../match/match.js';
import { modeOf } from '../../match/modes/index.js';
import { livingAgents, peopleIn, phaseOf } from '../../match/phase.js';
import { drawable } from '../../render/scene/fonts.js';
import type { Catalogue } from '../../text/index.js';
import { blocksPlay, type Restriction } from '../restrictions.js';
import { plain } from './message.js';

export const SIDE_EMOJI = { humans: '🧍', zombies: '🧟' } as const;

export function nameOf({ name }: Person, t: Catalogue): string {
  return plain(name || t.board.formerPlayer);
}

export function titleOf(match: Match, t: Catalogue): string {
  return modeOf(match).title(match, t);
}

function ownerOf(match: Match, id: number): Seat | undefined {
  return match.seats.find(({ agents }) => agents.includes(id));
}

/** Letters of a name that the picture always has room for. */
const LETTERS_SHOWN = 3;

/** Whether the picture can tell a person's agents by their name. If not, it shows their labels. */
export function isNamedInPicture(match: Match, person: Person): boolean {
  const start = ({ name }: Person): string | undefined => drawable(name)?.slice(0, LETTERS_SHOWN).toLowerCase();
  return (
    start(person) !== undefined &&
    peopleIn(match).every((other) => other.id === person.id || start(other) !== start(person))
  );
}

/** Their owners' names by agent, for the picture. */
export function namesOf(match: Match): Map<number, string> {
  return new Map(
    match.seats.flatMap(({ person, agents }) => {
      const name = isNamedInPicture(match, person) ? person.name : '';
      return agents.map((id) => [id, name]);
    }),
  );
}

/** An agent's label, after its owner's name if it has one. */
export function who(match: Match, agent: Identity, t: Catalogue): string {
  const owner = agent.player ? ownerOf(match, agent.id) : undefined;
  return owner ? `${nameOf(owner.person, t)} (${label(agent)})` : label(agent);
}

/** The label that an agent had while it was human. */
export function asHuman(match: Match, id: number): Identity {
  return { id, kind: 'human', player: ownerOf(match, id) !== undefined };
}

export function narrate(match: Match, event: Action | Note, t: Catalogue): string {
  if ('seat' in event)
    return t.board.notes[event.type](nameOf(match.seats[event.seat]?.person ?? { id: '', name: '' }, t));
  return t.game.action(
    event,
    towards(event.dx, event.dy).name,
    who(match, event.agent, t),
    event.target ? who(match, event.target, t) : '',
  );
}

/** What keeps the bot from showing a game in full, and what follows from that. */
export function restrictionsWarning(restrictions: readonly Restriction[], t: Catalogue): string | undefined {
  if (restrictions.includes('timeout')) return t.board.timedOut;
  const missing = restrictions.flatMap((name) =>
    name === 'timeout' || name === 'uploads' || name === 'membership' ? [] : t.board.permissions[name],
  );
  if (missing.length > 0) return (blocksPlay(restrictions) ? t.board.blocked : t.board.noPictures)(missing.join(', '));
  return restrictions.includes('uploads') ? t.board.noUploads : undefined;
}

/** A log with its last line highlighted. */
export function logLines(lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === lines.length - 1 ? `> **${line}**` : `> ${line}`));
}

/** The turn that players are choosing for, or else the latest one played. */
export function turnShown(match: Match): number {
  const world = match.game?.world;
  return (phaseOf(match) === 'prompt' ? world?.nextTurn : world?.turn) ?? 0;
}

export function countsLine(world: World, t: Catalogue): string {
  return KINDS.map(
    (kind) => `${SIDE_EMOJI[`${kind}s`]} ${t.game.count(kind, world.count(kind), world.playerCount(kind))}`,
  ).join(' · ');
}

/** Who infected an agent, and when. */
export function infectionLine(match: Match, world: World, id: number, t: Catalogue): string | undefined {
  const { infected } = world.agent(id);
  return (
    infected &&
    t.game.infectedBy(who(match, asHuman(match, id), t), who(match, world.agent(infected.by), t), infected.turn)
  );
}

/** What happened since a seat last moved. */
export function recap(match: Match, seat: Seat, t: Catalogue): string {
  const world = match.game?.world;
  const since = seat.lastMoveTurn;
  const victims = world?.agents().filter(({ infected }) => infected && infected.turn >= since) ?? [];
  const named = victims
    .toSorted((a, b) => Number(asHuman(match, b.id).player) - Number(asHuman(match, a.id).player))
    .slice(0, 4);
  return t.board.recap(
    since,
    victims.length,
    named.map(({ id }) => who(match, asHuman(match, id), t)),
    seat.misses,
  );
}

/** Tells of the infection of some seats' agents: for the rest of the game if a seat has none left, else for a turn. */
export function bittenLines(match: Match, seats: readonly Seat[], t: Catalogue): string[] {
  const world = match.game?.world;
  if (!world) return [];
  const bitten = seats.flatMap((seat) => {
    const out = livingAgents(match, seat).length === 0;
    return seat.agents.filter((id) => {
      const { infected } = world.agent(id);
      return infected && (out || infected.turn >= world.nextTurn - 1);
    });
  });
  const latest = bitten
    .sort((a, b) => (world.agent(a).infected?.turn ?? 0) - (world.agent(b).infected?.turn ?? 0))
    .slice(-2);
  return latest.map(
    (id) => `☣️ **${infectionLine(match, world, id, t)}** ${world.isPlayer(id) ? t.game.playsOn : t.game.aiTakesOver}`,
  );
}
