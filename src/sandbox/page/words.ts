import type { Messages } from '../../text/messages.js';

/** The page's own words. The bot's come with its messages. */
export type Words = Messages['page'];

export interface Wording {
  readonly words: Words;
  readonly languages: readonly string[];
}

/** The page has no ICU library. It is sent each message with its arguments' names in braces, and fills them in. */
export function readWording(json: string): Wording {
  return JSON.parse(json, (_, text: unknown) =>
    typeof text === 'string' && text.includes('{')
      ? (values: Readonly<Record<string, unknown>>) =>
          text.replace(/\{(\w+)\}/g, (__, name: string) => String(values[name]))
      : text,
  );
}
