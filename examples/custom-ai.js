// A custom AI: humans who stand still until a zombie is close. Is that better than always running? It takes an INI file.
import { readFileSync } from 'node:fs';
import { AIS, explainProblem, NOBODY, readConfig, STAY, simulate } from 'zombies-vs-humans';

/** @type {import('zombies-vs-humans').Ai} */
function coolHeaded(world, id) {
  const zombie = world.nearestEnemy(id);
  if (zombie === NOBODY) return STAY;
  const { dx, dy } = world.offset(id, zombie);
  return Math.max(Math.abs(dx), Math.abs(dy)) > 3 ? STAY : AIS.classic(world, id);
}

const reading = readConfig(readFileSync(process.argv[2] ?? new URL('small.ini', import.meta.url)));
if (!reading.ok) throw new Error(reading.errors.map((error) => explainProblem(error)).join('\n'));

for (const [name, humanAi] of Object.entries({ classic: AIS.classic, coolHeaded })) {
  const { humanWinRate } = await simulate(reading.config, { games: 1000, seed: 1, humanAi });
  console.log(`${name}: humans win ${(100 * humanWinRate).toFixed(1)}%`);
}
