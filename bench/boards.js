/** A square board with no players, on a fixed seed. */
export function board(side, nzombies, nhumans, maxturns) {
  return { xdim: side, ydim: side, nzombies, nhumans, maxturns, nzplayers: 0, nhplayers: 0, seed: 1 };
}

/** As many cells and agents as the bot allows. */
export const LARGEST = board(512, 10, 11_990, 100);
