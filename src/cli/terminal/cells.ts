// How the screen shows a cell, and the legend that explains it. Each mark can be read without its colour.

import colours from 'picocolors';
import { DIRECTIONS } from '../../game/direction.js';
import { FEATURES } from '../../game/tiles.js';
import { NOBODY, type Risk, type World } from '../../game/world.js';
import { cellText, cellWidth, tileText } from '../../render/words/text-board.js';
import type { Catalogue } from '../../text/index.js';
import type { Span } from './screen.js';

type Danger = Exclude<Risk, 'none'>;

const DANGER_TEXT: Readonly<Record<Danger, string>> = { high: '!', some: '?' };

/** A move that a hint or a review points out. */
export type Pointer = 'good' | 'bad';

const MARK_TEXT: Readonly<Record<Danger | Pointer, string>> = { ...DANGER_TEXT, good: '+', bad: 'x' };

const STYLES = {
  zombie: colours.green,
  human: colours.cyan,
  player: (text: string): string => colours.bold(colours.yellow(text)),
  acting: (text: string): string => colours.inverse(colours.bold(colours.yellow(text))),
  floor: colours.dim,
  wall: colours.gray,
  supply: (text: string): string => colours.bold(colours.magenta(text)),
  pit: (text: string): string => colours.bold(colours.blue(text)),
  crate: colours.yellow,
  runner: (text: string): string => colours.bold(colours.green(text)),
  shutExit: colours.bold,
  exit: (text: string): string => colours.inverse(colours.bold(colours.green(text))),
  high: (text: string): string => colours.bold(colours.red(text)),
  some: colours.yellow,
  good: (text: string): string => colours.inverse(colours.bold(colours.green(text))),
  bad: (text: string): string => colours.inverse(colours.bold(colours.red(text))),
};

/** The dangerous cells among those that an agent can head for, its own included. */
export function dangersOf(world: World, id: number): Map<number, Danger> {
  const { ground } = world;
  const dangers = new Map<number, Danger>();
  for (const direction of DIRECTIONS) {
    const cell = ground.next(world.cellOf(id), direction);
    const risk = world.risk(id, direction);
    // A bump into the ground is a stay, which the agent's own cell speaks for.
    const enterable = ground.isWalkable(cell) || world.preview(id, direction) !== 'bump';
    // On a tiny board, two directions can lead to one cell.
    if (enterable && risk !== 'none' && dangers.get(cell) !== 'high') dangers.set(cell, risk);
  }
  return dangers;
}

export function cellSpans(
  world: World,
  cell: number,
  acting: number | undefined,
  sign: Danger | Pointer | undefined,
): Span[] {
  const { x, y } = world.ground.pointOf(cell);
  const width = cellWidth(world);
  const whole = cellText(world, x, y);
  const text = !sign ? whole : whole === tileText('floor') ? '' : whole.slice(0, width - 1);
  const mark = sign ? MARK_TEXT[sign] : '';
  return [
    { text, style: STYLES[lookOf(world, cell, acting)] },
    { text: mark, style: sign && STYLES[sign] },
    { text: ' '.repeat(width - text.length - mark.length) },
  ];
}

function lookOf(world: World, cell: number, acting: number | undefined): keyof typeof STYLES {
  const id = world.idOn(cell);
  const tile = world.ground.tileOf(cell);
  if (id === NOBODY) return tile === 'exit' && !world.ground.exitsOpen ? 'shutExit' : tile;
  if (id === acting) return 'acting';
  return world.isPlayer(id) ? 'player' : world.isRunner(id) ? 'runner' : world.isZombie(id) ? 'zombie' : 'human';
}

function hasRunners(world: World): boolean {
  for (let id = 0; id < world.agentCount; id++) if (world.isRunner(id)) return true;
  return false;
}

export function agentLegend(world: World, { cli: { play } }: Catalogue): Span[] {
  const marks = { zombie: 'z', runner: 'r', human: 'h', player: 'Z H', ...DANGER_TEXT };
  const dangers: readonly Danger[] = world.playerCount('human') > 0 ? ['high', 'some'] : [];
  const runners = hasRunners(world) ? (['runner'] as const) : [];
  return (['zombie', ...runners, 'human', 'player', ...dangers] as const).map((name) => ({
    text: `${marks[name]} ${play.legend[name]}`,
    style: STYLES[name],
  }));
}

export function pointerLegend(pointers: Iterable<Pointer>, { cli: { puzzle } }: Catalogue): Span[] {
  return [...pointers].map((name) => ({ text: `${MARK_TEXT[name]} ${puzzle.legend[name]}`, style: STYLES[name] }));
}

/** It is empty for a bare board that wraps. */
export function groundLegend({ ground }: World, { cli: { play } }: Catalogue): Span[] {
  const shown = FEATURES.filter((tile) => (tile === 'wall' ? !ground.empty : ground.cellsOf(tile).length > 0));
  return [
    ...shown.flatMap((tile) => [
      ...(tile === 'exit' && ground.needed > 0
        ? [{ text: `${tileText(tile, true)} ${play.legend.shutExit}`, style: STYLES.shutExit }]
        : []),
      { text: `${tileText(tile)} ${play.legend[tile]}`, style: STYLES[tile] },
    ]),
    ...(ground.closed ? [{ text: play.legend.closed }] : []),
  ];
}
