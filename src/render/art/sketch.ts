import type { Graphic } from '../scene/graphic.js';
import type { Pen } from '../scene/painter.js';
import type { Theme } from './themes.js';

const OUTLINE = 4.5;

/** Shapes on a canvas of 100×100 units, each filled and outlined. */
export class Sketch {
  constructor(
    readonly pen: Pen,
    private readonly outline: string,
  ) {
    pen.strokeStyle = outline;
    pen.lineWidth = OUTLINE;
    pen.lineJoin = 'round';
    pen.lineCap = 'round';
  }

  box(colour: string, x: number, y: number, width: number, height: number, radius: number, outlined = true): void {
    const { pen } = this;
    const [right, bottom, corner] = [x + width, y + height, Math.min(radius, width / 2, height / 2)];
    // The canvas's own `roundRect` leaves a dot at the corner when it is stroked.
    this.shape(colour, outlined, () => {
      pen.moveTo(x + corner, y);
      pen.arcTo(right, y, right, bottom, corner);
      pen.arcTo(right, bottom, x, bottom, corner);
      pen.arcTo(x, bottom, x, y, corner);
      pen.arcTo(x, y, right, y, corner);
    });
  }

  /** A rectangle on whole pixels, for patterns that would blur. The sketch must not be turned. */
  crisp(colour: string, x: number, y: number, width: number, height: number): void {
    const { a: scale } = this.pen.getTransform();
    const snap = (units: number, least = 0): number => Math.max(least, Math.round(units * scale)) / scale;
    this.pen.fillStyle = colour;
    this.pen.fillRect(snap(x), snap(y), snap(width, 1), snap(height, 1));
  }

  disc(colour: string, x: number, y: number, radius: number, outlined = true): void {
    this.shape(colour, outlined, () => this.pen.arc(x, y, radius, 0, 2 * Math.PI));
  }

  polygon(colour: string, points: readonly (readonly [number, number])[], outlined = true): void {
    this.shape(colour, outlined, () => {
      for (const [x, y] of points) this.pen.lineTo(x, y);
    });
  }

  /** A stroke through points, given as x, y, x, y and so on. */
  line(colour: string, width: number, ...path: number[]): void {
    const { pen } = this;
    pen.beginPath();
    for (let at = 0; at < path.length; at += 2) pen.lineTo(path[at] ?? 0, path[at + 1] ?? 0);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
    pen.strokeStyle = this.outline;
    pen.lineWidth = OUTLINE;
  }

  oval(colour: string, x: number, y: number, across: number, down: number): void {
    this.shape(colour, false, () => this.pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI));
  }

  /** Turns what follows about the middle, so that east points along an offset. */
  face(dx: number, dy: number): void {
    this.pen.translate(50, 50);
    this.pen.rotate(Math.atan2(dy, dx));
    this.pen.translate(-50, -50);
  }

  shape(colour: string, outlined: boolean, trace: () => void): void {
    this.pen.beginPath();
    trace();
    this.pen.closePath();
    this.pen.fillStyle = colour;
    this.pen.fill();
    if (outlined) this.pen.stroke();
  }
}

/** A square drawing. `name` must tell apart everything that `draw` depends on. */
export function sketched(
  { painter, colours }: Theme,
  name: string,
  size: number,
  draw: (sketch: Sketch) => void,
): Graphic {
  return painter.stamp(name, size, size, (pen) => {
    pen.scale(size / 100, size / 100);
    draw(new Sketch(pen, colours.outline));
  });
}

/** The corners of a star in the middle of a sketch. */
export function star(points: number, outer: number, inner: number): [number, number][] {
  return Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 === 0 ? outer : inner, (index * Math.PI) / points];
    return [50 + radius * Math.cos(angle), 50 + radius * Math.sin(angle)];
  });
}
