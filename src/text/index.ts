import { en } from './en/index.js';
import { type Language, languageOf } from './language.js';
import { pt } from './pt/index.js';

/** Everything that people read, in one language. English sets the shape, so a missing string fails the type check. */
export type Catalogue = typeof en;

export { LANGUAGES, type Language, languageOf } from './language.js';

const CATALOGUES: Readonly<Record<Language, Catalogue>> = { en, pt };

export function catalogueFor(locale: string): Catalogue {
  return CATALOGUES[languageOf(locale) ?? 'en'];
}
