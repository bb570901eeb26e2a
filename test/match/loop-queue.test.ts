import { expect, test } from 'vitest';
import { loopTurn } from '../../src/match/runtime/loop-queue.js';
import { countRounds } from '../support/rounds.js';

/** Asks for eight steps of each kind at once, and gives them as they were taken. */
async function take(kinds) {
  const round = countRounds();
  const steps = [];
  const wanted = kinds.flatMap((kind) => Array(8).fill(kind));
  await Promise.all(wanted.map((kind) => loopTurn(kind).then(() => steps.push({ kind, round: round() }))));
  return steps;
}

test.each([
  [['bulk', 'large'], { large: 6, bulk: 2 }],
  [['large', 'board'], { board: 6, large: 2 }],
  [['bulk', 'large', 'board'], { board: 4, large: 2, bulk: 2 }],
  [['bulk', 'board', 'deadline'], { deadline: 8, board: 0, bulk: 0 }],
])('one step goes in each round of the event loop, and %j share the first eight as %j', async (kinds, shares) => {
  const steps = await take(kinds);
  expect(new Set(steps.map((step) => step.round)).size).toBe(8 * kinds.length);
  for (const kind of kinds) expect(steps.slice(0, 8).filter((step) => step.kind === kind)).toHaveLength(shares[kind]);
});
