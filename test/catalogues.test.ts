import { readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { argumentsOf } from '../scripts/message-types.js';
import { COMMANDS } from '../src/bot/features/index.js';
import { themeOf } from '../src/render/art/themes.js';
import { canDraw } from '../src/render/scene/fonts.js';
import { catalogueFor, LANGUAGES, readCatalogue } from '../src/text/index.js';
import { inRepo } from './support/cli.js';

const flat = (tree, path = '') =>
  Object.entries(tree).flatMap(([key, node]) =>
    typeof node === 'string' ? [[path + key, node]] : flat(node, `${path}${key}.`),
  );
const fileOf = (language) => flat(JSON.parse(readFileSync(inRepo(`locales/${language}.json`), 'utf8')));
const ENGLISH = new Map(fileOf('en'));

const partsOf = (parts) =>
  parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => partsOf(value))]);
const parsed = (message) => partsOf(parse(message, { ignoreTag: true }));
const SAMPLES = { number: 21, boolean: true, string: 'other', 'string | number': '12' };

/** A message as it is shown, with short values. */
function sample(language, key) {
  const message = key.split('.').reduce((node, name) => node[name], catalogueFor(language));
  const values = Object.entries(argumentsOf(ENGLISH.get(key))).map(([name, type]) => [name, SAMPLES[type]]);
  return typeof message === 'string' ? message : message(Object.fromEntries(values));
}

/** Discord's, but for those of buttons, which are what a phone has room for. */
const LONGEST = [
  [/^(commands|options)\.\w+\.name$/, 32],
  [/^(commands|options)\.\w+\.description$|^create\.legend$|^(paces|schedule\.menus|lobby\.emptySide)\./, 100],
  [/^presetHints\./, 85],
  [/^presets\./, 13],
  [/^create\.(title|label)$|Field$/, 45],
  [/^buttons\.more$/, 5],
  [/(^|\.)buttons\./, 30],
  [/^/, 1000],
];

/** The size of the letters and the room for them in pixels, for the words in pictures that have little. */
const ROOM = [
  [/^picture\.(tasks|puzzle\.endings)\./, 24, 390],
  [/^picture\.lesson\./, 21, 680],
  [/^picture\.crowd\.(humans|zombies|escaped)$/, 19, 131],
  [/^picture\.crowd\.(supplies|open)$/, 19, 212],
  [/^picture\.infections\.title$/, 38, 590],
  [/^arena\.caption$/, 17, 620],
];

describe.each(LANGUAGES)('the catalogue %s', (language) => {
  const messages = fileOf(language);
  const keysWhere = (isWrong) =>
    messages.flatMap(([key, message]) => {
      try {
        return isWrong(key, message) ? key : [];
      } catch (error) {
        return `${key}: ${error.message}`;
      }
    });

  test('has only known keys, in ICU syntax, with the arguments of the English', () => {
    expect(keysWhere((key) => !ENGLISH.has(key))).toEqual([]);
    const isWrong = (key, message) => {
      const [own, english] = [argumentsOf(message), argumentsOf(ENGLISH.get(key))];
      const isLost = ([name, type]) => type === 'string | number' && !(name in own);
      const isMisused = ([name, type]) => !(name in english) || (type !== 'string | number' && type !== english[name]);
      // A straight apostrophe would quote the brace after it.
      return Object.entries(english).some(isLost) || Object.entries(own).some(isMisused) || message.includes("'");
    };
    expect(keysWhere(isWrong)).toEqual([]);
  });

  test('has each plural form that the language needs', () => {
    const rules = new Intl.PluralRules(language);
    const needed = [...new Set([2, 5, 21].map((count) => rules.select(count)))];
    const lacksForm = ({ type, options }) =>
      type === TYPE.plural && ('one' in options || 'few' in options) && needed.some((form) => !(form in options));
    expect(keysWhere((_, message) => parsed(message).some(lacksForm))).toEqual([]);
  });

  test('fits Discord’s limits, and names its commands as Discord allows', () => {
    expect(keysWhere((key) => sample(language, key).length > LONGEST.find(([keys]) => keys.test(key))[1])).toEqual([]);
    expect(
      keysWhere((key, name) => /^(commands|options)\.\w+\.name$/.test(key) && !/^[-_\p{Ll}\p{Lo}\p{N}]+$/u.test(name)),
    ).toEqual([]);
    for (const [group, siblings] of [
      ['commands', COMMANDS],
      ...COMMANDS.map(({ options = [] }) => ['options', options]),
    ]) {
      const names = (code) => siblings.map(({ name }) => catalogueFor(code)[group][name].name);
      const clashes = (name, index) =>
        names(language).indexOf(name) !== index || ![-1, index].includes(names('en').indexOf(name));
      expect(names(language).filter(clashes)).toEqual([]);
    }
  });

  test('mentions only commands that it has', () => {
    const names = Object.values(catalogueFor(language).commands).map(({ name }) => name);
    const mentioned = (message) => [...message.matchAll(/`\/zombies ([^`\s]+)/g)].map(([, name]) => name);
    expect(keysWhere((_, message) => mentioned(message).some((name) => !names.includes(name)))).toEqual([]);
  });

  test('has words that the pictures can draw, and have room for', () => {
    const DRAWN =
      /^(picture\.(?!described|alt|gifAlt|chartAlt)|game\.(name|sides|wins|turn|directions|pieces\.)|presets|levels\.\d+\.title|ending\.(tally|out|resigned|aborted)|arena\.(title|caption|versus))/;
    expect(keysWhere((key) => DRAWN.test(key) && ![...sample(language, key)].every(canDraw))).toEqual([]);
    const isCut = (key) => {
      const [, size, room] = ROOM.find(([keys]) => keys.test(key)) ?? [];
      return room && themeOf({}).painter.cut(sample(language, key), size, room) !== sample(language, key);
    };
    expect(keysWhere(isCut)).toEqual([]);
  });
});

test('what a translation lacks is in English, with English plurals', () => {
  const t = readCatalogue('ru', { buttons: { more: 'Ещё' } });
  expect([t.buttons.more, t.buttons.leave, t.puzzle.moves({ moves: 21 })]).toEqual(['Ещё', 'Leave', '21 moves']);
});

test('Russian counts agree with their numbers', () => {
  const counts = [1, 2, 5, 21].map((moves) => catalogueFor('ru').puzzle.moves({ moves }));
  expect(counts).toEqual(['1 ход', '2 хода', '5 ходов', '21 ход']);
});

test('a value is never read as part of a message', () => {
  expect(catalogueFor('en').board.yourMove({ person: "{x} # '" })).toBe("{x} # ', your move");
});
