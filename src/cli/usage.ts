import type { Command } from 'commander';
import type { Catalogue } from '../text/index.js';
import { printable, withoutPasswords } from './output.js';

/** Commander has no translations, so each of its sentences is known by its shape. */
function translateError(error: string, { cli: { usageErrors: words } }: Catalogue): string {
  return error
    .replace(/^error: missing required argument '(.*)'/, (_, name: string) => words.missing({ name }))
    .replace(/^error: option '(.*)' argument missing/, (_, option: string) => words.noValue({ option }))
    .replace(/^error: option '(.*)' cannot be used with option '(.*)'/, (_, first: string, second: string) =>
      words.conflict({ first, second }),
    )
    .replace(/^error: unknown option '(.*)'/, (_, option: string) => words.unknownOption({ option }))
    .replace(/^\(Did you mean (?:one of )?(.*)\?\)/m, (_, names: string) => words.didYouMean({ names }))
    .replace(/^error: too many arguments.*/, words.tooMany)
    .replace(/^error: option '(.*?)' argument ('.*') is invalid\./, (_, name: string, value: string) =>
      words.invalid({ name, value }),
    )
    .replace(
      /^error: command-argument value ('.*') is invalid for argument '(.*)'\./,
      (_, value: string, name: string) => words.invalid({ name, value }),
    )
    .replace(/Allowed choices are (.*)\./, (_, names: string) => words.choices({ names }));
}

/** Puts the frame of the help, and errors of usage, in the user's language. Commands that are added later inherit this. */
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
      styleOptionDescription: (text) => text.replace(/(?<=\(|, )(choices|default)(?=:)/g, word),
    })
    .configureOutput({
      outputError: (text, write) => write(`${printable(translateError(withoutPasswords(text), t).trimEnd())}\n`),
    });
}
