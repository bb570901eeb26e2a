import { readdirSync } from 'node:fs';

export const LOCALES = new URL('../../locales/', import.meta.url);

/** A language is a file there. */
export const LANGUAGES: readonly string[] = readdirSync(LOCALES).flatMap(
  (file) => /^([a-z]+)\.json$/.exec(file)?.[1] ?? [],
);

/** Our language for a locale such as `pt-BR` or `pt_PT.UTF-8`, if we have it. */
export function languageOf(locale: string): string | undefined {
  const code = locale.toLowerCase().split(/[-_.]/)[0];
  return LANGUAGES.find((language) => language === code);
}

/** A language's name for itself. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(language));
}
