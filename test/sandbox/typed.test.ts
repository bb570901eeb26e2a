import { expect, test } from 'vitest';
import { readTyped } from '../../src/sandbox/page/typed.js';
import { readWording } from '../../src/sandbox/page/words.js';
import { wordingFor } from '../../src/sandbox/page-words.js';

const options = [
  { name: 'config', label: 'arquivo', type: 'file' },
  { name: 'pace', label: 'ritmo', type: 'text', choices: [{ name: 'Rápido: 30 segundos', value: 'quick' }] },
  { name: 'seed', label: 'semente', type: 'number' },
  { name: 'text', label: 'texto', type: 'boolean' },
];
const commands = [
  { line: 'zombies start', label: '/zombies começar', options },
  { line: 'zombies history', label: '/zombies histórico', options: [] },
  { line: 'zombies stop', label: '/zombies parar', options: [] },
];
const read = (line) =>
  readTyped(line, { commands, examples: ['small.ini'] }, readWording(JSON.stringify(wordingFor('en-US'))).words);

test.each([
  ['/sto', 'stop', {}, false],
  ['/zombies  PARAR', 'stop', {}, true],
  ['/zombies start pace:quick seed: -3 text:True', 'start', { pace: 'quick', seed: -3, text: true }, true],
  ['/comec ritmo:rapido arquivo:small.ini', 'start', { pace: 'quick', config: { example: 'small.ini' } }, true],
])('%s is understood', (line, name, values, complete) => {
  expect(read(line)).toEqual({ command: commands.find((known) => known.line.endsWith(name)), values, complete });
});

test.each([
  ['/nope', 'There is no command /nope'],
  ['/st', 'Which one? /zombies começar, /zombies parar'],
  ['/start quick', 'does not take “quick”. Write name:value'],
  ['/stop game:1', 'does not take “game”. It has no options'],
  ['/start pace:slow', 'It takes: Rápido'],
  ['/start seed:', 'It takes: a number'],
  ['/start seed:1 semente:2', 'semente is there twice'],
])('%s is explained', (line, message) => {
  expect(read(line).error).toContain(message);
});
