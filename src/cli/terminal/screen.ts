/** A run of text in one style. */
export interface Span {
  readonly text: string;
  readonly style?: ((text: string) => string) | undefined;
}

const CSI = '\x1b[';
// The alternate screen keeps the user's scrollback. Without wrapping, a wide character can't push lines about.
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

/** The terminal as a grid that is told what to show, and writes only what differs from before. */
export class Screen {
  private shown: string[][] = [];
  private size = '';

  constructor(private readonly output: Pick<NodeJS.WriteStream, 'write' | 'columns' | 'rows'>) {
    output.write(ENTER);
  }

  get columns(): number {
    return this.output.columns || 80;
  }

  get rows(): number {
    return this.output.rows || 24;
  }

  show(lines: readonly (readonly Span[])[]): void {
    const size = `${this.columns} ${this.rows}`;
    let changes = size === this.size ? '' : `${CSI}2J`;
    if (changes) this.shown = [];
    this.size = size;
    for (let row = 0; row < this.rows; row++) {
      const cells = (lines[row] ?? [])
        .flatMap(({ text, style = String }) => [...text].map((letter) => style(letter)))
        .slice(0, this.columns);
      const before = this.shown[row] ?? [];
      let cursor = -1;
      for (let column = 0; column < Math.max(cells.length, before.length); column++) {
        const cell = cells[column] ?? ' ';
        if (cell === (before[column] ?? ' ')) continue;
        changes += column === cursor ? cell : `${CSI}${row + 1};${column + 1}H${cell}`;
        cursor = column + 1;
      }
      this.shown[row] = cells;
    }
    if (changes) this.output.write(changes);
  }

  close(): void {
    this.output.write(LEAVE);
  }
}
