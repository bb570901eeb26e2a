export type Rgb = readonly [red: number, green: number, blue: number];

/** How finely an edge pixel can be covered: 0 is not at all, and this is fully. */
export const FULL_COVER = 3;

export function rgbOf(hex: string): Rgb {
  const bits = Number.parseInt(hex.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

function between(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** A colour part of the way from one to another, all as `#rrggbb`. */
export function blend(from: string, to: string, share: number): string {
  return `#${between(rgbOf(from), rgbOf(to), share)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;
}

/** The few colours that pictures are made of: flat ones, and ramps between those that meet at an edge. */
export class Palette {
  readonly colours: readonly Rgb[];
  private readonly mixes = new Int16Array(FULL_COVER << 16).fill(-1);

  constructor(flat: readonly string[], edges: readonly (readonly [string, string])[]) {
    const ramps = edges.flatMap(([from, to]) =>
      Array.from({ length: FULL_COVER - 1 }, (_, step) => blend(from, to, (step + 1) / FULL_COVER)),
    );
    this.colours = [...new Set([...flat, ...ramps])].map(rgbOf);
    // GIF needs one index left over, for transparency.
    if (this.colours.length > 255) throw new RangeError('A palette holds 255 colours at most.');
  }

  nearest([red, green, blue]: Rgb): number {
    let best = 0;
    let least = Infinity;
    for (const [index, colour] of this.colours.entries()) {
      const error = 3 * (colour[0] - red) ** 2 + 4 * (colour[1] - green) ** 2 + 2 * (colour[2] - blue) ** 2;
      if (error >= least) continue;
      best = index;
      least = error;
    }
    return best;
  }

  /** The index for a pixel of one colour that another partly covers. */
  mix(under: number, over: number, cover: number): number {
    const key = (cover << 16) | (under << 8) | over;
    const known = this.mixes[key] ?? -1;
    if (known >= 0) return known;
    const [from = [0, 0, 0] as const, to = from] = [this.colours[under], this.colours[over]];
    const index = this.nearest(between(from, to, cover / FULL_COVER));
    this.mixes[key] = index;
    return index;
  }
}
