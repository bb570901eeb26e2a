import { LRUCache } from 'lru-cache';
import type { Config, ThemeName } from '../game/config/config.js';
import type { Kind } from '../game/world.js';
import { Painter } from './scene/painter.js';
import { blend, Palette, rgbOf } from './scene/palette.js';

const DARK = {
  panel: '#141824',
  text: '#f4f6fb',
  muted: '#9aa5bd',
  floor: '#2c3649',
  floorAlt: '#283143',
  outline: '#0d1018',
  zombie: '#6fbf3f',
  human: '#4db5ff',
  player: '#ffd23f',
  danger: '#ff4d6d',
};

const THEMES: Readonly<Record<ThemeName, typeof DARK>> = {
  dark: DARK,
  light: {
    ...DARK,
    panel: '#fbf8f0',
    text: '#22283a',
    muted: '#667088',
    floor: '#e9e2cd',
    floorAlt: '#e1d9c1',
    outline: '#22283a',
    zombie: '#4f9e2a',
    human: '#1f86e0',
    player: '#ffb400',
    danger: '#e5254b',
  },
  contrast: {
    panel: '#000000',
    text: '#ffffff',
    muted: '#d9d9d9',
    floor: '#000000',
    floorAlt: '#1e1e1e',
    outline: '#000000',
    zombie: '#ff7a1a',
    human: '#66e0ff',
    player: '#ffff00',
    danger: '#ff3df5',
  },
};

type Derived =
  | 'white'
  | 'skin'
  | 'mouth'
  | 'brain'
  | 'rags'
  | 'grass'
  | 'threat'
  | 'threatAlt'
  | 'threatMark'
  | 'playerFloor'
  | 'humanDot'
  | 'bothBands';
export type Colours = Readonly<Record<keyof typeof DARK | Derived | `${Kind}${'Trail' | 'Band' | 'Text'}`, string>>;

function coloursOf(base: typeof DARK): Colours {
  const tint = (colour: string, share: number): string => blend(base.floor, colour, share);
  return {
    ...base,
    white: '#ffffff',
    skin: '#ffdfbd',
    mouth: '#8a5230',
    brain: '#f48fb1',
    rags: '#7a5aa6',
    grass: tint(base.muted, 0.16),
    threat: tint(base.danger, 0.22),
    threatAlt: blend(base.floorAlt, base.danger, 0.2),
    threatMark: tint(base.danger, 0.55),
    playerFloor: tint(base.player, 0.3),
    zombieTrail: tint(base.zombie, 0.45),
    humanTrail: tint(base.human, 0.45),
    zombieBand: blend(base.panel, base.zombie, 0.28),
    humanBand: blend(base.panel, base.human, 0.28),
    bothBands: blend(blend(base.panel, base.zombie, 0.28), base.human, 0.28),
    // Nearer to the text's colour than a zombie is, so that dots differ in greyscale too.
    humanDot: blend(base.human, base.text, 0.55),
    zombieText: legible(base.zombie, base),
    humanText: legible(base.human, base),
  };
}

/** A side's colour, moved towards the text's if it would vanish on the panel. */
function legible(colour: string, { panel, text }: typeof DARK): string {
  const lightness = (hex: string): number =>
    rgbOf(hex).reduce((sum, channel, index) => sum + channel * ([0.3, 0.59, 0.11][index] ?? 0), 0);
  return Math.abs(lightness(colour) - lightness(panel)) < 80 ? blend(colour, text, 0.5) : colour;
}

/** A theme's colours, and the painter that draws in them. */
export interface Theme {
  readonly colours: Colours;
  readonly painter: Painter;
}

const themes = new LRUCache<string, Theme>({ max: 8 });

export function themeOf({
  theme = 'dark',
  zombiecolor,
  humancolor,
}: Pick<Config, 'theme' | 'zombiecolor' | 'humancolor'>): Theme {
  const key = `${theme} ${zombiecolor} ${humancolor}`;
  const known = themes.get(key);
  if (known) return known;
  const base = THEMES[theme];
  const c = coloursOf({ ...base, zombie: zombiecolor ?? base.zombie, human: humancolor ?? base.human });
  const meeting = (colour: string, others: string[]): [string, string][] => others.map((other) => [colour, other]);
  const palette = new Palette(Object.values(c), [
    ...meeting(c.outline, [c.zombie, c.human, c.skin, c.white, c.player, c.floor, c.rags, c.danger]),
    ...meeting(c.panel, [c.text, c.muted, c.zombieText, c.humanText, c.player]),
    ...meeting(c.floor, [c.player, c.danger, c.text]),
  ]);
  const made = { colours: c, painter: new Painter(palette) };
  themes.set(key, made);
  return made;
}
