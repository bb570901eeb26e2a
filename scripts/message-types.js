// Writes the type of a catalogue from the English one, so that the type checker knows each key and its arguments.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** A message's arguments, each with its type. */
export function argumentsOf(message) {
  const found = {};
  const visit = ({ type, value, options = {} }) => {
    if (type === TYPE.argument) found[value] ??= 'string | number';
    if (type === TYPE.number || type === TYPE.plural) found[value] = 'number';
    if (type === TYPE.select) found[value] = 'true' in options ? 'boolean' : 'string';
    for (const option of Object.values(options)) option.value.forEach(visit);
  };
  parse(message, { ignoreTag: true }).forEach(visit);
  return found;
}

function typeOf(node) {
  const fields = (entries) =>
    `{\n${entries.map(([key, type]) => `readonly ${JSON.stringify(key)}: ${type};\n`).join('')}}`;
  if (typeof node !== 'string') return fields(Object.entries(node).map(([key, child]) => [key, typeOf(child)]));
  const values = Object.entries(argumentsOf(node));
  return values.length > 0 ? `(values: ${fields(values)}) => string` : 'string';
}

export function writeMessageTypes() {
  const path = 'src/text/messages.ts';
  const english = JSON.parse(readFileSync('locales/en.json', 'utf8'));
  const text = `// The build writes this from locales/en.json.\nexport interface Messages ${typeOf(english)}\n`;
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}
