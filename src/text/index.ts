import { en } from './en/index.js';
import { pt } from './pt/index.js';

/** Everything that people read, in one language. English sets the shape, so a missing string fails the type check. */
export type Catalogue = typeof en;

const CATALOGUES = { en, pt } satisfies Record<string, Catalogue>;
export type Language = keyof typeof CATALOGUES;

function isLanguage(code: string): code is Language {
  return Object.hasOwn(CATALOGUES, code);
}

export const LANGUAGES: readonly Language[] = Object.keys(CATALOGUES).filter(isLanguage);

/** Our language for a locale such as `pt-BR` or `pt_PT.UTF-8`, if we have it. */
export function languageOf(locale: string): Language | undefined {
  const code = locale.toLowerCase().split(/[-_.]/)[0] ?? '';
  return isLanguage(code) ? code : undefined;
}

export function catalogueFor(locale: string): Catalogue {
  return CATALOGUES[languageOf(locale) ?? 'en'];
}
