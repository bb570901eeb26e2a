// Measures the presets, the campaign and the AI levels, and prints the tables of docs/balance.md.
// Usage: npm run balance [-- presets|party|campaign|ai|reference]
import { readFileSync } from 'node:fs';
import { AI_LEVELS } from '../dist/game/config/config.js';
import { Pool } from '../dist/jobs/pool.js';
import { simulate } from '../dist/jobs/simulation.js';
import { bundledFile } from '../dist/match/modes/bundled.js';
import { campaignLevels } from '../dist/match/modes/campaign.js';
import { fitParty, PARTY } from '../dist/match/modes/party.js';
import { board } from './boards.js';
import { percent, printTable } from './report.js';

const preset = (name) => bundledFile(name).config;
const campaign = campaignLevels();
const pool = new Pool(2);
const odds = (config, games, standIn = 'careful') =>
  pool.run('estimateOdds', { config, games, standIn, work: Infinity });
/** A human player wins by surviving, and a zombie with its side. */
const playerWins = (config, found) => (config.nhplayers > 0 ? found.survivalRate : 1 - found.humanWinRate);
const describe = ({ xdim, ydim, nzombies, nhumans, maxturns }) =>
  `${xdim}×${ydim}, ${nzombies} z, ${nhumans} h, ${maxturns} turns`;

async function soloRow(config, games) {
  const [careful, random] = await Promise.all([odds(config, games), odds(config, games, 'random')]);
  return { careful, random, cells: [percent(playerWins(config, careful)), percent(playerWins(config, random))] };
}

const sections = {
  async presets() {
    const rows = [];
    for (const name of ['survive', 'hunt', 'daily', 'duel']) {
      const { careful, random, cells } = await soloRow(preset(name), 2000);
      const fewest = Math.min(careful.threeMovesRate, random.threeMovesRate);
      rows.push([
        name,
        describe(preset(name)),
        percent(fewest, 1),
        careful.medianTurns,
        percent(careful.humanWinRate),
        ...(name === 'duel' ? ['', ''] : cells),
      ]);
    }
    printTable(
      ['Preset', 'Board', '3 moves or more', 'Median turns', 'Humans win', 'Careful player wins', 'Random player wins'],
      rows,
    );
  },

  async party() {
    const all = [];
    const rows = [];
    for (let humans = 0; humans <= PARTY.places.humans; humans++) {
      const cells = Array.from({ length: PARTY.places.zombies + 1 }, async (_, zombies) => {
        if (humans + zombies < 2 || humans + zombies > PARTY.people) return '';
        const found = await odds(fitParty(preset('party'), humans, zombies), 400);
        all.push(found);
        return percent(found.humanWinRate);
      });
      rows.push([humans, ...(await Promise.all(cells))]);
    }
    printTable(['Humans \\ zombies', ...rows[0].slice(1).keys()], rows);
    const medians = all.map(({ medianTurns }) => medianTurns);
    const fewest = Math.min(...all.map(({ threeMovesRate }) => threeMovesRate));
    console.log(
      `Median turns: ${Math.min(...medians)}–${Math.max(...medians)}. Everyone has 3 moves in at least ${percent(fewest, 1)} of games.\n`,
    );
  },

  async campaign() {
    const rows = [];
    for (const [index, { config }] of campaign.entries()) {
      rows.push([
        index + 1,
        config.title,
        config.nhplayers > 0 ? 'human' : 'zombie',
        ...(await soloRow(config, 2000)).cells,
      ]);
    }
    printTable(['Level', 'Title', 'Side', 'Careful player wins', 'Random player wins'], rows);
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
await pool.close();
