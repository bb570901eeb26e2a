import { ButtonStyle } from 'discord.js';
import { DIRECTIONS, type Direction, type DirectionName } from '../../game/direction.js';
import type { Outcome } from '../../game/world.js';
import type { Match } from '../../match/match.js';
import { isSolo } from '../../match/phase.js';
import type { Catalogue } from '../../text/index.js';
import { type Button, button, row } from './components.js';
import type { Route } from './custom-id.js';
import type { Row } from './message.js';

const ARROWS: Readonly<Record<DirectionName, string>> = {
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
};

export interface PadOptions {
  readonly action: 'move' | 'panelMove';
  /** Absent on a pad that several people share. */
  readonly agent: number | undefined;
  /** Words beside the arrows, for screen readers. */
  readonly labelled: boolean;
  readonly advised?: Direction | undefined;
}

export function pad(match: Match, { action, agent, labelled, advised }: PadOptions, t: Catalogue): Row[] {
  // When all choose at once the board will have changed before the move is made, so colours would mislead.
  const world = match.config.moves === 'atonce' ? undefined : match.game?.world;
  const styleOf = (direction: Direction): Button['style'] => {
    if (direction === advised) return ButtonStyle.Success;
    if (world && agent !== undefined) return STYLES[world.preview(agent, direction)];
    return isSolo(match) ? ButtonStyle.Primary : ButtonStyle.Secondary;
  };
  const buttons = DIRECTIONS.map((direction) =>
    button(
      {
        action,
        game: match.id,
        number: match.prompt,
        detail: action === 'move' ? direction.name : `${direction.name},${agent}`,
      },
      {
        emoji: ARROWS[direction.name],
        label: labelled ? t.game.compass[direction.name] : undefined,
        style: styleOf(direction),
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
