import type { Config } from './config/config.js';
import { directionAt } from './direction.js';
import { Game } from './game.js';
import { type Passage, Recorder } from './history.js';
import type { Action } from './world.js';

/** One stretch of a saved game, from a choice to the next. It is plain data, so a worker thread can play it. */
export interface Leg {
  readonly config: Config;
  readonly state: Uint8Array;
  /** Choices by agent id: a direction's index, or `'ai'` to let the AI choose this once. */
  readonly picks: ReadonlyMap<number, number | 'ai'>;
  /** The agents that somebody is there to play. The AI plays the others. */
  readonly attended: ReadonlySet<number>;
  /** With no one to wait for, the leg ends with the first turn that brings it to this many actions. */
  readonly actions: number;
}

export interface LegResult {
  readonly state: Uint8Array;
  readonly passages: Passage[];
  /** The latest infections and players' actions. If there were none, the last action. */
  readonly news: Action[];
}

const NEWS_KEPT = 8;

export function playLeg({ config, state, picks, attended, actions }: Leg): LegResult {
  const game = Game.load(config, state);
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
    if (last.type === 'infect' || last.agent.player) news.push(last);
    if (news.length > NEWS_KEPT) news.shift();
  }
  return { state: game.save(), passages: recorder.passages(), news: news.length === 0 && last ? [last] : news };
}
