import { once } from 'node:events';
import { publicAddress } from '../store/postgres/address.js';
import { codeOf } from './failure.js';

/** Control characters, apart from the newline, and the marks that reverse text. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e]/gu;

const reader = new AbortController();
/** Aborted once whatever reads stdout, such as `head`, has had enough. */
export const readerGone: AbortSignal = reader.signal;

/** A closed pipe is no fault, and must not cut short the files that a command has yet to write. */
export function watchOutput(onFault: (error: Error) => void): void {
  process.stdout.on('error', (error: Error) => (codeOf(error) === 'EPIPE' ? reader.abort() : onFault(error)));
  process.stderr.on('error', () => undefined);
}

/** Text with nothing in it that a terminal would act on. The escapes are JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Writes a line to stdout, and waits if whatever reads it has fallen behind. */
export async function print(line: string): Promise<void> {
  if (readerGone.aborted || process.stdout.write(`${printable(line)}\n`)) return;
  // An error ends the wait too, and `watchOutput` deals with it.
  await once(process.stdout, 'drain').catch(() => undefined);
}

/** An error may quote an argument, and a database's address in the wrong place still holds its password. */
export function withoutPasswords(text: string): string {
  return process.argv
    .flatMap((argument) => /postgres(?:ql)?:\/\/.+/is.exec(argument)?.[0] ?? [])
    .reduce((shown, address) => shown.replaceAll(address, () => publicAddress(address) ?? 'postgres://…'), text);
}

export function warn(line: string): void {
  process.stderr.write(`${printable(withoutPasswords(line))}\n`);
}

/** Lines up cells: the first column to the left, and the others to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
        .join('   ')
        .trimEnd(),
    )
    .join('\n');
}
