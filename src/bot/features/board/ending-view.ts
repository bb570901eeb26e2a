import { ButtonStyle } from 'discord.js';
import { hasMissedTooMany } from '../../../match/commands/moves.js';
import type { Match } from '../../../match/match.js';
import { modeOf } from '../../../match/modes/index.js';
import { wasPlayedOut } from '../../../match/outcomes.js';
import { peopleIn } from '../../../match/phase.js';
import type { Rated } from '../../../match/ports.js';
import { isSolved } from '../../../match/puzzle.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, button, row } from '../../messages/components.js';
import { upTo } from '../../messages/message.js';
import { nameOf } from '../../messages/narration.js';
import { endingText, resultLines, verdictOf, wasAbsent } from '../../messages/outcome.js';
import { closingLine, proposalRow, starsLine } from '../puzzle/view.js';
import type { Section } from './section.js';
import { storyLines } from './story-view.js';

export interface EndingFacts {
  /** What its mode adds. */
  readonly closingLines: readonly string[];
  /** By user. */
  readonly ratings: ReadonlyMap<string, Rated>;
}

export const NOTHING_TO_ADD: EndingFacts = { closingLines: [], ratings: new Map() };

export function endingSection(
  match: Match,
  { closingLines, ratings }: EndingFacts,
  wordsOnly: boolean,
  t: Catalogue,
): Section {
  const world = match.game?.world;
  const headline = `**${endingText(match, t)}**`;
  if (!world) {
    // The board of the game before may be out of reach, so its rematch is offered here too.
    const again =
      match.rematchOf !== undefined &&
      button({ action: 'rematch', game: match.rematchOf }, { label: t.buttons.rematch });
    return { lines: [headline, match.ending?.reason === 'unseenLobby' && t.lobby.unseen], rows: [row(again)] };
  }
  const game = match.id;
  const absent = peopleIn(match).flatMap((person) => (wasAbsent(match, person) ? nameOf(person, t) : []));
  const inPicture = modeOf(match).terse && !wordsOnly && wasPlayedOut(match);
  return {
    lines: [
      !inPicture && headline,
      ...upTo(ratings.size > 0 ? 900 : 550, resultLines(match, peopleIn(match), t, ratings), t.board.andMore),
      match.ending?.seat !== undefined && match.seats.some(hasMissedTooMany) && `-# ${t.ending.missedDeadlines}`,
      match.ending?.reason === 'aborted' && `-# ${t.ending.notCounted}`,
      absent.length > 0 && `-# ${t.ending.absentees(upTo(200, absent, t.board.andMore).join(', '))}`,
      ...storyLines(match, world, t),
      ...closingLines,
      starsLine(match, t),
      closingLine(match, t),
      match.rematch !== undefined && `-# ${t.ending.rematchOn}`,
    ],
    rows: [
      row(...offerButtons(match, t)),
      row(
        button({ action: 'replay', game }, { label: t.buttons.replay }),
        button({ action: 'open', game }, { label: t.buttons.turns }),
      ),
      ...(isSolved(match) || modeOf(match).makesChallenges === 'atOnce' ? [proposalRow(match, t)] : []),
    ],
    picture: { headline: verdictOf(match, t) },
  };
}

/** What a finished game's mode offers to do next. */
export function offerButtons(match: Match, t: Catalogue): Button[] {
  return modeOf(match)
    .offers(match, t)
    .map(({ action, detail, label }, index) =>
      button(
        { action, game: match.id, number: match.puzzle && match.prompt, detail },
        { label, style: index === 0 ? ButtonStyle.Primary : ButtonStyle.Secondary },
      ),
    );
}
