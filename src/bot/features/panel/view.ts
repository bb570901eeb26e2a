import { ButtonStyle } from 'discord.js';
import type { Odds } from '../../../analysis/odds.js';
import { DIRECTIONS, type Direction } from '../../../game/direction.js';
import { label } from '../../../game/world.js';
import type { Match } from '../../../match/match.js';
import { isPrivate } from '../../../match/modes/index.js';
import { agentsOf, asked, awaited, isSolo, livingAgents, seatsOf } from '../../../match/phase.js';
import { describeSurroundings } from '../../../render/surroundings.js';
import type { Caller } from '../../context.js';
import { type Button, button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { type Message, message, plain } from '../../messages/message.js';
import { countsLine, endingText, recap, titleOf, turnShown } from '../../messages/narration.js';
import { directionText, pad } from '../../messages/pad.js';
import { pictureOf } from '../../messages/pictures.js';
import { isWordsOnly } from '../board/view.js';
import { oddsLines } from '../odds/view.js';

export function inTextMode(match: Match, { person, preferences }: Pick<Caller, 'person' | 'preferences'>): boolean {
  return preferences.textOnly || (match.textOnly && person.id === match.host.id);
}

/** The answer to a press in the panel. A hint also lights its direction on the pad. */
export interface Notice {
  readonly text: string;
  readonly advised?: Direction;
}

/** The More panel: one person's close-up and pad, the odds, and every control that the board leaves out. */
export function panelView(
  match: Match,
  { person, moderator, preferences, missingPermissions, t }: Caller,
  odds: Odds | undefined,
  notice?: Notice,
): Message {
  const world = match.game?.world;
  const heading = `### ${plain(titleOf(match, t))}`;
  if (!world || match.ending) return message([heading, endingText(match, t)]);

  const seats = seatsOf(match, person);
  const [seat] = seats;
  const [toMove] = [...agentsOf(person, awaited(match)), ...agentsOf(person, asked(match))];
  const agent = toMove ?? seats.flatMap((own) => livingAgents(match, own))[0];
  const picked = DIRECTIONS[new Map(match.picks).get(toMove ?? -1) ?? -1];
  const textMode = inTextMode(match, { person, preferences });
  const words = textMode || isWordsOnly(match, missingPermissions);
  const playing = agent !== undefined;
  const here = seat?.presence === 'here';
  const control = (action: ActionName, text: string): Button => button({ action, game: match.id }, { label: text });

  return message(
    [
      heading,
      `**${t.game.turnOf(turnShown(match), world.maxturns)}** · ${countsLine(world, t)}`,
      playing && `**${(toMove === undefined ? t.panel.youAre : t.panel.yourMove)(label(world.agent(agent)))}**`,
      picked && t.panel.picked(directionText(picked, t)),
      ...(playing && words ? describeSurroundings(world, agent, t) : []),
      seat && !isSolo(match) && recap(match, seat, t),
      ...oddsLines(odds, t),
      `-# ${t.panel.gameId(match.id)}`,
      // Last, so that on a phone it is nearest to the button that was pressed.
      notice?.text,
    ],
    [
      // A private board can't be edited from here, so it keeps the only pad.
      ...(toMove === undefined || isPrivate(match)
        ? []
        : pad(match, { action: 'panelMove', agent: toMove, labelled: words, advised: notice?.advised }, t)),
      row(
        toMove !== undefined && isSolo(match) && control('hint', match.ranked ? t.buttons.hintUnranks : t.buttons.hint),
        control('panel', t.buttons.refresh),
        !isPrivate(match) && control('repost', t.buttons.repost),
        control('text', textMode ? t.buttons.pictures : t.buttons.text),
      ),
      row(
        playing && !isPrivate(match) && control('pings', preferences.pings ? t.buttons.pingsOff : t.buttons.pingsOn),
        playing && !isPrivate(match) && (here ? control('leave', t.buttons.leave) : control('return', t.buttons.back)),
        (moderator || person.id === match.host.id) &&
          button({ action: 'askStop', game: match.id }, { label: t.buttons.stop, style: ButtonStyle.Danger }),
      ),
    ],
    playing && !textMode ? [pictureOf(match, world, { centre: agent, zoom: true, acting: [agent] }, t)] : [],
  );
}
