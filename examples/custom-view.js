// A custom view: one bar for each turn, with a mark for every zombie, human and escape. It takes an INI file.
import { readFileSync } from 'node:fs';
import { createGame, explainProblem, play, readConfig } from 'zombies-vs-humans';

const reading = readConfig(readFileSync(process.argv[2] ?? new URL('classic.ini', import.meta.url)));
if (!reading.ok) throw new Error(reading.errors.map((error) => explainProblem(error)).join('\n'));

/** @type {import('zombies-vs-humans').View} */
const bars = {
  turn(world) {
    const bar = '#'.repeat(world.count('zombie')) + '.'.repeat(world.count('human')) + '>'.repeat(world.escaped);
    console.log(`${world.turn}\t${bar}`);
  },
  end: (world) => console.log(`The ${world.winner} win.`),
};

await play(createGame({ ...reading.config, seed: 1 }), bars);
