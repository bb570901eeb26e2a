import { ButtonStyle } from 'discord.js';
import { DIRECTIONS } from '../../../game/direction.js';
import type { Core } from '../../../match/core.js';
import { isPrivate, mayStop, rulesOf } from '../../../match/kinds/index.js';
import type { Match } from '../../../match/match.js';
import { blocksPictures } from '../../../match/restrictions.js';
import { agentsOf, asked, awaited, hasEscaped, isSolo, livingAgents, seatsOf } from '../../../match/seats.js';
import { needsZoom } from '../../../render/board/camera.js';
import { turnText } from '../../../text/phrases.js';
import type { Caller } from '../../caller.js';
import { type Button, button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { bittenLines, freshBites } from '../../messages/fates.js';
import { type Draft, message, plain } from '../../messages/message.js';
import { labelShown, recap, surroundingsOf, titleOf, turnShown } from '../../messages/narration.js';
import { endingText, ownResultLines, type ResultWords } from '../../messages/outcome.js';
import { directionText, type PadOptions, pad } from '../../messages/pad.js';
import { type PictureOptions, pictureOf } from '../../messages/pictures.js';
import { isWordsOnly } from '../board/prompt-view.js';
import type { Notice } from '../board/section.js';

export function inTextMode(match: Core, { person, preferences }: Pick<Caller, 'person' | 'preferences'>): boolean {
  return preferences.textOnly || (match.textOnly && person.id === match.host.id);
}

/** What a kind adds to a panel. */
export interface PanelParts extends Pick<PadOptions, 'strict'> {
  readonly words: ResultWords;
  readonly look?: PictureOptions;
  /** The label of Hint, if there are hints. */
  readonly hint: string | false;
  /** Its player may hand their seat to the AI. */
  readonly mayLeave: boolean;
  readonly stopLabel?: string | undefined;
}

/** The More panel: whatever the board leaves out for one person. */
export function panelView(match: Match, viewer: Caller, notice: Notice | undefined, parts: PanelParts): Draft {
  const { person, moderator, preferences, restrictions, t } = viewer;
  const { game } = match;
  if (!game || match.ending)
    return message([
      `### ${plain(titleOf(match, t))}`,
      endingText(match, t),
      ...ownResultLines(match, person, t, parts.words),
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
  const due = toMove !== undefined;
  const role = name ? t.panel[due ? 'yourMoveAs' : 'youAre']({ agent: name }) : due && t.panel.yourMove;
  const getsPings =
    !isPrivate(match) && !restrictions.includes('membership') && rulesOf(match).reminders(match).length > 0;
  const hints = toMove !== undefined && parts.hint;
  const zoomed = needsZoom(world);
  const { moves } = match.config;
  const together = moves === 'atonce' && asked(match).flatMap(({ agents }) => agents).length > 1;
  // The board's pad will do, unless the board can't show them their choice.
  const ownPad =
    toMove !== undefined &&
    (notice?.pad ||
      (together ? zoomed || words || agentsOf(person, asked(match)).length > 1 : textMode && !match.textOnly));
  // The board shows all of a large town while several pick, and else a close-up. This shows the other.
  const framing = together && playing ? { strip: true, centre: agent } : { centre: agent };
  const here = seat?.presence === 'here';
  const control = (action: ActionName, text: string): Button => button({ action, game: match.id }, { label: text });

  return message(
    [
      // It is kept short, so that a phone shows the words, the picture and the pad together.
      `**${turnText(turnShown(match), world.maxturns, t)}${role ? ` · ${role}` : ''}**`,
      ...bittenLines(match, seats, true, t),
      seats.some((own) => hasEscaped(match, own)) && `🚪 ${t.panel.escaped}`,
      picked && t.panel.picked({ direction: directionText(picked, t) }),
      ...(playing && words ? surroundingsOf(match, world, agent, toMove === undefined, t) : []),
      !notice?.text && !picked && playing && seat && !isSolo(match) && `-# ${recap(match, seat, t)}`,
      !notice?.text && `-# ${t.panel.gameId({ id: match.id })}`,
      notice?.text,
    ],
    [
      ...(ownPad
        ? pad(match, { action: 'panelMove', agent: toMove, advised: notice?.advised, strict: parts.strict })
        : []),
      row(
        hints !== false && control('hint', hints),
        playing && getsPings && control('pings', preferences.pings ? t.buttons.pingsOff : t.buttons.pingsOn),
        control('text', textMode ? t.buttons.pictures : t.buttons.text),
      ),
      row(
        !isPrivate(match) && control('repost', t.buttons.repostBrief),
        playing && parts.mayLeave && (here ? control('leave', t.buttons.leave) : control('return', t.buttons.back)),
        mayStop(match, person, moderator) &&
          button(
            { action: 'askStop', game: match.id },
            { label: parts.stopLabel ?? t.buttons.stopBrief, style: ButtonStyle.Danger },
          ),
      ),
    ],
    (zoomed || ownPad) && !textMode && !blocksPictures(restrictions)
      ? [
          pictureOf(
            match,
            game,
            {
              ...parts.look,
              ...framing,
              turn: turnShown(match),
              acting: toMove === undefined ? [] : [toMove],
              bites: freshBites(match),
            },
            t,
          ),
        ]
      : [],
  );
}
