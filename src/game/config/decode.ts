// biome-ignore-all lint/suspicious/noControlCharactersInRegex: telling files apart takes control characters
import type { FileType } from './problem.js';

/** How other kinds of file begin, read as Latin-1. The first match counts. */
const SIGNATURES: readonly (readonly [FileType, RegExp])[] = [
  ['picture', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp(hei|avif|mif))/s],
  ['word', /^PK.*(word\/|opendocument\.text)|^\xd0\xcf\x11\xe0/s],
  ['spreadsheet', /^PK.*(xl\/work|opendocument\.spreadsheet)/s],
  ['archive', /^(PK\x03\x04|PK\x05\x06|\x1f\x8b|Rar!|7z\xbc\xaf|BZh\d|\xfd7zXZ|.{257}ustar)/s],
  ['rtf', /^\{\\rtf/],
  ['pdf', /^%PDF-/],
];

const TEXT_TYPES: readonly (readonly [FileType, RegExp])[] = [
  ['binary', /[\0-\x08\x0e-\x19]/],
  ['empty', /^\s*$/],
  ['markup', /^\s*<[?!a-z]/i],
  ['json', /^\s*(\[\s*)?\{\s*"/],
];

/** The text of a file in whatever encoding it was saved, or what else the file is. */
export function decode(source: Uint8Array | string): { text: string } | { type: FileType } {
  const raw = typeof source === 'string' ? '' : Buffer.from(source).toString('latin1');
  const signed = SIGNATURES.find(([, signature]) => signature.test(raw));
  if (signed) return { type: signed[0] };
  const text = withoutPadding(typeof source === 'string' ? source : toText(source, raw));
  const other = TEXT_TYPES.find(([, pattern]) => pattern.test(text));
  return other ? { type: other[0] } : { text };
}

function toText(bytes: Uint8Array, raw: string): string {
  if (/^(\xff\xfe\0\0|\0\0\xfe\xff)/.test(raw)) return fromUtf32(bytes, raw[0] !== '\0');
  // Without a byte order mark, UTF-16 shows as a zero beside each plain letter.
  if (/^(\xff\xfe|[^\0]\0[^\0]\0)/.test(raw)) return new TextDecoder('utf-16le').decode(bytes);
  if (/^(\xfe\xff|\0[^\0]\0[^\0])/.test(raw)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming makes every Node version map the curly quotes of Windows.
    return new TextDecoder('windows-1252').decode(bytes.subarray(raw.startsWith('\xef\xbb\xbf') ? 3 : 0), {
      stream: true,
    });
  }
}

function fromUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const points = Array.from({ length: bytes.length >> 2 }, (_, index) => view.getUint32(4 * index, littleEndian));
  return points.map((point) => String.fromCodePoint(point <= 0x10ffff ? point : 0)).join('');
}

/** Drops byte order marks and zero-width spaces, and the zeros or Ctrl-Z that some programs end a file with. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  return text.slice(0, end).replace(/[\ufeff\u200b\u200e\u200f\u2060]/g, '');
}
