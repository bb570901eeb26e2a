export const LANGUAGES = ['en', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Our language for a locale such as `pt-BR` or `pt_PT.UTF-8`, if we have it. */
export function languageOf(locale: string): Language | undefined {
  const code = locale.toLowerCase().split(/[-_.]/)[0];
  return LANGUAGES.find((language) => language === code);
}
