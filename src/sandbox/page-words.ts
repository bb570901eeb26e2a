import { catalogueFor, LANGUAGES } from '../text/index.js';

const OWN_NAMES = new Proxy({}, { has: () => true, get: (_, name) => `{${String(name)}}` });

/** The page's words, with each argument left as its name in braces. */
export function wordingFor(locale: string): object {
  const unfilled = JSON.stringify(catalogueFor(locale).page, (_, message: unknown) =>
    typeof message === 'function' ? message(OWN_NAMES) : message,
  );
  return { words: JSON.parse(unfilled), languages: LANGUAGES };
}
