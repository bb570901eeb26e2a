// Apart from the catalogues, so that the command can choose one before it loads any.

import type { en } from './en/index.js';

export const LANGUAGES = ['en', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Our language for a locale such as `pt-BR` or `pt_PT.UTF-8`, if we have it. */
export function languageOf(locale: string): Language | undefined {
  const code = locale.toLowerCase().split(/[-_.]/)[0];
  return LANGUAGES.find((language) => language === code);
}

/** Loads one language alone. */
export async function loadCatalogue(locale: string): Promise<typeof en> {
  return languageOf(locale) === 'pt' ? (await import('./pt/index.js')).pt : (await import('./en/index.js')).en;
}

/** The part of a catalogue that it takes to read an INI file. */
export type FileWords = Pick<typeof en, 'cli' | 'problems'>;

/** Loading the rest would take longer than checking a file does. */
export async function loadFileWords(locale: string): Promise<FileWords> {
  const [{ terminal }, { problems }] = await (languageOf(locale) === 'pt'
    ? Promise.all([import('./pt/terminal.js'), import('./pt/problems.js')])
    : Promise.all([import('./en/terminal.js'), import('./en/problems.js')]));
  return { cli: terminal, problems };
}
