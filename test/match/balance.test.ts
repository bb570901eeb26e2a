import { expect, test } from 'vitest';
import { estimateOdds } from '../../src/analysis/odds.js';
import { bundledFile } from '../../src/match/modes/bundled.js';
import { campaignLevels } from '../../src/match/modes/campaign.js';
import { fitParty } from '../../src/match/modes/party.js';

const preset = (name) => bundledFile(name).config;
const campaign = campaignLevels();
const odds = (config, games, standIn = 'careful') => estimateOdds({ config, games, standIn, work: Infinity });
const playerWins = (config, found) => (config.nhplayers > 0 ? found.survivalRate : 1 - found.humanWinRate);

function expectPlayable(found, rate, [least, most]) {
  expect(found.threeMovesRate).toBeGreaterThanOrEqual(0.99);
  expect(found.medianTurns).toBeGreaterThanOrEqual(10);
  expect(found.medianTurns).toBeLessThanOrEqual(30);
  expect(rate).toBeGreaterThanOrEqual(least);
  expect(rate).toBeLessThanOrEqual(most);
}

test.each(['survive', 'hunt', 'daily'])('%s rewards care, and not luck', (name) => {
  const careful = odds(preset(name), 400);
  expectPlayable(careful, playerWins(preset(name), careful), [0.45, 0.8]);
  expect(playerWins(preset(name), odds(preset(name), 400, 'random'))).toBeLessThan(0.15);
});

test.each([
  ['a duel', preset('duel')],
  ['a party of two', fitParty(preset('party'), 1, 1)],
  ['a party of six', fitParty(preset('party'), 4, 2)],
  ['a party of twelve', fitParty(preset('party'), 9, 3)],
])('%s is fair between equals', (_, config) => {
  const found = odds(config, 200);
  expectPlayable(found, found.humanWinRate, [0.35, 0.65]);
});

test('the campaign gets harder, and every level can be won', () => {
  const rates = campaign.map(({ config }) => playerWins(config, odds(config, 600)));
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
  expect(rates.at(-1)).toBeGreaterThan(0.05);
});
