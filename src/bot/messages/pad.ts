import { ButtonStyle } from 'discord.js';
import { DIRECTIONS, type Direction, type DirectionName } from '../../game/direction.js';
import type { Outcome, Risk, World } from '../../game/world.js';
import type { Core } from '../../match/core.js';
import type { Catalogue } from '../../text/index.js';
import { type Button, button, row } from './components.js';
import type { Route } from './custom-id.js';
import type { Row } from './message.js';

export const ARROWS: Readonly<Record<DirectionName, string>> = {
  nw: '↖️',
  n: '⬆️',
  ne: '↗️',
  w: '⬅️',
  stay: '⏺️',
  e: '➡️',
  sw: '↙️',
  s: '⬇️',
  se: '↘️',
};

const STYLES: Readonly<Record<Outcome, Button['style']>> = {
  move: ButtonStyle.Primary,
  stay: ButtonStyle.Primary,
  bump: ButtonStyle.Secondary,
  infect: ButtonStyle.Danger,
  escape: ButtonStyle.Success,
  push: ButtonStyle.Primary,
  fall: ButtonStyle.Danger,
};

/** Discord has no amber button, and grey means blocked, so the mark tells the two dangers apart. */
const RISKS: Readonly<Record<Risk, { mark?: string; style?: Button['style'] }>> = {
  none: {},
  some: { mark: '!', style: ButtonStyle.Danger },
  high: { mark: '✕', style: ButtonStyle.Danger },
};

/** A blank that Discord does not trim. It keeps unmarked buttons as wide as marked ones, so the pad stays square. */
const NO_MARK = '\u2800';

export interface PadOptions {
  readonly action: 'move' | 'panelMove' | 'pick';
  /** Absent on a pad that several people share. That one is all grey, since it can promise nothing. */
  readonly agent: number | undefined;
  readonly advised?: Direction | undefined;
  /** Blocked steps can't be pressed, since with no undo a slip of the thumb must not cost a move. */
  readonly strict?: boolean | undefined;
}

/** What a step looks likely to do. When all choose at once the others will have moved, and only the ground is sure. */
function outlook(match: Core, world: World, agent: number, direction: Direction): Outcome {
  const { ground } = world;
  const open = ground.isWalkable(ground.next(world.cellOf(agent), direction));
  return match.config.moves === 'atonce' && open ? 'move' : world.preview(agent, direction);
}

export function pad(match: Core, { action, agent, advised, strict }: PadOptions): Row[] {
  const world = match.game?.world;
  const looks = DIRECTIONS.map((direction): { mark?: string; style: Button['style'] } => {
    if (!world || agent === undefined) return { style: ButtonStyle.Secondary };
    const outcome = outlook(match, world, agent, direction);
    const look = { style: STYLES[outcome], ...RISKS[world.risk(agent, direction)] };
    if (direction === advised) return { ...look, style: ButtonStyle.Success };
    return outcome === 'bump' ? { ...look, style: STYLES.bump } : look;
  });
  const filler = looks.some(({ mark }) => mark) ? NO_MARK : undefined;
  const buttons = DIRECTIONS.map((direction) =>
    button(
      {
        action,
        game: match.id,
        number: match.prompt,
        detail: action === 'panelMove' ? `${direction.name},${agent}` : direction.name,
      },
      {
        emoji: ARROWS[direction.name],
        label: looks[direction.index]?.mark ?? filler,
        style: looks[direction.index]?.style,

        disabled: (strict && looks[direction.index]?.style === STYLES.bump) || undefined,
      },
    ),
  );
  return [0, 3, 6].map((first) => row(...buttons.slice(first, first + 3)));
}

/** A direction's arrow and its name. */
export function directionText({ name }: Direction, t: Catalogue): string {
  return `${ARROWS[name]} ${t.game.directions[name]}`;
}

export function readPad({ detail }: Route): { direction: Direction; agent: number | undefined } | undefined {
  const [name, agent] = detail.split(',');
  const direction = DIRECTIONS.find((known) => known.name === name);
  return direction && { direction, agent: agent === undefined ? undefined : Number(agent) };
}
