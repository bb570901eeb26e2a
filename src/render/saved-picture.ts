import { Game } from '../game/game.js';
import { catalogueFor } from '../text/index.js';
import { altText, drawBoard, type Picture } from './picture.js';

/** A picture of a saved game. It is plain data, so a worker thread can take it. */
export interface SavedPicture extends Omit<Picture, 'world' | 't'> {
  readonly state: Uint8Array;
  readonly language: string;
}

export interface Drawn {
  readonly png: Uint8Array;
  readonly description: string;
}

export function drawSaved({ state, language, ...rest }: SavedPicture): Drawn {
  const picture = { ...rest, world: Game.load(rest.config, state).world, t: catalogueFor(language) };
  return { png: drawBoard(picture), description: altText(picture) };
}
