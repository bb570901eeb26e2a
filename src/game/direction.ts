/** A displacement on the grid. x runs east and y runs south. */
export interface Offset {
  readonly dx: number;
  readonly dy: number;
}

const NAMES = ['nw', 'n', 'ne', 'w', 'stay', 'e', 'sw', 's', 'se'] as const;
/** A direction as a compass point, or `stay`. */
export type DirectionName = (typeof NAMES)[number];

/** One of the nine things an agent can do: head for a neighbouring cell, or stay. */
export interface Direction extends Offset {
  /** Its place on a 3×3 pad, in reading order. Histories and buttons store this. */
  readonly index: number;
  readonly name: DirectionName;
}

/** All nine directions, in the reading order of a 3×3 pad. */
export const DIRECTIONS: readonly Direction[] = NAMES.map((name, index) => ({
  dx: (index % 3) - 1,
  dy: Math.floor(index / 3) - 1,
  index,
  name,
}));

export function directionAt(index: number): Direction {
  const direction = DIRECTIONS[index];
  if (direction === undefined) throw new RangeError(`No direction has the index ${index}.`);
  return direction;
}

/** The direction made of the sign of each component. */
export function towards(dx: number, dy: number): Direction {
  return directionAt(4 + Number(dx > 0) - Number(dx < 0) + 3 * (Number(dy > 0) - Number(dy < 0)));
}

/** Staying in place. */
export const STAY: Direction = towards(0, 0);
