import { ButtonStyle } from 'discord.js';
import type { Config } from '../../../game/config/config.js';
import { cellsMarked } from '../../../game/config/map.js';
import { TILE_TABLE } from '../../../game/tiles.js';
import { SIDES, type Tile } from '../../../game/world.js';
import { expiryOf } from '../../../match/clocks.js';
import { lineUp, places, seatsOn } from '../../../match/kinds/table/seating.js';
import type { TableMatch } from '../../../match/kinds/table/table.js';
import type { Catalogue } from '../../../text/index.js';
import { button, menu, row } from '../../messages/components.js';
import { timestamp, upTo } from '../../messages/message.js';
import { nameOf, SIDE_EMOJI } from '../../messages/narration.js';
import type { Section } from '../board/section.js';

const TURN_TIMES = [0, 10, 20, 30, 60, 300, 3600, 8 * 3600, 86_400, 3 * 86_400, 7 * 86_400];

function groundFacts(config: Config, t: Catalogue): string[] {
  const count = (tile: Tile, laidOut = 0): number =>
    config.map ? cellsMarked(config.map, TILE_TABLE[tile].mark).length : laidOut;
  const supplies = count('supply', config.supplies);
  return t.lobby.ground({
    walls: count('wall', config.walls) > 0,
    closed: config.edges === 'closed',
    fixed: config.order === 'fixed',
    supplies,
    needed: Math.min(supplies, config.needed ?? supplies),
    exits: count('exit', config.exits),
  });
}

export function lobbySection(match: TableMatch, t: Catalogue): Section {
  const game = match.id;
  const { config } = lineUp(match);
  const sides = SIDES.filter((side) => places(match, side) > 0);
  const turntime = config.turntime ?? 0;
  const teams = sides.map((side) => {
    const names = seatsOn(match.seats, side).map(({ person }) => nameOf(person, t));
    const team = names.length > 0 ? upTo(500, names, t.board.andMore).join(', ') : `*${t.lobby.nobodyYet}*`;
    return `${SIDE_EMOJI[side]} **${t.game.sides[side]}** (${names.length}/${places(match, side)}): ${team}`;
  });
  const times = [...new Set([...TURN_TIMES, turntime])].sort((a, b) => a - b);
  return {
    lines: [
      match.hostLeft ? t.lobby.noHost : t.lobby.invitation(nameOf(match.host, t)),
      ...teams,
      [t.lobby.settings(config), ...groundFacts(config, t)].join(' · '),

      `-# ${t.lobby.closes(timestamp(expiryOf(match)))}`,
    ],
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
        t.lobby.turnTime(turntime),
        times.map((seconds) => ({
          label: t.lobby.turnTime(seconds),
          value: String(seconds),
          default: seconds === turntime,
        })),
      ),
      menu(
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
