import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type TimestampStylesString,
  time,
} from 'discord.js';
import type { Drawn, SavedPicture } from '../../render/saved-picture.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  readonly description?: string;
}

/** A picture that is too large to draw on the event loop. It is drawn on a thread before it is sent. */
export interface UndrawnPicture {
  readonly name: string;
  readonly picture: SavedPicture;
}

export type Attached = Upload | UndrawnPicture;

/** A message. On an edit, rows that are `undefined` stay as they are. */
export interface Message<File = Upload> {
  readonly content: string;
  readonly rows?: readonly Row[] | undefined;
  readonly files?: readonly File[] | undefined;
  /** On an edit, the ids of the files that stay. All others go. */
  readonly keep?: readonly string[] | undefined;
  /** The only people whom it may notify. */
  readonly pings?: readonly string[];
  readonly roles?: readonly string[];
}

/** A message whose picture may not be drawn yet. */
export type Draft = Message<Attached>;

const CONTENT_LENGTH = 2000;

/** Cuts a text to a length in UTF-16 units, never through a character. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export type Line = string | false | undefined;

/** A whole message, from the lines and rows that are there. */
export function message<File extends Attached = Upload>(
  lines: readonly Line[],
  rows: readonly Row[] = [],
  files: readonly File[] = [],
): Message<File> {
  const content = shorten(lines.filter((line) => typeof line === 'string').join('\n'), CONTENT_LENGTH);
  return { content, rows: rows.filter(({ components }) => components.length > 0), files };
}

/** The first items, as many as fit in a length. */
export function fitting(length: number, items: readonly string[]): string[] {
  let used = 0;
  return items.filter((item) => {
    used += item.length + 3;
    return used <= length;
  });
}

/** As many items as fit in a length, and then how many more there are. */
export function upTo(length: number, items: readonly string[], more: (values: { count: number }) => string): string[] {
  const shown = fitting(length, items);
  return shown.length < items.length ? [...shown, more({ count: items.length - shown.length })] : shown;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps words that run from right to left from reordering what stands beside them. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) && !text.includes('\u2068') ? `\u2068${text}\u2069` : text;
}

/** Someone's own words, made safe from Markdown, mentions and links. discord.js's `escapeMarkdown` leaves the last two. */
export function plain(text: string): string {
  return isolated(text)
    .replace(/\.(?=[a-z]{2,}\/)|(?<=\bwww)\./gi, '.\u200b')
    .replace(/[\\*_~`|<>#[\]:-]/g, '\\$&')
    .replaceAll('@', '@\u200b')
    .replace(/\s+/g, ' ');
}

export function timestamp(milliseconds: number, style: TimestampStylesString = 'R'): string {
  return time(Math.ceil(milliseconds / 1000), style);
}

/** When something opens or closes, in the reader's own time. */
export function whenText(time: number): string {
  return `${timestamp(time, 'f')} (${timestamp(time)})`;
}

export type Draw = (picture: SavedPicture) => Promise<Drawn>;

export function uploadOf(name: string, { png, description }: Drawn): Upload {
  return { name, data: Buffer.from(png.buffer, png.byteOffset, png.length), description };
}

export async function finish({ files, ...rest }: Draft, draw: Draw): Promise<Message> {
  const drawing = files?.map(async (file) =>
    'picture' in file ? uploadOf(file.name, await draw(file.picture)) : file,
  );
  return { ...rest, files: drawing && (await Promise.all(drawing)) };
}
