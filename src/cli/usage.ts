import type { Command } from 'commander';
import type { Catalogue } from '../text/index.js';
import { printable, withoutPasswords } from './output.js';

/** Commander writes its errors in English alone, so each is recognised and said again from the catalogue. */
function errorText(english: string, { cli: { wrongUsage: words } }: Catalogue): string {
  const sentences: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
    [/^unknown option '(.*)'$/s, words.unknownOption],
    [/^missing required argument '(.*)'$/, words.missingArgument],
    [/^option '(.*)' argument missing$/, words.missingValue],
    [/^too many arguments.*Expected (\d+) arguments? but got (\d+)\.$/, words.tooManyArguments],
    [/^option '(.*?)' argument '(.*)' is invalid\. (?:Allowed choices are )?(.*?)\.?$/s, words.badValue],
  ];
  const [, error = english, similar] =
    /^error: (.*?)(?:\n\(Did you mean (?:one of )?(.*)\?\))?\n$/s.exec(english) ?? [];
  const [pattern, say] = sentences.find(([known]) => known.test(error)) ?? [];
  const sentence = say?.(...(pattern?.exec(error)?.slice(1) ?? [])) ?? error;
  return similar ? `${sentence} ${words.didYouMean(similar)}` : sentence;
}

/** Puts commander's own words in the user's language. Commands that are added afterwards inherit this. */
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
      outputError: (english, write) => {
        const named = withoutPasswords(english).replace(/(?<=required argument ')[a-z-]+/, word);
        write(`${printable(errorText(placeholders(named), t))}\n`);
      },
    });
}
