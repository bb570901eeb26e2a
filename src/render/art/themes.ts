import { LRUCache } from 'lru-cache';
import type { Config, ThemeName } from '../../game/config/config.js';
import type { Kind } from '../../game/world.js';
import { Painter } from '../scene/painter.js';
import { blend, Palette, rgbOf } from '../scene/palette.js';
import { TEAM_COLOURS } from './badges.js';

const DARK = {
  panel: '#10131f',
  text: '#f4f6fb',
  muted: '#9aa5bd',
  floor: '#2b344b',
  floorAlt: '#272f45',
  lawn: '#253d45',
  lawnAlt: '#223840',
  outline: '#0b0d16',
  /** The outline of walls. */
  rim: '#0b0d16',
  zombie: '#7ccb45',
  human: '#4db5ff',
  player: '#ffe14a',
  danger: '#ff3b55',
  caution: '#ffa31f',
  step: '#e4efff',
  open: '#3df5a6',
  supply: '#e9b873',
  timber: '#c4703a',
  lamp: '#ffdc8a',
  sparkle: '#fff3c4',
  roof0: '#96587a',
  roof1: '#3f8494',
  roof2: '#6667b3',
  front: '#585573',
  stone: '#9299b5',
  wood: '#9a7862',
  leaf: '#2f8068',
};

const THEMES: Readonly<Record<ThemeName, typeof DARK>> = {
  dark: DARK,
  light: {
    ...DARK,
    panel: '#fbf8f0',
    text: '#22283a',
    muted: '#667088',
    floor: '#ece5d3',
    floorAlt: '#e5ddc8',
    lawn: '#d8e4c0',
    lawnAlt: '#d0ddb6',
    outline: '#22283a',
    rim: '#22283a',
    zombie: '#5aab30',
    human: '#1f86e0',
    player: '#ffd91f',
    danger: '#e01e41',
    caution: '#f59300',
    step: '#2a5ea8',
    open: '#12c47c',
    supply: '#f0b860',
    lamp: '#ffe9a3',
    sparkle: '#e07b00',
    roof0: '#b5688a',
    roof1: '#4a9bab',
    roof2: '#7a7cc9',
    front: '#a79fb3',
    stone: '#a3a9c0',
    wood: '#b58d6e',
    leaf: '#3f9c74',
  },
  contrast: {
    panel: '#000000',
    text: '#ffffff',
    muted: '#d9d9d9',
    floor: '#000000',
    floorAlt: '#161616',
    lawn: '#000000',
    lawnAlt: '#161616',
    outline: '#000000',
    rim: '#ffffff',
    zombie: '#ff7a1a',
    human: '#66e0ff',
    player: '#ffff00',
    danger: '#ff2447',
    caution: '#ffbf00',
    step: '#ffffff',
    open: '#00ff9d',
    supply: '#ffdf9e',
    timber: '#b9793f',
    lamp: '#fff3c4',
    sparkle: '#ffffff',
    roof0: '#7d7d8f',
    roof1: '#6d8291',
    roof2: '#7474a8',
    front: '#454552',
    stone: '#a6a6b0',
    wood: '#8f8780',
    leaf: '#5c8577',
  },
};

/** What the town is built of. Each has a lighter and a darker tone. */
const MATERIALS = ['roof0', 'roof1', 'roof2', 'front', 'stone', 'wood', 'leaf', 'supply', 'timber', 'open'] as const;
export type Material = (typeof MATERIALS)[number];

export interface Tones {
  readonly light: string;
  readonly plain: string;
  readonly dark: string;
}

type Derived =
  | 'white'
  | 'skin'
  | 'mouth'
  | 'brain'
  | 'rags'
  | 'grass'
  | 'tuft'
  | 'shade'
  | 'lit'
  | 'brightlyLit'
  | 'card'
  | 'skyline'
  | 'plainWall'
  | 'street'
  | 'farWall'
  | `farRoof${0 | 1 | 2}`
  | 'humanDot'
  | 'bothBands'
  | `${'player' | 'danger' | 'caution' | 'step' | 'zombie'}Floor`;
export type Colours = Readonly<Record<keyof typeof DARK | Derived | `${Kind}${'Trail' | 'Band' | 'Text'}`, string>>;

export function tonesOf(colours: Colours, material: Material): Tones {
  const plain = colours[material];
  return { light: blend(plain, '#ffffff', 0.24), plain, dark: blend(plain, '#141428', 0.36) };
}

function coloursOf(base: typeof DARK): Colours {
  const tint = (colour: string, share: number): string => blend(base.floor, colour, share);
  const glow = blend(base.lamp, base.caution, 0.5);
  return {
    ...base,
    white: '#ffffff',
    skin: '#ffdfbd',
    mouth: '#8a5230',
    brain: '#f48fb1',
    rags: '#7a5aa6',
    grass: tint(base.muted, 0.16),
    tuft: blend(base.lawn, base.leaf, 0.4),
    shade: tint(base.outline, 0.36),
    lit: tint(glow, 0.13),
    brightlyLit: tint(glow, 0.28),
    skyline: blend(base.panel, base.roof2, 0.2),
    plainWall: tint(base.muted, 0.4),
    street: blend(base.floor, base.panel, 0.5),
    farWall: tint(base.muted, 0.22),
    farRoof0: tint(base.roof0, 0.42),
    farRoof1: tint(base.roof1, 0.42),
    farRoof2: tint(base.roof2, 0.42),
    card: blend(base.panel, base.muted, 0.22),
    dangerFloor: tint(base.danger, 0.42),
    cautionFloor: tint(base.caution, 0.27),
    stepFloor: tint(base.step, 0.2),
    zombieFloor: tint(base.zombie, 0.24),
    playerFloor: tint(base.player, 0.3),
    zombieTrail: tint(base.zombie, 0.35),
    humanTrail: tint(base.human, 0.35),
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
  const palette = new Palette(
    [...Object.values(c), ...TEAM_COLOURS, ...MATERIALS.flatMap((material) => Object.values(tonesOf(c, material)))],
    [
      ...meeting(c.outline, [
        c.zombie,
        c.human,
        c.skin,
        c.white,
        c.player,
        c.floor,
        c.rags,
        c.danger,
        c.caution,
        c.supply,
      ]),
      ...meeting(c.panel, [c.text, c.muted, c.zombieText, c.humanText, c.player]),
      ...meeting(c.floor, [c.player, c.danger, c.text]),
      ...meeting(c.danger, [c.dangerFloor, c.white]),
      ...meeting(c.caution, [c.cautionFloor]),
    ],
  );
  const made = { colours: c, painter: new Painter(palette) };
  themes.set(key, made);
  return made;
}
