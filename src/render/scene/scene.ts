import { type Box, type Frame, type Graphic, paintWithin } from './graphic.js';
import type { Palette } from './palette.js';

/** Something on stage. Times are shares of the scene's length, from 0 to 1. */
export interface Sprite {
  /** Where its corner is when the scene ends. */
  readonly x: number;
  readonly y: number;
  /** One graphic for a still sprite. Several are shown in turn, one each tick, ending on the first. */
  readonly graphics: readonly Graphic[];
  /** How far it travels during the scene. */
  readonly glide?: { readonly dx: number; readonly dy: number } | undefined;
  readonly enters?: number | undefined;
  readonly exits?: number | undefined;
  readonly clip?: Box | undefined;
}

/** Sprites, painted in the order in which they were added. A still picture is a scene's last moment. */
export class Scene {
  private readonly sprites: Sprite[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly palette: Palette,
  ) {}

  add(sprite: Sprite): Sprite {
    this.sprites.push(sprite);
    return sprite;
  }

  /** Adds a still sprite. */
  put(graphic: Graphic, x: number, y: number, clip?: Box): Sprite {
    return this.add({ graphics: [graphic], x, y, clip });
  }

  /** The scene after `tick` of its `ticks`. `pixels` must be blank. */
  frame(tick = 1, ticks = 1, pixels: Uint8Array = new Uint8Array(this.width * this.height)): Frame {
    const { width, height, palette } = this;
    const frame = { width, height, palette, pixels };
    const whole = { x: 0, y: 0, width, height };
    const time = tick / ticks;
    for (const { x, y, graphics, glide, enters = 0, exits = Infinity, clip = whole } of this.sprites) {
      const graphic = graphics[(ticks - tick) % graphics.length];
      if (!graphic || time < enters || time >= exits) continue;
      paintWithin(
        frame,
        graphic,
        Math.round(x - (glide?.dx ?? 0) * (1 - time)),
        Math.round(y - (glide?.dy ?? 0) * (1 - time)),
        clip,
      );
    }
    return frame;
  }
}

/** A scene in a film: how long it moves, and how long its last frame is then held, in milliseconds. */
export interface Shot {
  readonly scene: Scene;
  readonly moving: number;
  readonly held: number;
}

export interface TimedFrame {
  readonly frame: Frame;
  readonly milliseconds: number;
}

/** Plays scenes one after another, with no more than so many frames a second. */
export function* film(shots: Iterable<Shot>, framesPerSecond: number): Generator<TimedFrame> {
  for (const { scene, moving, held } of shots) {
    const ticks = Math.max(1, Math.floor((moving * framesPerSecond) / 1000));
    for (let tick = 1; tick <= ticks; tick++) {
      yield { frame: scene.frame(tick, ticks), milliseconds: moving / ticks + (tick === ticks ? held : 0) };
    }
  }
}
