import { Game } from '../game/game.js';
import type { Chapter } from '../game/history.js';
import { replayTurn } from '../game/history.js';
import { catalogueFor } from '../text/index.js';
import { altText, drawBoard, type Picture } from './picture.js';

/** A picture of a saved game. It is plain data, so a worker thread can take it. */
export interface SavedPicture extends Omit<Picture, 'world' | 't'> {
  /** A game's bytes, or a turn of its history. */
  readonly state: Uint8Array | { readonly chapter: Chapter; readonly turn: number };
  readonly language: string;
}

export interface Drawn {
  readonly png: Uint8Array;
  readonly description: string;
}

export function drawSaved({ state, language, ...rest }: SavedPicture): Drawn {
  const { world } =
    state instanceof Uint8Array ? Game.load(rest.config, state) : replayTurn(rest.config, state.chapter, state.turn);
  const picture = { ...rest, world, t: catalogueFor(language) };
  return { png: drawBoard(picture), description: altText(picture) };
}
