// A custom AI: humans who stand still until a zombie is close. Is that better than always running?
import { AIS, NOBODY, STAY, simulate } from 'zombies-vs-humans';

/** @type {import('zombies-vs-humans').Ai} */
function coolHeaded(world, id) {
  const zombie = world.nearestEnemy(id);
  if (zombie === NOBODY) return STAY;
  const { dx, dy } = world.offset(id, zombie);
  return Math.max(Math.abs(dx), Math.abs(dy)) > 3 ? STAY : AIS.classic(world, id);
}

const config = { xdim: 12, ydim: 12, nzombies: 2, nhumans: 6, nzplayers: 0, nhplayers: 0, maxturns: 15, seed: 1 };
for (const [name, humanAi] of Object.entries({ classic: AIS.classic, coolHeaded })) {
  const { humanWinRate } = await simulate(config, { games: 1000, humanAi });
  console.log(`${name}: humans win ${(100 * humanWinRate).toFixed(1)}%`);
}
