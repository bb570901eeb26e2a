import colours from 'picocolors';
import { wrap } from '../../game/state/torus.js';
import { isThreatened } from '../../game/threat.js';
import { NOBODY, type World } from '../../game/world.js';
import { cellText, cellWidth } from '../../render/text-board.js';
import type { Catalogue } from '../../text/index.js';
import { statusLine } from './lines.js';
import type { Span } from './screen.js';

export interface Moment {
  readonly world: World;
  /** The agent whose move is awaited. */
  readonly acting: number | undefined;
  /** The agent to keep in view. */
  readonly focus: number | undefined;
  readonly log: readonly string[];
  readonly footer: string;
}

const LOG_LINES = { least: 3, most: 8 };
/** The status line, the legend and the footer. */
const FIXED_LINES = 3;
const MARGIN = 3;

const STYLES = {
  zombie: colours.green,
  human: colours.cyan,
  player: (text: string): string => colours.bold(colours.yellow(text)),
  acting: (text: string): string => colours.inverse(colours.bold(colours.yellow(text))),
};

/** Lays out the screen. A board larger than the window scrolls, round its edges, only when the focus nears a side. */
export class Layout {
  private left = 0;
  private top = 0;

  constructor(private readonly t: Catalogue) {}

  lines(moment: Moment, width: number, height: number): Span[][] {
    const { t } = this;
    const { world, acting, focus, log, footer } = moment;
    const columns = Math.max(1, Math.min(world.xdim, Math.floor((width + 1) / cellWidth(world))));
    // A whole board is worth more than a long log.
    const leastLog = world.ydim < height - FIXED_LINES ? 1 : LOG_LINES.least;
    const rows = Math.max(1, Math.min(world.ydim, height - FIXED_LINES - leastLog));
    const logLines = Math.max(1, Math.min(LOG_LINES.most, height - FIXED_LINES - rows));
    this.left = scrolled(this.left, columns, world.xdim, focus === undefined ? undefined : world.xOf(focus));
    this.top = scrolled(this.top, rows, world.ydim, focus === undefined ? undefined : world.yOf(focus));

    const board = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => cellSpans(moment, this.left + column, this.top + row)).flat(),
    );
    const partial = columns < world.xdim || rows < world.ydim;
    const { legend } = t.cli.play;
    const recent = [...new Array<string>(logLines).fill(''), ...log].slice(-logLines);
    return [
      [{ text: statusLine(world, acting === undefined ? world.turn : world.nextTurn, t), style: colours.bold }],
      ...board,
      [
        { text: `z ${legend.zombie}  `, style: STYLES.zombie },
        { text: `h ${legend.human}  `, style: STYLES.human },
        { text: `Z H ${legend.player}  `, style: STYLES.player },
        { text: colours.isColorSupported ? `${legend.reach}  ` : '', style: colours.red },
        { text: partial ? legend.window(this.left, this.top, world.xdim, world.ydim) : '', style: colours.dim },
      ],
      ...recent.map((text, index) => [{ text, style: index === logLines - 1 ? colours.inverse : colours.dim }]),
      [{ text: footer, style: colours.bold }],
    ];
  }
}

function scrolled(first: number, shown: number, size: number, focus: number | undefined): number {
  if (shown >= size) return 0;
  if (focus === undefined) return first;
  const place = wrap(focus - first, size);
  return place >= MARGIN && place < shown - MARGIN ? first : wrap(focus - (shown >> 1), size);
}

function cellSpans({ world, acting }: Moment, x: number, y: number): Span[] {
  const id = world.idAt(x, y);
  const padded = cellText(world, x, y);
  const text = padded.trimEnd();
  const style = (): Span['style'] => {
    if (id === NOBODY) return acting !== undefined && isThreatened(world, x, y) ? colours.red : colours.dim;
    if (id === acting) return STYLES.acting;
    return world.isPlayer(id) ? STYLES.player : world.isZombie(id) ? STYLES.zombie : STYLES.human;
  };
  return [{ text, style: style() }, { text: padded.slice(text.length) }];
}
