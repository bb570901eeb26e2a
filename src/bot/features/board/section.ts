import { ButtonStyle } from 'discord.js';
import type { Direction } from '../../../game/direction.js';
import type { Person } from '../../../match/core.js';
import type { Match } from '../../../match/match.js';
import type { Records } from '../../../match/modes/mode.js';
import type { Catalogue } from '../../../text/index.js';
import type { Caller } from '../../caller.js';
import type { Button } from '../../messages/components.js';
import type { Draft, Line, Row } from '../../messages/message.js';
import type { ResultWords } from '../../messages/outcome.js';
import type { PictureOptions } from '../../messages/pictures.js';

/** All of a board but its title and its warnings. */
export interface Section {
  readonly lines: readonly Line[];
  readonly rows: readonly Row[];
  readonly picture?: PictureOptions;
  /** When it will say something else, even if nobody plays. */
  readonly changesAt?: number | undefined;
}

/** The answer to a press in a panel. A hint also lights its direction on the pad. */
export interface Notice {
  readonly text: string | undefined;
  readonly advised?: Direction | undefined;
  /** The board is not at hand, so the panel has a pad. */
  readonly pad?: boolean | undefined;
  /** Its message has the picture already. */
  readonly pictured?: boolean;
}

/** How one kind of match is shown. */
export interface Views<Of extends Match = Match> {
  board(match: Of, wordsOnly: boolean, records: Records, t: Catalogue): Section | Promise<Section>;
  /** One person's private view. */
  panel(match: Of, viewer: Caller, notice?: Notice): Draft;
  /** What every picture of it has. */
  look(match: Of): Pick<PictureOptions, 'par' | 'crowd'>;
  result(match: Of, t: Catalogue): ResultWords;
  /** What its ending offers to do next, the likeliest first. */
  offers(match: Of, t: Catalogue): Button[];
  /** What a replay says of itself and on its last frame, and whether it comes with a chart. */
  replay(match: Of, t: Catalogue): { note: string; verdict: string | undefined; chart: boolean };
  /** What its player would lose by stopping it now, beyond the game itself. */
  costOfStopping(match: Of, person: Person, t: Catalogue): string | undefined;
  /** Whether somebody may post its board anew, or else gets their panel. */
  mayRepost(match: Of, caller: Caller): boolean;
  /** Its board follows its one player's choice of words or pictures. */
  isPersonal(match: Of): boolean;
  /** The least time between two edits of its board that nobody has pressed for. */
  readonly leastGap: number;
}

/** The first button of a row is the one to press. */
export function leading(buttons: readonly (Button | false | undefined)[]): Button[] {
  const [primary, ...rest] = buttons.filter((one) => typeof one === 'object');
  return primary ? [{ ...primary, style: ButtonStyle.Primary }, ...rest] : [];
}
