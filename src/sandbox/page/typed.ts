import type { PageCommand, PageOption, PageState, PageValues } from './protocol.js';
import type { Words } from './words.js';

/** What a typed line means. `complete` is false for the beginning of a name alone, which only chooses the command. */
export type Typed =
  | { readonly command: PageCommand; readonly values: PageValues; readonly complete: boolean }
  | { readonly error: string };

type Offer = Pick<PageState, 'commands' | 'examples'>;

const OPTION_NAME = /\s+([\p{L}\d_-]+):\s*/u;

/** Without capitals or accents, which people leave out. */
function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim().replace(/\s+/g, ' ');
}

/** A command's name as it is shown and as it is registered, each with and without its first word. */
function namesOf({ label, line }: PageCommand): string[] {
  return [label.slice(1), line].map(fold).flatMap((name) => [name, name.slice(name.indexOf(' ') + 1)]);
}

function nameIn(line: string): string {
  return fold(line.slice(1).split(OPTION_NAME)[0] ?? '');
}

/** The commands that a line, which begins with a slash, names or begins to name. */
export function matching(line: string, commands: readonly PageCommand[]): PageCommand[] {
  const typed = nameIn(line);
  const where = (fits: (name: string) => boolean): PageCommand[] =>
    commands.filter((command) => namesOf(command).some(fits));
  const found = [
    where((name) => name === typed),
    where((name) => name.startsWith(typed)),
    where((name) => typed.startsWith(`${name} `)),
  ];
  return found.find(({ length }) => length > 0) ?? [];
}

export function choicesOf(option: PageOption, words: Words): PageOption['choices'] {
  if (option.type !== 'boolean') return option.choices;
  return [
    { name: words.yes, value: 'true' },
    { name: words.no, value: 'false' },
  ];
}

/** A field's text as the value that is sent. */
export function optionValue({ type }: PageOption, text: string): PageValues[string] {
  if (type === 'file') return { example: text };
  return type === 'number' ? Number(text) : type === 'boolean' ? text === 'true' : text;
}

function readValue(
  option: PageOption,
  text: string,
  { examples }: Offer,
  words: Words,
): { value: string } | { expected: string } {
  const choices = option.type === 'file' ? examples.map((name) => ({ name, value: name })) : choicesOf(option, words);
  if (choices) {
    // A choice may be shown with a remark after a colon, and a person with an @.
    const short = (name: string): string => name.split(':')[0] ?? name;
    const typed = fold(text.replace(/^@/, ''));
    const chosen = choices.find(({ name, value }) => [name, short(name), String(value)].map(fold).includes(typed));
    return chosen ?? { expected: choices.map(({ name }) => short(name)).join(', ') };
  }
  if (option.type === 'number')
    return text !== '' && Number.isFinite(Number(text)) ? { value: text } : { expected: words.typed.aNumber };
  return text === '' ? { expected: words.typed.someText } : { value: text };
}

/** Reads a line such as `/ping now count:3`. */
export function readTyped(line: string, offer: Offer, words: Words): Typed {
  const { typed: say } = words;
  const typed = nameIn(line);
  const found = matching(line, offer.commands);
  const [command] = found;
  if (!command) return { error: say.noCommand({ typed: `/${typed}` }) };
  if (found.length > 1) return { error: say.whichCommand({ commands: found.map(({ label }) => label).join(', ') }) };
  const notTaken = (text: string): Typed => ({
    error: say[command.options.length > 0 ? 'noOption' : 'noOptions']({
      typed: text,
      command: command.label,
      options: command.options.map(({ label }) => label).join(', '),
    }),
  });
  const followed = namesOf(command).find((name) => typed.startsWith(`${name} `));
  if (followed) return notTaken(typed.slice(followed.length + 1));

  const [, ...parts] = line.trim().split(OPTION_NAME);
  const values: PageValues = {};
  for (let index = 0; index < parts.length; index += 2) {
    const [name = '', text = ''] = parts.slice(index);
    const option = command.options.find((known) => [known.label, known.name].map(fold).includes(fold(name)));
    if (!option) return notTaken(name);
    if (option.name in values) return { error: say.twice({ option: option.label }) };
    const read = readValue(option, text, offer, words);
    if ('expected' in read)
      return { error: say.badValue({ option: option.label, typed: text, expected: read.expected }) };
    values[option.name] = optionValue(option, read.value);
  }
  return { command, values, complete: parts.length > 0 || namesOf(command).includes(typed) };
}
