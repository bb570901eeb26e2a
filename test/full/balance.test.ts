import { expect, test } from 'vitest';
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

test.each([
  ['a duel', preset('duel')],
  ['a party of two', fitParty(preset('party'), 1, 1)],
  ['a party of four', fitParty(preset('party'), 3, 1)],
  ['a party of nine', fitParty(preset('party'), 6, 3)],
])('%s is fair between equals', (_, config) => {
  const found = measure({ config, games: 200 });
  expectPlayable({ ...found, threeMovesRate: found.threeMoves }, found.humanWins, [0.35, 0.65]);
  expect(found.marks.none.bites).toBe(0);
  if (config.moves === 'atonce') expect(found.bit).toBeGreaterThanOrEqual(0.75);
});

// In Party the two are too close for a quick test to tell apart. `npm run balance` measures them.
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
