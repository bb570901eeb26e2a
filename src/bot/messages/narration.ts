import { isRoutine } from '../../game/advance.js';
import { isFreeForAll } from '../../game/config/config.js';
import { towards } from '../../game/direction.js';
import { type Action, type Identity, KINDS, label, type World } from '../../game/world.js';
import { type Core, NOBODY, type Note, type Person, type Seat } from '../../match/core.js';
import type { Match } from '../../match/match.js';
import { modeOf } from '../../match/modes/index.js';
import { blocksPlay, type Restriction } from '../../match/restrictions.js';
import { isPrompting, peopleIn } from '../../match/seats.js';
import { badgeOf } from '../../render/art/badges.js';
import { drawable } from '../../render/scene/fonts.js';
import { describeSurroundings } from '../../render/words/surroundings.js';
import type { Catalogue } from '../../text/index.js';
import { actionText, progressText } from '../../text/phrases.js';
import { plain } from './message.js';

export const SIDE_EMOJI = { humans: '🧍', zombies: '🧟' } as const;

export function nameOf({ name }: Person, t: Catalogue): string {
  return plain(name || t.board.formerPlayer);
}

/** A name after the badge that its agent stands on in the picture, if it has one. */
export function badged({ config }: Core, { person, agents: [agent = -1] }: Seat, t: Catalogue): string {
  return `${badgeOf(config, agent)?.emoji ?? ''} ${nameOf(person, t)}`.trim();
}

export function titleOf(match: Match, t: Catalogue): string {
  return modeOf(match).title(match, t);
}

export function ownerOf(match: Core, id: number): Seat | undefined {
  return match.seats.find(({ agents }) => agents.includes(id));
}

/** Letters of a name that the picture always has room for. */
const LETTERS_SHOWN = 3;
/** A close-up shows few of this many people, so names that begin alike are no matter. */
const MANY = 25;

/** Whether the picture can tell a person's agents by their name. If not, it shows their labels. */
export function isNamedInPicture(match: Core, person: Person): boolean {
  const start = ({ name }: Person): string | undefined => drawable(name)?.slice(0, LETTERS_SHOWN).toLowerCase();
  return (
    match.seats.length >= MANY ||
    (start(person) !== undefined &&
      peopleIn(match).every((other) => other.id === person.id || start(other) !== start(person)))
  );
}

/** Their owners' names by agent, for the picture. */
export function namesOf(match: Core, forgotten = ''): Map<number, string> {
  const names = new Map<number, string>();
  for (const { person, agents } of match.seats) {
    const name = !person.id ? forgotten : isNamedInPicture(match, person) ? person.name : '';
    for (const id of agents) names.set(id, name);
  }
  return names;
}

/** The label of a seat's agent, unless the picture tells it by its owner's name alone. */
export function labelShown(match: Core, agent: Identity): string | undefined {
  const owner = ownerOf(match, agent.id);
  const byName = owner?.agents.length === 1 && isNamedInPicture(match, owner.person);
  return byName ? undefined : label(agent);
}

/** An agent's owner and its label, as far as the picture shows them. */
export function nameOfAgent(match: Core, agent: Identity, t: Catalogue): string | undefined {
  const owner = agent.player ? ownerOf(match, agent.id) : undefined;
  if (!owner) return undefined;
  const shown = labelShown(match, agent);
  return shown && owner.person.id ? `${nameOf(owner.person, t)} (${shown})` : nameOf(owner.person, t);
}

/** What to call an agent within a sentence. */
export function who(match: Core, agent: Identity, t: Catalogue): string {
  const isBystander = agent.kind === 'human' && isFreeForAll(match.config) && match.config.nhplayers > 0;
  return nameOfAgent(match, agent, t) ?? t.board.somebody[isBystander ? 'bystander' : agent.kind];
}

/** The label that an agent had while it was human. */
export function asHuman(match: Core, id: number): Identity {
  return { id, kind: 'human', player: ownerOf(match, id) !== undefined };
}

export function narrate(match: Core, event: Action | Note, t: Catalogue): string {
  if ('seat' in event) return t.board.notes[event.type]({ name: nameOf(match.seats[event.seat]?.person ?? NOBODY, t) });
  return actionText(
    event,
    towards(event.dx, event.dy).name,
    nameOfAgent(match, event.agent, t) ??
      t.board.somebody[event.agent.kind].replace(/^./, (first) => first.toUpperCase()),
    event.target ? who(match, event.target, t) : '',
    t,
  );
}

/** The part of the log that a board tells. It is what is new, and is not told as a player's bite. */
export function newsOf(match: Core): (Action | Note)[] {
  return match.log.filter(
    (event) =>
      isFresh(match, event.turn) &&
      ('seat' in event || (event.type === 'infect' ? event.agent.player && !event.target?.player : !isRoutine(event))),
  );
}

/** Whether something happened in the turn that is shown, or while players choose, since the turn before began. */
export function isFresh(match: Core, turn: number): boolean {
  return turn >= turnShown(match) - Number(isPrompting(match));
}

/** What keeps the bot from showing a game in full, and what follows from that. */
export function restrictionsWarning(restrictions: readonly Restriction[], t: Catalogue): string | undefined {
  if (restrictions.includes('timeout')) return t.board.timedOut;
  const missing = restrictions.flatMap((name) =>
    name === 'timeout' || name === 'uploads' || name === 'membership' || name === 'channel'
      ? []
      : t.board.permissions[name],
  );
  if (missing.length > 0)
    return (blocksPlay(restrictions) ? t.board.blocked : t.board.noPictures)({ missing: t.list(missing) });
  return restrictions.includes('uploads') ? t.board.noUploads : undefined;
}

/** A log with its last line highlighted. */
export function logLines(lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === lines.length - 1 ? `> **${line}**` : `> ${line}`));
}

/** The turn that players are choosing for, or else the latest one played. */
export function turnShown(match: Core): number {
  const world = match.game?.world;
  return (isPrompting(match) ? world?.nextTurn : world?.turn) ?? 0;
}

export function countsLine(world: World, t: Catalogue): string {
  const counts = KINDS.map(
    (kind) =>
      `${SIDE_EMOJI[`${kind}s`]} ${t.game.count[kind]({ total: world.count(kind), players: world.playerCount(kind) })}`,
  );
  return [...counts, ...(world.escaped > 0 ? [`🚪 ${t.board.escapedCount({ count: world.escaped })}`] : [])].join(
    ' · ',
  );
}

/** What happened since a seat last moved. */
export function recap(match: Core, seat: Seat, t: Catalogue): string {
  const world = match.game?.world;
  const since = seat.lastMoveTurn;
  const victims = world?.agents().filter(({ infected }) => infected && infected.turn >= since) ?? [];
  const named = victims
    .toSorted((a, b) => Number(asHuman(match, b.id).player) - Number(asHuman(match, a.id).player))
    .slice(0, 4)
    .flatMap(({ id }) => nameOfAgent(match, asHuman(match, id), t) ?? []);
  const names = named.length > 0 ? ` (${[...named, ...(victims.length > named.length ? '…' : '')].join(', ')})` : '';
  const happened = t.board.recap({ turn: since, infected: victims.length, names, missed: seat.misses });
  if (!world?.ground.hasExit) return happened;
  return `${happened} ${progressText(world, t)}`;
}

/** An agent's surroundings in words, with the names that the board uses. */
export function surroundingsOf(match: Core, world: World, id: number, waiting: boolean, t: Catalogue): string[] {
  const nameOf = (other: number): string | undefined => nameOfAgent(match, world.agent(other), t);
  return describeSurroundings(world, id, t, { nameOf, waiting });
}
