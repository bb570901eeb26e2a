import { type Bite, BiteWatch, type Stand } from './bite.js';
import type { Config } from './config/config.js';
import { isFreeForAll } from './config/config.js';
import { type DirectionName, directionAt, towards } from './direction.js';
import { Game } from './game.js';
import { type ChapterUpdate, Recorder } from './history.js';
import { directionNamed } from './puzzle.js';
import { unsafeStart } from './setup.js';
import { type Action, hasPlayers } from './world.js';

/** What players' agents have been through, as far as the board does not keep it. */
export interface Journal {
  readonly stands: readonly Stand[];
  /** The latest bites of players' humans. */
  readonly bites: readonly Bite[];
  /** For each supply that scored, the agent that took it. */
  readonly carriers: readonly number[];
  /** In a free-for-all, the biter for each bite that scored. */
  readonly biters?: readonly number[] | undefined;
  /** Every move of its one player, in a game that was begun with this list. */
  readonly moves?: readonly DirectionName[] | undefined;
}

export const EMPTY_JOURNAL: Journal = { stands: [], bites: [], carriers: [] };

/** How far to play a game that people take part in. It is plain data, so it can go to a worker thread. */
export interface AdvanceRequest {
  /** Choices by agent id: a direction's index, or `'ai'` to let the AI choose this once. */
  readonly picks: ReadonlyMap<number, number | 'ai'>;
  /** Choices for a lone player to make one after another, as when a game is played again up to some move. */
  readonly script?: readonly DirectionName[];
  /** The agents that somebody is there to play. The AI plays the others. */
  readonly attended: ReadonlySet<number>;
  /** With no one to wait for, it stops after the first turn that brings it to this many actions. */
  readonly actions: number;
  /** It stops, even within a turn, once `isOut`. */
  readonly untilOut?: boolean;

  readonly journal?: Journal;
  /** The news so far, where this is the rest of an earlier request. */
  readonly news?: readonly Action[];
  /** Whoever runs it in slices of time may give it back unfinished, since it will be asked for again. */
  readonly oneSlice?: boolean;
}

export interface Advance {
  readonly game: Game;
  readonly history: ChapterUpdate[];
  /** The latest infections, escapes, falls and supplies. */
  readonly news: Action[];
  readonly journal: Journal;
  /** What is left to play, if time ran out. */
  readonly rest?: AdvanceRequest | undefined;
}

export interface Opening {
  readonly game: Game;
  /** The starting distance, where it falls short of `safestart`. */
  readonly unsafeStart: number | undefined;
}

/** Up to this size, setting a board up, storing it and drawing it are quick whatever its shape. */
const ORDINARY = { cells: 64 * 64, agents: 250 };

export function isLarge({ xdim, ydim, nzombies, nhumans }: Config): boolean {
  return xdim * ydim > ORDINARY.cells || nzombies + nhumans > ORDINARY.agents;
}

export function openGame(config: Config): Opening {
  const game = Game.start(config);
  return { game, unsafeStart: unsafeStart(config, game.world) };
}

/** Whether people have nothing left to play for: none has an agent, or in a free-for-all, none is still a human. */
export function isOut({ config, world }: Game): boolean {
  return isFreeForAll(config) && config.nhplayers > 0 ? world.playerCount('human') === 0 : !hasPlayers(world);
}

const NEWS_KEPT = 8;
const BITES_KEPT = 24;

/** Whether an action leaves the sides and the goals as they were. */
export function isRoutine({ type, supply }: Action): boolean {
  return type !== 'infect' && type !== 'escape' && type !== 'fall' && !supply;
}

/**
 * Plays a game until a choice is wanted that nobody has made. If it runs out of time it stops anywhere, after at
 * least one choice or action, and playing its `rest` gives the same game as if it had not stopped.
 */
export function advance(game: Game, request: AdvanceRequest, outOfTime = (): boolean => false): Advance {
  const { picks, attended, actions, untilOut, journal = EMPTY_JOURNAL } = request;
  const { world } = game;
  const recorder = new Recorder(game);
  const watch = new BiteWatch(game, journal.stands);
  const unused = new Map(picks);
  const enough = world.actions + actions;
  const news = [...(request.news ?? [])];
  const bites = [...journal.bites];
  const carriers = [...journal.carriers];
  const biters = isFreeForAll(game.config) ? [...(journal.biters ?? [])] : undefined;
  const moves = journal.moves && [...journal.moves];
  const script = (request.script ?? []).toReversed();
  let last: Action | undefined;
  let stopped = false;

  while (!game.over && !(untilOut && isOut(game))) {
    if (game.betweenTurns && world.actions >= enough && ![...attended].some((id) => world.isPlayer(id))) break;
    const due = game.due();
    if (script.length === 0 && due.some((id) => attended.has(id) && !unused.has(id))) break;
    stopped = last !== undefined && outOfTime();
    if (stopped) break;
    for (const id of script.length > 0 ? due : []) unused.set(id, directionNamed(script.pop() ?? 'stay').index);
    for (const id of due) {
      const pick = unused.get(id);
      game.choose(id, typeof pick === 'number' ? directionAt(pick) : undefined);
      unused.delete(id);
      // The AI may be choosing for thousands at once.
      stopped = id !== due.at(-1) && outOfTime();
      if (stopped) break;
    }
    if (stopped) break;
    last = recorder.step();
    const bite = watch.see(last);
    if (bite) bites.push(bite);
    if (last.agent.player) moves?.push(towards(last.dx, last.dy).name);
    const scores = biters
      ? attended.has(last.agent.id)
      : last.agent.player && world.ground.taken <= world.ground.needed;
    if (scores && last.supply) carriers.push(last.agent.id);
    // Bystanders are no catch, unless they are the only humans.
    if (scores && last.type === 'infect' && (last.target?.player || game.config.nhplayers === 0))
      biters?.push(last.agent.id);
    if (!isRoutine(last)) news.push(last);
    if (news.length > NEWS_KEPT) news.shift();
  }
  const kept = { stands: watch.stands, bites: bites.slice(-BITES_KEPT), carriers, biters, moves };
  const left = { picks: unused, script: script.toReversed(), actions: enough - world.actions, journal: kept, news };
  return {
    game,
    history: recorder.updates(),
    news,
    journal: kept,
    rest: stopped ? { ...request, ...left } : undefined,
  };
}

/** The history of two advances in a row, as one would have given it. */
export function joinUpdates(earlier: readonly ChapterUpdate[], later: readonly ChapterUpdate[]): ChapterUpdate[] {
  const [last, [first, ...others]] = [earlier.at(-1), later];
  if (!last || !first) return [...earlier, ...later];
  // An advance that played no action has begun the first chapter, and the next begins it again.
  const joined = first.snapshot ? first : { ...last, actions: Buffer.concat([last.actions, first.actions]) };
  return [...earlier.slice(0, -1), joined, ...others];
}
