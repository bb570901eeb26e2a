import { once } from 'node:events';

/** Writes a line to stdout, and waits if whatever reads it has fallen behind. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export function warn(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** Lines up cells: the first column to the left, and the others to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
        .join('   ')
        .trimEnd(),
    )
    .join('\n');
}
