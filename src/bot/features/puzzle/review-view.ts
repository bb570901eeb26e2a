import { directionNamed, puzzlePlayer } from '../../../game/puzzle.js';
import type { Review } from '../../../game/puzzle-help.js';
import type { PuzzleMatch } from '../../../match/kinds/puzzle/puzzle.js';
import type { Catalogue } from '../../../text/index.js';
import { button, row } from '../../messages/components.js';
import { type Draft, message } from '../../messages/message.js';
import { directionText } from '../../messages/pad.js';
import { puzzlePicture, subjectOf } from '../../messages/pictures.js';

/** Where a puzzle was lost, and what would have won. */
export function reviewView(match: PuzzleMatch, review: Review, withPicture: boolean, t: Catalogue): Draft {
  if (review.kind !== 'mistake') return message([t.puzzle.noMistake[review.kind]]);
  const [played, better] = [directionNamed(review.played), directionNamed(review.better)];
  const agent = puzzlePlayer(match.config);
  const arrows = [
    { agent, move: review.played, kind: 'bad' },
    { agent, move: review.better, kind: 'good' },
  ] as const;
  const subject = subjectOf(
    match,
    { par: match.par, arrows, centre: agent, zoom: true, headline: t.puzzle.beforeMove({ move: review.move }) },
    t,
  );
  return message(
    [
      `### ${t.puzzle.lostAt({ move: review.move })}`,
      `❌ ${t.puzzle.played({ direction: directionText(played, t) })}`,
      `✅ ${t.puzzle.better({ direction: directionText(better, t), moves: review.line.length })}`,
    ],
    [row(button({ action: 'solution', game: match.id }, { label: t.puzzle.buttons.solution }))],
    withPicture ? [puzzlePicture(subject, review.line.slice(0, review.move - 1), t)] : [],
  );
}
