import { readFileSync } from 'node:fs';
import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { cached, type Formats, formatsFor, numberFormat } from './format.js';
import { LOCALES, languageOf } from './language.js';
import type { Messages } from './messages.js';

export { LANGUAGES } from './language.js';

/** Everything that people read, in one language. A message with arguments is a function. */
export type Catalogue = Messages & Formats & { readonly language: string };

interface Tree {
  readonly [key: string]: Tree | string | undefined;
}

const read = (language: string): Tree => JSON.parse(readFileSync(new URL(`${language}.json`, LOCALES), 'utf8'));

const formattersOf = cached((language: string): Formatters => {
  const [numbers, plurals] = [numberFormat(language), new Intl.PluralRules(language)];
  return { getNumberFormat: () => numbers, getPluralRules: () => plurals, getDateTimeFormat: Intl.DateTimeFormat };
});

/** English sets the shape, and stands in for what a translation lacks. Each message is parsed when it is first used. */
function messagesOf(english: Tree | string | undefined, own: Tree | string | undefined, language: string): unknown {
  if (typeof english !== 'string') {
    const branch = typeof own === 'object' ? own : {};
    return Object.fromEntries(
      Object.entries(english ?? {}).map(([key, child]) => [key, messagesOf(child, branch[key], language)]),
    );
  }
  const [text, used] = typeof own === 'string' && own ? [own, language] : [english, 'en'];
  if (!english.includes('{')) return text;
  let message: IntlMessageFormat | undefined;
  return (values: Record<string, string | number | boolean>) => {
    message ??= new IntlMessageFormat(text, used, undefined, { formatters: formattersOf(used), ignoreTag: true });
    return message.format(values);
  };
}

/** Reads a language anew, for a caller that needs it only once. `translation` is by default its file. */
export function readCatalogue(language: string, translation = read(language)): Catalogue {
  // The type is made from the same file.
  const messages = messagesOf(language === 'en' ? translation : read('en'), translation, language) as Messages;
  return { ...messages, ...formatsFor(language), language };
}

const inUse = cached((language: string) => readCatalogue(language));

export function catalogueFor(locale: string): Catalogue {
  return inUse(languageOf(locale) ?? 'en');
}
