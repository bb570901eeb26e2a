// Measures the presets, generated puzzles and the AI levels, and prints the tables of docs/balance.md.
// Usage: npm run balance [-- presets|party|crowd|puzzles|ai|reference]
import { readFileSync } from 'node:fs';
import { Piscina } from 'piscina';
import { AI_LEVELS } from '../dist/game/config/config.js';
import { simulate } from '../dist/jobs/simulation.js';
import { fitCrowd } from '../dist/match/kinds/crowd/town.js';
import { bundledFile } from '../dist/match/modes/bundled.js';
import { fitParty, PARTY } from '../dist/match/modes/table/party-town.js';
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
  campsOnExits: 'camps on exits',
  campsOnSupplies: 'camps on supplies',
};
/** How many crowd games are played, by the number of people. */
const CROWD_GAMES = [
  [1, 300],
  [3, 300],
  [10, 300],
  [30, 200],
  [100, 60],
  [500, 12],
];
const describe = ({ xdim, ydim, nzombies, nhumans, maxturns }) =>
  `${xdim}×${ydim}, ${nzombies} z, ${nhumans} h, ${maxturns} turns`;

const sections = {
  puzzles: () => puzzleTable(),

  async presets() {
    const rows = [];
    const add = async (name, kinds) => {
      const config = name === 'party' ? fitParty(preset(name), 3, 1) : preset(name);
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
    for (const name of ['duel', 'party'])
      await add(name, [
        ...humans('careful', 'avoidsMarksOnTheWay', 'straight'),
        ...zombies('campsOnExits', 'campsOnSupplies'),
      ]);
    const bites = ['Bites, unmarked', 'Bites, amber', 'Bites, red'];
    printTable(['Preset', 'Humans', 'Zombies', 'Humans win', '3 moves', 'Median turns', 'Repeats', ...bites], rows);
  },

  async party() {
    const all = [];
    const rows = [];
    for (let humans = 0; humans <= PARTY.places.humans; humans++) {
      const cells = Array.from({ length: PARTY.places.zombies + 1 }, async (_, zombies) => {
        if (humans + zombies < 2 || humans + zombies > PARTY.people) return '';
        const play = (games, kind) =>
          standIns.run({ config: fitParty(preset('party'), humans, zombies), games, zombies: kind }, MEASURE);
        const found = await play(200, 'careful');
        all.push(found);
        if (zombies === 0) return percent(found.humanWins);
        const camping = await Promise.all([play(50, 'campsOnExits'), play(50, 'campsOnSupplies')]);
        const againstCampers = Math.min(...camping.map(({ humanWins }) => humanWins));
        return [found.humanWins, found.bit, againstCampers].map((rate) => Math.round(100 * rate)).join(' / ');
      });
      rows.push([humans, ...(await Promise.all(cells))]);
    }
    printTable(['Humans \\ zombies', ...rows[0].slice(1).keys()], rows);
    const medians = all.map(({ medianTurns }) => medianTurns);
    const fewest = Math.min(...all.map(({ threeMoves }) => threeMoves));
    const unmarked = (what) => all.reduce((sum, { marks }) => sum + marks.none[what], 0);
    console.log(
      `Median turns: ${Math.min(...medians)}–${Math.max(...medians)}. Everyone has 3 moves in at least ${percent(fewest, 1)} of games. ${unmarked('bites')} bites followed ${unmarked('steps')} unmarked steps.\n`,
    );
  },

  async crowd() {
    const sizes = [];
    const escapes = [];
    const camping = [];
    for (const [people, games] of CROWD_GAMES) {
      const config = fitCrowd(preset('crowd'), people);
      const play = (kinds) => standIns.run({ config, games, ...kinds }, { name: 'measureCrowd' });
      const all = await Promise.all(['careful', 'avoidsMarks', 'straight', 'mixed'].map((humans) => play({ humans })));
      const { xdim, ydim, nzombies, nzplayers, nhumans, needed, supplies, exits } = config;
      const range = (values) => `${Math.min(...values)}–${Math.max(...values)}`;
      sizes.push([people, `${xdim}×${ydim}`, nhumans, `${nzombies} (${nzplayers})`, `${needed} of ${supplies}`, exits]);
      escapes.push([
        people,
        games,
        ...all.map(({ escaped }) => percent(escaped)),
        percent(Math.min(...all.map(({ threeMoves }) => threeMoves)), 1),
        range(all.map(({ exitsOpen }) => exitsOpen)),
        range(all.flatMap(({ turns }) => turns)),
        percent(Math.max(...all.map(({ nobodyEscapes }) => nobodyEscapes)), 1),
      ]);
      if (nzplayers === 0) continue;
      for (const [humans, hunted] of [
        ['mixed', all[3]],
        ['careful', all[0]],
      ]) {
        const camped = await Promise.all(
          ['campsOnExits', 'campsOnSupplies'].map((zombies) => play({ humans, zombies })),
        );
        const cells = [hunted, ...camped].map(
          ({ escaped, bitesEach }) => `${percent(escaped)} / ${bitesEach.toFixed(1)}`,
        );
        camping.push([people, humans, ...cells]);
      }
    }
    printTable(['People', 'Town', 'Humans', 'Zombies (people)', 'Supplies needed', 'Exits'], sizes);
    const kinds = ['Careful', 'Avoids marks', 'Straight', 'Mixed'];
    printTable(['People', 'Games', ...kinds, '3 moves', 'Exits open', 'Turns', 'Nobody escapes'], escapes);
    printTable(['People', 'Humans', 'Hunts', 'Camps on exits', 'Camps on supplies'], camping);
  },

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
