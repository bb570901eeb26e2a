import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { GAMES, trace } from '../support/traces.js';

const recorded = JSON.parse(readFileSync(new URL('../fixtures/traces.json', import.meta.url), 'utf8'));

test('every game is recorded, and every record is played', () => {
  expect(Object.keys(GAMES)).toEqual(Object.keys(recorded));
});

test.each(Object.keys(GAMES))('seeded games play, save and replay as they did in release 1.0: %s', (name) => {
  expect(trace(library, GAMES[name])).toEqual(recorded[name]);
});
