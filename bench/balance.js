// Measures the presets, generated puzzles and the AI levels, and prints the tables of docs/balance.md.
// Usage: npm run balance [-- presets|party|crowd|puzzles|ai|reference]
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Piscina } from 'piscina';
import { AI_LEVELS } from '../dist/game/config/config.js';
import { simulate } from '../dist/jobs/simulation.js';
import { fitCrowd } from '../dist/match/kinds/crowd/town.js';
import { bundledFile } from '../dist/match/modes/bundled.js';
import { fitParty } from '../dist/match/modes/table/party-town.js';
import { board } from './boards.js';
import { puzzleTable } from './puzzles.js';
import { percent, printTable } from './report.js';

const preset = (name) => bundledFile(name).config;
const standIns = new Piscina({ filename: new URL('./stand-ins.js', import.meta.url).href, maxThreads: 2 });
const MEASURE = { name: 'measure' };
const KINDS = {
  careful: 'careful',
  random: 'random',
  avoidsMarks: 'avoids marks',
  avoidsMarksOnTheWay: 'avoids marks',
  straight: 'straight',
  absent: 'absent',
  campsOnExits: 'camps on exits',
  campsOnSupplies: 'camps on supplies',
};
/** People who start as humans and as zombies. */
const PARTIES = [
  [2, 1],
  [4, 1],
  [6, 2],
  [9, 3],
];
/** How many crowd games are played, by the number of people. */
const CROWD_GAMES = [
  [30, 100],
  [100, 30],
  [500, 4],
];
const describe = ({ xdim, ydim, nzombies, nhumans, maxturns }) =>
  `${xdim}×${ydim}, ${nzombies} z, ${nhumans} h, ${maxturns} turns`;

/** The same games with zombies who hunt and who camp. The columns are of the hunters' games, unless they say otherwise. */
async function groupTable(sizes, humans, more) {
  const task = { name: 'measureGroup', filename: new URL('./groups.js', import.meta.url).href };
  const rows = [];
  for (const [people, config, games] of sizes) {
    const [hunted, camped] = await Promise.all(
      ['hunts', 'camps'].map((zombies) => standIns.run({ config, games, humans, zombies }, task)),
    );
    assert.equal(hunted.unmarkedBites + camped.unmarkedBites, 0);
    rows.push([
      ...[people, games, ...humans.map((kind) => percent(hunted.escaped[kind])), percent(hunted.somebodyBitten)],
      ...[[hunted, camped].map(({ bitesEach }) => bitesEach.toFixed(2)).join(' / '), hunted.turns],
      ...Object.values(more).map((cell) => cell(hunted)),
    ]);
  }
  const escapes = humans.map((kind) => `Escape: ${KINDS[kind]}`);
  printTable(
    ['People', 'Games', ...escapes, 'Somebody is bitten', 'Bites: hunts / camps', 'Turns', ...Object.keys(more)],
    rows,
  );
}

const sections = {
  puzzles: () => puzzleTable(),

  async presets() {
    const rows = [];
    const add = async (name, kinds) => {
      const config = preset(name);
      const found = await Promise.all(kinds.map((kind) => standIns.run({ config, games: 1000, ...kind }, MEASURE)));
      for (const [index, { humanWins, threeMoves, medianTurns, repeats, marks }] of found.entries()) {
        const { humans = 'careful', zombies = 'careful' } = kinds[index];
        const bites = Object.values(marks).map(({ steps, bites }) => (steps > 0 ? `${bites} of ${steps}` : ''));
        rows.push([
          name,
          config.nhplayers > 0 ? KINDS[humans] : 'AI',
          config.nzplayers > 0 ? KINDS[zombies] : 'AI',
          percent(humanWins),
          percent(threeMoves, 1),
          medianTurns,
          percent(repeats),
          ...bites,
        ]);
      }
    };
    const humans = (...kinds) => kinds.map((kind) => ({ humans: kind }));
    const zombies = (...kinds) => kinds.map((kind) => ({ zombies: kind }));
    await add('survive', humans('careful', 'avoidsMarks', 'random'));
    await add('hunt', zombies('careful', 'random'));
    await add('duel', [
      ...humans('careful', 'avoidsMarksOnTheWay', 'straight'),
      ...zombies('campsOnExits', 'campsOnSupplies'),
    ]);
    const bites = ['Bites, unmarked', 'Bites, amber', 'Bites, red'];
    printTable(['Preset', 'Humans', 'Zombies', 'Humans win', '3 moves', 'Median turns', 'Repeats', ...bites], rows);
  },

  party: () =>
    groupTable(
      PARTIES.map(([humans, zombies]) => [`${humans} + ${zombies}`, fitParty(preset('party'), humans, zombies), 1000]),
      ['careful', 'straight'],
      { 'Falls a game': ({ falls }) => falls.toFixed(1), 'Safe pushes a game': ({ pushes }) => pushes.toFixed(1) },
    ),

  crowd: () =>
    groupTable(
      CROWD_GAMES.map(([people, games]) => [people, fitCrowd(preset('crowd'), people), games]),
      ['careful', 'avoidsMarks', 'straight', 'absent'],
      { 'First bite': ({ firstBite }) => `turn ${firstBite}`, 'Steps to a supply': ({ toGoal }) => toGoal },
    ),

  async reference() {
    const { outcomes } = JSON.parse(
      readFileSync(new URL('../test/fixtures/reference-outcomes.json', import.meta.url), 'utf8'),
    );
    const rows = [];
    for (const { config, games, turns, humanWins, humansLeft } of outcomes) {
      const ours = await simulate({ ...config, nzplayers: 0, nhplayers: 0 }, { games: 5000, seed: 1 });
      const compared = (found, { mean, sd }) => {
        const errors = found === mean ? 0 : Math.abs(found - mean) / (sd * Math.sqrt(1 / games + 1 / ours.games));
        return `${found.toFixed(3)} / ${mean.toFixed(3)} (${errors.toFixed(1)})`;
      };
      rows.push([
        describe(config),
        compared(ours.meanTurns, turns),
        compared(ours.humanWinRate, humanWins),
        compared(ours.meanHumansLeft, humansLeft),
      ]);
    }
    printTable(['Board', 'Mean turns', 'Human win rate', 'Mean humans left'], rows);
  },

  async ai() {
    const levels = AI_LEVELS;
    const run = (config, zombieai, humanai) => simulate({ ...config, zombieai, humanai }, { games: 2000 });
    const turns = ({ meanTurns }) => meanTurns.toFixed(1);
    const wins = ({ humanWinRate }) => percent(humanWinRate, 1);
    for (const [config, measure, what] of [
      [board(20, 20, 20, 1000), turns, 'mean last turn'],
      [board(16, 2, 8, 40), wins, 'human wins'],
    ]) {
      const rows = [];
      for (const zombieai of levels) {
        rows.push([`${zombieai} zombies`]);
        for (const humanai of levels) rows.at(-1).push(measure(await run(config, zombieai, humanai)));
      }
      printTable([`${describe(config)}: ${what}`, ...levels.map((level) => `${level} humans`)], rows);
    }
    const rows = [];
    for (const config of [
      board(10, 3, 10, 100),
      board(14, 8, 10, 100),
      board(24, 12, 30, 100),
      board(30, 60, 20, 100),
    ]) {
      const [classic, smart] = [await run(config, 'classic', 'classic'), await run(config, 'classic', 'smart')];
      rows.push([
        describe(config),
        'mean last turn, smart humans',
        turns(classic),
        turns(smart),
        `${(smart.meanTurns / classic.meanTurns).toFixed(2)}×`,
      ]);
    }
    for (const config of [board(12, 2, 6, 15), board(20, 3, 6, 30), board(24, 4, 12, 30), board(30, 3, 20, 40)]) {
      const [classic, smart] = [await run(config, 'classic', 'classic'), await run(config, 'smart', 'classic')];
      rows.push([
        describe(config),
        'human wins, smart zombies',
        wins(classic),
        wins(smart),
        `−${percent(1 - smart.humanWinRate / classic.humanWinRate)}`,
      ]);
    }
    printTable(['Other boards', 'Measure', 'Classic', 'Smart', 'Change'], rows);
  },
};

const wanted = process.argv.slice(2);
for (const [name, measure] of Object.entries(sections))
  if (wanted.length === 0 || wanted.includes(name)) await measure();
await standIns.close();
