import type { Game } from '../../game/game.js';
import type { World } from '../../game/world.js';
import type { Match } from '../../match/match.js';
import { modeOf } from '../../match/modes/index.js';
import { altText, drawBoard, type Picture } from '../../render/picture.js';
import type { Drawn, SavedPicture } from '../../render/saved-picture.js';
import type { Catalogue } from '../../text/index.js';
import type { Upload } from './message.js';
import { namesOf, titleOf } from './narration.js';

export type PictureOptions = Pick<
  Picture,
  'acting' | 'centre' | 'zoom' | 'strip' | 'headline' | 'bites' | 'arrows' | 'teach'
>;

export type Draw = (picture: SavedPicture) => Promise<Drawn>;

export function pictureOf(match: Match, world: World, options: PictureOptions, t: Catalogue): Upload {
  const picture = { ...subjectOf(match, options, t), world, t };
  return uploadOf(world, { png: drawBoard(picture), description: altText(picture) });
}

/** The same picture of a game as it stands, made by a `draw` that works off the event loop. */
export async function pictureElsewhere(
  match: Match,
  game: Game,
  options: PictureOptions,
  t: Catalogue,
  draw: Draw,
): Promise<Upload> {
  return uploadOf(
    game.world,
    await draw({ ...subjectOf(match, options, t), state: game.save(), language: t.language }),
  );
}

function subjectOf(match: Match, options: PictureOptions, t: Catalogue): Omit<Picture, 'world' | 't'> {
  return {
    ...options,
    labels: !modeOf(match).terse,
    par: match.puzzle?.par,
    crowd: match.crowd !== undefined,
    config: match.config,
    title: titleOf(match, t),
    names: namesOf(match),
  };
}

function uploadOf({ turn }: World, { png, description }: Drawn): Upload {
  return { name: `turn-${turn}.png`, data: Buffer.from(png.buffer, png.byteOffset, png.length), description };
}
