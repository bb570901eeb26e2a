import type { Core } from '../../../match/core.js';
import { wasPlayedOut } from '../../../match/outcomes.js';
import type { Rated } from '../../../match/ports.js';
import { isSolo, peopleIn } from '../../../match/seats.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, button, row } from '../../messages/components.js';
import { type Line, type Row, upTo } from '../../messages/message.js';
import { nameOf } from '../../messages/narration.js';
import { endingText, type ResultWords, resultLines, verdictOf, wasAbsent } from '../../messages/outcome.js';
import { statusLines } from './prompt-view.js';
import type { Section } from './section.js';
import { storyLines } from './story-view.js';

/** What a kind adds to an ending. */
export interface EndingParts {
  readonly words: ResultWords;
  /** By user. */
  readonly ratings?: ReadonlyMap<string, Rated>;
  readonly remarks?: readonly Line[];
  readonly closing: readonly Line[];
  readonly offers: readonly Button[];
}

export function endingSection(match: Core, wordsOnly: boolean, t: Catalogue, parts: EndingParts): Section {
  const { words, ratings, remarks = [], closing, offers } = parts;
  const world = match.game?.world;
  const headline = `**${endingText(match, t)}**`;
  if (!world)
    return { lines: [headline, match.ending?.reason === 'unseenLobby' && t.lobby.unseen], rows: [row(...offers)] };
  const results = resultLines(match, peopleIn(match), t, words, ratings);
  const absent = peopleIn(match).flatMap((person) => (wasAbsent(match, person) ? nameOf(person, t) : []));
  return {
    lines: [
      ...statusLines(match, world, wordsOnly, t),
      ...storyLines(match, world, t),
      // One person's result says it all.
      (wordsOnly || !wasPlayedOut(match) || !isSolo(match) || results.length === 0) && headline,
      ...upTo(ratings?.size ? 900 : 550, results, t.board.andMore),
      ...remarks,
      absent.length > 0 && `-# ${t.ending.absentees({ names: t.list(upTo(200, absent, t.board.andMore)) })}`,
      ...closing,
    ],
    rows: [row(...offers), lookingBack(match, t)],
    picture: { headline: verdictOf(match, t) },
  };
}

export function lookingBack({ id: game }: Core, t: Catalogue): Row {
  return row(
    button({ action: 'replay', game }, { label: t.buttons.replay }),
    button({ action: 'open', game }, { label: t.buttons.turns }),
  );
}
