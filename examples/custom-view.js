// A custom view: one bar for each turn, with a mark for every zombie and human.
import { readFileSync } from 'node:fs';
import { createGame, explainProblem, play, readConfig } from 'zombies-vs-humans';

const reading = readConfig(readFileSync(new URL('classic.ini', import.meta.url)));
if (!reading.ok) throw new Error(reading.errors.map((error) => explainProblem(error)).join('\n'));

/** @type {import('zombies-vs-humans').View} */
const bars = {
  turn: (world) =>
    console.log(`${world.turn}\t${'#'.repeat(world.count('zombie'))}${'.'.repeat(world.count('human'))}`),
  end: (world) => console.log(`The ${world.winner} win.`),
};

await play(createGame({ ...reading.config, seed: 1 }), bars);
