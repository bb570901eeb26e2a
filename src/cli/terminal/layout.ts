import colours from 'picocolors';
import { wrap } from '../../game/state/torus.js';
import type { World } from '../../game/world.js';
import { cellWidth } from '../../render/words/text-board.js';
import type { Catalogue } from '../../text/index.js';
import { agentLegend, cellSpans, dangersOf, groundLegend, type Pointer, pointerLegend } from './cells.js';
import { statusLines } from './lines.js';
import type { Span } from './screen.js';

export interface Moment {
  readonly world: World;
  /** The agent whose move is awaited. */
  readonly acting: number | undefined;
  /** The agent to keep in view. */
  readonly focus: number | undefined;
  readonly log: readonly string[];
  readonly footer: string;
  /** Takes the place of the turn and the counts. */
  readonly status?: readonly string[];
  /** By cell. */
  readonly pointers?: ReadonlyMap<number, Pointer>;
}

const LOG_LINES = { least: 3, most: 8 };
const MARGIN = 3;

/** Lays out the screen. A board larger than the window scrolls only when the focus nears a side. */
export class Layout {
  private left = 0;
  private top = 0;

  constructor(private readonly t: Catalogue) {}

  lines(moment: Moment, width: number, height: number): Span[][] {
    const { world, acting, focus, log, footer, pointers } = moment;
    const { t } = this;
    const { ground, xdim, ydim } = world;
    const status = moment.status ?? statusLines(world, acting === undefined ? world.turn : world.nextTurn, t);
    const legend = (...more: Span[]): Span[][] => [
      ...flow(agentLegend(world, t), '  ', width),
      ...flow([...groundLegend(world, t), ...pointerLegend(pointers?.values() ?? [], t), ...more], '  ', width),
    ];
    // The status, the legend and the footer come first.
    const roomBeside = ({ length }: Span[][]): number => height - status.length - length - 1;
    const view = (x: number, y: number): Span => ({
      text: t.cli.play.legend.window({ x, y, xdim, ydim }),
      style: colours.dim,
    });

    const columns = Math.max(1, Math.min(xdim, Math.floor(width / cellWidth(world))));
    // A whole board is worth more than a long log.
    const whole = columns === xdim && ydim < roomBeside(legend());
    const room = roomBeside(whole ? legend() : legend(view(xdim, ydim)));
    const rows = ydim < room ? ydim : Math.max(1, room - LOG_LINES.least);
    const logLines = Math.max(1, Math.min(LOG_LINES.most, room - rows));
    const centre = focus === undefined ? undefined : ground.pointOf(world.cellOf(focus));
    this.left = scrolled(this.left, columns, xdim, centre?.x, ground.closed);
    this.top = scrolled(this.top, rows, ydim, centre?.y, ground.closed);

    const dangers = acting === undefined ? undefined : dangersOf(world, acting);
    const board = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => ground.cellAt(this.left + column, this.top + row)).flatMap(
        (cell) => cellSpans(world, cell, acting, pointers?.get(cell) ?? dangers?.get(cell)),
      ),
    );
    return [
      ...status.map((text) => [{ text, style: colours.bold }]),
      ...board,
      ...(whole ? legend() : legend(view(this.left, this.top))),
      ...logOf(log, width, logLines),
      [{ text: footer, style: colours.bold }],
    ];
  }
}

/** The first row or column to show. The window goes round an edge only where agents can. */
function scrolled(first: number, shown: number, size: number, focus: number | undefined, closed: boolean): number {
  if (shown >= size) return 0;
  const place = focus === undefined ? 0 : closed ? focus - first : wrap(focus - first, size);
  const stays = focus === undefined || (place >= MARGIN && place < shown - MARGIN);
  const wanted = stays ? first : focus - (shown >> 1);
  return closed ? Math.max(0, Math.min(size - shown, wanted)) : wrap(wanted, size);
}

/** The end of the log, with its latest entry picked out. */
function logOf(log: readonly string[], width: number, height: number): Span[][] {
  const lines = log.slice(-height).flatMap((entry, index, { length }) => {
    const style = index === length - 1 ? colours.inverse : colours.dim;
    const words = entry.split(' ').map((text) => ({ text }));
    return flow(words, ' ', width)
      .slice(0, height)
      .map((line) => [{ text: line.map(({ text }) => text).join(''), style }]);
  });
  return [...Array.from({ length: height }, () => []), ...lines].slice(-height);
}

/** Fills lines with spans, and breaks none of them. */
function flow(spans: readonly Span[], gap: string, width: number): Span[][] {
  const lines: Span[][] = [];
  let used = Infinity;
  for (const span of spans) {
    used += gap.length + span.text.length;
    if (used <= width) lines.at(-1)?.push({ text: gap }, span);
    else {
      lines.push([span]);
      used = span.text.length;
    }
  }
  return lines;
}
