import type { Command } from 'commander';
import type { Catalogue } from '../text/index.js';
import { printable, withoutPasswords } from './output.js';

/** Puts the frame of the help in the user's language. Commands that are added afterwards inherit this. */
export function translateUsage(program: Command, t: Catalogue): Command {
  const titles: Readonly<Record<string, string>> = t.cli.helpTitles;
  const words = new Map(Object.entries(t.cli.helpWords));
  const word = (english: string): string => words.get(english) ?? english;
  const placeholders = (text: string): string => text.replace(/(?<=[<[])[a-z-]+/g, word);
  return program
    .configureHelp({
      styleTitle: (title) => titles[title] ?? title,
      styleUsage: placeholders,
      styleSubcommandTerm: placeholders,
      styleOptionTerm: placeholders,
      styleArgumentTerm: word,
      styleOptionDescription: (text) => text.replace(/(?<=\()(choices|default)(?=:)/g, word),
    })
    .configureOutput({
      outputError: (text, write) => write(`${printable(withoutPasswords(text).trimEnd())}\n`),
    });
}
