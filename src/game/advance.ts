import { directionAt } from './direction.js';
import type { Game } from './game.js';
import { type ChapterUpdate, Recorder } from './history.js';
import type { Action } from './world.js';

/** How far to play a game that people take part in. It is plain data, so it can go to a worker thread. */
export interface AdvanceRequest {
  /** Choices by agent id: a direction's index, or `'ai'` to let the AI choose this once. */
  readonly picks: ReadonlyMap<number, number | 'ai'>;
  /** The agents that somebody is there to play. The AI plays the others. */
  readonly attended: ReadonlySet<number>;
  /** With no one to wait for, it stops after the first turn that brings it to this many actions. */
  readonly actions: number;
}

export interface Advance {
  readonly game: Game;
  readonly history: ChapterUpdate[];
  /** The latest infections, escapes, supplies and players' actions. If there were none, the last action. */
  readonly news: Action[];
}

const NEWS_KEPT = 8;

/** Plays a game until a choice is wanted that nobody has made. */
export function advance(game: Game, { picks, attended, actions }: AdvanceRequest): Advance {
  const { world } = game;
  const recorder = new Recorder(game);
  const unused = new Map(picks);
  const enough = world.actions + actions;
  const news: Action[] = [];
  let last: Action | undefined;

  while (!game.over) {
    if (game.betweenTurns && world.actions >= enough && ![...attended].some((id) => world.isPlayer(id))) break;
    const due = game.due();
    if (due.some((id) => attended.has(id) && !unused.has(id))) break;
    for (const id of due) {
      const pick = unused.get(id);
      game.choose(id, typeof pick === 'number' ? directionAt(pick) : undefined);
      unused.delete(id);
    }
    last = recorder.step();
    if (last.type === 'infect' || last.type === 'escape' || last.supply || last.agent.player) news.push(last);
    if (news.length > NEWS_KEPT) news.shift();
  }
  return { game, history: recorder.updates(), news: news.length === 0 && last ? [last] : news };
}
