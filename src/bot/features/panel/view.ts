import { ButtonStyle } from 'discord.js';
import type { Odds } from '../../../analysis/odds.js';
import { DIRECTIONS, type Direction } from '../../../game/direction.js';
import { isDuellist, isUnderWay } from '../../../match/duel.js';
import { mayRun } from '../../../match/hosting.js';
import type { Match } from '../../../match/match.js';
import { isPrivate } from '../../../match/modes/index.js';
import { agentsOf, asked, awaited, hasEscaped, isSolo, livingAgents, seatsOf } from '../../../match/phase.js';
import { nudgeTimes } from '../../../match/timers.js';
import type { Catalogue } from '../../../text/index.js';
import type { Caller } from '../../context.js';
import { type Button, button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { bittenLines, freshBites } from '../../messages/fates.js';
import type { Draft } from '../../messages/message.js';
import { message, plain } from '../../messages/message.js';
import { labelShown, recap, surroundingsOf, titleOf, turnShown } from '../../messages/narration.js';
import { endingText, ownResultLines } from '../../messages/outcome.js';
import { directionText, pad } from '../../messages/pad.js';
import { pictureOf } from '../../messages/pictures.js';
import { blocksPictures } from '../../restrictions.js';
import { isWordsOnly } from '../board/view.js';

export function inTextMode(match: Match, { person, preferences }: Pick<Caller, 'person' | 'preferences'>): boolean {
  return preferences.textOnly || (match.textOnly && person.id === match.host.id);
}

/** The answer to a press in the panel. A hint also lights its direction on the pad. */
export interface Notice {
  readonly text: string | undefined;
  readonly advised?: Direction;
}

export function giveUpLabel(match: Match, t: Catalogue): string {
  return isUnderWay(match) ? t.buttons.resign : t.buttons.abort;
}

/** The More panel: one person's close-up and pad, the odds, and every control that the board leaves out. */
export function panelView(match: Match, viewer: Caller, odds: Odds | undefined, notice?: Notice): Draft {
  const { person, moderator, preferences, restrictions, t } = viewer;
  const { game } = match;
  if (!game || match.ending)
    return message([
      `### ${plain(titleOf(match, t))}`,
      endingText(match, t),
      ...ownResultLines(match, person, t),
      notice?.text,
    ]);

  const { world } = game;
  const seats = seatsOf(match, person);
  const [seat] = seats;
  const [toMove] = [...agentsOf(person, awaited(match)), ...agentsOf(person, asked(match))];
  const agent = toMove ?? seats.flatMap((own) => livingAgents(match, own))[0];
  const picked = DIRECTIONS[new Map(match.picks).get(toMove ?? -1) ?? -1];
  const textMode = inTextMode(match, { person, preferences });
  const words = textMode || isWordsOnly(match, restrictions);
  const playing = agent !== undefined;
  const name = playing ? labelShown(match, world.agent(agent)) : undefined;
  const role = toMove !== undefined ? t.panel.yourMove(name) : name && t.panel.youAre(name);
  const getsPings = !isPrivate(match) && !restrictions.includes('membership') && nudgeTimes(match).length > 0;
  const hints = toMove !== undefined && isSolo(match) && !match.attempt;
  const duellist = isDuellist(match, person);
  const here = seat?.presence === 'here';
  const control = (action: ActionName, text: string): Button => button({ action, game: match.id }, { label: text });

  return message(
    [
      // It is kept short, so that a phone shows the words, the picture and the pad together.
      `**${t.game.turnOf(turnShown(match), world.maxturns)}${role ? ` · ${role}` : ''}**`,
      ...bittenLines(match, seats, true, t),
      seats.some((own) => hasEscaped(match, own)) && `🚪 ${t.panel.escaped}`,
      picked && t.panel.picked(directionText(picked, t)),
      ...(playing && words ? surroundingsOf(match, world, agent, toMove === undefined, t) : []),
      !notice && !picked && playing && seat && !isSolo(match) && `-# ${recap(match, seat, t)}`,
      odds && `-# 🎲 ${odds.unknown ? t.odds.unknown : t.odds.brief(odds)} · ${t.panel.gameId(match.id)}`,
      notice?.text,
    ],
    [
      ...(toMove === undefined
        ? []
        : pad(match, { action: 'panelMove', agent: toMove, labelled: words, advised: notice?.advised }, t)),
      row(
        hints && control('hint', match.ranked && !match.puzzle ? t.buttons.hintUnranks : t.buttons.hint),
        playing && getsPings && control('pings', preferences.pings ? t.buttons.pingsOff : t.buttons.pingsOn),
        !hints && control('panel', t.buttons.refresh),
        control('text', textMode ? t.buttons.pictures : t.buttons.text),
      ),
      row(
        hints && control('panel', t.buttons.refresh),
        !isPrivate(match) && control('repost', t.buttons.repostBrief),
        playing &&
          !isPrivate(match) &&
          !match.puzzle &&
          !duellist &&
          (here ? control('leave', t.buttons.leave) : control('return', t.buttons.back)),
        mayRun(match, person, moderator) &&
          button(
            { action: 'askStop', game: match.id },
            { label: duellist ? giveUpLabel(match, t) : t.buttons.stopBrief, style: ButtonStyle.Danger },
          ),
      ),
    ],
    playing && !textMode && !blocksPictures(restrictions)
      ? [
          pictureOf(
            match,
            game,
            { centre: agent, strip: true, acting: toMove === undefined ? [] : [toMove], bites: freshBites(match) },
            t,
          ),
        ]
      : [],
  );
}
