import { expect, test } from 'vitest';
import { measureGroup } from '../../bench/groups.js';
import { measure } from '../../bench/stand-ins.js';
import { bundledFile } from '../../src/match/modes/bundled.js';
import { withOptions } from '../../src/match/modes/options.js';
import { fitParty } from '../../src/match/modes/table/party-town.js';
import { estimateOdds } from '../support/odds.js';

const preset = (name) => bundledFile(name).config;
const odds = (config, games, standIn = 'careful') => estimateOdds({ config, games, standIn });
const playerWins = (config, found) => (config.nhplayers > 0 ? found.survivalRate : 1 - found.humanWinRate);

function expectPlayable(found, rate, [least, most]) {
  expect(found.threeMovesRate).toBeGreaterThanOrEqual(0.99);
  expect(found.medianTurns).toBeGreaterThanOrEqual(10);
  expect(found.medianTurns).toBeLessThanOrEqual(30);
  expect(rate).toBeGreaterThanOrEqual(least);
  expect(rate).toBeLessThanOrEqual(most);
}

test.each(['survive', 'hunt'])('%s rewards care, and not luck', (name) => {
  const careful = odds(preset(name), 200);
  expectPlayable(careful, playerWins(preset(name), careful), [0.45, 0.8]);
  expect(playerWins(preset(name), odds(preset(name), 200, 'random'))).toBeLessThan(0.15);
});

test('a duel is fair between equals', () => {
  const found = measure({ config: preset('duel'), games: 200 });
  expectPlayable({ ...found, threeMovesRate: found.threeMoves }, found.humanWins, [0.35, 0.65]);
  expect(found.marks.none.bites).toBe(0);
});

test.each([
  [2, 1],
  [4, 1],
  [9, 3],
])('in a party of %i humans and %i zombies, care and hunting pay', (humans, zombies) => {
  const games = {
    config: fitParty(preset('party'), humans, zombies),
    humans: ['careful', 'straight'],
    games: 600 / humans,
  };
  const { escaped, somebodyBitten, bitesEach, unmarkedBites } = measureGroup(games);
  expect(escaped.careful - escaped.straight).toBeGreaterThan(0.2);
  expect([escaped.careful > 0.4, escaped.careful < 0.7, somebodyBitten > 0.75, unmarkedBites]).toEqual([
    true,
    true,
    true,
    0,
  ]);
  expect(measureGroup({ ...games, zombies: 'camps' }).bitesEach).toBeLessThan(bitesEach);
});

test.each(['campsOnExits', 'campsOnSupplies'])('a zombie that %s loses most duels', (zombies) => {
  expect(measure({ config: preset('duel'), games: 100, zombies }).humanWins).toBeGreaterThan(0.8);
});

test.each([
  ['survive', 'easy', { zombieai: 'easy', maxturns: 15 }],
  ['survive', 'normal', { zombieai: 'smart', maxturns: 15 }],
  ['survive', 'hard', { zombieai: 'smart', maxturns: 19 }],
  ['hunt', 'hard', { humanai: 'smart', maxturns: 21 }],
  ['classic', 'normal', { zombieai: 'classic', maxturns: 1000 }],
  ['classic', 'hard', { zombieai: 'smart', maxturns: 1000 }],
])('%s on %s', (name, difficulty, expected) => {
  expect(withOptions(preset(name), { difficulty })).toMatchObject(expected);
});
