import { userMention } from 'discord.js';
import { towards } from '../../game/direction.js';
import { type Action, type Identity, KINDS, label, type World } from '../../game/world.js';
import type { Match, Note, Person, Seat } from '../../match/match.js';
import { modeOf } from '../../match/modes/index.js';
import { phaseOf } from '../../match/phase.js';
import type { Catalogue } from '../../text/index.js';
import { blocksPlay } from '../discord/permissions.js';
import type { MissingPermission } from '../ports.js';
import { plain } from './message.js';

export const SIDE_EMOJI = { humans: '🧍', zombies: '🧟' } as const;

export function nameOf({ name }: Person, t: Catalogue): string {
  return plain(name || t.board.formerPlayer);
}

export function mention(person: Person, t: Catalogue): string {
  return person.id ? userMention(person.id) : nameOf(person, t);
}

export function titleOf(match: Match, t: Catalogue): string {
  return modeOf(match).title(match, t);
}

function ownerOf(match: Match, id: number): Seat | undefined {
  return match.seats.find(({ agents }) => agents.includes(id));
}

/** Their owners' names by agent, for the picture. */
export function namesOf(match: Match): Map<number, string> {
  return new Map(match.seats.flatMap(({ person, agents }) => agents.map((id) => [id, person.name])));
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
    event.type,
    towards(event.dx, event.dy).name,
    who(match, event.agent, t),
    event.target ? who(match, event.target, t) : '',
  );
}

/** What the bot is missing in a channel, and what follows from that. */
export function permissionsWarning(missing: readonly MissingPermission[], t: Catalogue): string | undefined {
  const names = missing.map((permission) => t.board.permissions[permission]).join(', ');
  return missing.length === 0 ? undefined : (blocksPlay(missing) ? t.board.blocked : t.board.noPictures)(names);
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

/** How a game ended, in a few words. */
export function endingText({ ending, game }: Match, t: Catalogue): string | undefined {
  const world = game?.world;
  if (world?.winner) return `${SIDE_EMOJI[world.winner]} ${t.picture.wins[world.winner](world.turn)}`;
  return ending && ending.reason !== 'won' ? t.ending.reasons[ending.reason] : undefined;
}
