/** How many steps each cell is from the nearest start, nearest first. `next` gives the cells one step on from a cell. */
export function flood<Cell>(
  starts: Iterable<Cell>,
  next: (cell: Cell, steps: number) => Iterable<Cell>,
): Map<Cell, number> {
  const reached = new Map<Cell, number>();
  for (const cell of starts) reached.set(cell, 0);
  for (const [cell, steps] of reached)
    for (const other of next(cell, steps)) if (!reached.has(other)) reached.set(other, steps + 1);
  return reached;
}
