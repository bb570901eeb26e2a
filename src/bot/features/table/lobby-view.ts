import { ButtonStyle } from 'discord.js';
import type { Config } from '../../../game/config/config.js';
import { hasExit, isFreeForAll } from '../../../game/config/config.js';
import { SIDES } from '../../../game/world.js';
import { expiryOf } from '../../../match/clocks.js';
import { isDirect } from '../../../match/core.js';
import { FEAT_POINTS } from '../../../match/free-for-all.js';
import { lineUp, places, seatsOn } from '../../../match/kinds/table/seating.js';
import type { TableMatch } from '../../../match/kinds/table/table.js';
import { TURN_TIMES } from '../../../match/modes/options.js';
import { tableModeOf } from '../../../match/modes/table/tables.js';
import type { Catalogue } from '../../../text/index.js';
import { turnTimeText } from '../../../text/phrases.js';
import { button, menu, row } from '../../messages/components.js';
import { timestamp, upTo } from '../../messages/message.js';
import { nameOf, SIDE_EMOJI } from '../../messages/narration.js';
import type { Section } from '../board/section.js';

/** How to win, in one sentence. */
export function aimOf(config: Config, t: Catalogue): string {
  if (isFreeForAll(config)) return t.lobby.aims.freeForAll(FEAT_POINTS);
  return hasExit(config) ? t.lobby.aims.escape : t.lobby.aims.last({ turns: config.maxturns });
}

export function lobbySection(match: TableMatch, t: Catalogue): Section {
  const game = match.id;
  const { config } = lineUp(match);
  const sides = SIDES.filter((side) => places(match, side) > 0);
  const turntime = config.turntime ?? 0;
  // Where the sides share their seats, a side's own limit would promise too many.
  const isShared = places(match, 'humans') + places(match, 'zombies') > tableModeOf(match).seating.mostPeople;
  const teams = sides.map((side) => {
    const names = seatsOn(match.seats, side).map(({ person }) => nameOf(person, t));
    const team = names.length > 0 ? t.list(upTo(500, names, t.board.andMore)) : `*${t.lobby.nobodyYet}*`;
    return `${SIDE_EMOJI[side]} **${t.game.sides[side]}** (${names.length}${isShared ? '' : `/${places(match, side)}`}): ${team}`;
  });
  const hosted = match.hostLeft ? t.lobby.noHost : t.lobby.invitation({ host: nameOf(match.host, t) });
  const invitation = isDirect(match.scope) ? t.lobby.alone : hosted;
  const times = [...new Set([...TURN_TIMES, turntime])].sort((a, b) => a - b);
  return {
    lines: [aimOf(config, t), ...teams, `-# ${invitation} ${t.lobby.closes({ when: timestamp(expiryOf(match)) })}`],
    rows: [
      row(
        ...sides.map((side) =>
          button(
            { action: 'join', game, detail: side },
            { label: t.buttons.join[side], emoji: SIDE_EMOJI[side], style: ButtonStyle.Primary },
          ),
        ),
      ),
      row(
        button({ action: 'begin', game }, { label: t.buttons.start, style: ButtonStyle.Success }),
        button({ action: 'quit', game }, { label: t.buttons.leave }),
      ),
      menu(
        { action: 'turnTime', game },
        turnTimeText(turntime, t),
        times.map((seconds) => ({
          label: turnTimeText(seconds, t),
          value: String(seconds),
          default: seconds === turntime,
        })),
      ),
      // A preset leaves an empty side to the AI.
      tableModeOf(match).preset
        ? row()
        : menu(
            { action: 'emptySide', game },
            t.lobby.emptySide[match.emptySide],
            (['host', 'ai'] as const).map((value) => ({
              label: t.lobby.emptySide[value],
              value,
              default: value === match.emptySide,
            })),
          ),
    ],
  };
}
