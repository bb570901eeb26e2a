import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** Each file of the bundled font, and the characters that we trust it to have. */
const SUBSETS = [
  ['latin', /[\x20-\x7e\xa0-\xac\xae-\xff–—‘’“”•…€]/],
  ['latin-ext', /[\u0100-\u0148\u014a-\u017f\u0218-\u021b]/],
  ['cyrillic', /[\u0400-\u045f\u0490\u0491]/],
  ['greek', /[\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce]/],
  ['vietnamese', /[\u01a0\u01a1\u01af\u01b0\u1ea0-\u1ef9]/],
] as const;

const registered = new Set<string>();

export function canDraw(character: string): boolean {
  return SUBSETS.some(([, characters]) => characters.test(character));
}

/** The canvas font for one character. System fonts are never used, so a picture is the same on every machine. */
export function fontFor(character: string, size: number): string {
  const [subset] = SUBSETS.find(([, characters]) => characters.test(character)) ?? SUBSETS[0];
  const family = `Bundled ${subset}`;
  if (!registered.has(subset)) {
    const file = createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff2`);
    if (!GlobalFonts.registerFromPath(file, family)) throw new Error(`The font ${file} can't be loaded.`);
    registered.add(subset);
  }
  return `700 ${size}px "${family}"`;
}

/** A text without what the font lacks, or `undefined` if that would take any of its letters. */
export function drawable(text: string): string | undefined {
  const characters = [...text.normalize('NFKC')];
  if (characters.some((character) => /[\p{L}\p{N}]/u.test(character) && !canDraw(character))) return undefined;
  return characters.filter(canDraw).join('').replace(/\s+/g, ' ').trim() || undefined;
}
