import { expect, test } from 'vitest';
import { measureCrowd } from '../../bench/stand-ins.js';
import { readConfig } from '../../src/game/config/read.js';
import { writeConfig } from '../../src/game/config/write.js';
import { Game } from '../../src/game/game.js';
import { unsafeStart } from '../../src/game/setup.js';
import { CROWD } from '../../src/match/kinds/crowd/rules.js';
import { fitCrowd } from '../../src/match/kinds/crowd/town.js';
import { bundledFile } from '../../src/match/modes/bundled.js';

const preset = bundledFile('crowd').config;

test('the preset is the town for ten people', () => {
  expect(fitCrowd(preset, 10)).toEqual(preset);
});

test('every crowd has a valid town, with a seat for each person and zombies to spare for latecomers', () => {
  for (let people = 1; people <= CROWD.people; people++) {
    const config = fitCrowd({ ...preset, turntime: 3600 }, people);
    expect(readConfig(writeConfig(config))).toMatchObject({ config: { ...config, turntime: 3600 }, warnings: [] });
    expect(config.nzplayers + config.nhplayers).toBe(people);
    expect(config.nzombies - config.nzplayers).toBeGreaterThanOrEqual(5);
  }
});

test.each([1, 3, 30, 60, 200, 500])('%i people get a safe start and all of their exits', (people) => {
  for (const seed of [1, 2, 3]) {
    const { config, world } = Game.start({ ...fitCrowd(preset, people), seed });
    expect([unsafeStart(config, world), world.ground.cellsOf('exit').length]).toEqual([undefined, config.exits]);
  }
});

test.each([
  [10, 30],
  [30, 12],
  [100, 4],
  [500, 1],
])('%i people, a third of them absent, have a fair game', (people, games) => {
  const { escaped, threeMoves, turns } = measureCrowd({ config: fitCrowd(preset, people), games, humans: 'mixed' });
  expect(escaped).toBeGreaterThanOrEqual(0.15);
  expect(escaped).toBeLessThanOrEqual(0.5);
  expect(threeMoves).toBeGreaterThanOrEqual(0.99);
  expect(Math.min(...turns)).toBeGreaterThanOrEqual(15);
  expect(Math.max(...turns)).toBeLessThan(preset.maxturns);
});

test.each(['campsOnExits', 'campsOnSupplies'])('a zombie that %s bites fewer than one that hunts', (camps) => {
  const bites = (zombies) => measureCrowd({ config: fitCrowd(preset, 60), games: 5, zombies }).bitesEach;
  expect(bites(camps)).toBeLessThan(bites('careful'));
});
