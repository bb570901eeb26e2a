import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { fontFor } from './fonts.js';
import { type Box, block, cutOut, type Graphic, row, Stamp } from './graphic.js';
import { FULL_COVER, type Palette, rgbOf } from './palette.js';
import { Scene } from './scene.js';

export type Pen = SKRSContext2D;

const CACHED_BYTES = 6_000_000;
const LAYERS_KEPT = 24;
const LINE_HEIGHT = 1.25;
const BASELINE = 0.98;

// One canvas serves every drawing: new ones are freed too late for a busy process.
let canvas = createCanvas(128, 128);

function clearedPen(width: number, height: number): Pen {
  if (width > canvas.width || height > canvas.height)
    canvas = createCanvas(Math.max(width, canvas.width), Math.max(height, canvas.height));
  const pen = canvas.getContext('2d');
  pen.clearRect(0, 0, canvas.width, canvas.height);
  return pen;
}

/** Makes graphics in one palette. The canvas draws each once, and from then on it is copied as indices. */
export class Painter {
  private readonly stamps = new LRUCache<string, Stamp>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => 500 + bytes,
  });
  private readonly layers = new LRUCache<string, Graphic>({ max: LAYERS_KEPT });
  private readonly advances = new Map<string, number>();
  private readonly inks = new Map<string, number>();

  constructor(readonly palette: Palette) {}

  ink(colour: string): number {
    const ink = this.inks.get(colour) ?? this.palette.nearest(rgbOf(colour));
    this.inks.set(colour, ink);
    return ink;
  }

  block(width: number, height: number, colour: string): Graphic {
    return block(width, height, this.ink(colour));
  }

  /** `name` must tell apart everything that `draw` depends on, except for the size. */
  stamp(name: string, width: number, height: number, draw: (pen: Pen) => void): Graphic {
    const key = `${name} ${width} ${height}`;
    const known = this.stamps.get(key);
    if (known) return known;
    const stamp = this.draw(width, height, draw);
    this.stamps.set(key, stamp);
    return stamp;
  }

  /** Many sprites that cover all of a box, as one graphic. `name` must tell apart everything that `lay` depends on. */
  layer(name: string, box: Box, lay: (scene: Scene) => void): Graphic {
    const known = this.layers.get(name);
    if (known) return known;
    const scene = new Scene(box.x + box.width, box.y + box.height, this.palette);
    lay(scene);
    const layer = cutOut(scene.frame(), box);
    this.layers.set(name, layer);
    return layer;
  }

  /** A drawing that is used once. */
  draw(width: number, height: number, draw: (pen: Pen) => void): Stamp {
    const pen = clearedPen(width, height);
    pen.save();
    draw(pen);
    pen.restore();
    const { data } = pen.getImageData(0, 0, width, height);
    const inks = new Uint8Array(width * height);
    const covers = new Uint8Array(width * height);
    const seen = new Map<number, number>();
    for (let pixel = 0; pixel < inks.length; pixel++) {
      covers[pixel] = Math.round(((data[4 * pixel + 3] ?? 0) * FULL_COVER) / 255);
      if (covers[pixel] === 0) continue;
      const colour = [data[4 * pixel] ?? 0, data[4 * pixel + 1] ?? 0, data[4 * pixel + 2] ?? 0] as const;
      const key = (colour[0] << 16) | (colour[1] << 8) | colour[2];
      const ink = seen.get(key) ?? this.palette.nearest(colour);
      seen.set(key, ink);
      inks[pixel] = ink;
    }
    return new Stamp(width, height, inks, covers);
  }

  pill(width: number, height: number, colour: string, radius = height / 2): Graphic {
    return this.stamp(`pill ${colour} ${radius}`, width, height, (pen) => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.roundRect(0, 0, width, height, radius);
      pen.fill();
    });
  }

  /** One line of text, set from cached letters. */
  text(text: string, size: number, colour: string): Graphic {
    const height = Math.ceil(size * LINE_HEIGHT);
    let x = 0;
    const letters = [...text].map((letter) => {
      const advance = this.advance(letter) * size;
      const graphic = this.stamp(`letter ${letter} ${colour} ${size}`, Math.ceil(advance) + 4, height, (pen) => {
        pen.font = fontFor(letter, size);
        pen.fillStyle = colour;
        pen.fillText(letter, 2, Math.round(size * BASELINE));
      });
      x += advance;
      return { graphic, x: Math.round(x - advance) - 2 };
    });
    return row(Math.ceil(x), height, letters);
  }

  /** As much of a text as fits in a width, with `ending` in place of the rest. */
  cut(text: string, size: number, width: number, ending = '…'): string {
    const letters = [...text];
    const fits = (shown: readonly string[]): boolean =>
      shown.reduce((sum, letter) => sum + this.advance(letter), 0) * size <= width;
    if (fits(letters)) return text;
    while (letters.length > 1 && !fits([...letters, ...ending])) letters.pop();
    return letters.join('').trimEnd() + ending;
  }

  private advance(letter: string): number {
    const known = this.advances.get(letter);
    if (known !== undefined) return known;
    const pen = canvas.getContext('2d');
    pen.font = fontFor(letter, 100);
    const advance = pen.measureText(letter).width / 100;
    this.advances.set(letter, advance);
    return advance;
  }
}
