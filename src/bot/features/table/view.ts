import { ButtonStyle } from 'discord.js';
import { isFreeForAll } from '../../../game/config/config.js';
import { isOutOfReach } from '../../../match/clocks.js';
import type { Core, Person } from '../../../match/core.js';
import { hasMissedTooMany, isOverdue, overdueAt } from '../../../match/kinds/table/absence.js';
import { isDuel, isDuellist, isUnderWay } from '../../../match/kinds/table/duel.js';
import { phaseOf, type TableMatch } from '../../../match/kinds/table/table.js';
import type { CONTROLS } from '../../../match/kinds/table/watching.js';
import type { Records } from '../../../match/modes/mode.js';
import { wasPlayedOut } from '../../../match/outcomes.js';
import { isBetweenPeople, isSolo, livingAgents } from '../../../match/seats.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, button, row } from '../../messages/components.js';
import { inPoints, verdictOf } from '../../messages/outcome.js';
import { endingSection } from '../board/ending-view.js';
import { podiumSection } from '../board/podium-view.js';
import { boardButton, promptSection, statusLines } from '../board/prompt-view.js';
import { leading, type Section, type Views } from '../board/section.js';
import { panelView } from '../panel/view.js';
import { lobbySection } from './lobby-view.js';

export function giveUpLabel(match: Core, person: Person, t: Catalogue): string | undefined {
  return isDuellist(match, person) ? t.buttons[isUnderWay(match) ? 'resign' : 'abort'] : undefined;
}

function backButton(match: TableMatch, t: Catalogue): Button | false {
  const someoneAway = match.seats.some(
    (seat) => seat.presence !== 'here' && seat.person.id && livingAgents(match, seat).length > 0,
  );
  return someoneAway && boardButton(match, 'back', { label: t.buttons.back, style: ButtonStyle.Success });
}

function automaticSection(match: TableMatch, t: Catalogue): Section {
  const deserted = phaseOf(match) === 'deserted';
  const drive = match.drive === 'playing' && isOutOfReach(match) ? 'paused' : match.drive;
  const control = (name: (typeof CONTROLS)[number]): Button =>
    boardButton(
      match,
      'control',
      { label: t.buttons[name], style: name === 'play' ? ButtonStyle.Primary : ButtonStyle.Secondary },
      name,
    );
  return {
    lines: [deserted ? `⏸️ **${t.board.deserted}**` : `-# ${t.board.drive[drive]}`],
    rows: [
      row(
        deserted ? backButton(match, t) : drive !== 'skipping' && control('next'),
        !deserted && control(drive === 'paused' ? 'play' : 'pause'),
        drive !== 'skipping' && control('skip'),
        boardButton(match, 'more', { label: t.buttons.more }),
      ),
    ],
  };
}

function offers({ id, game, rematch, rematchOf, seats }: TableMatch, t: Catalogue): Button[] {
  // The board of the game before may be out of reach, so a rematch that never began is offered again on its own.
  if (!game) return rematchOf ? [button({ action: 'rematch', game: rematchOf }, { label: t.buttons.rematch })] : [];
  return leading([
    !rematch && button({ action: 'rematch', game: id }, { label: t.buttons.rematch }),
    !rematch && seats.length > 0 && button({ action: 'rematch', game: id, detail: 'swap' }, { label: t.buttons.swap }),
  ]);
}

async function ending(match: TableMatch, wordsOnly: boolean, { scores }: Records, t: Catalogue): Promise<Section> {
  const closing = [match.rematch !== undefined && `-# ${t.ending.rematchOn}`];
  if (isFreeForAll(match.config) && isBetweenPeople(match) && match.game && wasPlayedOut(match)) {
    const podium = podiumSection(match, match.game.world, offers(match, t), t);
    return { ...podium, lines: [...podium.lines, ...closing] };
  }
  return endingSection(match, wordsOnly, t, {
    words: inPoints(t),
    ratings: isDuel(match) ? await scores.ratingChanges(match.id) : new Map(),
    remarks: [
      match.ending?.seat !== undefined && match.seats.some(hasMissedTooMany) && `-# ${t.ending.missedDeadlines}`,
      match.ending?.reason === 'aborted' && `-# ${t.ending.notCounted}`,
    ],
    closing,
    offers: offers(match, t),
  });
}

export const TABLE_VIEWS: Views<TableMatch> = {
  board(match, wordsOnly, records, t) {
    const world = match.game?.world;
    if (match.ending) return ending(match, wordsOnly, records, t);
    if (!world) return lobbySection(match, t);
    const overdue = isOverdue(match);
    const after = [
      backButton(match, t),
      overdue && boardButton(match, 'handOver', { label: t.buttons[isDuel(match) ? 'moveForThem' : 'handOver'] }),
    ];
    const section =
      phaseOf(match) === 'prompt' ? promptSection(match, world, wordsOnly, t, { after }) : automaticSection(match, t);
    const lines = [...statusLines(match, world, wordsOnly, t), ...section.lines];
    return { ...section, lines, changesAt: overdue ? undefined : overdueAt(match) };
  },
  panel: (match, viewer, notice) =>
    panelView(match, viewer, notice, {
      words: inPoints(viewer.t),
      hint: isSolo(match) && viewer.t.buttons[match.ranked ? 'hintUnranks' : 'hint'],
      mayLeave: !isDuellist(match, viewer.person),
      stopLabel: giveUpLabel(match, viewer.person, viewer.t),
    }),
  look: () => ({}),
  result: (_, t) => inPoints(t),
  offers,
  replay: (match, t) => ({ note: t.history.replayNote, verdict: verdictOf(match, t), chart: true }),
  costOfStopping: (match, person, t) =>
    isDuellist(match, person) ? t.manage[isUnderWay(match) ? 'stopResigns' : 'stopAborts'] : undefined,
  mayRepost: () => true,
  isPersonal: (match) => !isBetweenPeople(match),
  leastGap: 0,
};
