import { isLarge } from '../../game/advance.js';
import type { DirectionName } from '../../game/direction.js';
import type { World } from '../../game/world.js';
import type { Match } from '../../match/match.js';
import { isBehind } from '../../match/runtime/loop-queue.js';
import { drawSaved, drawSubject, type SavedPicture, type Subject } from '../../render/saved-picture.js';
import type { Catalogue } from '../../text/index.js';
import { type Attached, uploadOf } from './message.js';
import { namesOf, titleOf } from './narration.js';

/** Playing more of a puzzle's moves again could take as long as drawing a large board. */
const MOST_MOVES_ON_LOOP = 50;

export type PictureOptions = Pick<
  Subject,
  | 'kind'
  | 'turn'
  | 'places'
  | 'acting'
  | 'centre'
  | 'zoom'
  | 'strip'
  | 'headline'
  | 'bites'
  | 'arrows'
  | 'spot'
  | 'teach'
  | 'par'
  | 'crowd'
>;

/** What a picture shows: a game, or anything else that a thread can set up again. */
export interface Shown {
  readonly world: World;
  save(): SavedPicture['state'];
}

export function pictureOf(match: Match, shown: Shown, options: PictureOptions, t: Catalogue): Attached {
  const { world } = shown;
  const name = `${options.kind ?? `turn-${world.turn}`}.png`;
  const subject = subjectOf(match, options, t);
  // A crowd's close-ups are small, and too many to send to a thread.
  if ((isLarge(match.config) || isBehind()) && !(subject.crowd && subject.strip))
    return { name, picture: { ...subject, state: shown.save(), language: t.language } };
  return uploadOf(name, drawSubject({ ...subject, world, t }));
}

/** A puzzle as it stands after some moves. */
export function puzzlePicture(subject: Subject, moves: readonly DirectionName[], { language }: Catalogue): Attached {
  const name = 'puzzle.png';
  const picture = { ...subject, state: { moves }, language };
  const slow = isLarge(subject.config) || moves.length > MOST_MOVES_ON_LOOP;
  return slow ? { name, picture } : uploadOf(name, drawSaved(picture));
}

export function subjectOf(match: Match, options: PictureOptions, t: Catalogue): Subject {
  return {
    ...options,
    labels: false,
    config: match.config,
    title: titleOf(match, t),
    names: namesOf(match, options.kind && t.board.formerPlayer),
  };
}
