import { populationOfGame } from '../analysis/population.js';
import type { Config } from '../game/config/config.js';
import type { DirectionName } from '../game/direction.js';
import { Game } from '../game/game.js';
import { type Chapter, replayTurn } from '../game/history.js';
import { playMoves } from '../game/puzzle.js';
import type { World } from '../game/world.js';
import { catalogueFor } from '../text/index.js';
import { drawBoard } from './board/picture.js';
import { chartAltText, drawChart } from './endings/chart.js';
import { drawInfections, infectionsAltText } from './endings/infections.js';
import type { Place } from './endings/podium.js';
import { drawPodium, podiumAltText } from './endings/podium.js';
import type { Picture } from './subject.js';
import { altText } from './words/alt-text.js';

/** What to draw of a game. */
export interface Subject extends Omit<Picture, 'world' | 't'> {
  /** By default it is the board. */
  readonly kind?: 'board' | 'infections' | 'chart' | 'podium' | undefined;
  readonly places?: readonly Place[] | undefined;
}

/** A picture of a saved game. It is plain data, so a worker thread can take it. */
export interface SavedPicture extends Subject {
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

export function drawSubject(picture: Subject & Picture): Drawn {
  const { kind, config, world, title = '', names = new Map<number, string>(), t } = picture;
  if (kind === 'infections') {
    const infections = { config, world, names, t };
    return { png: drawInfections(infections), description: infectionsAltText(infections) };
  }
  if (kind === 'podium') return { png: drawPodium(picture), description: podiumAltText(picture) };
  if (kind === 'chart') {
    const panel = { title, caption: t.picture.oneGame, population: populationOfGame(config, world) };
    return { png: drawChart(config, [panel], t), description: chartAltText(config, world, t) };
  }
  return { png: drawBoard(picture), description: altText(picture) };
}

export function drawSaved({ state, language, ...subject }: SavedPicture): Drawn {
  return drawSubject({ ...subject, world: worldOf(subject.config, state), t: catalogueFor(language) });
}

function worldOf(config: Config, state: SavedPicture['state']): World {
  if (state instanceof Uint8Array) return Game.load(config, state).world;
  if ('moves' in state) return playMoves(config, state.moves).game.world;
  return replayTurn(config, state.chapter, state.turn).world;
}
