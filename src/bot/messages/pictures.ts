import type { World } from '../../game/world.js';
import type { Match } from '../../match/match.js';
import { modeOf } from '../../match/modes/index.js';
import { altText, drawBoard, type Picture } from '../../render/picture.js';
import type { Catalogue } from '../../text/index.js';
import type { Upload } from './message.js';
import { namesOf, titleOf } from './narration.js';

export type PictureOptions = Pick<
  Picture,
  'acting' | 'centre' | 'zoom' | 'strip' | 'headline' | 'bites' | 'arrows' | 'teach'
>;

export function pictureOf(match: Match, world: World, options: PictureOptions, t: Catalogue): Upload {
  const labels = !modeOf(match).terse;
  const picture = {
    ...options,
    labels,
    par: match.puzzle?.par,
    crowd: match.crowd !== undefined,
    world,
    t,
    config: match.config,
    title: titleOf(match, t),
    names: namesOf(match),
  };
  return { name: `turn-${world.turn}.png`, data: drawBoard(picture), description: altText(picture) };
}
