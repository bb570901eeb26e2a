import { CONTRACTS, directionOf } from './ai/custom.js';
import type { Offset } from './direction.js';
import type { Game } from './game.js';
import type { Recorder } from './history.js';
import type { Action, World } from './world.js';

/** Shows a game, and asks players for their moves. Each method is optional, and may return a promise to slow the game. */
export interface View {
  start?(world: World): unknown;
  /** A player's agent is to act. With no answer, the AI makes the move. */
  choose?(world: World, id: number): Offset | undefined | Promise<Offset | undefined>;
  action?(action: Action, world: World): unknown;
  /** A turn is complete, or the game ended in it. */
  turn?(world: World): unknown;
  end?(world: World): unknown;
}

export interface PlayOptions {
  /** Keeps the game's history. */
  readonly recorder?: Recorder | undefined;
  /** Stops the game where it stands. It can then be saved. */
  readonly signal?: AbortSignal | undefined;
  /** Is asked before the AI, and may take its time. With no answer, the AI makes the move. */
  readonly steer?: ((world: World, id: number) => Promise<Offset> | undefined) | undefined;
}

/** With a signal, timers and input get their turn this often. A view that never waits would keep them out. */
const ACTIONS_BETWEEN_PAUSES = 256;

/** Waits for a view's answer, but not beyond an abort. */
function unlessAborted<Value>(
  answer: Value | Promise<Value>,
  signal: AbortSignal | undefined,
): Promise<Value | undefined> {
  if (!signal || !(answer instanceof Promise)) return Promise.resolve(answer);
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp);
    answer.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}

/** Runs a game to its end through one or more views. */
export async function play(
  game: Game,
  view: View | readonly View[],
  { recorder, signal, steer }: PlayOptions = {},
): Promise<void> {
  const views = [view].flat();
  const { world } = game;
  const chooser = views.find(({ choose }) => choose);
  for (const each of views) await each.start?.(world);
  while (!game.over) {
    for (const id of game.due()) {
      if (signal?.aborted) return;
      const chosen = await unlessAborted(chooser?.choose?.(world, id), signal);
      const answer = chosen ?? (signal?.aborted ? undefined : await unlessAborted(steer?.(world, id), signal));
      if (signal?.aborted) return;
      game.choose(id, answer === undefined ? undefined : directionOf(answer, id, CONTRACTS.view));
    }
    if (signal && world.actions % ACTIONS_BETWEEN_PAUSES === 0) await new Promise(setImmediate);
    const { aiActor } = game;
    const steering = aiActor === undefined ? undefined : steer?.(world, aiActor);
    const steered = steering && (await unlessAborted(steering, signal));
    if (signal?.aborted) return;
    const action = (recorder ?? game).step(steered);
    for (const each of views) {
      const shown = each.action?.(action, world);
      // Awaiting every action would cost more than playing it.
      if (shown instanceof Promise) await shown;
    }
    if (game.betweenTurns) for (const each of views) await each.turn?.(world);
  }
  for (const each of views) await each.end?.(world);
}
