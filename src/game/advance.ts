import { type Bite, BiteWatch, type Stand } from './bite.js';
import type { DirectionName } from './direction.js';
import { directionAt, towards } from './direction.js';
import type { Game } from './game.js';
import { type ChapterUpdate, Recorder } from './history.js';
import { directionNamed } from './puzzle.js';
import { type Action, hasPlayers } from './world.js';

/** What players' agents have been through, as far as the board does not keep it. */
export interface Journal {
  readonly stands: readonly Stand[];
  /** The latest bites of players' humans. */
  readonly bites: readonly Bite[];
  /** For each needed supply that a player's agent took, that agent. */
  readonly carriers: readonly number[];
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
  /** It stops, even within a turn, when no player's agent is left. */
  readonly untilOut?: boolean;
  /** Routine actions are no news. */
  readonly terse?: boolean;
  readonly journal?: Journal;
}

export interface Advance {
  readonly game: Game;
  readonly history: ChapterUpdate[];
  /** The latest infections, escapes, supplies and players' actions. If there were none, the last action. */
  readonly news: Action[];
  readonly journal: Journal;
}

const NEWS_KEPT = 8;
const BITES_KEPT = 24;

/** Whether an action leaves the sides and the goals as they were. */
export function isRoutine({ type, supply }: Action): boolean {
  return type !== 'infect' && type !== 'escape' && !supply;
}

/** Plays a game until a choice is wanted that nobody has made. */
export function advance(game: Game, request: AdvanceRequest): Advance {
  const { picks, attended, actions, untilOut, terse, journal = EMPTY_JOURNAL } = request;
  const { world } = game;
  const recorder = new Recorder(game);
  const watch = new BiteWatch(game, journal.stands);
  const unused = new Map(picks);
  const enough = world.actions + actions;
  const news: Action[] = [];
  const bites = [...journal.bites];
  const carriers = [...journal.carriers];
  const moves = journal.moves && [...journal.moves];
  const script = (request.script ?? []).toReversed();
  let last: Action | undefined;

  while (!game.over && !(untilOut && !hasPlayers(world))) {
    if (game.betweenTurns && world.actions >= enough && ![...attended].some((id) => world.isPlayer(id))) break;
    const due = game.due();
    for (const id of script.length > 0 ? due : []) unused.set(id, directionNamed(script.pop() ?? 'stay').index);
    if (due.some((id) => attended.has(id) && !unused.has(id))) break;
    for (const id of due) {
      const pick = unused.get(id);
      game.choose(id, typeof pick === 'number' ? directionAt(pick) : undefined);
      unused.delete(id);
    }
    last = recorder.step();
    const bite = watch.see(last);
    if (bite) bites.push(bite);
    if (last.agent.player) moves?.push(towards(last.dx, last.dy).name);
    if (last.supply && last.agent.player && world.ground.taken <= world.ground.needed) carriers.push(last.agent.id);
    if (!isRoutine(last) || (last.agent.player && !terse)) news.push(last);
    if (news.length > NEWS_KEPT) news.shift();
  }
  return {
    game,
    history: recorder.updates(),
    news: news.length === 0 && last && !terse ? [last] : news,
    journal: { stands: watch.stands, bites: bites.slice(-BITES_KEPT), carriers, moves },
  };
}
