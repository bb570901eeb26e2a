import type { Config } from '../game/config/config.js';
import type { DirectionName } from '../game/direction.js';
import { Game } from '../game/game.js';
import type { Chapter } from '../game/history.js';
import { replayTurn } from '../game/history.js';
import { playMoves } from '../game/puzzle.js';
import type { World } from '../game/world.js';
import { catalogueFor } from '../text/index.js';
import { altText, drawBoard, type Picture } from './picture.js';

/** A picture of a saved game. It is plain data, so a worker thread can take it. */
export interface SavedPicture extends Omit<Picture, 'world' | 't'> {
  /** A game's bytes, a turn of its history, or a puzzle's moves. */
  readonly state:
    | Uint8Array
    | { readonly chapter: Chapter; readonly turn: number }
    | { readonly moves: readonly DirectionName[] };
  readonly language: string;
}

export interface Drawn {
  readonly png: Uint8Array;
  readonly description: string;
}

function worldOf(config: Config, state: SavedPicture['state']): World {
  if (state instanceof Uint8Array) return Game.load(config, state).world;
  return 'moves' in state
    ? playMoves(config, state.moves).game.world
    : replayTurn(config, state.chapter, state.turn).world;
}

export function drawSaved({ state, language, ...rest }: SavedPicture): Drawn {
  const picture = { ...rest, world: worldOf(rest.config, state), t: catalogueFor(language) };
  return { png: drawBoard(picture), description: altText(picture) };
}
