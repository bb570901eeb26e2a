import { expect, test } from 'vitest';
import { measureGroup } from '../../bench/groups.js';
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
    expect(config.nzombies - config.nzplayers).toBeGreaterThanOrEqual(3);
  }
});

test.each([1, 3, 30, 60, 200, 500])('%i people get a safe start and all of their exits', (people) => {
  for (const seed of [1, 2, 3]) {
    const { config, world } = Game.start({ ...fitCrowd(preset, people), seed });
    expect([unsafeStart(config, world), world.ground.cellsOf('exit').length]).toEqual([undefined, config.exits]);
  }
});

test.each([
  [30, 12],
  [100, 4],
])('among %i people, pressing matters, and the first bite comes early', (people, games) => {
  const { escaped, firstBite, toGoal } = measureGroup({
    config: fitCrowd(preset, people),
    games,
    humans: ['careful', 'straight', 'absent'],
  });
  expect(escaped.careful - escaped.straight).toBeGreaterThan(0.2);
  expect(escaped.straight - escaped.absent).toBeGreaterThan(0.2);
  expect([firstBite <= 5, toGoal <= 3]).toEqual([true, true]);
});
